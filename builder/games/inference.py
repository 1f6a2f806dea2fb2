"""Which bundled game a file that names none is played on."""

from collections.abc import Iterable

from builder.catalog import BLOCKS, GAMES, CatalogGame
from builder.games.declared import BUNDLED, RULES, core_mechanics
from builder.tables import TABLES

_STAND_INS = [game for game in GAMES.values() if BUNDLED[game.id].stands_in]
_TABLES = list(dict.fromkeys(game.table for game in _STAND_INS))


def infer_game(block_ids: Iterable[str]) -> tuple[str, bool]:
    """The game, and whether it is only a stand-in for the design's own."""
    blocks = frozenset(block_ids)
    table = table_called_for(blocks)
    candidates = [game for game in _STAND_INS if table in (None, game.table)]
    game = max(candidates, key=lambda game: (len(game.blocks & blocks), -len(game.blocks - blocks)))
    if variants := [other for other in candidates if _all_but_the_goal(other) <= blocks]:
        game = max(variants, key=lambda other: len(_all_but_the_goal(other)))
    return game.id, bool(blocks) and _defining_blocks(blocks, game) != _defining_blocks(
        game.blocks, game
    )


def table_called_for(blocks: frozenset[str]) -> str | None:
    """The table whose core block is there, or else the one that alone plays most of the core."""
    at_tables = {table: TABLES[table].blocks for table in _TABLES}
    if with_core := [table for table, own in at_tables.items() if own.core_block in blocks]:
        return max(with_core, key=lambda table: at_tables[table].core_block_brings_table)
    core = core_mechanics(blocks)
    played = {table: sum(block in RULES[table] for block in core) for table in _TABLES}
    most = [table for table, count in played.items() if count == max(played.values())]
    return None if most[1:] else most[0]


def _all_but_the_goal(game: CatalogGame) -> set[str]:
    """A design that has these is a variant of that game, even with a relative's way to win."""
    return {block for block in game.blocks if BLOCKS[block].group != "victory-condition"}


def _defining_blocks(blocks: frozenset[str], game: CatalogGame) -> set[str]:
    """The blocks that make a game what it is: its rules here, and any core mechanic."""
    return {*blocks.intersection(RULES[game.table]), *core_mechanics(blocks)}
