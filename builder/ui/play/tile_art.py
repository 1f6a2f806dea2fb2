"""Tiles and chips, each drawn to suit the room that it has."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from builder.art.symbols import draw_symbol
from builder.art.vector import centred
from builder.engine.words import with_minus
from builder.tables.frame import FrameTile
from builder.ui.painting import LEADING, LEFT, pen, rounded, write
from builder.ui.play.felt_style import (
    CENTRE,
    CHALK,
    INK,
    SLATE,
    fitting_size,
    line_count,
    text_width,
)

TILE_CORNER = 7.0
_COLOURS = {"": "#2f5d8a", "good": "#1f7a4d", "bad": "#b3372f"}
_CHIP_COLOURS = ((25, "#2b2f3a"), (5, "#2f5d8a"), (0, "#b3372f"))
"""By the least that it is worth."""
_PAPER = "#fdf6e3"
_ONE_LINE = 36
"""A tile that is lower shows only its emblem and its title."""
_TEXT, _SMALLEST_TEXT = 12, 8
_FOOT, _INSET, _KEY_ROOM = 17.0, 6.0, 12.0


def height_for(tile: FrameTile, width: float) -> float:
    """In which all of its words can be read."""
    if not (tile["text"] or tile["foot"]):
        return _head_height(tile, width)
    lines = line_count(tile["text"], width - 2 * _INSET, _TEXT)
    return _head_height(tile, width) + lines * _TEXT * LEADING + 8 + (_FOOT if tile["foot"] else 0)


def draw_tile(painter: QPainter, rect: QRectF, tile: FrameTile, colour: str = "") -> None:
    colour = colour or _COLOURS[tile["tone"]]
    if rect.height() < _ONE_LINE:
        rounded(painter, rect, TILE_CORNER, _PAPER, pen(colour, 1.5))
        _draw_head(painter, rect, tile, colour, 11)
        return
    rounded(painter, rect, TILE_CORNER, _PAPER)
    body = rect.adjusted(_INSET, 3, -_INSET, -3)
    if tile["foot"]:
        body.setBottom(rect.bottom() - _FOOT)
        key = _KEY_ROOM if rect.width() > 4 * _KEY_ROOM + 16 else 0
        foot = QRectF(body.left() + key, body.bottom(), body.width() - key, _FOOT - 3)
        _fit(painter, foot, tile["foot"], colour, 11, bold=True)
    if not tile["text"]:
        _draw_bare(painter, body, tile, colour)
        return
    head = QRectF(rect.topLeft(), QSizeF(rect.width(), _head_height(tile, rect.width())))
    head.setHeight(min(head.height(), max(20, rect.height() * 0.4)))
    rounded(painter, head, TILE_CORNER, colour)
    painter.fillRect(head.adjusted(0, head.height() / 2, 0, 0), QColor(colour))
    _draw_head(painter, head, tile, "white", 12)
    body.setTop(head.bottom() + 2)
    _fit(painter, body, tile["text"], INK, _TEXT + (body.height() > 80))


def draw_chips(painter: QPainter, rect: QRectF, worth: int, words: str) -> None:
    """The words lie beside a low stack, and beneath a tall one."""
    chip = QRectF(rect)
    if rect.width() > 1.3 * rect.height():
        rounded(painter, rect, rect.height() / 2, SLATE)
        chip.setWidth(rect.height())
        write(painter, rect.adjusted(chip.width() + 2, 0, -2, 0), words, CHALK, 11, bold=True)
    elif words and rect.height() > _ONE_LINE:
        chip.setBottom(rect.bottom() - 15)
        _fit(painter, QRectF(chip.bottomLeft(), rect.bottomRight()), words, CHALK, 11, bold=True)
    side = min(chip.width(), chip.height())
    layers = min(3, max(1, abs(worth))) if side > 32 else 1
    step = side * 0.06
    side -= step * (layers - 1) + 1
    colour = next(colour for least, colour in _CHIP_COLOURS if abs(worth) >= least)
    for layer in range(layers):
        centre = chip.center() + QPointF(0, step * ((layers - 1) / 2 - layer))
        disc, rim = centred(centre, QSizeF(side, side)), side * 0.07
        rounded(painter, disc, side / 2, colour, pen(CHALK, 0.8))
    marks = pen(CHALK, rim * 1.4, (1.6, 2.6))
    marks.setCapStyle(Qt.PenCapStyle.FlatCap)
    rounded(painter, disc.adjusted(rim, rim, -rim, -rim), side / 2, None, marks)
    number = with_minus(worth)
    pixels = fitting_size(number, side * 0.68 + 2, max(1, int(side / 2)), bold=True, least=1)
    write(painter, disc, number, "white", pixels, bold=True, align=CENTRE)


def _head_height(tile: FrameTile, width: float) -> float:
    room = width - (28 if tile["emblem"] else 10)
    wraps = " " in tile["title"] and text_width(tile["title"], 12, True) > room
    return 35 if wraps else 25


def _draw_head(painter: QPainter, rect: QRectF, tile: FrameTile, ink: str, pixels: int) -> None:
    words = rect.adjusted(5, 0, -3, 0)
    if tile["emblem"]:
        alone = not tile["title"] or rect.width() < rect.height() + 20
        centre = rect.center() if alone else QPointF(rect.left() + 13, rect.center().y())
        side = min(16, rect.height() - 7, rect.width() - 4)
        draw_symbol(painter, centred(centre, QSizeF(side, side)), tile["emblem"], ink)
        if alone:
            return
        words.setLeft(rect.left() + 24)
    _fit(
        painter,
        words,
        tile["title"],
        ink,
        pixels,
        bold=True,
        align=LEFT if tile["emblem"] else CENTRE,
    )


def _draw_bare(painter: QPainter, rect: QRectF, tile: FrameTile, colour: str) -> None:
    """With no text, the emblem stands over the title."""
    words = QRectF(rect)
    if tile["emblem"]:
        side = min(28, rect.height() * 0.45) if tile["title"] else rect.height() - 6
        centre = QPointF(rect.center().x(), rect.top() + side / 2 + 3)
        draw_symbol(painter, centred(centre, QSizeF(side, side)), tile["emblem"], colour)
        words.setTop(rect.top() + side + 4)
    _fit(painter, words, tile["title"], colour, 26 if len(tile["title"]) <= 2 else 13, bold=True)


def _fit(
    painter: QPainter,
    rect: QRectF,
    text: str,
    ink: str,
    pixels: int,
    bold: bool = False,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """At this size, or as much smaller as it takes."""
    longest = max(text.split(), key=len, default="")
    while pixels > _SMALLEST_TEXT and (
        line_count(text, rect.width(), pixels, bold) * pixels * LEADING > rect.height()
        or text_width(longest, pixels, bold) > rect.width()
    ):
        pixels -= 1
    lines = max(1, int(rect.height() / (pixels * LEADING)))
    write(painter, rect, text, ink, pixels, bold, lines, align)
