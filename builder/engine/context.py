"""The context in which a match runs: its clock, its events, its chance and its questions."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from math import comb
from typing import Any, TypeVar, overload

from builder.engine.cards import Card
from builder.engine.chance import Chance, Lot
from builder.engine.decisions import YES, Decision, Flow, T
from builder.engine.events import EVERYONE, NOBODY, Audience, Event
from builder.engine.facts import Fact
from builder.engine.moments import phases_in_force
from builder.engine.rules import Rules, Side
from builder.engine.view import Views
from builder.engine.words import who

D = TypeVar("D")
_NESTED = (list, tuple)


@dataclass(slots=True)
class Asking:
    """A wait for these seats' answers. With no decisions, it is only a pause."""

    decisions: dict[int, Decision]
    until: int | None = None

    def decision(self, seat: int) -> Decision | None:
        return self.decisions.get(seat)

    def allows(self, seat: int, answer: object) -> bool:
        return seat in self.decisions and self.decisions[seat].allows(answer)


def _as_lot(option: Any) -> Lot:
    lot: Lot = "none" if option is None else option
    return lot


class MatchContext:
    def __init__(self, rules: Rules, chance: Chance) -> None:
        self.rules = rules
        self.phases = phases_in_force(rules)
        self.events: list[Event] = []
        self.views = Views(rules)
        self.now = 0
        """Milliseconds since the round began."""
        self.limit_ms: int | None = None
        """The time allowed for each decision."""
        self.decision_ids: dict[int, int] = {}
        """By seat, the id of the last decision that it was given."""
        self.cause: tuple[str, ...] = ()
        """The blocks to credit for what is being told, asked and scored."""
        self._chance = chance
        self._facts: dict[bool, dict[tuple[str, int | None], Any]] = {True: {}, False: {}}

    def because(self, *options: str) -> AbstractContextManager[None]:
        """Within it, credit goes to the blocks that set these options."""
        return self.crediting(self.rules.cause(*options))

    def crediting(self, blocks: tuple[str, ...]) -> AbstractContextManager[None]:
        return _Crediting(self, blocks)

    def emit(
        self, type_: str, data: dict[str, Any], to: Audience, blocks: tuple[str, ...] = ()
    ) -> None:
        """`data` is plain JSON, and must not be changed afterwards."""
        event = Event(type_, self.now, data, to, blocks)
        self.events.append(event)
        if to != NOBODY:
            self.views.fold(event)

    def announce(self, text: str, because: str = "") -> None:
        """Commentary for everyone. `because` names the option at work, outside its own phase."""
        self.tell(EVERYONE, text, because)

    def tell(self, to: Audience, text: str, because: str = "") -> None:
        self.emit("note", {"text": text}, to, self._credit(because))

    def note(
        self,
        fact: Fact[T],
        seat: int | None,
        value: T,
        label: str = "",
        text: str = "",
        because: str = "",
    ) -> None:
        """Keep a fact about a seat or the table. Those who may know it get `label` as a badge."""
        self._facts[fact.lasting][fact.name, seat] = value
        data = {
            "fact": fact.name,
            "seat": seat,
            "value": _plain(value),
            "label": label,
            "lasting": fact.lasting,
            "text": text,
        }
        self.emit("note", data, fact.audience(seat, self.rules), self._credit(because))

    @overload
    def fact(self, fact: Fact[T], seat: int | None = None) -> T | None: ...
    @overload
    def fact(self, fact: Fact[T], seat: int | None, default: D) -> T | D: ...
    def fact(self, fact: Fact[Any], seat: int | None = None, default: Any = None) -> Any:
        return self._facts[fact.lasting].get((fact.name, seat), default)

    def start_round(self) -> None:
        self.now = 0
        self._facts[False].clear()

    def shuffled(self, what: str, cards: Sequence[Card]) -> list[Card]:
        outcome = self._chance.shuffled(what, cards)
        self.emit("chance", {"what": what, "outcome": " ".join(outcome)}, NOBODY)
        return outcome

    def lot(self, what: str, options: Sequence[T], name: Callable[[T], Lot] = _as_lot) -> T:
        """`name` gives an option's id for the log, unless it is a number or an id itself."""
        return options[self._draw(what, options, name)]

    def lots(
        self, what: str, options: Iterable[T], count: int, name: Callable[[T], Lot] = _as_lot
    ) -> list[T]:
        """Draw without putting back."""
        left = list(options)
        return [left.pop(self._draw(what, left, name)) for _ in range(min(count, len(left)))]

    def _draw(self, what: str, options: Sequence[T], name: Callable[[T], Lot]) -> int:
        lots = list(map(name, options))
        place = self._chance.draw(what, lots)
        self.emit("chance", {"what": what, "outcome": lots[place]}, NOBODY)
        return place

    def new_decision_id(self, seat: int) -> int:
        """From now on, the seat's answers to its earlier decisions are refused."""
        self.decision_ids[seat] = self.decision_ids.get(seat, 0) + 1
        return self.decision_ids[seat]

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

    def ask_all(
        self,
        decisions: Iterable[Decision],
        logged: bool = True,
        on_answer: Callable[[int], None] | None = None,
    ) -> Flow[dict[int, Any]]:
        """Ask several seats at once and in secret. The answers are in the order they came.
        `on_answer` is given each seat as it answers, for a rule that lets the others see so."""
        waiting = {decision.seat: decision for decision in decisions}
        for seat, decision in waiting.items():
            decision.id, decision.blocks = self.new_decision_id(seat), self.cause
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
            if on_answer:
                on_answer(decision.seat)
            for seat in decision.team or (decision.seat,):
                answers[seat] = answer
                del waiting[seat]
        return answers

    def _record(self, decision: Decision, answer: Any) -> None:
        data = {
            "seat": decision.seat,
            "kind": decision.kind,
            "answer": _plain(answer),
            "choices": _number_of_answers(decision),
        }
        self.emit("choice", data, decision.team or (decision.seat,), self.cause)

    def _answer_by_lot(self, decision: Decision, because: str) -> Any:
        late = "" if because == "by_lot" else " ran out of time and"
        self.announce(f"{who(decision.seat)}{late} chose by lot.", because=because)
        if decision.count is None:
            return self.lot("choice", decision.options)
        count = self.lot("choice", range(decision.count[0], decision.count[1] + 1))
        return tuple(self.lots("choice", decision.options, count))

    def _credit(self, option: str) -> tuple[str, ...]:
        return self.rules.cause(option) if option else self.cause


class _Crediting:
    """A class, since `contextmanager` takes three times as long."""

    def __init__(self, context: MatchContext, blocks: tuple[str, ...]) -> None:
        self._context, self._blocks = context, blocks

    def __enter__(self) -> None:
        self._outer, self._context.cause = self._context.cause, self._blocks

    def __exit__(self, *_: object) -> None:
        self._context.cause = self._outer


def for_side(side: Side, decision: Decision) -> list[Decision]:
    """The same question for each seat of a side, any of which may answer for it."""
    return [replace(decision, seat=seat, team=side) for seat in side]


def _plain(value: Any) -> Any:
    """As JSON holds it."""
    if not isinstance(value, _NESTED):
        return value
    return [_plain(item) if isinstance(item, _NESTED) else item for item in value]


def _number_of_answers(decision: Decision) -> int:
    if decision.count is None:
        return len(decision.options)
    least, most = decision.count
    return sum(comb(len(decision.options), count) for count in range(least, most + 1))
