"""The layouts of a card's front, in its own 100 by 140 units.

All that tells one card from another lies in a strip down its left edge, which stays in sight in a
fanned hand.
"""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from builder.art import courts
from builder.art.emblems import EMBLEMS, draw_emblem
from builder.art.inks import COLOURS, ink_on, legible
from builder.art.palette import mix
from builder.art.symbols import draw_symbol
from builder.art.text import characters, draw_text, text_height
from builder.art.vector import GOLD, PAPER, centred, draw_lettering, draw_svg
from builder.engine.words import NUMBER_WORDS, capitalised, with_minus

CARD = QRectF(0, 0, 100, 140)
WILD_COLOUR = "#6d3fb5"
_CORNER = 7.0
_BLACK = COLOURS["black"]
_LONGEST_INDEX, _LONGEST_UPRIGHT = 3, 9
_RANK_WORDS = {"A": "ace", **{str(number): word for number, word in enumerate(NUMBER_WORDS)}}
_SMALL_TEXT_CONTRAST = 5.5
_PANEL = QRectF(24, 6, 70, 128)
_TITLE_HEIGHT, _LEAST_PICTURE, _TEXT_SIZE = 21, 24, 6.6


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
    "10": [*_columns(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)],
}


@dataclass(frozen=True)
class Front:
    """All that is printed on a card."""

    rank: str
    symbol: str
    """In its index: its suit's, if it has one."""
    colour: str
    picture: str
    """Its own symbol, or else its suit's."""
    court: str
    """The theme's name for a jack, a queen or a king."""
    suit: str
    suit_name: str
    """Empty for the usual four, which need no caption."""
    name: str
    text: str
    sentence: str
    value: int
    wild: bool

    @property
    def ink(self) -> str:
        return legible(self.colour)

    @property
    def index(self) -> str:
        """Its rank, if that is short enough for a corner."""
        return self.rank if len(characters(self.rank)) <= _LONGEST_INDEX else ""

    @property
    def is_plain(self) -> bool:
        """Whether it is only a rank of a suit, and so is laid out as the usual cards are."""
        has_words = self.name or self.text or self.sentence
        return bool(self.index and self.suit) and not has_words and self.picture == self.symbol


