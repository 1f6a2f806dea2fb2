"""Ranks and suits as things to ask for, and as tiles to touch."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from builder.engine.cards import (
    RANK_NAMES,
    RANKS,
    SUIT_NAMES,
    SUIT_SIGNS,
    SUITS,
    Card,
    rank_label,
    rank_plural,
)
from builder.engine.decisions import NO, Decision, pick_tile
from builder.engine.zones import Tile

RANKS_AND_SUITS = RANKS + SUITS


def plural(kind: str) -> str:
    return SUIT_NAMES[kind] if kind in SUITS else rank_plural(kind)


def one_of(kind: str) -> str:
    if kind in SUITS:
        return f"one of the {plural(kind)}"
    return f"{'an' if kind in '8A' else 'a'} {RANK_NAMES[kind]}"


def sign(kind: str) -> str:
    return SUIT_SIGNS[kind] if kind in SUITS else rank_label(kind)


def kind_tile(kind: str, foot: str = "") -> Tile:
    title, emblem = ("", kind) if kind in SUITS else (sign(kind), "")
    return Tile(title, emblem=emblem, foot=foot or plural(kind))


def pick_kind(
    seat: int, decision: str, prompt: str, kinds: str, decline: str = "", **about: Any
) -> Decision:
    """With a `decline` label, NO is an answer too."""
    asked = pick_tile(seat, decision, prompt, {kind: kind_tile(kind) for kind in kinds}, **about)
    labels = {kind: plural(kind) for kind in kinds} | ({NO: decline} if decline else {})
    return replace(asked, options=tuple(labels), labels=labels)


def matching(cards: Iterable[Card], kind: str) -> list[Card]:
    return [card for card in cards if kind in card]
