"""Every table's declarations, gathered for looking up."""

from collections.abc import Iterable
from dataclasses import replace

from builder.blocks.declaration import BundledGame, Rule
from builder.blocks.rules import rules_at
from builder.catalog import BLOCKS, GAMES, CatalogGame
from builder.tables import TABLES
from builder.tables.spec import TableSpec

CATALOGUE_ORDER = {block: place for place, block in enumerate(BLOCKS)}
READING_ORDER = {table: rules_at(spec.blocks) for table, spec in TABLES.items()}
RULES: dict[str, dict[str, Rule]] = {
    table: {rule.block: rule for rule in sorted(rules, key=lambda r: CATALOGUE_ORDER[r.block])}
    for table, rules in READING_ORDER.items()
}
"""By table and block, in the order of the catalogue."""


def _bundled(game: CatalogGame) -> BundledGame:
    blocks = TABLES[game.table].blocks
    if game.id in blocks.games:
        return blocks.games[game.id]
    assert blocks.plain_game is not None
    placed = " ".join(sorted(game.blocks, key=CATALOGUE_ORDER.__getitem__))
    return replace(blocks.plain_game, name=game.name, blocks=placed, usual=game.settings)


BUNDLED = {game.id: _bundled(game) for game in GAMES.values()}


def core_mechanics(blocks: Iterable[str]) -> list[str]:
    return [block for block in blocks if BLOCKS[block].group == "core-mechanic"]


def spec_of_game(game: str) -> TableSpec:
    return TABLES[GAMES[game].table]


def games_at(table: str) -> list[CatalogGame]:
    return [game for game in GAMES.values() if game.table == table]


def first_game_at(table: str) -> str:
    return games_at(table)[0].id


def tables_of(block: str) -> tuple[str, ...]:
    return tuple(table for table in TABLES if block in RULES[table])
