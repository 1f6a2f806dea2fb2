"""Drawing cards for teams and for the first deal."""

from collections import Counter

from builder.engine.cards import Card
from builder.engine.context import MatchContext
from builder.engine.deck import Deck
from builder.engine.rules import Rules
from builder.engine.words import who
from builder.tables.swap.facts import CUT, SEATING
from builder.tables.swap.rules import SwapRules

_BLACK_AND_RED = ("AC", "AS", "AD", "AH")


def draws_red_and_black(rules: Rules) -> bool:
    """If not, the teams are found by lot."""
    suits = Counter(map(rules.deck.suit_of.__getitem__, rules.deck.every_copy))
    return rules.team_size == 2 and min(suits["C"] + suits["S"], suits["D"] + suits["H"]) >= 2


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
    if not draws_red_and_black(context.rules):
        text = "The players drew lots for teams."
    context.note(SEATING, None, seating, text=text)


def cuts_for_dealer(rules: SwapRules) -> bool:
    """The deck needs a card with a rank for everyone, and ranks enough to end a tie."""
    if not rules.cut_for_dealer:
        return False
    ranks = Counter(map(rules.deck.rank_of.__getitem__, _ranked(rules.deck)))
    return ranks.total() >= rules.players and 2 * max(ranks.values()) <= ranks.total()


def cut_for_dealer(context: MatchContext) -> int:
    """The highest card deals. Those who tie draw again."""
    seats, deck = list(range(context.rules.players)), context.rules.deck
    while len(seats) > 1:
        drawn = dict(zip(seats, context.shuffled("first dealer", _ranked(deck)), strict=False))
        highest = max(drawn.values(), key=deck.height_of.__getitem__)
        seats = [seat for seat in seats if deck.rank_of[drawn[seat]] == deck.rank_of[highest]]
        outcome = "tied, and drew again" if seats[1:] else f"drew the {deck.name(highest)}, to deal"
        context.note(CUT, None, list(drawn.items()), text=f"{who(*seats)} {outcome}.")
    return seats[0]


def _ranked(deck: Deck) -> list[Card]:
    """Of one deck, even where two are dealt."""
    faces = map(deck.face.__getitem__, deck.cards)
    return [face.id for face in faces if face.rank for _ in range(face.copies)]
