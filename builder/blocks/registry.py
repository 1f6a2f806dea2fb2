"""Every declaration, gathered and looked up by table."""

from dataclasses import replace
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
from builder.catalog import BLOCKS
from builder.errors import unknown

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


def _widest_of_each() -> dict[str, Setting]:
    declared = [
        *(setting for defaults in DEFAULTS.values() for setting in defaults.settings),
        *(setting for rule in _DECLARED for setting in rule.settings),
    ]
    widest: dict[str, Setting] = {}
    for setting in declared:
        known = widest.get(setting.key, setting)
        widest[setting.key] = replace(
            known,
            low=min(known.low, setting.low),
            high=max(known.high, setting.high),
            choices={**known.choices, **setting.choices},
        )
    return widest


SETTINGS = _widest_of_each()
"""Every setting, with the widest range that any game gives it."""


def checked_setting(key: str, value: Any, game: str | None = None) -> Any:
    """The value as the engine takes it, or a UsageError. A game may narrow the range."""
    if key not in SETTINGS:
        raise unknown("setting", key, SETTINGS)
    own = {setting.key: setting for setting in DEFAULTS[game].settings} if game else {}
    return own.get(key, SETTINGS[key]).checked(value)
