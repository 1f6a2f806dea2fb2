"""Reads what a phone sends. Nothing in it is trusted."""

import json
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

from builder.room.requests import (
    AddRow,
    Command,
    Leave,
    Move,
    Rate,
    RefusedError,
    Request,
    Score,
    Sit,
)

LONGEST_MESSAGE = 32_768
"""In bytes: room for a full form in any script."""
_LONGEST_TEXT, _MOST_ITEMS, _LARGEST_NUMBER = 1000, 250, 10**9
_UNREADABLE = "That message could not be read."


class Hello(NamedTuple):
    """From someone who has joined before."""

    secret: str


class Join(NamedTuple):
    name: str


class Ping(NamedTuple):
    pass


Message = Hello | Join | Ping | Request
KINDS: dict[str, type[Message]] = {
    "hello": Hello,
    "join": Join,
    "ping": Ping,
    "move": Move,
    "command": Command,
    "sit": Sit,
    "score": Score,
    "add-row": AddRow,
    "rate": Rate,
    "leave": Leave,
}
_FIELDS = {name: get_type_hints(kind) for name, kind in KINDS.items()}


def read_message(text: str) -> tuple[int, Message]:
    """A message is `{"n": its number, "do": its kind}` with exactly that kind's fields."""
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise RefusedError(_UNREADABLE) from None
    if type(fields) is not dict:
        raise RefusedError(_UNREADABLE)
    number, kind = fields.pop("n", None), fields.pop("do", None)
    wanted = _FIELDS.get(kind) if type(kind) is str else None
    if wanted is None or wanted.keys() != fields.keys() or not _fits(number, int):
        raise RefusedError(_UNREADABLE)
    if not all(_fits(fields[name], hint) for name, hint in wanted.items()):
        raise RefusedError(_UNREADABLE)
    return number, KINDS[kind](**fields)


def _fits(value: Any, hint: Any) -> bool:
    if type(value) is not (get_origin(hint) or hint):
        return False
    if hint is int:
        return bool(abs(value) <= _LARGEST_NUMBER)
    if hint is str:
        return len(value) <= _LONGEST_TEXT
    items = value.values() if type(value) is dict else value
    return len(value) <= _MOST_ITEMS and all(_fits(item, get_args(hint)[-1]) for item in items)
