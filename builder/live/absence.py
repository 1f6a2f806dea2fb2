"""What a person missed while others had the screen."""

from collections.abc import Sequence

from builder.engine.events import Event
from builder.engine.zones import Zone
from builder.live.frames import frame_of
from builder.live.host import AFTERMATH_MS
from builder.live.seat_feed import SeatFeed
from builder.tables.frame import CommentaryLine, Frame

_HEADING = "Since you last looked"
_LONGEST_SUMMARY = 110


class Absence:
    """It feeds a seat's events in one at a time, to catch what is on show only for a moment."""

    def __init__(self, feed: SeatFeed, had_seen: set[object], players: Sequence[str]) -> None:
        """`had_seen` holds what `on_offer` gave while they looked, and is added to."""
        self._feed, self._players = feed, players
        self._had_seen, self._first_line = had_seen, feed.lines_told
        self._unseen: set[object] = set()
        self._showing: Frame | None = None
        self._missed: list[Frame] = []

    def watch(self, events: Sequence[Event]) -> None:
        feed = self._feed
        for event in events:
            if event.type == "round-start":
                self._start_round()
            feed.watch([event])
            zones = feed.zones(event.ms)
            self._keep_if_gone(zones)
            self._unseen = on_offer(feed, zones) - self._had_seen
            self._showing = frame_of(feed, event.ms, zones, self._players) if self._unseen else None

    def missed_frames(self, zones: Sequence[Zone]) -> list[Frame]:
        """Each shows something that is not among these zones, which now lie on the table."""
        self._keep_if_gone(zones)
        return self._missed

    def summary(self) -> str:
        """The last things that were told. It also heads all of them in the commentary."""
        lines = self._feed.commentary
        starts = (at + 1 for at, line in enumerate(lines) if line["style"] == "round")
        dropped = self._feed.lines_told - len(lines)
        first = max([0, self._first_line - dropped, *starts])
        if not (told := [line["text"] for line in lines[first:]]):
            return ""
        later = [CommentaryLine(number=0, text=f"{_HEADING}:", style="headline"), *lines[first:]]
        lines[first:] = [{**line, "number": at} for at, line in enumerate(later, dropped + first)]
        while told[1:] and len(" ".join(told)) > _LONGEST_SUMMARY:
            del told[0]
        return f"{_HEADING}: {' '.join(told)}"

    def _start_round(self) -> None:
        """Everyone saw the last round end, though not their own score if that is secret."""
        feed = self._feed
        self._missed, self._showing = [], None
        if feed.view.rules.secret_scores and feed.view.board.reveal is not None:
            self._missed.append(
                frame_of(feed, feed.seen[-1].ms + AFTERMATH_MS, None, self._players)
            )

    def _keep_if_gone(self, zones: Sequence[Zone]) -> None:
        if self._showing and not self._unseen <= on_offer(self._feed, zones):
            self._missed.append(self._showing)
            self._had_seen |= self._unseen


def on_offer(feed: SeatFeed, zones: Sequence[Zone]) -> set[object]:
    """A key for each card and tile. Chips are left out, since every bid changes them."""
    number, offers = feed.view.board.round_number, (zone for zone in zones if zone.role == "offer")
    return {
        (number, z.id, p.face) for z in offers for p in z.pieces if p.kind != "chips" and p.face
    }
