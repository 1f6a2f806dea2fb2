"""What a deal pays once its tricks are played, beyond the points in the tricks themselves."""

from collections.abc import Sequence

from builder.engine.cards import SUIT_NAMES, SUIT_SIGNS
from builder.engine.events import counted, who
from builder.engine.round import Round
from builder.engine.rules import Rules, Side
from builder.engine.tricks.kernel import CAPTURED, State, holds_set, in_runs
from builder.engine.tricks.law import SET_KINDS
from builder.engine.tricks.masks import SUIT_MASKS, count
from builder.engine.tricks.schedule import usual_deals

SET_NAMES = {
    "matching": "four of a kind",
    "running": "four cards in a row",
    "diverse": "four cards in a row, one of each suit",
}


def share_pool(round_: Round, taken: Sequence[int]) -> None:
    """Points that cannot be shared evenly go one each, from the dealer's left."""
    paid = [max(0, -points) for points in taken]
    takers = [seat for seat in round_.seats if paid[seat] == min(paid)]
    share, odd = divmod(sum(paid), len(takers))
    for place, seat in enumerate(takers):
        round_.points[seat] += share + (place < odd)
    verb = "shared" if takers[1:] else "took"
    round_.stage.tell(f"{who(*takers)} {verb} the pool of {sum(paid)}.")


def pay_predictions(round_: Round) -> None:
    stage, rules = round_.stage, round_.rules
    for seat in round_.seats:
        said, took = stage.fact("predicted", seat), round_.tricks[seat]
        points = (rules.exact_points + rules.exact_trick_points * took) * (said == took)
        round_.points[seat] += points
        text = f"{who(seat)} predicted {said} and took {took}: {counted(points, 'point')}."
        stage.tell(text, because="predictions")


def pay_sets(round_: Round, state: State) -> None:
    rules = round_.rules
    for side, cards in _captured(round_, state).items():
        if holds_set(cards, SET_KINDS[rules.set_kind]):
            deed = f"captured {SET_NAMES[rules.set_kind]}"
            _award(round_, side, rules.set_stakes * rules.stake, deed, "set_stakes")


def pay_runs(round_: Round, state: State) -> None:
    for side, cards in _captured(round_, state).items():
        if length := count(in_runs(cards)):
            points = length * round_.rules.run_points
            _award(round_, side, points, f"captured {length} cards in runs", "run_points")


def deals_between_counts(rules: Rules) -> int:
    usual = usual_deals(rules.contracts, rules.hand_sizes, rules.players)
    return rules.region_deals or rules.rounds or usual


def pay_regions(round_: Round, state: State) -> None:
    stage, rules = round_.stage, round_.rules
    deals = deals_between_counts(rules)
    due = round_.number % deals == 0
    held = {}
    for side, cards in _captured(round_, state).items():
        before = stage.fact("regions", side[0]) or [0] * len(SUIT_MASKS)
        now = [count(cards & suit) for suit in SUIT_MASKS.values()]
        held[side] = [old + new for old, new in zip(before, now, strict=True)]
        if deals > 1:
            tally = [] if due else held[side]
            label = " ".join(
                f"{sign}{n}" for sign, n in zip(SUIT_SIGNS.values(), tally, strict=False)
            )
            stage.note("regions", side[0], tally, label, lasting=True, because="region_stakes")
    for index, name in enumerate(SUIT_NAMES.values() if due else ()):
        most = max(counts[index] for counts in held.values())
        first, *level = (side for side, counts in held.items() if counts[index] == most)
        if not level:
            points = rules.region_stakes * rules.stake * deals
            _award(round_, first, points, f"captured most of the {name}", "region_stakes")


def share_with_secret_partners(round_: Round, holders: list[int]) -> None:
    """Each side takes its average, so that one player can stand against three."""
    stage = round_.stage
    if not holders:
        stage.tell("No black queen was in play: everyone played alone.", because="secret_partners")
        return
    others = [seat for seat in range(round_.rules.players) if seat not in holders]
    for side in (holders, others):
        average = round(sum(round_.points[seat] for seat in side) / len(side))
        for seat in side:
            round_.points[seat] = average
    text = f"{who(*holders)} played for the black queens, against {who(*others)}."
    stage.note("sides", None, [holders, others], text=text, because="secret_partners")


def _captured(round_: Round, state: State) -> dict[Side, int]:
    return {side: sum(state[CAPTURED + seat] for seat in side) for side in round_.standings.sides}


def _award(round_: Round, side: Side, points: int, deed: str, because: str) -> None:
    """To one seat only, since a side's points are added up afterwards."""
    round_.points[side[0]] += points
    round_.stage.tell(f"{who(*side)} {deed}: {counted(points, 'point')}.", because=because)
