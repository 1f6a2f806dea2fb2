"""The decks that the tricks table takes, and the contracts that a deck can carry."""

from dataclasses import replace
from functools import lru_cache

from builder.engine.deck import Deck
from builder.engine.words import counted, listed
from builder.tables.tricks.contract import LONGEST_NAME, Contract
from builder.tables.tricks.deal_rules import BURIED_CARDS, SPARE_CARDS
from builder.tables.tricks.masks import MOST_RANKS, MOST_SUITS
from builder.tables.tricks.places import places_of
from builder.tables.tricks.rules import TrickRules

_FEWEST_TRICKS = 3


@lru_cache(maxsize=32)
def evened(deck: Deck, players: int, spare_hand: bool) -> Deck:
    """The lowest cards go, from the first suit on, until the deal is even."""
    surplus = (len(deck.cards) - SPARE_CARDS * spare_hand) % players
    left_out = sorted(deck.by_suit(deck.cards), key=deck.height_of.__getitem__)[:surplus]
    return replace(deck, cards=tuple(card for card in deck.cards if card not in left_out))


def in_order(deck: Deck, ranks: tuple[str, ...], fewest: int) -> Deck:
    """An order that would leave too few cards to deal is not followed."""
    ordered = deck.in_order(ranks) if ranks else deck
    return ordered if len(ordered.cards) >= fewest else deck


def fewest_cards(players: int, spare_hand: bool, cards_kept: int) -> int:
    each = _FEWEST_TRICKS + BURIED_CARDS * bool(cards_kept)
    return players * each + SPARE_CARDS * spare_hand


def fault_in(rules: TrickRules) -> str:
    """Of the whole deck, whichever cards are left out to make the deal even."""
    deck = rules.deck
    faces = [face for face in deck.face.values() if face.copies]
    first_at: dict[tuple[str, str], str] = {}
    for face in faces:
        name = deck.name(face.id)
        if lacks := ["suit"] * (not face.suit) + ["rank"] * (not face.rank):
            has = f"the {name} has no {listed(lacks, 'or')}"
            return f"A trick is won by suit and rank, and {has}."
        if face.copies * deck.copies > 1:
            copies = f"{face.copies * deck.copies} copies of the {name}"
            return f"Tricks are played with one of each card, and the deck has {copies}."
        twin = first_at.setdefault((deck.suit_of[face.id], deck.rank_of[face.id]), face.id)
        if twin != face.id:
            both = f"The {deck.name(twin)} and the {name}"
            return f"{both} have the same suit and rank, so neither could beat the other."
    for kinds, most, noun in ((deck.suits, MOST_SUITS, "suits"), (deck.ranks, MOST_RANKS, "ranks")):
        if len(kinds) > most:
            has = f"the deck has {len(kinds)}: {deck.plural(kinds[most])} are one too many"
            return f"Tricks are played with at most {most} {noun}, and {has}."
    if len(faces) < (needed := fewest_cards(rules.players, rules.spare_hand, rules.cards_kept)):
        has = f"The deck has {counted(len(faces), 'card')}, too few to deal"
        return f"{has}: {rules.players} players need at least {needed}."
    return ""


def can_carry(deck: Deck, contract: Contract) -> bool:
    """Not if it scores only cards, and the deck has none of them."""
    scores_otherwise = contract.per_trick or contract.tricks or contract.predict
    return bool(scores_otherwise or not contract.cards or places_of(deck).named_by(*contract.cards))


def renamed(contract: Contract, deck: Deck) -> Contract:
    """One that ships with a name such as "No hearts", for a deck in which others stand for them."""
    own = places_of(deck).all_meant(contract.cards)
    if set(own) <= contract.cards.keys():
        return contract
    name = f"No {listed((deck.name(k) if k in deck.face else deck.plural(k) for k in own), 'or')}"
    fits = name.isprintable() and len(name) <= LONGEST_NAME
    return replace(contract, name=name if fits else "No penalty cards")
