"""What a seat has been shown and told of the hands of others, before play."""

from collections import Counter
from dataclasses import dataclass, field

from builder.engine.cards import HIDDEN, Card
from builder.engine.deck import Deck
from builder.engine.facts import SHOWN
from builder.engine.phases.clues import AWAY, Answered, Handed, Moved, clues_in
from builder.engine.view import View


@dataclass
class KnownHand:
    holds: dict[Card, str] = field(default_factory=dict)
    """For each card, how it was learnt: why it moved, or "answer"."""
    lacks: set[Card] = field(default_factory=set)
    at_least: Counter[str] = field(default_factory=Counter)
    """By rank, from its answers."""


def known_to_hold(view: View, seat: int) -> set[Card]:
    """Cards that it was seen to hold. It may have played or swapped them since."""
    held = {*view.hand_of(seat)} - {HIDDEN}
    if not _has_clues(view):
        return held.union(view.fact(SHOWN, seat, list[Card]()))
    known = known_hands(view)[seat]
    deck = view.rules.deck
    for rank, count in known.at_least.items():
        possible = {*deck.of_kind(rank)} - known.lacks - {*view.hand}
        are_single = all(_is_single(deck, card) for card in deck.of_kind(rank))
        if len(possible) == count and seat != view.seat and are_single:
            held |= possible
    return held.union(known.holds)


def known_to_lack(view: View, seat: int) -> set[Card]:
    return known_hands(view)[seat].lacks if _has_clues(view) else set()


def holds_one_of_each(view: View, seat: int) -> list[set[Card]]:
    """It held at least one card of each of these sets."""
    if not _has_clues(view):
        return []
    known = known_hands(view)[seat]
    return [{*view.rules.deck.of_kind(rank)} - known.lacks for rank in +known.at_least]


def known_hands(view: View) -> list[KnownHand]:
    """By seat, what the round's clues add up to. Whatever may no longer be true is left out."""
    hands = [KnownHand() for _ in range(view.rules.players)]
    for clue in clues_in(view.fact, view.seat):
        if isinstance(clue, Answered):
            _hear(hands[clue.seat], clue, view.rules.deck)
        else:
            _follow(hands, clue, view.rules.deck)
    return hands


def _is_single(deck: Deck, card: Card) -> bool:
    return deck.face[card].copies * deck.copies == 1


def _has_clues(view: View) -> bool:
    return bool(view.board.facts) and any(clues_in(view.fact))


def _hear(hand: KnownHand, clue: Answered, deck: Deck) -> None:
    cards, answer = deck.of_kind(clue.kind), clue.answer
    if isinstance(answer, str):
        hand.holds[answer] = "answer"
        hand.lacks.update(card for card in cards if deck.height_of[card] > deck.height_of[answer])
    elif answer:
        hand.at_least[clue.kind] = answer
    else:
        hand.lacks.update(cards)


def _follow(hands: list[KnownHand], clue: Moved, deck: Deck) -> None:
    if clue.why in ("laid", "peek", "show"):
        for owner, _, cards, _ in clue.moves:
            if HIDDEN not in cards:
                hands[owner].holds.update(dict.fromkeys(cards, clue.why))
                if clue.why == "peek":
                    hands[owner].lacks = {*deck.cards} - {*cards}
        return
    lacked = {seat: set(hand.lacks) for seat, hand in enumerate(hands)}
    for move in clue.moves:
        if move.giver != AWAY:
            _lose(hands, move, deck)
    for giver, taker, cards, _ in clue.moves:
        if taker == AWAY:
            continue
        hand = hands[taker]
        if HIDDEN in cards:
            hand.lacks &= lacked.get(giver, set())
        else:
            hand.holds.update(dict.fromkeys(cards, clue.why))
            hand.lacks.difference_update(cards)
            ranks = [deck.rank_of[card] for card in cards]
            hand.at_least.update(rank for rank in ranks if rank in hand.at_least)


def _lose(hands: list[KnownHand], move: Handed, deck: Deck) -> None:
    hand = hands[move.giver]
    if HIDDEN in move.cards:
        hand.holds.clear()
        hand.at_least -= Counter(dict.fromkeys(hand.at_least, len(move.cards)))
        return
    hand.at_least -= Counter(deck.rank_of[card] for card in move.cards)
    for card in move.cards:
        hand.holds.pop(card, None)
    only_copies = [card for card in move.cards if _is_single(deck, card)]
    for each in hands:
        each.lacks.update(only_copies)
