"""What the person at a live game can do, and what the screen says about it."""

from dataclasses import replace
from functools import partial

from builder.engine.cards import HIDDEN, Card
from builder.engine.decisions import Answer, Decision, Pick
from builder.engine.words import who
from builder.tables.swap.actions import Action
from builder.tables.swap.facts import SWAPS_LEFT
from builder.tables.tricks.reading import why_illegal
from builder.ui.play import coach
from builder.ui.play.live import LiveGame
from builder.ui.play.picking import Grabber, Picker
from builder.ui.play.prompt import Prompt
from builder.ui.play.questions import question, standing_question, stops, whom_to_stop
from builder.ui.play.scene import Marks, Place, Scene, as_held, just_received
from builder.ui.play.words import said

_LESSON_PACE = 0.5
_REMARK_MS = 3200
_STARTLE_MS = 500
"""A key pressed this soon after a question broke into play was meant for a card."""
_BLINK_MS = 280
"""A card that changed less than this long ago is not the one that the person reached for."""


class Controls:
    def __init__(self, game: LiveGame, teaching: bool) -> None:
        self.game = game
        self._teaching = teaching
        self._picker: Picker | None = None
        self._grabber: Grabber | None = None
        self._accusing = self._has_moved = False
        self._remark, self._remark_left = "", 0.0
        self._deaf_for = 0.0

    @property
    def teaching(self) -> bool:
        """Whether this is the slow first round, and the person is in the thick of it."""
        decision, first = self.game.decision, self.game.witness.view.board.round_number == 1
        return self._teaching and first and decision is not None and decision.pick is Pick.ACTION

    @property
    def pace(self) -> float:
        """The lesson is slow, and stands still until the person has tried something."""
        if not self.teaching:
            return 1
        decision = self.game.decision
        return 0 if decision and decision.count and not self._has_moved else _LESSON_PACE

    @property
    def has_taught(self) -> bool:
        game = self.game
        played = game.witness.view.board.reveal is not None and game.match.rules.table.id == "swap"
        return self._teaching and played and bool(game.people)

    def advance(self, ms: float) -> None:
        self._remark_left -= ms
        self._deaf_for -= ms

    def dressed(self, scene: Scene) -> Scene:
        decision, marks = self._follow(), Marks()
        if self._picker:
            marks = self._picker.marks
        elif self._grabber and decision:
            marks = self._grabber.marks(decision.count is not None)
        advice = self._remark if self._remark_left > 0 else ""
        return replace(
            scene,
            marks=replace(marks, received=just_received(scene)),
            advice=advice or (coach.tip(scene, self._has_moved) if self.teaching else ""),
        )

    def prompt(self, scene: Scene) -> Prompt | None:
        decision = self._follow()
        if self._picker:
            return question(scene, self._picker, self._pick, self._confirm)
        if decision and self._accusing:
            return whom_to_stop(scene, decision, self._answer, partial(self._set_accusing, False))
        return standing_question(scene, decision, self._answer, self._accuse) if decision else None

    def touch_card(self, place: Place) -> None:
        decision, view = self._follow(), self.game.witness.view
        own = place.zone == "hand" and place.seat == view.seat
        if place.zone == "hand" and not own:
            self.touch_seat(place.seat)
        elif self._picker and place in self._picker.marks.barred:
            card = as_held(view, place.seat)[place.slot]
            playing = self._picker.decision.kind == "play"
            self._say(why_illegal(view, card) if playing else "That card cannot be chosen.")
        elif self._picker:
            self._answer(self._picker.touch(place))
        elif self._grabber and decision and (own or place.zone == "middle"):
            self.game.sitting.stir(decision.seat)
            if not own and (hindrance := self._why_no_grab(decision, place.slot)):
                self._say(hindrance)
            else:
                self._answer(self._grabber.touch(place))
        elif own and not self.game.match.resting:
            self._say("It is not your turn.")

    def touch_seat(self, seat: int) -> None:
        decision, sides = self._follow(), self.game.witness.view.board.sides
        if decision and decision.pick is Pick.SEAT and seat in decision.options:
            self._pick(decision.options.index(seat))
        elif decision and self._accusing:
            self._answer(next((a for a in stops(decision) if seat in sides[a.side or 0]), None))

    def show_hint(self, decision: Decision, card: Card) -> None:
        if self._picker and self._picker.decision is decision:
            self._picker.hinted = card

    def _follow(self) -> Decision | None:
        """Drops a half-made choice when its question is gone."""
        decision, view = self.game.decision, self.game.witness.view
        if decision and decision.pick is Pick.ACTION:
            self._picker, self._grabber = None, self._grabber or Grabber(view)
            return decision
        if self._grabber and decision and len(decision.options) > 1:
            self._deaf_for = _STARTLE_MS
        self._grabber, self._accusing = None, False
        if decision is None:
            self._picker = None
        elif self._picker is None or self._picker.decision is not decision:
            self._picker = Picker(decision, view)
        return decision

    def _why_no_grab(self, decision: Decision, slot: int) -> str:
        game = self.game
        view, swap = game.witness.view, game.witness.latest("swap")
        middle = view.table.middles[decision.seat]
        if middle.cards[slot] == HIDDEN:
            return "Wait for the card to be turned up."
        if decision.count is None:
            if middle.last_chance_until is not None:
                return "The stock is spent: all that is left is to call."
            if view.fact(SWAPS_LEFT, decision.seat) == 0:
                return "You have no swaps left this round."
            return (
                "You must wait a moment." if view.rules.clock == "real-time" else "Not your turn."
            )
        if swap and slot in swap.data["slots"] and view.rules.clock == "real-time":
            rival = swap.data["seat"]
            shared = rival != decision.seat and view.table.middles[rival] is middle
            if shared and game.match.now - swap.ms < _BLINK_MS:
                return f"Too slow: {who(rival)} got there first!"
        return ""

    def _pick(self, index: int) -> None:
        if self._picker and self._deaf_for <= 0:
            self._answer(self._picker.pick(index))

    def _confirm(self) -> None:
        if self._picker:
            self._answer(self._picker.answer)

    def _accuse(self) -> None:
        suspects = stops(self.game.decision) if self.game.decision else []
        if len(suspects) == 1:
            self._answer(suspects[0])
        else:
            self._set_accusing(bool(suspects))

    def _set_accusing(self, accusing: bool) -> None:
        self._accusing = accusing

    def _answer(self, answer: Answer | None) -> None:
        if answer is None:
            return
        self._accusing, self._remark_left = False, 0
        self._has_moved = self._has_moved or isinstance(answer, Action)
        if not self.game.answer(answer) and isinstance(answer, Action):
            self._say("Too late!")
        self._follow()

    def _say(self, remark: str) -> None:
        self._remark, self._remark_left = said(self.game.scene(), remark), _REMARK_MS
