"""A log is watched by folding its events. To be confirmed or taken over, it is played again."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from builder.engine.cards import Card
from builder.engine.chance import Lot, SeededChance
from builder.engine.events import Event
from builder.engine.log import LogError, LogLine, Record
from builder.engine.log_schema import fault_of_shape
from builder.engine.log_upgrade import in_version_1_order
from builder.engine.match import Match
from builder.engine.view import Views

_UNPLAYABLE = (ArithmeticError, LookupError, RuntimeError, ValueError)
"""Rules that were edited by hand can ask for what no table can do."""


class Checked(NamedTuple):
    events: list[Event]
    confirmed: bool
    """If not, it was played under older rules: it can be watched, but not taken over."""

    @property
    def is_finished(self) -> bool:
        return any(event.type == "match-end" for event in reversed(self.events))


def checked(record: Record, revisions: Mapping[str, int]) -> Checked:
    """`revisions` are the present ones of the rules that the record uses.

    A mismatch is a LogError, unless one of those has risen since the log was written.
    """
    try:
        return Checked(confirm(record).events, confirmed=True)
    except LogError:
        logged = record.rules.revisions
        if all(revision <= logged.get(name, 0) for name, revision in revisions.items()):
            raise
    return Checked(watch(record), confirmed=False)


def watch(record: Record) -> list[Event]:
    """The logged events, if they can be followed. No rule of play is consulted."""
    rules, events = record.rules, []
    all_seeing, as_seen = Views(rules, all_seeing=True), Views(rules)
    for line, number in zip(record.lines, record.numbers[1:], strict=True):
        kind = line["type"]
        if kind not in rules.table.event_keys and kind not in rules.table.unchecked_events:
            continue
        if fault := fault_of_shape(line, rules):
            raise LogError(number, f"this '{kind}' is not valid: {fault}.")
        events.append(Event.from_json(line))
        try:
            all_seeing.fold(events[-1])
            as_seen.fold(events[-1])
        except (*_UNPLAYABLE, TypeError):
            raise LogError(number, f"this '{kind}' does not fit what came before.") from None
    _check_ledger(record)
    return events


def confirm(record: Record) -> Match:
    """The match that the record describes, or a LogError for the first line that cannot be."""
    match = _Replay(record).run(len(record.lines))
    _check_ledger(record)
    return match


def resume(record: Record, moment: int) -> Match:
    """The match as it stood at the first wait after `moment` events, ready to be played on."""
    return _Replay(record).run(moment)


def _check_ledger(record: Record) -> None:
    """How a score is itemised may change, but the lines that a log has must add up."""
    totals: Counter[int] = Counter()
    for line, number in zip(record.lines, record.numbers[1:], strict=True):
        if line["type"] == "score":
            if type(line.get("seat")) is not int or type(line.get("amount")) is not int:
                raise LogError(number, "a score needs whole numbers for 'seat' and 'amount'.")
            totals[line["seat"]] += line["amount"]
        elif line["type"] in ("round-end", "match-end") and totals:
            scores = Counter(dict(enumerate(line["scores"])))
            if scores != totals:
                raise LogError(number, "the 'score' lines before it do not add up to its scores.")


class _Replay:
    """It is the match's source of chance, too, until the replay is over."""

    def __init__(self, record: Record) -> None:
        self._table = record.rules.table
        known = [at for at, line in enumerate(record.lines) if self._counts(line["type"], line)]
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
        except _UNPLAYABLE as error:
            raise self._fault("the logged rules cannot be played from here.") from error
        self._over = True
        return match

    def shuffled(self, what: str, cards: Sequence[Card]) -> list[Card]:
        if self._over:
            return self._fresh.shuffled(what, cards)
        outcome = self._chance_line().get("outcome")
        shuffled = outcome.split() if isinstance(outcome, str) else []
        if sorted(shuffled) != sorted(cards):
            raise self._fault("these are not the cards that were shuffled.")
        return shuffled

    def draw(self, what: str, lots: Sequence[Lot]) -> int:
        if self._over:
            return self._fresh.draw(what, lots)
        line = self._chance_line()
        if "outcome" not in line and type(line.get("place")) is int:
            if 0 <= line["place"] < len(lots):
                outcome = in_version_1_order(what, lots)[line["place"]]
                self._lines[self._checked] = {**line, "outcome": outcome}
                return lots.index(outcome)
        elif type(line.get("outcome")) in (int, str) and line["outcome"] in lots:
            return lots.index(line["outcome"])
        raise self._fault("no such lot could be drawn.")

    def _chance_line(self) -> LogLine:
        self._check()
        if self._line()["type"] != "chance":
            raise self._fault("a shuffle or a lot is missing before this event.")
        return self._line()

    def _step(self) -> None:
        match, line = self._match, self._line()
        if match.result is not None:
            raise self._fault("the match was already over.")
        ms, until = line.get("ms", match.now), match.wait.until
        if type(ms) is not int:
            raise self._fault("its 'ms' is not a whole number.")
        is_answer = line["type"] == "choice" or line["type"] in self._table.answer_events
        in_time = not match.resting and (until is None or ms < until)
        if is_answer and in_time and type(seat := line.get("seat")) is int:
            asked = match.context.decision_ids.get(seat, 0)
            if not match.answer(seat, asked, self._table.answer_in(line), ms):
                early = ms < match.now
                raise self._fault("time runs backwards." if early else _why_not(match, line))
        elif match.resting or until is not None:
            match.go_on()
        else:
            raise self._fault(f"a player had to act here, before any '{line['type']}'.")

    def _check(self) -> None:
        fresh, self._events_seen = self._match.events[self._events_seen :], len(self._match.events)
        for event in (event for event in fresh if self._counts(event.type, event.data)):
            line, expected = self._line(), event.to_json()
            if line["type"] != event.type:
                raise self._fault(f"the rules give a '{event.type}' here, not a '{line['type']}'.")
            for key in ("ms", *self._table.event_keys[event.type]):
                if key in expected and (key not in line or line[key] != expected[key]):
                    said = json.dumps(expected[key])[:200]
                    raise self._fault(f"by the rules, this {event.type}'s '{key}' is {said}.")
            self._checked += 1

    def _line(self) -> LogLine:
        if self._checked == len(self._lines):
            raise self._fault("the match breaks off here, in the middle of a step.")
        return self._lines[self._checked]

    def _fault(self, cause: str) -> LogError:
        return LogError(self._numbers[self._checked], cause)

    def _counts(self, kind: str, data: LogLine) -> bool:
        """Commentary is skipped, like unknown types, so a later release may say more or less."""
        return kind in self._table.event_keys and (kind != "note" or "fact" in data)


def _why_not(match: Match, line: dict[str, Any]) -> str:
    seat = line["seat"]
    if not 0 <= seat < match.rules.players or match.decision(seat) is None:
        return f"seat {seat} had nothing to decide then."
    deed = f"{line['type']} {line['card']}" if "card" in line else f"make this {line['type']}"
    return f"seat {seat} could not {deed} then."
