"""Secret partners: the holders of the black queens play against the rest."""

from collections.abc import Sequence

from builder.engine.facts import SIDES
from builder.engine.words import who
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.facts import BLACK_QUEENS_HELD
from builder.tables.tricks.reading import cards_placed
from builder.tables.tricks.round import TrickRound


def pair_in_secret(round_: TrickRound) -> None:
    """Remind each seat of its own part."""
    rules = round_.rules
    queens = [
        (rules.places.mask_of(hand) & rules.black_queens).bit_count() for hand in round_.hands
    ]
    for seat in round_.seats:
        round_.context.note(BLACK_QUEENS_HELD, seat, queens[seat])
    round_.queens = [seat for seat, held in enumerate(queens) if held]


def known_partners(view: TrickView) -> list[int]:
    """Those whom the view's seat can tell to be on its side, from the queens that it has seen."""
    assert view.seat is not None
    seats = range(view.rules.players)
    side: Sequence[int] = view.side_of(view.seat)
    if view.rules.secret_partners and not view.fact(SIDES):
        queens = [cards_placed(view, seat) & view.rules.black_queens for seat in seats]
        if queens[view.seat] or sum(queens) == view.rules.black_queens:
            side = [seat for seat in seats if bool(queens[seat]) == bool(queens[view.seat])]
    return [seat for seat in side if seat != view.seat]


def settle_sides(round_: TrickRound) -> None:
    """Averages let one player stand against three."""
    context, holders = round_.context, list(round_.queens)
    if not holders:
        context.announce("No black queen was in play: everyone played alone.")
        return
    sides = holders, [seat for seat in range(round_.rules.players) if seat not in holders]
    text = f"{who(*holders)} played for the black queens, against {who(*sides[1])}."
    context.note(SIDES, None, list(sides), text=text)
    averages = [_share(round_, side) * round_.rules.point_sign for side in sides]
    if averages[0] == averages[1]:
        context.announce("The sides were level, so neither paid the other.")
    else:
        _pay_winners(round_, *(sides if averages[0] > averages[1] else sides[::-1]))


def _share(round_: TrickRound, side: list[int]) -> int:
    total = sum(round_.points[seat] for seat in side)
    average = int(total / len(side))
    scored = round_.rules.as_scored
    sum_ = f"{scored(total)} ÷ {len(side)} is {scored(average)}".replace("-", "−")
    why = f"Evened to the average of {who(*side)}: {sum_}"
    for seat in side:
        round_.add_points(seat, average - round_.points[seat], why)
    return average


def _pay_winners(round_: TrickRound, winners: list[int], losers: list[int]) -> None:
    rules = round_.rules
    if not (each := rules.side_stakes * rules.stake):
        return
    why = f"{who(*winners)} had the better average: {each} from each rival"
    for seat in range(rules.players):
        rivals = len(losers) if seat in winners else -len(winners)
        round_.add_points(seat, rules.point_sign * each * rivals, why)
    round_.context.announce(f"{why}.")
