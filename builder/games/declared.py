"""Every table's declarations, gathered for looking up."""

from builder.blocks.declaration import BundledGame, Rule
from builder.blocks.rules import rules_at
from builder.catalog import BLOCKS, GAMES
from builder.tables import TABLES
from builder.tables.spec import TableSpec

CATALOGUE_ORDER = {block: place for place, block in enumerate(BLOCKS)}
READING_ORDER = {table: rules_at(spec.blocks) for table, spec in TABLES.items()}
RULES: dict[str, dict[str, Rule]] = {
    table: {rule.block: rule for rule in sorted(rules, key=lambda r: CATALOGUE_ORDER[r.block])}
    for table, rules in READING_ORDER.items()
}
"""By table and block, in the order of the catalogue."""
BUNDLED: dict[str, BundledGame] = {
    game: bundled for spec in TABLES.values() for game, bundled in spec.blocks.games.items()
}


def spec_of_game(game: str) -> TableSpec:
    return TABLES[GAMES[game].table]


def first_game_at(table: str) -> str:
    return next(iter(TABLES[table].blocks.games))


def tables_of(block: str) -> tuple[str, ...]:
    return tuple(table for table in TABLES if block in RULES[table])
