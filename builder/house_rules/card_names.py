"""What cards are called in a sentence, and which cards each name means, for one deck."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from urllib.parse import quote

from builder.engine.cards import Card
from builder.engine.deck import Deck
from builder.engine.words import plural_of, with_article
from builder.house_rules.phrase import THINGS, Cards
from builder.house_rules.templates import spelling

_USUAL = Deck()
_ARTICLES = ("a", "an", "the", "any", "all")
_SORTS = {
    Cards("any"): ("card",),
    Cards("joker"): ("joker",),
    Cards("red"): ("red card",),
    Cards("black"): ("black card",),
    Cards("court"): ("court card", "face card", "picture card"),
}
_COLOURS = {"red": ("D", "H", "suit:red"), "black": ("C", "S", "suit:black")}
THIS_CARD = Cards("this")


@lru_cache(maxsize=256)
def _of_a_sort(cards: Cards, deck: Deck) -> frozenset[Card]:
    def is_meant(card: Card) -> bool:
        match cards.sort:
            case "kind":
                return deck.is_of(card, cards.key)
            case "red" | "black":
                inked = deck.face[card].colour.strip().lower() == cards.sort
                return inked or deck.suit_of[card] in _COLOURS[cards.sort]
            case "court":
                return deck.rank_of[card] in ("J", "Q", "K")
            case "joker":
                return deck.face[card].is_joker
        return True

    return frozenset(filter(is_meant, deck.cards))


def cards_meant(cards: Cards, deck: Deck, this: Card = "") -> frozenset[Card]:
    """Of those that are played with."""
    if cards.sort not in ("card", "this"):
        return _of_a_sort(cards, deck)
    card = cards.key or this
    return frozenset([card] if card in deck.cards else [])


class CardNames:
    """The usual cards' names are always read, so that a rule can say what its deck lacks."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self._meanings: dict[tuple[str, ...], Cards | None] = {
            (name,): None for thing in THINGS for name in (thing, plural_of(thing))
        }
        self._meanings |= {("card",): Cards(), ("cards",): Cards(), ("this", "card"): THIS_CARD}
        for cards, name in self._spellings():
            self._meanings.setdefault(spelling(name), cards)
        self._meanings.pop((), None)
        self._longest = max(map(len, self._meanings))
        self._said: dict[tuple[Cards, str], str] = {}

    def is_a_name(self, word: str) -> bool:
        return (word,) in self._meanings

    def read(self, words: Sequence[str], at: int) -> Iterator[tuple[Cards, int]]:
        """Each name that begins here, with where it ends: the longest first."""
        starts = (at, at + 1) if words[at : at + 1] and words[at] in _ARTICLES else (at,)
        for end in range(min(len(words), at + self._longest + 1), at, -1):
            for start in starts:
                if cards := self._meanings.get(tuple(words[start:end])):
                    yield cards, end

    def read_list(self, text: str) -> list[Cards] | None:
        """Such as "twos, jokers and the queen of spades"."""
        words, at, found = spelling(text), 0, list[Cards]()
        while at < len(words):
            at += bool(found) and words[at] in ("and", "or")
            if not (first := next(self.read(words, at), None)):
                return None
            found.append(first[0])
            at = first[1]
        return found or None

    def say(self, cards: Cards, form: str = "") -> str:
        """As in "a heart". The forms: "plural", "bare" after "each", and "object" after "no"."""
        if (cards, form) not in self._said:
            said = self._worded(cards, form)
            words = spelling(said)
            is_clear = next(self.read(words, 0), None) == (cards, len(words))
            self._said[cards, form] = said if is_clear else _by_key(cards)
        return self._said[cards, form]

    def offered(self) -> list[Cards]:
        """All that means some card of the deck: sorts, suits, ranks, then single cards."""
        deck = self.deck
        kinds = (Cards("kind", kind) for kind in (*deck.suits, *deck.ordered_ranks))
        singles = (Cards("card", card) for card in deck.by_suit(deck.cards) if card != "joker")
        return [*(sort for sort in _SORTS if cards_meant(sort, deck)), *kinds, *singles]

    def _worded(self, cards: Cards, form: str) -> str:
        if cards.sort == "this":
            return "this card"
        if cards.sort == "card":
            deck = self.deck if cards.key in self.deck.face else _USUAL
            one, face = deck.name(cards.key), deck.face[cards.key]
            if face.rank or face.copies <= 1:
                return one if form in ("bare", "object") else f"the {one}"
            several = plural_of(one)
        elif cards.sort == "kind":
            deck = self.deck if cards.key in _kinds(self.deck) else _USUAL
            one, several = deck.singular(cards.key), deck.plural(cards.key)
        else:
            one, several = _SORTS[cards][0], plural_of(_SORTS[cards][0])
        return {"": with_article(one), "bare": one}.get(form, several)

    def _spellings(self) -> Iterator[tuple[Cards, str]]:
        """Where two meanings share a spelling, the earlier has it."""
        for cards, names in _SORTS.items():
            yield from ((cards, each) for name in names for each in (name, plural_of(name)))
        decks = (self.deck, _USUAL) if self.deck.faces else (_USUAL,)
        for deck in decks:
            for cards in _named_in(deck):
                yield cards, _by_key(cards)
            yield from _first_names(deck)
        for deck in decks:
            yield from _other_names(deck)


def _kinds(deck: Deck) -> list[str]:
    ranks = (deck.rank_of[card] for card, face in deck.face.items() if face.rank)
    return list(dict.fromkeys(filter(None, (*deck.suit_of.values(), *ranks))))


def _named_in(deck: Deck) -> list[Cards]:
    return [*(Cards("kind", k) for k in _kinds(deck)), *(Cards("card", c) for c in deck.face)]


def _by_key(cards: Cards) -> str:
    """For one whose name is another's, or is only punctuation."""
    return f"{cards.sort} #{quote(cards.key, safe=':').replace('.', '%2E')}"


def _first_names(deck: Deck) -> Iterator[tuple[Cards, str]]:
    for kind in _kinds(deck):
        yield Cards("kind", kind), deck.singular(kind)
        yield Cards("kind", kind), deck.plural(kind)
    for card in deck.face:
        yield Cards("card", card), deck.name(card)


def _other_names(deck: Deck) -> Iterator[tuple[Cards, str]]:
    names = {
        kind: (deck.singular(kind), deck.plural(kind), deck.sign(kind)) for kind in _kinds(deck)
    }
    for kind, (one, _, sign) in names.items():
        others = (f"{one} card", f"{one} cards", sign, f"{sign}s" if sign.isdigit() else sign)
        yield from ((Cards("kind", kind), name) for name in others)
    for card, face in deck.face.items():
        ranks, suits = (names.get(of[card], ()) for of in (deck.rank_of, deck.suit_of))
        others = (plural_of(deck.name(card)), face.name, card, deck.short_name(card))
        by_rank = (f"{rank} of {suit}" for rank in ranks for suit in suits)
        yield from ((Cards("card", card), name) for name in (*others, *by_rank))


@lru_cache(maxsize=8)
def names_of(deck: Deck) -> CardNames:
    return CardNames(deck)
