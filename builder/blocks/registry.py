"""Every declaration, gathered and looked up by table."""

from contextlib import suppress
from typing import Any

from builder.blocks.declaration import BOTH, GameDefaults, Rule, TableRule
from builder.blocks.rules import (
    clock,
    exchanges,
    goals,
    perks,
    sides,
    sight,
    stakes,
    swap,
    swap_table,
    terms,
    tricks,
)
from builder.blocks.setting import Setting
from builder.catalog import BLOCKS, GAMES
from builder.errors import UsageError, unknown

_FAMILIES = (terms, exchanges, perks, swap, tricks, sight, clock, goals, sides, stakes)
_DECLARED = [rule for family in _FAMILIES for rule in family.RULES]
CATALOGUE_ORDER = {block: place for place, block in enumerate(BLOCKS)}

RULES: dict[str, dict[str, Rule]] = {
    table: {
        rule.block: rule
        for rule in sorted(_DECLARED, key=lambda rule: CATALOGUE_ORDER[rule.block])
        if table in rule.tables
    }
    for table in BOTH
}
READING_ORDER = {rule.block: place for place, rule in enumerate(_DECLARED)}
"""Within a step, sentences are read in the order of their declarations."""
TABLE_RULES: tuple[TableRule, ...] = (
    *swap_table.TABLE_RULES,
    *tricks.TABLE_RULES,
    *goals.TABLE_RULES,
    *stakes.TABLE_RULES,
)
DEFAULTS: dict[str, GameDefaults] = {**swap_table.DEFAULTS, "king": tricks.DEFAULTS}


def tables_of(block: str) -> tuple[str, ...]:
    return tuple(table for table in BOTH if block in RULES[table])


def _declared_settings(game: str) -> list[Setting]:
    rules = RULES[GAMES[game].table].values()
    return [*DEFAULTS[game].settings, *(setting for rule in rules for setting in rule.settings)]


_SETTINGS_OF = {game: _declared_settings(game) for game in GAMES}
SETTINGS = {setting.key: setting for declared in _SETTINGS_OF.values() for setting in declared}
"""Every key, with one of the settings that are declared for it."""


def checked_setting(key: str, value: Any, game: str | None = None) -> Any:
    """The value as the engine takes it, or a UsageError.

    It must suit some block or table of `game`; with no game, or none that has the key, of any.
    """
    if key not in SETTINGS:
        raise unknown("setting", key, SETTINGS)
    anywhere = [each for declared in _SETTINGS_OF.values() for each in declared if each.key == key]
    candidates = [each for each in _SETTINGS_OF.get(game or "", ()) if each.key == key] or anywhere
    for setting in candidates:
        with suppress(UsageError):
            return setting.checked(value)
    return max(candidates, key=lambda each: (each.high - each.low, len(each.choices))).checked(
        value
    )
