"""The files that were last opened or saved."""

import json
from pathlib import Path

from builder.ui.preferences import Preferences

_KEY = "recent"
_MOST = 8


def recent_files(preferences: Preferences) -> list[Path]:
    try:
        return [Path(name) for name in json.loads(preferences.recall(_KEY, "[]"))]
    except (ValueError, TypeError):
        return []


def remember_file(preferences: Preferences, path: Path) -> None:
    path = path.absolute()
    _store(preferences, [path, *(other for other in recent_files(preferences) if other != path)])


def forget_file(preferences: Preferences, path: Path) -> None:
    _store(preferences, [other for other in recent_files(preferences) if other != path])


def _store(preferences: Preferences, paths: list[Path]) -> None:
    preferences.remember(_KEY, json.dumps([str(path) for path in paths[:_MOST]]))
