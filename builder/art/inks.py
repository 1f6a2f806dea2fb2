"""The colour that a designer wrote, and a shade of it that can be read on a card."""

import re

from PySide6.QtGui import QColor

from builder.art.palette import mix
from builder.art.vector import PAPER

COLOURS = {
    "red": "#c62839",
    "blue": "#1a5fc4",
    "green": "#17773c",
    "orange": "#d9650d",
    "purple": "#7040b0",
    "black": "#23262f",
    "teal": "#0b7f8a",
    "pink": "#d63d8e",
    "brown": "#80502a",
    "yellow": "#f2c200",
    "grey": "#667080",
}
"""Our shades of the common names, in the order in which suits are given them."""
LEAST_CONTRAST = 3.0
"""What WCAG asks of symbols and large text."""
_BOLD_TEXT_CONTRAST = 3.5


def colour_of(text: str) -> str:
    """As `#rrggbb`, from any CSS name or from hex. Empty if it is neither."""
    word = re.sub(r"[\s-]", "", text).lower().replace("gray", "grey")
    if re.fullmatch(r"#?([0-9a-f]{3}){1,2}", word):
        return QColor(f"#{word.lstrip('#')}").name()
    return named_colour(word)


def named_colour(word: str) -> str:
    is_named = word in QColor.colorNames() and word != "transparent"
    return COLOURS.get(word) or (QColor(word).name() if is_named else "")


def colour_fault(text: str) -> str:
    if not text.strip() or colour_of(text):
        return ""
    return f"“{text}” is not a colour. Write a name such as teal, or hex such as #0b7f8a."


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def legible(colour: str, least: float = LEAST_CONTRAST) -> str:
    """Darkened until it stands out from the card."""
    shades = (mix(colour, "#000000", step / 20) for step in range(21))
    return next(shade for shade in shades if contrast(shade, PAPER) >= least)


def ink_on(colour: str) -> str:
    return "#ffffff" if contrast("#ffffff", colour) >= _BOLD_TEXT_CONTRAST else "#000000"


def _luminance(colour: str) -> float:
    shares = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
