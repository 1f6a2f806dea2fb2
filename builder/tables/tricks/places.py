"""Where a deck's cards lie in the kernel's masks, and what the usual cards' keys mean in it."""

from collections.abc import Iterable
from functools import lru_cache

from builder.engine.cards import DECK, Card
from builder.engine.deck import Deck
from builder.tables.tricks.masks import ONE_SUIT, SUIT_BITS, lowest

USUAL_DECK = Deck()
COURTS_AND_ACE = "JQKA"
BLACK_QUEENS = ("QC", "QS")


class Places:
    """Suits lie in the deck's order, and ranks rise. A card that the deck lacks leaves a gap."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        starts = {suit: SUIT_BITS * index for index, suit in enumerate(deck.suits)}
        listed = (card for card, face in deck.face.items() if face.copies and face.suit)
        listed = (card for card in listed if deck.height_of[card] >= 0)
        self.of = {c: starts[deck.suit_of[c]] + deck.height_of[c] for c in deck.by_suit(listed)}
        self.card_at = {place: card for card, place in self.of.items()}
        self.bit = {card: 1 << place for card, place in self.of.items()}
        self.suit_masks = {suit: ONE_SUIT << start for suit, start in starts.items()}
        self.suit_names = {suit: deck.plural(suit) for suit in deck.suits}
        self.meant = _meanings(deck, self.of)
        """By a usual suit, rank or card, as contracts and settings name them: the deck's own.
        Those for which it has nothing are left out."""
        self.courts = self.named_by(*COURTS_AND_ACE)

    def mask_of(self, cards: Iterable[Card]) -> int:
        """No card may be listed twice."""
        return sum(map(self.bit.__getitem__, cards))

    def cards_in(self, mask: int) -> list[Card]:
        cards = []
        while mask:
            cards.append(self.card_at[lowest(mask)])
            mask &= mask - 1
        return cards

    def named_by(self, *keys: str) -> int:
        """The mask of the cards that any of these usual suits, ranks or cards means."""
        own, is_of = self.all_meant(keys), self.deck.is_of
        return self.mask_of(c for c in self.of if any(key == c or is_of(c, key) for key in own))

    def all_meant(self, keys: Iterable[str]) -> list[str]:
        return [self.meant[key] for key in keys if key in self.meant]


places_of = lru_cache(maxsize=16)(Places)


def _meanings(deck: Deck, cards: Iterable[Card]) -> dict[str, str]:
    kinds = {**_suits_meant(deck), **_ranks_meant(deck)}
    own = {(deck.rank_of[card], deck.suit_of[card]): card for card in cards}
    pairs = {
        card: (kinds.get(USUAL_DECK.rank_of[card], ""), kinds.get(USUAL_DECK.suit_of[card], ""))
        for card in DECK
    }
    return kinds | {card: own[pair] for card, pair in pairs.items() if pair in own}


def _suits_meant(deck: Deck) -> dict[str, str]:
    """Other suits take the places of the missing ones from the last, so that hearts are meant."""
    usual = USUAL_DECK.suits
    missing = [suit for suit in reversed(usual) if suit not in deck.suits]
    others = [suit for suit in reversed(deck.suits) if suit not in usual]
    return {s: s for s in usual if s in deck.suits} | dict(zip(missing, others, strict=False))


def _ranks_meant(deck: Deck) -> dict[str, str]:
    """In a deck with no court cards, the highest ranks stand for the ace, king, queen and jack,
    and lower ranks of its own for the numbers. A deck that lacks only some just lacks them."""
    usual, ranks = USUAL_DECK.ranks, deck.ordered_ranks
    found = {rank: rank for rank in usual if rank in ranks}
    if found.keys() & set("JQK"):
        return found
    missing = [rank for rank in reversed(usual) if rank not in found]
    falling, high = [r for r in reversed(ranks) if r != "A"], len(COURTS_AND_ACE) - ("A" in found)
    others = falling[:high] + [rank for rank in falling[high:] if rank not in found]
    return found | dict(zip(missing, others, strict=False))
