"""Every setting that a game or a block declares, and the check of a value for one."""

from contextlib import suppress
from typing import Any

from builder.blocks import Compiled
from builder.blocks.setting import Setting
from builder.catalog import GAMES
from builder.errors import UsageError, unknown
from builder.games.declared import BUNDLED, RULES

_SETTINGS_OF: dict[str, list[Setting]] = {
    game.id: [
        *BUNDLED[game.id].settings,
        *(setting for rule in RULES[game.table].values() for setting in rule.settings),
    ]
    for game in GAMES.values()
}
SETTINGS = {setting.key: setting for declared in _SETTINGS_OF.values() for setting in declared}
"""Every key, with one of the settings that are declared for it."""


def settings_at(game: str) -> set[str]:
    """The keys that it has, or that any block has at its table."""
    return {setting.key for setting in _SETTINGS_OF.get(game, ())}


def setting_in(compiled: Compiled, key: str, block: str = "") -> Setting:
    """As this block has it, or else this design: one key may have several labels."""
    rule = RULES[compiled.rules.table.id].get(block)
    nearest_first = (
        *(rule.settings if rule else ()),
        *compiled.declared_settings.values(),
        *_SETTINGS_OF[compiled.game],
    )
    return next((setting for setting in nearest_first if setting.key == key), SETTINGS[key])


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
