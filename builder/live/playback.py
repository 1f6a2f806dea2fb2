"""A logged match, stepped, scrubbed or run with every hand shown."""

from bisect import bisect_left, bisect_right

from builder.blocks.looks import Look
from builder.bots import PERSON
from builder.engine.log import Record
from builder.engine.match import Match
from builder.engine.replay import resume
from builder.live.frames import frame_of
from builder.live.host import AFTERMATH_MS, USUAL_BOT
from builder.live.seat_feed import SeatFeed
from builder.live.wording import Wording
from builder.tables import spec_of
from builder.tables.frame import Frame

_SHORTEST_STEP_MS = 120
_BREAK_MS = 4000


class Playback:
    def __init__(self, record: Record, look: Look, caption: str, confirmed: bool = True) -> None:
        look = look.beside(record.rules)
        self.record, self.look, self.caption = record, look, caption
        self.confirmed = confirmed
        """If not, it was played under older rules."""
        self._events = events = record.events
        self._screen = spec_of(record.rules).screen
        self._wording = Wording(look, record.rules.players)
        self.stops = sorted({*self._visible_moments(), len(events)})
        """The numbers of events after which the table looks different."""
        self.anchor = 0
        self.all_hands = True
        self.limited = False
        """Whether it is held to one view, because the game will go on."""
        self.seat: int | None = 0
        """Whose view it shows without all hands. None is an onlooker's."""
        self.running = False
        self._waited = 0.0
        self.feed = self._new_feed()
        self.go_to(self.stops[0])

    @property
    def position(self) -> int:
        return self.feed.offered

    @property
    def stop(self) -> int:
        """The index in `stops` of the present moment, or of the last one before it."""
        return max(0, bisect_right(self.stops, self.position) - 1)

    @property
    def at_end(self) -> bool:
        return self.position == len(self._events)

    @property
    def blocks_at_work(self) -> tuple[str, ...]:
        """Those behind the moment at which it stands still."""
        seen = self.feed.seen
        return seen[-1].blocks if seen and not self.running else ()

    @property
    def can_be_taken_over(self) -> bool:
        return self.confirmed and self.feed.view.board.result is None and self.seat is not None

    def frame(self) -> Frame:
        last = self._events[self.position - 1] if self.position else None
        has_ended = last is not None and last.type in ("round-end", "match-end")
        waited = AFTERMATH_MS if has_ended else int(self._waited)
        return frame_of(self.feed, (last.ms if last else 0) + waited)

    def taken_over(self) -> tuple[Match, list[str]]:
        """The match at this moment, and its players: a person in the anchor's seat, and bots."""
        seats = range(self.record.rules.players)
        players = [PERSON if seat == self.anchor else USUAL_BOT for seat in seats]
        return resume(self.record, self.position), players

    def go_to(self, position: int) -> None:
        if position < self.position:
            self.feed = self._new_feed()
        self.feed.watch(self._events[self.position : position])
        self._waited = 0

    def step(self, direction: int) -> None:
        after = bisect_right(self.stops, self.position)
        index = after if direction > 0 else bisect_left(self.stops, self.position) - 1
        self.go_to(self.stops[min(max(index, 0), len(self.stops) - 1)])

    def skip_round(self, direction: int) -> None:
        """To the next or the last start or end of a round."""
        marks = [
            n + 1 for n, e in enumerate(self._events) if e.type in ("round-start", "round-end")
        ]
        ahead = [mark for mark in marks if (mark - self.position) * direction > 0]
        ends = (self.stops[-1], self.stops[0])
        self.go_to(min(ahead, default=ends[0]) if direction > 0 else max(ahead, default=ends[1]))

    def look_from(self, seat: int, all_hands: bool) -> None:
        if not self.limited:
            self.anchor, self.seat, self.all_hands = seat, seat, all_hands
            self._look_again()

    def limit_to(self, seat: int | None) -> None:
        self.seat, self.all_hands, self.limited = seat, False, True
        self._look_again()

    def _look_again(self) -> None:
        position = self.position
        self.feed = self._new_feed()
        self.go_to(position)

    def advance(self, ms: float) -> None:
        self.running = self.running and not self.at_end
        if not self.running:
            return
        self._waited += ms
        last = self._events[self.position - 1]
        gap = self._events[self.stops[bisect_right(self.stops, self.position)] - 1].ms - last.ms
        stay = max(self._screen.replay_ms(last, gap), _SHORTEST_STEP_MS)
        if self._waited >= (_BREAK_MS if last.type == "round-end" else stay):
            self.step(+1)

    def _new_feed(self) -> SeatFeed:
        seat = None if self.all_hands else self.seat
        return SeatFeed(self.record.rules, self._wording, seat, self.anchor, self.all_hands)

    def _visible_moments(self) -> list[int]:
        events, rules = self._events, self.record.rules
        following = [*(event.type for event in events[1:]), ""]
        stops = (
            count
            for count, (event, then) in enumerate(zip(events, following, strict=False), 1)
            if event.type in self._screen.silent_events
            or (event.type == "hand" and then != "hand")
            or (event.type != "round-start" and self._screen.comment(event, rules))
        )
        return list(map(self._with_follow_ups, stops))

    def _with_follow_ups(self, count: int) -> int:
        screen, events = self._screen, self._events
        while count < len(events) and events[count].type in screen.follow_ups:
            if screen.comment(events[count], self.record.rules):
                break
            count += 1
        return count
