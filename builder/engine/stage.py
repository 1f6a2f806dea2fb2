"""The stage on which a match runs: its clock, its events, its chance and its questions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import comb
from typing import Any

from builder.engine.cards import Card
from builder.engine.chance import Chance
from builder.engine.decisions import YES, Decision, Flow, T
from builder.engine.events import EVERYONE, NOBODY, Audience, Event, who
from builder.engine.rules import Rules, Side
from builder.engine.view import Views


@dataclass(slots=True)
class Asking:
    """A wait for these seats' answers. With no decisions, it is only a pause."""

    decisions: dict[int, Decision]
    until: int | None = None

    def decision(self, seat: int) -> Decision | None:
        return self.decisions.get(seat)

    def allows(self, seat: int, answer: object) -> bool:
        return seat in self.decisions and self.decisions[seat].allows(answer)


class Stage:
    def __init__(self, rules: Rules, chance: Chance) -> None:
        self.rules = rules
        self.events: list[Event] = []
        self.views = Views(rules)
        self.now = 0
        """Milliseconds since the round began."""
        self.cause: tuple[str, ...] = ()
        """The blocks to credit for what the running phase tells and asks."""
        self.limit_ms: int | None = None
        """The time allowed for each decision."""
        self._chance = chance
        self._facts: dict[bool, dict[tuple[str, int | None], Any]] = {True: {}, False: {}}

    def emit(
        self,
        type_: str,
        data: dict[str, Any],
        blocks: tuple[str, ...] = (),
        to: Audience = EVERYONE,
    ) -> None:
        """`data` is plain JSON, and must not be changed afterwards."""
        event = Event(type_, self.now, data, to, blocks)
        self.events.append(event)
        self.views.fold(event)

    def tell(self, text: str, to: Audience = EVERYONE, because: str = "") -> None:
        """A line of commentary. `because` names the option at work, outside its own phase."""
        self.emit("note", {"text": text}, self._credit(because), to)

    def note(
        self,
        name: str,
        seat: int | None,
        value: Any,
        label: str = "",
        text: str = "",
        *,
        to: Audience = EVERYONE,
        lasting: bool = False,
        because: str = "",
    ) -> None:
        """Keep a fact about a seat or the table. Those who see it get `label` as a badge."""
        self._facts[lasting][name, seat] = value
        data = {"fact": name, "seat": seat, "value": value, "label": label, "lasting": lasting}
        self.emit("note", {**data, "text": text}, self._credit(because), to)

    def fact(self, name: str, seat: int | None = None, default: Any = None) -> Any:
        key = (name, seat)
        return self._facts[False].get(key, self._facts[True].get(key, default))

    def start_round(self) -> None:
        self.now = 0
        self._facts[False].clear()

    def shuffled(self, what: str, cards: Sequence[Card]) -> list[Card]:
        outcome = self._chance.shuffled(what, cards)
        self.emit("chance", {"what": what, "outcome": " ".join(outcome)}, to=NOBODY)
        return outcome

    def lot(self, what: str, options: Sequence[T]) -> T:
        outcome = self._chance.below(what, len(options))
        self.emit("chance", {"what": what, "outcome": outcome}, to=NOBODY)
        return options[outcome]

    def lots(self, what: str, options: Iterable[T], count: int) -> list[T]:
        """Draw without putting back."""
        left = list(options)
        return [left.pop(self.lot(what, range(len(left)))) for _ in range(min(count, len(left)))]

    def ask(self, decision: Decision, logged: bool = True) -> Flow[Any]:
        """With `logged` off, the caller's next event must itself record the answer."""
        answers = yield from self.ask_all([decision], logged)
        return answers[decision.seat]

    def agrees(self, decision: Decision) -> Flow[bool]:
        return bool((yield from self.ask(decision)) == YES)

    def ask_side(self, side: Side, decision: Decision) -> Flow[Any]:
        answers = yield from self.ask_all(for_side(side, decision))
        return answers[side[0]]

    def side_agrees(self, side: Side, decision: Decision) -> Flow[bool]:
        return bool((yield from self.ask_side(side, decision)) == YES)

    def ask_all(self, decisions: Iterable[Decision], logged: bool = True) -> Flow[dict[int, Any]]:
        """Ask several seats at once and in secret. The answers are in the order they came."""
        waiting = {decision.seat: decision for decision in decisions}
        until = None if self.limit_ms is None else self.now + self.limit_ms
        answers: dict[int, Any] = {}
        drawing_lots = "by_lot" if self.rules.by_lot else ""
        while waiting:
            move = None if drawing_lots else (yield Asking(waiting, until))
            if move is None:
                drawing_lots = drawing_lots or "decision_limit_s"
                decision = next(iter(waiting.values()))
                answer = self._answer_by_lot(decision, drawing_lots)
            else:
                decision, answer = waiting[move.seat], move.answer
            if logged:
                self._record(decision, answer)
            for seat in decision.team or (decision.seat,):
                answers[seat] = answer
                del waiting[seat]
        return answers

    def _record(self, decision: Decision, answer: Any) -> None:
        data = {
            "seat": decision.seat,
            "kind": decision.kind,
            "answer": list(answer) if isinstance(answer, tuple) else answer,
            "choices": _number_of_answers(decision),
        }
        self.emit("choice", data, self.cause, decision.team or (decision.seat,))

    def _answer_by_lot(self, decision: Decision, because: str) -> Any:
        late = "" if because == "by_lot" else " ran out of time and"
        self.tell(f"{who(decision.seat)}{late} chose by lot.", because=because)
        if decision.count is None:
            return self.lot("choice", decision.options)
        count = self.lot("choice", range(decision.count[0], decision.count[1] + 1))
        return tuple(self.lots("choice", decision.options, count))

    def _credit(self, option: str) -> tuple[str, ...]:
        return self.rules.cause(option) if option else self.cause


def for_side(side: Side, decision: Decision) -> list[Decision]:
    """The same question for each seat of a side, any of which may answer for it."""
    return [replace(decision, seat=seat, team=side) for seat in side]


def _number_of_answers(decision: Decision) -> int:
    if decision.count is None:
        return len(decision.options)
    least, most = decision.count
    return sum(comb(len(decision.options), count) for count in range(least, most + 1))
