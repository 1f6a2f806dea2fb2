"""A deck: which cards a game has, and each one's rank, suit, order and name.

A rank or a suit is known by its key: `Q` and `S` for the usual ones, else such as `rank:elder` and
`suit:lion`. Either is a *kind* of card. Keys are for code and logs, and are never shown.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from builder.engine.cards import DECK, RANK_NAMES, SUIT_NAMES, SUIT_SIGNS, Card, rank_label
from builder.engine.faces import JOKERS, USUAL_FACES, Face, number_in, rank_key, rising, suit_key
from builder.engine.words import NUMBER_WORDS, listed, plural_of, singular_of, unmarked


@dataclass(frozen=True)
class Deck:
    cards: tuple[Card, ...] = DECK
    """Those that are played with, each once."""
    copies: int = 1
    """How many such decks are shuffled together."""
    faces: tuple[Face, ...] = field(default=(), hash=False)
    """Empty for the usual deck."""
    order: tuple[str, ...] = ()
    """The ranks that are played with, rising, where a game does not take them as they come."""

    @classmethod
    def of(cls, faces: Iterable[Face]) -> Self:
        faces = tuple(faces)
        return cls(tuple(face.id for face in faces if face.copies), faces=faces)

    def in_order(self, ranks: Iterable[str]) -> Self:
        """With only these of its ranks, from low to high."""
        order = tuple(rank for rank in ranks if rank in self.ordered_ranks)
        kept = tuple(card for card in self.cards if self.rank_of[card] in order)
        return replace(self, cards=kept, order=order)

    def with_jokers(self) -> Self:
        """With two, if it lists none."""
        if any(face.is_joker for face in self.face.values()):
            return self
        return replace(self, cards=(*self.cards, JOKERS.id), faces=(*self.face.values(), JOKERS))

    @cached_property
    def face(self) -> Mapping[Card, Face]:
        """Also of the cards that are left out of play."""
        return {face.id: face for face in self.faces or USUAL_FACES}

    @cached_property
    def every_copy(self) -> tuple[Card, ...]:
        once = (card for card in self.cards for _ in range(self.face[card].copies))
        return tuple(once) * self.copies

    @cached_property
    def copies_of(self) -> Mapping[Card, int]:
        return {card: self.face[card].copies * self.copies for card in self.face}

    @cached_property
    def has_each_card_once(self) -> bool:
        return len(self.every_copy) == len(self.cards)

    @cached_property
    def rank_of(self) -> Mapping[Card, str]:
        """A card that has none is a rank by itself, so its copies are of a kind."""
        return {card: rank_key(face.rank) or f"card:{card}" for card, face in self.face.items()}

    @cached_property
    def suit_of(self) -> Mapping[Card, str]:
        """Empty for a card that has none."""
        return {card: suit_key(face.suit) for card, face in self.face.items()}

    @cached_property
    def ordered_ranks(self) -> tuple[str, ...]:
        """Rising. Neighbours here make a run."""
        faces = self.face.values()
        ranks = (self.rank_of[face.id] for face in faces if face.rank and face.copies)
        return self.order or rising(ranks)

    @cached_property
    def ranks(self) -> tuple[str, ...]:
        """The ordered ones, then the cards that are ranks by themselves."""
        alone = (face.id for face in self.face.values() if face.copies and not face.rank)
        return (*self.ordered_ranks, *map(self.rank_of.__getitem__, alone))

    @cached_property
    def suits(self) -> tuple[str, ...]:
        keys = (self.suit_of[face.id] for face in self.face.values() if face.suit and face.copies)
        return tuple(dict.fromkeys(keys))

    @cached_property
    def height_of(self) -> Mapping[Card, int]:
        """The place of its rank in `ranks`."""
        places = {rank: place for place, rank in enumerate(self.ranks)}
        return {card: places.get(rank, -1) for card, rank in self.rank_of.items()}

    def is_of(self, card: Card, kind: str) -> bool:
        return kind == self.rank_of[card] or kind == self.suit_of[card]

    def of_kind(self, kind: str, cards: Iterable[Card] | None = None) -> list[Card]:
        """Among these cards, or else the deck's."""
        if cards is None:
            return list(self.by_kind.get(kind, ()))
        rank_of, suit_of = self.rank_of, self.suit_of
        return [card for card in cards if kind == rank_of[card] or kind == suit_of[card]]

    @cached_property
    def by_kind(self) -> Mapping[str, Sequence[Card]]:
        """Each card that is played with, under its rank and under its suit."""
        found: dict[str, list[Card]] = {}
        for card in self.cards:
            found.setdefault(self.rank_of[card], []).append(card)
            found.setdefault(self.suit_of[card], []).append(card)
        return found

    def by_suit(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=self._place.__getitem__)

    def name(self, card: Card) -> str:
        """To follow "the"."""
        return self._names[card]

    def short_name(self, card: Card) -> str:
        face, suit = self.face[card], self.suit_of[card]
        if face.name or not face.rank or suit not in SUIT_SIGNS:
            return self.name(card)
        return self.sign(self.rank_of[card]) + SUIT_SIGNS[suit]

    def singular(self, kind: str) -> str:
        """Such as "queen" or "spade"."""
        written = self._written[kind]
        if kind in self.suit_of.values():
            return singular_of(written)
        number = number_in(kind)
        spelt = number is not None and number in range(len(NUMBER_WORDS))
        return NUMBER_WORDS[int(number or 0)] if spelt else written

    def plural(self, kind: str) -> str:
        if kind in self.suit_of.values():
            return plural_of(self._written[kind])
        one = self.singular(kind)
        return f"{one}s" if one[-1].isdigit() else plural_of(one)

    def sign(self, kind: str) -> str:
        """The shortest way to write it, such as "Q" or "♠"."""
        if kind in RANK_NAMES:
            return rank_label(kind)
        return SUIT_SIGNS.get(kind) or self._written[kind]

    def described(self, cards: Iterable[Card]) -> str:
        """Some cards in few words, such as "twos and the queen of spades"."""
        left, parts = set(cards), []
        for kind in (*self.suits, *self.ranks):
            whole = self.of_kind(kind)
            several = sum(self.face[card].copies for card in whole) > 1
            if several and left.issuperset(whole):
                parts.append(self.plural(kind))
                left.difference_update(whole)
        parts += (f"the {self.name(card)}" for card in self.by_suit(left))
        return listed(parts) if parts else "no cards"

    @cached_property
    def _place(self) -> Mapping[Card, int]:
        suits = {suit: place for place, suit in enumerate(self.suits)}
        ordered = sorted(
            self.face, key=lambda c: (suits.get(self.suit_of[c], len(suits)), self.height_of[c])
        )
        return {card: place for place, card in enumerate(ordered)}

    @cached_property
    def _written(self) -> Mapping[str, str]:
        """Each kind as its first card has it."""
        words: dict[str, str] = {}
        for card, face in reversed(list(self.face.items())):
            words[self.rank_of[card]] = unmarked(face.rank or _own_name(face))
            words[self.suit_of[card]] = unmarked(face.suit)
        return {**words, **RANK_NAMES, **SUIT_NAMES}

    @cached_property
    def _names(self) -> Mapping[Card, str]:
        def name(face: Face) -> str:
            if face.name:
                return unmarked(_own_name(face))
            rank, suit = self.rank_of[face.id], self.suit_of[face.id]
            return f"{self.singular(rank)} of {self._written[suit]}"

        return {card: name(face) for card, face in self.face.items()}


def _own_name(face: Face) -> str:
    """Without the article that every sentence supplies."""
    if face.name.casefold() == JOKERS.id:
        return JOKERS.id
    return face.name[4:] if face.name[:4].lower() == "the " and face.name[4:] else face.name


NO_CARDS = Deck(())
