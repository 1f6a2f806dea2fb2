"""The only way by which a match reaches a frame: the events that one viewer saw."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any, cast

from builder.blocks.looks import Look
from builder.engine.decisions import Decision, Pick
from builder.engine.events import Event
from builder.engine.rules import Rules
from builder.engine.view import Views
from builder.engine.zones import PieceIds, Transfer, Zone
from builder.live.firings import Firings
from builder.live.kept import KeptParts
from builder.live.ledgers import Ledgers
from builder.live.wording import Wording
from builder.tables import spec_of
from builder.tables.frame import CommentaryLine, FrameCard, FrameLook, ScoreLine
from builder.tables.prompts import laid_out
from builder.tables.scene import NextChange, Scene
from builder.tables.things.pieces import aside

_HEADLINES = ("call", "match-end")
COMMENTARY_LINES = 120


def frame_look(look: Look, rules: Rules) -> FrameLook:
    written = {rule.card: rule.text for rule in rules.house_rules if rule.card}
    cards = [{**asdict(face), "rule": written.get(face.id, "")} for face in rules.deck.faces]
    usual = FrameLook(
        felt=look.felt,
        back=look.back,
        emblems=dict(look.emblems),
        court_names=dict(look.court_names),
    )
    return {**usual, "cards": cast(list[FrameCard], cards)} if cards else usual


class SeatFeed:
    """`seat` None is an onlooker, who with `all_seeing` is shown every hand and secret."""

    def __init__(
        self,
        rules: Rules,
        wording: Wording,
        seat: int | None,
        anchor: int = 0,
        all_seeing: bool = False,
    ) -> None:
        self.wording, self.all_seeing = wording, all_seeing
        self.anchor = anchor if seat is None else seat
        self.look = frame_look(wording.look, rules)
        self.screen = spec_of(rules).screen
        self._views = Views(rules, all_seeing)
        self.view = self._views.onlooker if seat is None else self._views.seats[seat]
        self.passed_round = self.real_faces = False
        self.offered = 0
        """How many of the match's events it has been given, seen or not."""
        self.seen: list[Event] = []
        self.firings = Firings(rules)
        self.commentary: list[CommentaryLine] = []
        """The latest lines."""
        self.score_lines: list[ScoreLine] = []
        self.ledgers = Ledgers(wording.say)
        self.next_change = NextChange()
        self._slow_events = self._moves = 0
        self._has_aside = False
        self._start_round(0)

    @property
    def lines_told(self) -> int:
        return self.commentary[-1]["number"] + 1 if self.commentary else 0

    @property
    def slow_stamp(self) -> object:
        """It changes with all that a scene is made of, but for time, decision and quick moves."""
        return self._slow_events, self.anchor, self.passed_round, self.real_faces

    @property
    def move_stamp(self) -> object:
        """It also changes with each quick move that is more than a pose."""
        return self._moves, self.slow_stamp

    def scene(self, now: int, decision: Decision | None = None) -> Scene[Any]:
        events, latest = self._this_round, self._latest
        seating = self.passed_round, self.real_faces
        return Scene(
            self.view, events, latest, now, self.anchor, decision, *seating, self.next_change
        )

    def zones(
        self, now: int, decision: Decision | None = None, transfers: Sequence[Transfer] = ()
    ) -> list[Zone]:
        """What lies on the table, with an id on every piece."""
        if transfers:
            return self._ids.follow(self._lying(now, decision), transfers)
        source = self.move_stamp, decision
        return self.kept.get(
            "zones", source, now, lambda: self._ids.follow(self._lying(now, decision))
        )

    def _laid(
        self, lay: Callable[[Scene[Any]], list[Zone]], now: int, decision: Decision | None
    ) -> list[Zone]:
        """As the viewer may see them."""
        if decision and decision.pick is Pick.ACTION:
            # A standing decision only cuts short what lingers.
            unasked = self._laid(lay, now, None)
            if not self.kept.changes_with_time((lay, True)):
                return unasked

        def seen() -> list[Zone]:
            zones = lay(self.scene(now, decision))
            return zones if self.all_seeing else [zone.seen_by(self.view.seat) for zone in zones]

        return self.kept.get((lay, decision is None), (self.move_stamp, decision), now, seen)

    def _lying(self, now: int, decision: Decision | None) -> list[Zone]:
        own = self._laid(self.screen.zones, now, decision)
        things = [zone for zone in self._laid(self.screen.things, now, decision) if zone.pieces]
        # Once there, the column stays, so that the felt does not change size during a match.
        self._has_aside |= any(zone.role == "aside" for zone in things)
        if self._has_aside:
            things.append(aside("aside", "", ()))
        move_kind = self.view.rules.table.move_kind
        if decision and (decision.pick is Pick.ACTION or decision.kind == move_kind):
            # An offer that lingers must not hide the middle from someone who has to play.
            if any(zone.plan or (zone.role == "middle" and zone.pieces) for zone in own):
                things = [zone for zone in things if zone.role != "offer"]
        elif decision:
            things += laid_out(decision, self.view.hand, things, self.view.rules.deck)
        return [*own, *things]

    def watch(self, events: Sequence[Event]) -> None:
        if not events:
            return
        self.offered += len(events)
        seen = [event for event in events if self.all_seeing or event.reaches(self.view.seat)]
        # Ids start afresh with each round, so those of earlier rounds need not be worked out.
        last_start = max((at for at, e in enumerate(seen) if e.type == "round-start"), default=0)
        for at, event in enumerate(seen):
            self._see(event)
            if at >= last_start and event.type not in self.screen.moves_no_piece:
                self._follow_pieces(event)

    def _start_round(self, number: int) -> None:
        self._this_round: list[Event] = []
        self._latest: dict[str, Event] = {}
        self.kept = KeptParts(self.next_change)
        self._ids = PieceIds(f"{'x' if self.view.seat is None else self.view.seat}.{number}")

    def _see(self, event: Event) -> None:
        data, view, say = event.data, self.view, self.wording.say
        if event.type == "round-start":
            self._start_round(data["number"])
        self._views.fold(event)
        self.ledgers.fold(event, view)
        self._slow_events += event.type not in self.screen.quick_moves
        self._moves += self.passed_round or event.type not in self.screen.pose_events
        self.seen.append(event)
        self._this_round.append(event)
        self._latest[event.type] = event
        text = self.screen.comment(event, view.rules)
        self.firings.see(event, text, view.board.round_number)
        if event.type == "score":
            self.score_lines.append(
                ScoreLine(
                    round=view.board.round_number,
                    seat=data["seat"],
                    amount=data["amount"],
                    why=say(data["why"]),
                    blocks=list(event.blocks),
                )
            )
        if text:
            line = CommentaryLine(
                number=self.lines_told, text=self.wording.say_once(text), style=""
            )
            if event.type == "round-start":
                line["style"] = "round"
            elif event.type in _HEADLINES:
                line["style"] = "headline"
            self.commentary.append(line)
            del self.commentary[:-COMMENTARY_LINES]

    def _follow_pieces(self, event: Event) -> None:
        if event.type == "dealt":
            self._ids.forget_hidden()
        self.zones(event.ms, transfers=[*self.screen.transfers(self.scene(event.ms), event)])
