"""A guest: one person, however many tabs they have open."""

import secrets
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count

from builder.engine.seat_names import SEAT_NAMES
from builder.room.hosted import HostedDesign
from builder.room.requests import RefusedError

LONGEST_NAME = 16
_GRACE_MS = 2500
"""Enough for a reload to go unnoticed."""
_JOINERS = "\u200c\u200d"
"""Persian, Indian scripts and emoji need these, though nothing is drawn for them."""


@dataclass(eq=False)
class Guest:
    name: str
    secret: str = field(default_factory=lambda: secrets.token_urlsafe(18), repr=False)
    screens: int = 0
    """How many are open."""
    seen_at: float = 0
    is_away: bool = False
    has_a_bot: bool = False
    """Whether one plays for them until they are back."""
    last_played: HostedDesign | None = None
    new_rules: list[str] = field(default_factory=list)

    def update_presence(self, now: float) -> None:
        if self.screens:
            self.seen_at, self.has_a_bot = now, False
        self.is_away = now - self.seen_at > _GRACE_MS


def as_one_line(typed: str) -> str:
    """One line, with nothing that could hide or reorder the words around it."""
    kept = (
        " " if char.isspace() else char
        for char in unicodedata.normalize("NFC", typed)
        if char.isspace()
        or char in _JOINERS
        or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())


def free_name(typed: str, taken: Iterable[str]) -> str:
    """With a number, if it could be mistaken for another person or a bot."""
    name = as_one_line(typed)[:LONGEST_NAME].strip(f" {_JOINERS}")
    if not name:
        raise RefusedError("Type a name first.")
    others = {each.casefold() for each in (*taken, *SEAT_NAMES, "You")}
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if each.casefold() not in others)
