"""Which bundled game a file that names none is played on."""

from collections.abc import Iterable

from builder.blocks.registry import RULES, tables_of
from builder.catalog import BLOCKS, GAMES, Game

_CORE_BLOCKS = {"trick-taking": "tricks", "set-collection": "swap"}


def infer_game(block_ids: Iterable[str]) -> tuple[str, bool]:
    """The game, and whether it is only a stand-in for the design's own."""
    blocks = frozenset(block_ids)
    table = table_called_for(blocks)
    candidates = [game for game in GAMES.values() if table in (None, game.table)]
    game = max(candidates, key=lambda game: (len(game.blocks & blocks), -len(game.blocks - blocks)))
    if variants := [other for other in candidates if _all_but_the_goal(other) <= blocks]:
        game = max(variants, key=lambda other: len(_all_but_the_goal(other)))
    return game.id, bool(blocks) and _essence(blocks, game) != _essence(game.blocks, game)


def table_called_for(blocks: frozenset[str]) -> str | None:
    for block, table in _CORE_BLOCKS.items():
        if block in blocks:
            return table
    core = [tables_of(block) for block in blocks if BLOCKS[block].group == "core-mechanic"]
    swap, tricks = core.count(("swap",)), core.count(("tricks",))
    return None if swap == tricks else "swap" if swap > tricks else "tricks"


def _all_but_the_goal(game: Game) -> set[str]:
    """A design that has these is a variant of that game, even with a relative's way to win."""
    return {block for block in game.blocks if BLOCKS[block].group != "victory-condition"}


def _essence(blocks: frozenset[str], game: Game) -> set[str]:
    """The blocks that make a game what it is: its rules here, and any core mechanic."""
    return {b for b in blocks if b in RULES[game.table] or BLOCKS[b].group == "core-mechanic"}
