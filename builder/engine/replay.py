"""Run a log back through the engine: to confirm it, or to take over from some moment in it."""

import json
from collections.abc import Sequence
from typing import Any

from builder.engine.cards import Card
from builder.engine.chance import SeededChance
from builder.engine.decisions import Action, Answer
from builder.engine.log import Line, LogError, Record
from builder.engine.match import Match

ANSWERS = frozenset({"choice", "play", "swap", "pass", "gesture", "call"})
EVENT_TYPES = ANSWERS | {
    "chance", "contract", "dealt", "face-down", "hand", "hands", "last-chance", "match-end",
    "middle", "note", "reveal", "round", "round-end", "round-start", "shock", "tally", "trick",
    "trump", "turn", "turn-up",
}  # fmt: skip
_WORDING = frozenset({"text", "label", "blocks", "seen_by"})
"""Keys that no rule depends on. A later release may reword them."""


def confirm(record: Record) -> Match:
    """The match that the record describes, or a LogError for the first line that cannot be."""
    return _Replay(record).run(len(record.lines))


def resume(record: Record, moment: int) -> Match:
    """The match as it stood at the first wait after `moment` events, ready to be played on."""
    return _Replay(record).run(moment)


class _Replay:
    """It is the match's source of chance, too, until the replay is over."""

    def __init__(self, record: Record) -> None:
        known = [at for at, line in enumerate(record.lines) if _counts(line["type"], line)]
        self._positions = known
        self._lines = [record.lines[at] for at in known]
        self._numbers = [*(record.numbers[at + 1] for at in known), record.numbers[-1]]
        self._checked = self._events_seen = 0
        self._over = False
        seed, index = record.header["seed"], record.header["index"]
        # Not the logged match's own streams, which would deal its first rounds over again.
        self._fresh = SeededChance(seed, -1 - index)
        self._match = Match(record.rules, seed, index, chance=self)

    def run(self, moment: int) -> Match:
        match, goal = self._match, sum(at < moment for at in self._positions)
        try:
            while self._checked < goal:
                self._step()
                self._check()
        except (ArithmeticError, LookupError, RuntimeError, ValueError) as error:
            # Rules that were edited by hand can ask for what no table can do.
            raise self._fault("the logged rules cannot be played from here.") from error
        self._over = True
        return match

    def shuffled(self, what: str, cards: Sequence[Card]) -> list[Card]:
        if self._over:
            return self._fresh.shuffled(what, cards)
        outcome = self._outcome()
        shuffled = outcome.split() if isinstance(outcome, str) else []
        if sorted(shuffled) != sorted(cards):
            raise self._fault("these are not the cards that were shuffled.")
        return shuffled

    def below(self, what: str, bound: int) -> int:
        if self._over:
            return self._fresh.below(what, bound)
        outcome = self._outcome()
        if type(outcome) is not int or not 0 <= outcome < bound:
            raise self._fault("no such lot could be drawn.")
        return outcome

    def _outcome(self) -> object:
        self._check()
        if self._line()["type"] != "chance":
            raise self._fault("a shuffle or a lot is missing before this event.")
        return self._line().get("outcome")

    def _step(self) -> None:
        match, line = self._match, self._line()
        if match.result is not None:
            raise self._fault("the match was already over.")
        ms, until = line.get("ms", match.now), match.wait.until
        if type(ms) is not int:
            raise self._fault("its 'ms' is not a whole number.")
        is_answer = line["type"] in ANSWERS and type(line.get("seat")) is int
        if is_answer and not match.resting and (until is None or ms < until):
            if not match.answer(line["seat"], _answer_in(line), ms):
                early = ms < match.now
                raise self._fault("time runs backwards." if early else _why_not(match, line))
        elif match.resting or until is not None:
            match.go_on()
        else:
            raise self._fault(f"a player had to act here, before any '{line['type']}'.")

    def _check(self) -> None:
        fresh, self._events_seen = self._match.events[self._events_seen :], len(self._match.events)
        for event in (event for event in fresh if _counts(event.type, event.data)):
            line, expected = self._line(), event.to_json()
            if line["type"] != event.type:
                raise self._fault(f"the rules give a '{event.type}' here, not a '{line['type']}'.")
            for key, value in expected.items():
                if key not in _WORDING and (key not in line or line[key] != value):
                    said = json.dumps(value)[:200]
                    raise self._fault(f"by the rules, this {event.type}'s '{key}' is {said}.")
            self._checked += 1

    def _line(self) -> Line:
        if self._checked == len(self._lines):
            raise self._fault("the match breaks off here, in the middle of a step.")
        return self._lines[self._checked]

    def _fault(self, cause: str) -> LogError:
        return LogError(self._numbers[self._checked], cause)


def _counts(kind: str, data: Line) -> bool:
    """Commentary is skipped, like unknown types, so a later release may say more or less."""
    return kind in EVENT_TYPES and (kind != "note" or "fact" in data)


def _answer_in(line: Line) -> Answer | None:
    match line:
        case {"type": "play", "card": str(card)}:
            return card
        case {"type": "swap", "take": list(take), "give": list(give)}:
            return Action("swap", tuple(take), tuple(give))
        case {"type": "pass"}:
            return Action("pass")
        case {"type": "gesture", "gesture": str(gesture)}:
            return Action("gesture", gesture=gesture)
        case {"type": "call", "call": "stop", "side": int(side)}:
            return Action("stop", side=side)
        case {"type": "call", "call": str(call)}:
            return Action(call)
        case {"type": "choice", "kind": "act", "answer": [str(kind), list(take), list(give)]}:
            return Action(kind, tuple(take), tuple(give))
        case {"type": "choice", "answer": list(many)}:
            return tuple(many)
        case {"type": "choice", "answer": str(one) | int(one)}:
            return one
    return None


def _why_not(match: Match, line: dict[str, Any]) -> str:
    seat = line["seat"]
    if not 0 <= seat < match.rules.players or match.decision(seat) is None:
        return f"seat {seat} had nothing to decide then."
    what = line.get("card") if line["type"] == "play" else None
    return f"seat {seat} could not {f'play {what}' if what else 'make this ' + line['type']} then."
