"""What differs between two screens, so that a phone is sent only that. `link.js` applies it."""

from collections.abc import Iterator
from typing import Any

Change = tuple[list[str | int], Any]
"""A path from the top, and the value to put there."""


def changes(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Iterator[Change]:
    if old == new:
        return
    keys: list[Any] = []
    if type(old) is type(new) is dict and old.keys() == new.keys():
        keys = [key for key in new if old[key] != new[key]]
    elif type(old) is type(new) is list and len(old) == len(new):
        keys = [at for at, item in enumerate(new) if old[at] != item]
    # Where most of a list has moved along, a path to each item would cost more than the list.
    if not keys or (type(new) is list and len(keys) > max(1, len(new) // 2)):
        yield list(path), new
        return
    for key in keys:
        yield from changes(old[key], new[key], (*path, key))
