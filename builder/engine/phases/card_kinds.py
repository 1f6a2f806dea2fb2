"""Ranks and suits as things to ask for, and as tiles to touch."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from builder.engine.cards import Card
from builder.engine.decisions import NO, Decision, pick_tile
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
    tiles = {kind: kind_tile(deck, kind) for kind in kinds}
    labels = {kind: deck.plural(kind) for kind in tiles} | ({NO: decline} if decline else {})
    asked = pick_tile(seat, decision, prompt, tiles, **about)
    return replace(asked, options=tuple(labels), labels=labels)
