"""Drawing cards for teams and for the first deal."""

from builder.engine.cards import HEIGHT, card_name
from builder.engine.context import MatchContext
from builder.engine.words import who
from builder.tables.swap.facts import CUT, SEATING

_BLACK_AND_RED = ("AC", "AS", "AD", "AH")


def draw_for_teams(context: MatchContext) -> None:
    """Four at a time draw from two black and two red cards; two left over make the last pair.

    Seats are numbered afterwards, so the result is the order in which the players sit down.
    """
    players = context.rules.players
    pairs: list[list[int]] = []
    for first in range(0, players - 3, 4):
        drawn = context.shuffled("teams", _BLACK_AND_RED)
        people = [first + drawn.index(card) for card in _BLACK_AND_RED]
        pairs += [sorted(people[:2]), sorted(people[2:])]
    if players % 4:
        pairs.append([players - 2, players - 1])
    seating = [pair[place] for place in (0, 1) for pair in pairs]
    text = "The players drew red and black cards for teams, and partners sat opposite."
    if context.rules.team_size > 2:
        text = "The players drew lots for teams."
    context.note(SEATING, None, seating, text=text)


def cut_for_dealer(context: MatchContext) -> int:
    """The highest card deals. Those who tie draw again."""
    seats = list(range(context.rules.players))
    while len(seats) > 1:
        drawn = dict(
            zip(seats, context.shuffled("first dealer", context.rules.deck.cards), strict=False)
        )
        highest = max(drawn.values(), key=lambda card: HEIGHT[card[0]])
        seats = [seat for seat in seats if drawn[seat][0] == highest[0]]
        outcome = "tied, and drew again" if seats[1:] else f"drew the {card_name(highest)}, to deal"
        context.note(CUT, None, list(drawn.items()), text=f"{who(*seats)} {outcome}.")
    return seats[0]
