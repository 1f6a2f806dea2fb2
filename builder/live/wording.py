"""The engine's texts as one viewer reads them: with names for seats, and the theme's words."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeVar

from builder.blocks.looks import Look
from builder.engine.seat_names import SEAT_NAMES
from builder.engine.words import unmarked, with_names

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
    def __init__(
        self, look: Look, players: int, you: int | None = None, names: Sequence[str] = SEAT_NAMES
    ) -> None:
        self.look = look
        self.names = tuple(
            "You" if seat == you else unmarked(names[seat]) for seat in range(players)
        )
        self._marks = [_YOU if seat == you else name for seat, name in enumerate(self.names)]
        self.say = lru_cache(maxsize=1024)(self.say_once)

    def say_once(self, text: str) -> str:
        """As `say`, for a text that is not worth remembering."""
        # The theme comes first, so that it leaves a person who is called King alone.
        text = _OF_YOU.sub(r"your \1", with_names(self.look.dress(text), self._marks))
        return _YOU_MID_SENTENCE.sub("you", text).replace(_YOU, "You")

    def applied_to(self, part: T) -> T:
        """A copy of a part of a frame, with each of its texts worded."""
        worded: T = self._worded(part, is_text=False)
        return worded

    def _worded(self, value: Any, is_text: bool) -> Any:
        if type(value) is list:
            return [self._worded(item, is_text) for item in value]
        if type(value) is not dict:
            return self.say(value) if is_text and isinstance(value, str) else value
        worded = dict(value)
        for key, item in value.items():
            if item and key in _TEXT_KEYS:
                worded[key] = self.say(item) if type(item) is str else self._worded(item, True)
            elif type(item) in (dict, list) and key not in _READY_KEYS:
                worded[key] = self._worded(item, False)
        return worded
