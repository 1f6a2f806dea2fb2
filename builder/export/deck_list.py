"""A designer's deck in few words: enough to make it by hand."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby

from builder.blocks.looks import Look
from builder.engine.cards import DECK, SUIT_NAMES, Card
from builder.engine.deck import Deck
from builder.engine.faces import JOKERS, USUAL_FACES, number_in
from builder.engine.words import capitalised, counted, listed, sentences, with_minus
from builder.export.page import Items, Paragraph, RichText, led

_SHORTEST_RANGE = 3
_described = lru_cache(maxsize=1024)(Deck.described)
"""It goes through the whole deck for each rank, and one rulebook lists a deck many times."""


def is_ordinary(deck: Deck) -> bool:
    """Whether the cards of an ordinary deck, with its two jokers, can stand for it."""
    return all(
        face == JOKERS or (face.id in DECK and face.copies <= 1 and not (face.name or face.text))
        for face in deck.faces
    )


def deck_list(
    deck: Deck, look: Look, rules: Mapping[Card, str] | None = None
) -> Iterator[Paragraph | Items]:
    """Nothing for the usual deck, even with the jokers that a rule says to add.

    `rules` are the sentences on its cards.
    """
    if not deck.faces or deck.faces == (*USUAL_FACES, JOKERS):
        return
    size = counted(len(deck.every_copy) // deck.copies, "card")
    yield Paragraph(f"{size} in all.")
    rules = rules or {}
    single = {c for c in deck.cards if deck.face[c].name or deck.face[c].text or c in rules}
    plain = [card for card in deck.cards if card not in single]
    singles = (_single_card(card, deck, look, rules.get(card, "")) for card in deck.by_suit(single))
    yield Items((*_suits(plain, deck, look), *singles, *_values(plain, deck, look)))


def _suits(plain: Sequence[Card], deck: Deck, look: Look) -> Iterator[RichText]:
    """Suits that have the same cards share a line."""
    alike: defaultdict[str, list[str]] = defaultdict(list)
    for suit, cards in groupby(deck.by_suit(plain), key=deck.suit_of.__getitem__):
        by_copies: defaultdict[int, list[str]] = defaultdict(list)
        for card in cards:
            by_copies[deck.face[card].copies].append(deck.rank_of[card])
        contents = "; ".join(
            _ranks(ranks, deck, look) + _copies(copies, len(ranks))
            for copies, ranks in sorted(by_copies.items())
        )
        alike[contents].append(_suit(suit, deck, look))
    for contents, suits in alike.items():
        lead = f"In each of {listed(suits)}:" if suits[1:] else f"{capitalised(suits[0])}:"
        yield led(lead, f"{contents}.")


def _single_card(card: Card, deck: Deck, look: Look, rule: str) -> RichText:
    face, suit = deck.face[card], deck.suit_of[card]
    kinds = [_rank(deck.rank_of[card], deck, look)] if face.rank else []
    kinds += [_suit(suit, deck, look)] if suit else []
    what = " of ".join(kinds)
    facts = (
        what if face.name else "",
        counted(face.copies, "copy", "copies") if face.copies > 1 or not what else "",
        f"value {with_minus(face.value)}" if face.value else "",
    )
    about = ", ".join(filter(None, facts))
    words = f"“{' '.join(face.text.split())}”" if face.text.strip() else ""
    return led(f"{face.name or capitalised(what)}:", sentences(about and f"{about}.", words, rule))


def _values(plain: Sequence[Card], deck: Deck, look: Look) -> Iterator[RichText]:
    worth: defaultdict[int, list[Card]] = defaultdict(list)
    for card in plain:
        if deck.face[card].value:
            worth[deck.face[card].value].append(card)
    for value, cards in sorted(worth.items()):
        yield led(f"Value {with_minus(value)}:", f"{look.dress(_described(deck, tuple(cards)))}.")


def _ranks(ranks: Sequence[str], deck: Deck, look: Look) -> str:
    """Such as "2 to 10, jack and queen"."""
    runs: list[list[str]] = []
    for rank in ranks:
        before = number_in(runs[-1][-1]) if runs else None
        if before is not None and number_in(rank) == before + 1:
            runs[-1].append(rank)
        else:
            runs.append([rank])
    words = ([_rank(rank, deck, look) for rank in run] for run in runs)
    return listed(
        part
        for run in words
        for part in ([f"{run[0]} to {run[-1]}"] if len(run) >= _SHORTEST_RANGE else run)
    )


def _rank(rank: str, deck: Deck, look: Look) -> str:
    if number_in(rank) is not None:
        return deck.sign(rank)
    return look.court_names.get(rank) or deck.singular(rank)


def _suit(suit: str, deck: Deck, look: Look) -> str:
    return look.suit_names[suit] if suit in SUIT_NAMES else deck.sign(suit)


def _copies(copies: int, ranks: int) -> str:
    return "" if copies == 1 else f" ({copies} {'of each' if ranks > 1 else 'copies'})"
