"""What a round of the piles table scores, and who looks like winning it."""

from collections.abc import Iterator, Sequence
from math import sqrt

from builder.engine.cards import Card
from builder.engine.turns import best_sides
from builder.engine.words import counted, who
from builder.tables.piles.board import PilesBoard
from builder.tables.piles.rules import PilesRules
from builder.tables.turns.chances import chances_of_highest

Hands = Sequence[Sequence[Card]]


def lines_of(
    rules: PilesRules, hands: Hands, board: PilesBoard, gone_out: Sequence[int]
) -> Iterator[tuple[int, int, str]]:
    """The seat, the points and the reason of each."""
    left = [sum(map(rules.values.__getitem__, hand)) for hand in hands]
    seats = range(rules.players)
    match rules.scoring:
        case "books":
            noun = "Melds" if rules.meld_size else "Books"
            yield from ((seat, board.started[seat], f"{noun} laid down") for seat in seats)
        case "out":
            winners = gone_out or [seat for seat in seats if left[seat] == min(left)]
            for winner in {rules.standing_side_of(seat): seat for seat in winners}.values():
                for seat in (s for s in seats if s not in rules.standing_side_of(winner)):
                    why = f"{counted(len(hands[seat]), 'card')} left with {who(seat)}"
                    why += ", less the winner's own" * bool(hands[winner])
                    yield winner, left[seat] - left[winner], why
        case scoring:
            for seat in seats if scoring == "laid" else ():
                yield seat, sum(map(rules.values.__getitem__, board.laid[seat])), "Cards laid down"
            yield from ((seat, -left[seat], "Cards left in hand") for seat in seats)


def leaders(
    rules: PilesRules, hands: Hands, board: PilesBoard, gone_out: Sequence[int]
) -> list[int]:
    """The sides that would score most, were the round over."""
    sides = rules.standing_sides()
    totals = [0] * len(sides)
    for seat, points, _ in lines_of(rules, hands, board, gone_out):
        totals[seat % len(sides)] += points
    return best_sides(totals)


def chances(rules: PilesRules, hands: Hands, board: PilesBoard) -> list[float]:
    """By side, a rough guess from counts alone. The fewer cards are left, the surer a lead is."""
    sides, sizes = rules.standing_sides(), list(map(len, hands))
    if rules.scoring == "books":
        leads = [sum(board.started[seat] for seat in side) for side in sides]
        to_come = len(rules.deck.every_copy) / (rules.book_size or rules.meld_size) - sum(leads)
        deviation = sqrt(2 * max(0, to_come) / len(sides)) + 0.2
    elif rules.scoring == "laid":
        leads = [sum(len(board.laid[seat]) - sizes[seat] for seat in side) for side in sides]
        deviation = 3 * sqrt(min(sizes)) + 1
    else:
        leads = [-min([sizes[seat] for seat in side]) for side in sides]
        deviation = (2.2 if rules.lays_down else 1.3) * sqrt(min(sizes) + 0.5)
    return chances_of_highest(leads, deviation)
