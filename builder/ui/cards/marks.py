"""Small pictures of a suit, a symbol or a colour, for cells and buttons."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from builder.art.cards import CardArt
from builder.art.inks import COLOURS, colour_of, legible
from builder.art.symbols import draw_symbol, symbol_of
from builder.art.vector import PAPER
from builder.engine.faces import suit_key
from builder.ui.painting import rounded

_SIDE = 48


def mark_for(art: CardArt, column: str, text: str) -> QIcon | None:
    if column == "suit" and (style := art.suits.get(suit_key(text))):
        return symbol_mark(*style)
    if column == "symbol" and (symbol := symbol_of(text)):
        return symbol_mark(symbol)
    if column == "colour" and (colour := colour_of(text)):
        return colour_mark(colour)
    return None


@lru_cache(maxsize=256)
def symbol_mark(symbol: str, colour: str = COLOURS["black"]) -> QIcon:
    """On paper, so that it shows in a dark window too."""
    return _mark(PAPER, symbol, legible(colour))


@lru_cache(maxsize=256)
def colour_mark(colour: str) -> QIcon:
    return _mark(colour, "", "")


def _mark(ground: str, symbol: str, ink: str) -> QIcon:
    pixmap = QPixmap(_SIDE, _SIDE)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        box = QRectF(pixmap.rect())
        rounded(painter, box, 10, ground)
        if symbol:
            draw_symbol(painter, box.adjusted(5, 5, -5, -5), symbol, ink)
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # Or Qt would tint it.
    return icon
