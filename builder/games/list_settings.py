"""The settings whose value is a list of entries, such as contracts."""

from builder.games.settings import SETTINGS
from builder.tables import TABLES


def holds_entries(key: str) -> bool:
    setting = SETTINGS.get(key)
    if setting is None or setting.parse is None:
        return False
    return any(setting.kind in spec.editors.lists for spec in TABLES.values())
