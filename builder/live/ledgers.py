"""Each round's ledger as one viewer saw it: a row for each reason, a column for each side."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from builder.engine.events import Event
from builder.engine.goals import scale_of
from builder.engine.phases.chips import CHIP_LINE, STACK, chips_to_a_stake
from builder.engine.rules import Rules
from builder.engine.view import View
from builder.engine.words import signed, with_minus
from builder.tables.frame import LedgerRow, LedgerRowKind, RoundLedger, Sentiment

_SECRET = "?"


class _Reason(NamedTuple):
    why: str
    amounts: dict[int, int]
    """By the first seat of each side."""


class Ledgers:
    def __init__(self, say: Callable[[str], str]) -> None:
        self._say = say
        self.by_round: dict[int, RoundLedger] = {}
        """Those that have been scored."""
        self._opening: list[_Reason] = []
        """What was scored before play, such as lives or a head start."""
        self._reasons: list[_Reason] = []
        self._chips: list[_Reason] = []
        """What happened to stacks of chips, which reach the score only through the bank."""

    def fold(self, event: Event, view: View) -> None:
        """The view has folded the event already."""
        data, board = event.data, view.board
        if event.type == "round-start":
            self._opening, self._reasons, self._chips = [], [], []
        elif data.get("fact") == CHIP_LINE.name:
            chips, why = CHIP_LINE.from_json(data["value"])
            _enter(self._chips, data["seat"], why, chips)
        elif event.type == "score" and any(side[0] == data["seat"] for side in board.sides):
            reasons = self._opening if board.reveal is None else self._reasons
            is_own = any(rule.id in event.blocks for rule in view.rules.house_rules)
            enter = _add_up if is_own else _enter
            enter(reasons, data["seat"], self._say(data["why"]), data["amount"])
        elif event.type in ("tally", "round-end", "match-end") and board.reveal is not None:
            self.by_round[board.round_number] = self._ledger(view)

    def _ledger(self, view: View) -> RoundLedger:
        rules, board = view.rules, view.board
        firsts, scale = [side[0] for side in board.sides], scale_of(rules)

        def row(kind: LedgerRowKind, why: str, amounts: Sequence[int | None]) -> LedgerRow:
            blank = _SECRET if kind == "sum" else ""
            cells = [blank if amount is None else signed(amount) for amount in amounts]
            tones = [_tone((amount or 0) * scale.favour) for amount in amounts]
            return LedgerRow(kind=kind, why=why, cells=cells, tones=tones)

        def lines(kind: LedgerRowKind, reasons: Sequence[_Reason]) -> list[LedgerRow]:
            return [row(kind, why, [*map(amounts.get, firsts)]) for why, amounts in reasons]

        before = f" (before the {rules.table.round_noun})"
        opening = [each._replace(why=each.why + before) for each in self._opening]
        rows = [*self._chip_rows(view), *lines("start", opening), *lines("line", self._reasons)]
        if len(self._reasons) != 1 or rules.secret_scores:
            changes = [self._change(view, seat) for seat in firsts]
            rows.append(row("sum", f"This {rules.table.round_noun}", changes))
        totals = [_total(rules, view.score_of(seat)) for seat in firsts]
        rows.append(LedgerRow(kind="total", why="Total", cells=totals, tones=["" for _ in firsts]))
        return RoundLedger(unit=scale.amount(2).partition(" ")[2].capitalize(), rows=rows)

    def _chip_rows(self, view: View) -> list[LedgerRow]:
        if not self._chips:
            return []
        firsts, start = [side[0] for side in view.board.sides], chips_to_a_stake(view.rules)
        rows = [
            (f"Chips: {why[0].lower()}{why[1:]}", [signed(a[s]) if s in a else "" for s in firsts])
            for why, a in self._chips
        ]
        held = [with_minus(view.fact(STACK, seat, start)) for seat in firsts]
        return [
            LedgerRow(kind="start", why=why, cells=cells, tones=["" for _ in firsts])
            for why, cells in (*rows, ("Chips now held", held))
        ]

    def _change(self, view: View, seat: int) -> int | None:
        if len(history := view.board.history) == view.board.round_number:
            change: int = history[-1]["changes"][seat]  # Old logs have this, but no lines.
            return change
        if view.seat is not None and any(seat in s and view.seat in s for s in view.board.sides):
            return sum(reason.amounts.get(seat, 0) for reason in self._reasons)
        return None


def _enter(reasons: list[_Reason], seat: int, why: str, amount: int) -> None:
    """Sides share a row only where that keeps each side's lines in their order."""
    after = max((at + 1 for at, each in enumerate(reasons) if seat in each.amounts), default=0)
    shared = next((each for each in reasons[after:] if each.why == why), None)
    if shared is None:
        reasons.append(_Reason(why, {seat: amount}))
    else:
        shared.amounts[seat] = amount


def _add_up(reasons: list[_Reason], seat: int, why: str, amount: int) -> None:
    """A house rule has one row, however often it fired."""
    if (shared := next((each for each in reasons if each.why == why), None)) is None:
        reasons.append(_Reason(why, {seat: amount}))
    else:
        shared.amounts[seat] = shared.amounts.get(seat, 0) + amount


def _tone(favour: int) -> Sentiment:
    return "good" if favour > 0 else "bad" if favour < 0 else ""


def _total(rules: Rules, score: int | None) -> str:
    if score is None:
        return _SECRET
    if scale_of(rules).unit == "letter":
        return rules.word[:score] or "none"
    return with_minus(score)
