"""Short ways to make the pieces and zones that blocks put on the table."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from builder.engine.cards import HIDDEN, Card
from builder.engine.events import EVERYONE
from builder.engine.zones import Piece, Tile, Zone


def as_pieces(cards: Iterable[Card]) -> tuple[Piece, ...]:
    return tuple(map(_card, cards))


@lru_cache(maxsize=1024)
def _card(card: Card) -> Piece:
    return Piece(None if card == HIDDEN else card)


def tile(id_: str, words: Tile, **more: Any) -> Piece:
    """Its id must be the only one of its kind on the table. It glides when its zone changes."""
    return Piece(id_, "tile", id_, tile=words, **more)


def chips(id_: str, worth: int, tag: str = "", **more: Any) -> Piece:
    """A stack with its worth written on it. `tag` says what it is, in a word or two."""
    return Piece(worth, "chips", id_, tag=tag, **more)


# A scene holds only what its viewer may know, so these zones hide nothing more.


def offer(id_: str, caption: str, pieces: Iterable[Piece]) -> Zone:
    """In the middle, side by side with any others. Nothing else is shown there meanwhile."""
    return Zone(id_, "row", "offer", EVERYONE, tuple(pieces), caption=caption)


def in_front_of(seat: int, id_: str, pieces: Iterable[Piece]) -> Zone:
    """Small, by the seat: a tile shows only its emblem and title, until it is pointed at."""
    return Zone(f"{id_}-{seat}", "row", "front", EVERYONE, tuple(pieces), seat)


def aside(id_: str, caption: str, pieces: Iterable[Piece]) -> Zone:
    """In a column beside the felt, where a tile can be read whole all through play."""
    return Zone(id_, "row", "aside", EVERYONE, tuple(pieces), caption=caption)
