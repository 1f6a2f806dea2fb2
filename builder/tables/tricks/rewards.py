"""Scoring a deal once its tricks are played, line by line."""

from collections.abc import Sequence

from builder.engine.cards import SUIT_NAMES, SUIT_SIGNS
from builder.engine.facts import SIDES
from builder.engine.ledger import Entry
from builder.engine.rules import Side
from builder.engine.words import counted, who
from builder.tables.tricks.contract import Contract
from builder.tables.tricks.deal_rules import SET_KINDS, court_value
from builder.tables.tricks.facts import PREDICTED, REGIONS
from builder.tables.tricks.kernel import CAPTURED, POINTS, State, holds_set, in_runs
from builder.tables.tricks.masks import SUIT_MASKS, cards_in, count
from builder.tables.tricks.round import TrickRound
from builder.tables.tricks.rules import TrickRules
from builder.tables.tricks.schedule import usual_deals

SET_NAMES = {
    "matching": "four of a kind",
    "running": "four cards in a row",
    "diverse": "four cards in a row, one of each suit",
}


def pay_tricks(round_: TrickRound, state: State, contract: Contract) -> None:
    """The kernel adds court points to the contract's, and the ledger tells them apart."""
    rules, context, why = round_.rules, round_.context, f"Tricks and cards, at “{contract.name}”"
    cause = rules.cause("changing_terms") or rules.cause("table")
    for seat in range(rules.players):
        points = state[POINTS + seat]
        if rules.court_points:
            courts = sum(
                court_value(rules.court_points, c) for c in cards_in(state[CAPTURED + seat])
            )
            with context.because("court_points"):
                round_.add_points(seat, courts, "Court cards and aces")
            points -= courts
        round_.ledger.add_points(Entry(seat, points, why, cause))


def share_pool(round_: TrickRound, taken: Sequence[int]) -> None:
    """Points that cannot be shared evenly go one each, from the dealer's left."""
    paid = [max(0, -points) for points in taken]
    takers = [seat for seat in round_.seats if paid[seat] == min(paid)]
    share, odd = divmod(sum(paid), len(takers))
    for place, seat in enumerate(takers):
        round_.add_points(seat, share + (place < odd), "The pool")
    verb = "shared" if takers[1:] else "took"
    round_.context.announce(f"{who(*takers)} {verb} the pool of {sum(paid)}.")


def pay_predictions(round_: TrickRound) -> None:
    context, rules = round_.context, round_.rules
    for seat in round_.seats:
        said, took = context.fact(PREDICTED, seat), round_.tricks[seat]
        points = rules.exact_points + rules.exact_trick_points * took if said == took else 0
        round_.add_points(seat, points, "An exact prediction")
        text = f"{who(seat)} predicted {said} and took {took}: {counted(points, 'point')}."
        context.announce(text)


def pay_sets(round_: TrickRound, state: State) -> None:
    rules = round_.rules
    for side, cards in _captured(round_, state).items():
        if holds_set(cards, SET_KINDS[rules.set_kind]):
            deed = f"captured {SET_NAMES[rules.set_kind]}"
            _award(round_, side, rules.set_stakes * rules.stake, deed)


def pay_runs(round_: TrickRound, state: State) -> None:
    for side, cards in _captured(round_, state).items():
        if length := count(in_runs(cards)):
            points = length * round_.rules.run_points
            _award(round_, side, points, f"captured {length} cards in runs")


def deals_between_counts(rules: TrickRules) -> int:
    usual = usual_deals(rules.contracts, rules.hand_sizes, rules.players)
    return rules.region_deals or rules.rounds or usual


def pay_regions(round_: TrickRound, state: State) -> None:
    context, rules = round_.context, round_.rules
    deals = deals_between_counts(rules)
    due = round_.number % deals == 0
    held = {}
    for side, cards in _captured(round_, state).items():
        before = context.fact(REGIONS, side[0]) or [0] * len(SUIT_MASKS)
        now = [count(cards & suit) for suit in SUIT_MASKS.values()]
        held[side] = [old + new for old, new in zip(before, now, strict=True)]
        if deals > 1:
            tally = [] if due else held[side]
            label = " ".join(
                f"{sign}{n}" for sign, n in zip(SUIT_SIGNS.values(), tally, strict=False)
            )
            context.note(REGIONS, side[0], tally, label)
    for index, name in enumerate(SUIT_NAMES.values() if due else ()):
        most = max(counts[index] for counts in held.values())
        first, *level = (side for side, counts in held.items() if counts[index] == most)
        if not level:
            points = rules.region_stakes * rules.stake * deals
            _award(round_, first, points, f"captured most of the {name}")


FOR_CAPTURED_CARDS = {"set_stakes": pay_sets, "run_points": pay_runs, "region_stakes": pay_regions}
"""By the option that turns each on."""


def share_with_secret_partners(round_: TrickRound, holders: list[int]) -> None:
    """Each side takes its average, so that one player can stand against three."""
    context = round_.context
    if not holders:
        context.announce("No black queen was in play: everyone played alone.")
        return
    others = [seat for seat in range(round_.rules.players) if seat not in holders]
    for side in (holders, others):
        average = round(sum(round_.points[seat] for seat in side) / len(side))
        for seat in side:
            round_.add_points(seat, average - round_.points[seat], "Shared with secret partners")
    text = f"{who(*holders)} played for the black queens, against {who(*others)}."
    context.note(SIDES, None, [holders, others], text=text)


def _captured(round_: TrickRound, state: State) -> dict[Side, int]:
    return {side: sum(state[CAPTURED + seat] for seat in side) for side in round_.standings.sides}


def _award(round_: TrickRound, side: Side, points: int, deed: str) -> None:
    """To one seat only, since a side's points are added up afterwards."""
    round_.add_points(side[0], points, deed.capitalize())
    round_.context.announce(f"{who(*side)} {deed}: {counted(points, 'point')}.")
