"""A card's symbol: one of our emblems or animals, by its name, or else an emoji or a sign."""

import unicodedata
from contextlib import suppress

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from builder.art.animals import ANIMALS
from builder.art.emblems import EMBLEMS, draw_emblem
from builder.art.faces import draw_face
from builder.art.text import characters, draw_text, has_font
from builder.engine.words import plural_of, singular_of

_ANIMALS = {animal.name.lower(): place for place, animal in enumerate(ANIMALS)}
SYMBOLS = (*EMBLEMS, *_ANIMALS)
_OTHER_NAMES = (
    "fire:flame water:drop rain:drop air:cloud wind:cloud earth:planet forest:leaf gold:coin "
    "money:coin castle:tower lightning:bolt home:house time:hourglass bunny:rabbit bee:🐝 "
    "skull:💀 tree:🌳 flower:🌼 gem:💎"
)
_SYNONYMS = dict(pair.split(":") for pair in _OTHER_NAMES.split())
_FIRST_EMOJI = "\U0001f300"
_HEAD = 0.17
"""A face is drawn with this much room on each side for its gestures."""


def symbol_of(text: str) -> str:
    """What to draw for what a designer wrote. Empty if it is not understood."""
    text = text.strip()
    return symbol_named(text) or (text if len(characters(text)) <= 2 else "")


def symbol_named(name: str) -> str:
    """Ours, or else the emoji of that name: "Lions" and "owls" each have one."""
    found = _called(name)
    return found if found in SYMBOLS or has_font(found) else ""


def _called(name: str) -> str:
    word = singular_of(name.strip().lower())
    if word in SYMBOLS:
        return word
    return _SYNONYMS.get(word) or _emoji_named(word) or _emoji_named(plural_of(word))


def symbol_fault(text: str) -> str:
    if not text.strip() or symbol_of(text):
        return ""
    emblem = "an emblem such as star, crown or fox"
    if _called(text):
        return (
            f"“{text}” is an emoji, but no font on this computer can draw it. Install one, such as "
            f"Noto Color Emoji, or use {emblem}."
        )
    return f"“{text}” is no emoji’s whole name. Paste one emoji, or use {emblem}."


def draw_symbol(painter: QPainter, rect: QRectF, symbol: str, colour: str) -> None:
    if symbol in EMBLEMS:
        draw_emblem(painter, rect, symbol, colour)
    elif symbol in _ANIMALS:
        room = rect.width() * _HEAD
        draw_face(painter, rect.adjusted(-room, -room, room, room), _ANIMALS[symbol])
    else:
        draw_text(painter, rect, symbol, rect.height(), colour, bold=True)


def _emoji_named(word: str) -> str:
    for name in (word, f"{word} face"):
        with suppress(KeyError, UnicodeError):
            if (found := unicodedata.lookup(name)) >= _FIRST_EMOJI:
                return found
    return ""
