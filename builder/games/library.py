"""Finding games in the library: by words, or by their likeness to a design."""

import re

from builder.catalog import BLOCKS, GAMES, CatalogGame
from builder.document import Design
from builder.document.sentences import plainly
from builder.tables import TABLES

_MOST_ALIKE = 3
_WEIGHTS = {"core-mechanic": 4, "victory-condition": 2}
_SAME_TABLE = 3


def matches(game: CatalogGame, search: str) -> bool:
    """By its names, its table or its blocks."""
    blocks = (BLOCKS[block].name for block in game.blocks)
    about = (*game.names, game.tagline, game.table, TABLES[game.table].about, *blocks)
    words = plainly(" ".join(about))
    return all(re.search(rf"\b{re.escape(word)}", words) for word in plainly(search).split())


def shared_mechanics(game: CatalogGame, design: Design) -> list[str]:
    return [b for b in design.blocks if b in game.blocks and BLOCKS[b].group in _WEIGHTS]


def games_like(design: Design) -> list[CatalogGame]:
    """The nearest first, leaving out the game that it still is, and any with nothing in common."""
    table, own = GAMES[design.game].table, set(design.blocks)

    def likeness(game: CatalogGame) -> tuple[float, int]:
        at_its_table = _SAME_TABLE * (game.table == table and not design.stand_in)
        shared, either = _weight(own & game.blocks), _weight(own | game.blocks)
        settings = sum(design.settings.get(key) == value for key, value in game.settings.items())
        return (shared + at_its_table) / (either + _SAME_TABLE), settings

    others = (g for g in GAMES.values() if not (g.id == design.game and g.name == design.name))
    near = (g for g in others if shared_mechanics(g, design) or g.table == table)
    return sorted(near, key=likeness, reverse=True)[:_MOST_ALIKE]


def _weight(blocks: set[str] | frozenset[str]) -> int:
    return sum(_WEIGHTS.get(BLOCKS[block].group, 1) for block in blocks)
