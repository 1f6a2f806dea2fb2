"""Ranks and suits as things to ask for, and as tiles to touch."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from builder.engine.cards import Card
from builder.engine.decisions import NO, Decision, Pick
from builder.engine.deck import Deck
from builder.engine.words import with_article
from builder.engine.zones import Tile

MOST_KINDS = 30
"""As many tiles as the middle of the table can show."""
_LONGEST_SIGN = 2
"""A longer title is the name itself, which the tile need not repeat."""


def ranks_and_suits(deck: Deck) -> tuple[str, ...]:
    return (*deck.ranks, *deck.suits)


def one_of(deck: Deck, kind: str) -> str:
    if kind in deck.suits:
        return f"one of the {deck.plural(kind)}"
    return with_article(deck.singular(kind))


def short_names(deck: Deck, cards: Iterable[Card]) -> str:
    """A designer's names may have spaces in them."""
    return (", " if deck.faces else " ").join(map(deck.short_name, cards))


def kind_tile(deck: Deck, kind: str, foot: str = "") -> Tile:
    title, emblem = ("", kind) if kind in deck.suits else (deck.sign(kind), "")
    if not foot and len(title) <= _LONGEST_SIGN:
        foot = deck.plural(kind)
    return Tile(title, emblem=emblem, foot=foot)


def pick_kind(
    deck: Deck,
    seat: int,
    decision: str,
    prompt: str,
    kinds: Iterable[str],
    decline: str = "",
    **about: Any,
) -> Decision:
    """With a `decline` label, NO is an answer too."""
    tiles, labels = _tiles_and_labels(deck, tuple(kinds), decline)
    return Decision(
        seat, decision, prompt, Pick.OPTION, tuple(labels), None, labels, about, tiles=tiles
    )


@lru_cache(maxsize=32)
def _tiles_and_labels(
    deck: Deck, kinds: tuple[str, ...], decline: str
) -> tuple[Mapping[str, Tile], Mapping[str, str]]:
    labels = {kind: deck.plural(kind) for kind in kinds} | ({NO: decline} if decline else {})
    return {kind: kind_tile(deck, kind) for kind in kinds}, labels
