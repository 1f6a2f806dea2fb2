"""What differs between two screens, so that a phone is sent only that. `link.js` applies it."""

from typing import Any

Change = tuple[list[str | int], Any]
"""A path from the top, and the value to put there."""


def changes(old: Any, new: Any) -> list[Change]:
    found: list[Change] = []
    if old != new:
        _add_changes(found, old, new, [])
    return found


def _add_changes(found: list[Change], old: Any, new: Any, path: list[str | int]) -> None:
    keys: list[Any] = []
    if type(old) is type(new) is dict and old.keys() == new.keys():
        keys = [key for key, item in new.items() if old[key] is not item and old[key] != item]
    elif type(old) is type(new) is list and len(old) == len(new):
        keys = [at for at, item in enumerate(new) if old[at] is not item and old[at] != item]
        # Where most of a list has moved along, a path to each item would cost more than the list.
        if len(keys) > max(1, len(new) // 2):
            keys = []
    if not keys:
        found.append((path, new))
    for key in keys:
        _add_changes(found, old[key], new[key], [*path, key])