@contextmanager
def blank_card(painter: QPainter, rect: QRectF) -> Iterator[None]:
    """Paints the paper, and leaves the painter in the card's own units."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / CARD.width(), rect.height() / CARD.height())
    _box(painter, CARD.adjusted(0.4, 0.4, -0.4, -0.4), _CORNER, PAPER, "#b5ae9f", 0.8)
    try:
        yield
    finally:
        painter.restore()


def turn_upside_down(painter: QPainter) -> None:
    painter.translate(CARD.width(), CARD.height())
    painter.rotate(180)


def draw(painter: QPainter, front: Front) -> None:
    (_draw_plain if front.is_plain else _draw_titled)(painter, front)
    if front.wild:
        _box(painter, QRectF(4, 113, 17, 23), 4, WILD_COLOUR)
        draw_emblem(painter, QRectF(6.5, 115.5, 12, 12), "star", GOLD)
        draw_lettering(painter, QRectF(5.8, 129.5, 13.4, 4), "WILD", "white")


def draw_compact(painter: QPainter, front: Front) -> None:
    if not front.is_plain:
        _box(painter, QRectF(76, 8, 16, 124), 4, front.colour)
    index = front.index or _shortened(front.name or front.rank)
    _draw_index(painter, QRectF(8, 13, 58, 47), index, front.ink)
    draw_symbol(painter, QRectF(9, 73, 56, 56), front.symbol, front.ink)


def _draw_plain(painter: QPainter, front: Front) -> None:
    ink = front.ink
    if front.court:
        wash = QColor(ink)
        wash.setAlpha(26)
        _box(painter, QRectF(23, 16, 54, 108), 4, wash, ink)
        _draw_portrait(painter, QRectF(23, 24, 54, 85), front)
        draw_lettering(painter, QRectF(26, 113, 48, 6), front.court.upper(), ink)
    elif front.rank in _PIPS:
        _draw_pips(painter, front)
    elif front.rank in ("A", "1"):
        draw_symbol(painter, QRectF(25, 45, 50, 50), front.symbol, ink)
    else:
        _draw_index(painter, QRectF(26, 35, 48, 26), front.rank, ink)
        draw_symbol(painter, QRectF(30, 71, 40, 40), front.symbol, ink)
    _draw_caption(painter, QRectF(24, 126.5, 52, 9), front.suit_name, front)
    _draw_value(painter, QPointF(87.5, 13), front.value)
    for _ in range(2):
        _draw_index(painter, QRectF(3.5, 7.5, 18, 16), front.rank, ink)
        corner = QRectF(5, 28, 15, 15) if front.symbol in EMBLEMS else QRectF(6.5, 27, 12, 12)
        draw_symbol(painter, corner, front.symbol, ink)
        turn_upside_down(painter)


def _draw_pips(painter: QPainter, front: Front) -> None:
    # A picture fills its square, where an emblem leaves room at the corners.
    side = 19 if front.symbol in EMBLEMS else 23 if len(_PIPS[front.rank]) <= 6 else 17.5
    for x, y in _PIPS[front.rank]:
        painter.save()
        painter.translate(50 + x * 16, 70 + y * 42)
        painter.rotate(180 if y > 0 and front.symbol in EMBLEMS else 0)
        draw_symbol(painter, QRectF(-side / 2, -side / 2, side, side), front.symbol, front.ink)
        painter.restore()


def _draw_titled(painter: QPainter, front: Front) -> None:
    """A title over a picture, with the card's words beneath."""
    _draw_edge(painter, front)
    width, room = _PANEL.width() - 4, _PANEL.height() - _TITLE_HEIGHT - _LEAST_PICTURE
    needs = [
        text_height(front.text, width, _TEXT_SIZE),
        text_height(front.sentence, width, _TEXT_SIZE, bold=True),
    ]
    words = min(room, sum(need + 3 for need in needs if need))
    panel = _PANEL.adjusted(0, 0, 0, -words)
    _box(painter, panel, 4, mix(PAPER, front.colour, 0.11), front.ink)
    head = QRectF(panel.left(), panel.top(), panel.width(), _TITLE_HEIGHT)
    _box(painter, head, 4, front.colour, front.ink)
    title = front.name or capitalised(front.court or _RANK_WORDS.get(front.rank, front.rank))
    draw_text(painter, head.adjusted(3, 2, -3, -2), title, 11, ink_on(front.colour), bold=True)

    picture = panel.adjusted(3, _TITLE_HEIGHT + 2, -3, -2)
    caption = [front.suit_name, front.rank if front.name and not front.index else ""]
    if any(caption):
        picture.setBottom(picture.bottom() - 8)
        below = QRectF(picture.left(), picture.bottom() + 0.5, picture.width(), 7.5)
        _draw_caption(painter, below, " · ".join(filter(None, caption)), front)
    _draw_picture(painter, picture, front)
    _draw_value(painter, picture.topRight() + QPointF(-7.5, 9), front.value)

    top = panel.bottom()
    for text, need, is_rule in zip((front.text, front.sentence), needs, (False, True), strict=True):
        if need:
            height = words * need / sum(needs)
            box = QRectF(_PANEL.left() + 2, top + 2.5, width, max(1, height - 2.5))
            draw_text(painter, box, text, _TEXT_SIZE, _BLACK, bold=is_rule)
            top += height


