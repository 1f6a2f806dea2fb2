"""The errors that are shown to people as they stand."""

from collections.abc import Iterable
from difflib import get_close_matches


class BuilderError(Exception):
    """Bad input. The message names the cause, in words for a designer."""


class UsageError(BuilderError):
    """A request that cannot be met, such as an unknown id or a setting out of range."""


def unknown(what: str, name: str, known: Iterable[str]) -> UsageError:
    """The error for a name that is not among `known`, with the nearest ones as a hint."""
    names = list(known)
    if near := get_close_matches(name.lower(), names, n=3):
        return UsageError(f"Unknown {what} '{name}': did you mean {' or '.join(near)}?")
    hint = f" Choose from {', '.join(names)}." if 0 < len(names) <= 16 else ""
    return UsageError(f"Unknown {what} '{name}'.{hint}")
