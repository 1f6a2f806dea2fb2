"""The engine's texts as one viewer reads them: with names for seats, and the theme's words."""

import re
from functools import lru_cache
from typing import Any, TypeVar

from builder.blocks.looks import Look
from builder.engine.seat_names import SEAT_NAMES
from builder.engine.words import with_names

T = TypeVar("T")
_YOU = "\0"
"""Stands for the viewer until its case is known, so that a card called "Thank You" is let be."""
_YOU_MID_SENTENCE = re.compile(rf"(?<=[a-z,] ){_YOU}")
_OF_YOU = re.compile(rf"\bthe (cards|hand) of {_YOU}(?! and|,)")
_TEXT_KEYS = frozenset({
    "badges", "caption", "description", "flash", "headings", "label", "lines", "name", "news",
    "suit_text", "tag", "text", "title", "why", "why_not",
})  # fmt: skip
_READY_KEYS = frozenset({"ledger", "board"})
"""Worded once, when they were made, or with no seat or card in their words."""


class Wording:
    def __init__(self, look: Look, players: int, you: int | None = None) -> None:
        self.look = look
        self.names = tuple("You" if seat == you else SEAT_NAMES[seat] for seat in range(players))
        self._marks = [_YOU if seat == you else name for seat, name in enumerate(self.names)]
        self.say = lru_cache(maxsize=1024)(self._say)

    def _say(self, text: str) -> str:
        text = _OF_YOU.sub(r"your \1", with_names(text, self._marks))
        return self.look.dress(_YOU_MID_SENTENCE.sub("you", text).replace(_YOU, "You"))

    def applied_to(self, part: T) -> T:
        """A copy of a part of a frame, with each of its texts worded."""
        worded: T = self._worded(part, is_text=False)
        return worded

    def _worded(self, value: Any, is_text: bool) -> Any:
        if isinstance(value, dict):
            return {
                key: item if key in _READY_KEYS else self._worded(item, key in _TEXT_KEYS)
                for key, item in value.items()
            }
        if isinstance(value, list):
            return [self._worded(item, is_text) for item in value]
        return self.say(value) if is_text and isinstance(value, str) else value