def _draw_edge(painter: QPainter, front: Front) -> None:
    """The index, and the name running down from it."""
    top = 7.5
    if front.index:
        _draw_index(painter, QRectF(3.5, top, 18, 16), front.index, front.ink)
        top = 28
    draw_symbol(painter, QRectF(5, top, 15, 15), front.symbol, front.ink)
    edge = QRectF(5, top + 19, 15, (110 if front.wild else 133) - top - 19)
    name = front.name or ("" if front.index else front.rank)
    ink, signs = legible(front.colour, _SMALL_TEXT_CONTRAST), characters(name)
    are_square = all(unicodedata.east_asian_width(sign[0]) == "W" for sign in signs)
    if are_square and 0 < len(signs) <= _LONGEST_UPRIGHT:
        edge.setHeight(min(edge.height(), 13.5 * len(signs)))
        draw_text(painter, edge, "\n".join(signs), 11, ink, bold=True)
        return
    painter.save()
    painter.translate(edge.topRight())
    painter.rotate(90)
    along = QRectF(0, 0, edge.height(), edge.width())
    draw_text(painter, along, name, 11, ink, bold=True, from_left=True)
    painter.restore()


def _draw_picture(painter: QPainter, room: QRectF, front: Front) -> None:
    is_figure = front.picture == "jester" or (front.court and front.picture == front.symbol)
    if is_figure and room.height() > 2 * _LEAST_PICTURE:
        height = min(room.height(), room.width() * courts.ASPECT)
        _draw_portrait(
            painter, centred(room.center(), QSizeF(height / courts.ASPECT, height)), front
        )
    else:
        side = min(50, room.height() * 0.82)
        draw_symbol(painter, centred(room.center(), QSizeF(side, side)), front.picture, front.ink)


def _draw_portrait(painter: QPainter, rect: QRectF, front: Front) -> None:
    rank, name = ("J", "jester") if front.picture == "jester" else (front.rank, front.court)
    emblem = front.symbol if front.symbol in EMBLEMS else ""
    figure = courts.court_svg(rank, front.suit, name, emblem, front.ink)
    draw_svg(painter, rect, figure, courts.VIEW_BOX)
    if not emblem:
        side = rect.width() * 0.32
        badge = QRectF(rect.center().x() - side / 2, rect.bottom() - side * 1.13, side, side)
        _box(painter, badge, side / 2, PAPER)
        draw_symbol(
            painter,
            centred(badge.center(), QSizeF(side * 0.74, side * 0.74)),
            front.symbol,
            front.ink,
        )


def _draw_index(painter: QPainter, rect: QRectF, text: str, ink: str) -> None:
    if re.fullmatch(r"[A-Z0-9+−-]*[A-Z0-9]", text):
        draw_lettering(painter, rect, text, ink)
    else:
        draw_text(painter, rect, text, rect.height(), ink, bold=True)


def _draw_caption(painter: QPainter, rect: QRectF, text: str, front: Front) -> None:
    ink = legible(front.colour, _SMALL_TEXT_CONTRAST)
    draw_text(painter, rect, capitalised(text), 6.5, ink, bold=True)


def _draw_value(painter: QPainter, centre: QPointF, value: int) -> None:
    if value:
        coin = centred(centre, QSizeF(17, 17))
        _box(painter, coin, 8.5, GOLD if value > 0 else _BLACK, _BLACK, 0.6)
        number, ink = with_minus(value), _BLACK if value > 0 else PAPER
        draw_lettering(
            painter, centred(centre, QSizeF(13, 7 if len(number) < 4 else 5)), number, ink
        )


def _shortened(name: str) -> str:
    words = [characters(word) for word in name.split() if word.lower() not in ("the", "of")]
    signs = [word[0] for word in words] if len(words) > 1 else characters(name.split()[-1])
    return "".join(signs[:2])


def _box(
    painter: QPainter,
    rect: QRectF,
    corner: float,
    fill: QColor | str,
    edge: str = "",
    width: float = 0.9,
) -> None:
    painter.setPen(QPen(QColor(edge), width) if edge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(rect, corner, corner)
