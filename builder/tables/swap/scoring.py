"""Scoring at the swap table, where calls decide a round and play has no points."""

from builder.engine import scoring
from builder.engine.ledger import Entry
from builder.tables.swap.round import SwapRound
from builder.tables.swap.worth import per_result


def result_entries(round_: SwapRound) -> list[Entry]:
    rules, goal = round_.rules, round_.standings.goal
    if rules.sides == "together":
        return scoring.result_entries(round_)
    entries = scoring.verdict_entries(round_, *per_result(rules))
    if round_.why:
        entries = [entry._replace(why=round_.why) for entry in entries]
    if goal.scale.counts_rounds:
        costly = rules.goal == "race" and _costs_a_letter(round_)
        return [*entries, *(_wrong_call(round_) if costly else ())]
    if rules.goal == "fewest":
        return entries
    return [*entries, *(entry for entry in _wrong_call(round_) if entry.seat in round_.lost)]


def _costs_a_letter(round_: SwapRound) -> bool:
    rules, call = round_.rules, round_.wrong_call.call if round_.wrong_call else None
    if call in ("partner", "double"):
        return rules.wrong_partner_call_costs
    return rules.wrong_stop_call_costs if call == "stop" else True


def _wrong_call(round_: SwapRound) -> list[Entry]:
    if not (wrong := round_.wrong_call):
        return []
    cause = round_.rules.cause("goal")
    return [Entry(seat, -1, round_.why, cause) for seat in round_.side_of(wrong.seat)]
