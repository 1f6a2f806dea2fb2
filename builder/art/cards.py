"""Playing cards, front and back, at any size."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Protocol

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from builder.art import courts
from builder.art.emblems import draw_emblem
from builder.art.vector import GOLD, PAPER, draw_lettering, draw_svg
from builder.engine.cards import HIDDEN, SUITS, Card, rank_label

CARD_ASPECT = 1.4
"""Height over width, as of a poker card: 2.5 by 3.5 inches."""

_CARD = QRectF(0, 0, 100, 140)
_CORNER = 7.0
_TWO_COLOURS = {"C": "#23262f", "D": "#c62839", "H": "#c62839", "S": "#23262f"}
_FOUR_COLOURS = {**_TWO_COLOURS, "C": "#17773c", "D": "#1a5fc4"}


def _columns(*rows: float) -> list[tuple[float, float]]:
    return [(x, y) for x in (-1, 1) for y in rows]


_PIPS: dict[str, list[tuple[float, float]]] = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _columns(-1, 1),
    "5": [*_columns(-1, 1), (0, 0)],
    "6": _columns(-1, 0, 1),
    "7": [*_columns(-1, 0, 1), (0, -0.5)],
    "8": [*_columns(-1, 0, 1), (0, -0.5), (0, 0.5)],
    "9": [*_columns(-1, -1 / 3, 1 / 3, 1), (0, 0)],
    "T": [*_columns(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)],
}


class CardLook(Protocol):
    """What drawing needs of a theme."""

    @property
    def back(self) -> str: ...
    @property
    def emblems(self) -> Mapping[str, str]: ...
    @property
    def court_names(self) -> Mapping[str, str]: ...


def suit_colour(suit: str, four_colour: bool = False) -> str:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def draw_card(
    painter: QPainter,
    rect: QRectF,
    card: Card,
    look: CardLook,
    *,
    four_colour: bool = False,
    compact: bool = False,
) -> None:
    """A hidden card shows its back. `compact` trades the pips for an index that reads when tiny."""
    if card == HIDDEN:
        draw_back(painter, rect, look)
        return
    rank, suit = card[0], card[1]
    ink, emblem = suit_colour(suit, four_colour), look.emblems[suit]
    with _blank_card(painter, rect):
        if compact:
            draw_lettering(painter, QRectF(8, 13, 58, 47), rank_label(rank), ink)
            draw_emblem(painter, QRectF(9, 73, 56, 56), emblem, ink)
            return
        if rank in look.court_names:
            _draw_court(painter, card, look, ink)
        elif rank == "A":
            draw_emblem(painter, QRectF(25, 45, 50, 50), emblem, ink)
        else:
            _draw_pips(painter, rank, emblem, ink)
        for _ in range(2):
            draw_lettering(painter, QRectF(3.5, 7.5, 18, 16), rank_label(rank), ink)
            draw_emblem(painter, QRectF(5, 28, 15, 15), emblem, ink)
            _turn_upside_down(painter)


def draw_back(painter: QPainter, rect: QRectF, look: CardLook) -> None:
    """The same either way up, so that a printed card cannot be marked by turning it."""
    colour = QColor(look.back)
    with _blank_card(painter, rect):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawRoundedRect(_CARD.adjusted(5, 5, -5, -5), 4, 4)
        for _ in range(2):
            for row in range(4):
                for column in range(5):
                    spot = QRectF(15 + column * 15, 13.5 + row * 14.6, 10, 10)
                    emblem = look.emblems[SUITS[(row * 2 + column) % 4]]
                    draw_emblem(painter, spot, emblem, colour.lighter(135).name())
            _turn_upside_down(painter)
        painter.setPen(QPen(QColor(GOLD), 1.1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(_CARD.adjusted(9, 9, -9, -9), 2, 2)
        painter.setBrush(colour.darker(125))
        painter.drawEllipse(_CARD.center(), 20, 20)
        draw_emblem(painter, QRectF(36, 56, 28, 28), "sun", GOLD)


@contextmanager
def _blank_card(painter: QPainter, rect: QRectF) -> Iterator[None]:
    """Paints the paper, and leaves the painter in the card's own 100 by 140 units."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / _CARD.width(), rect.height() / _CARD.height())
    painter.setPen(QPen(QColor("#b5ae9f"), 0.8))
    painter.setBrush(QColor(PAPER))
    painter.drawRoundedRect(_CARD.adjusted(0.4, 0.4, -0.4, -0.4), _CORNER, _CORNER)
    try:
        yield
    finally:
        painter.restore()


def _turn_upside_down(painter: QPainter) -> None:
    painter.translate(_CARD.width(), _CARD.height())
    painter.rotate(180)


def _draw_pips(painter: QPainter, rank: str, emblem: str, ink: str) -> None:
    for x, y in _PIPS[rank]:
        painter.save()
        painter.translate(50 + x * 16, 70 + y * 42)
        painter.rotate(180 if y > 0 else 0)
        draw_emblem(painter, QRectF(-9.5, -9.5, 19, 19), emblem, ink)
        painter.restore()


def _draw_court(painter: QPainter, card: Card, look: CardLook, ink: str) -> None:
    name, frame = look.court_names[card[0]], QRectF(23, 16, 54, 108)
    wash = QColor(ink)
    wash.setAlpha(26)
    painter.setPen(QPen(QColor(ink), 0.9))
    painter.setBrush(wash)
    painter.drawRoundedRect(frame, 4, 4)
    portrait = courts.court_svg(card, name, look.emblems[card[1]], ink)
    draw_svg(painter, QRectF(23, 24, 54, 85), portrait, courts.VIEW_BOX)
    draw_lettering(painter, QRectF(26, 113, 48, 6), name.upper(), ink)
