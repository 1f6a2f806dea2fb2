"""The end of a match: the winners large, and every side in its place."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from builder.tables.frame import FinalPlace
from builder.ui.painting import rounded, write
from builder.ui.play.felt_style import CHALK, FAINT, GOLD, RIGHT, text_width
from builder.ui.play.sprites import Sprites

_LEAST_ROW, _MOST_ROW = 22.0, 30.0
_WINNERS_ROWS = 3.2
"""The height of the winners' faces, in rows."""
_LONGEST_COLUMN = 4


def heights(places: Sequence[FinalPlace]) -> tuple[float, float]:
    """The least and the most."""
    return _rows(places) * _LEAST_ROW, _rows(places) * _MOST_ROW


def paint_standings(
    places: Sequence[FinalPlace], painter: QPainter, sprites: Sprites, box: QRectF
) -> None:
    step, top = box.height() / _rows(places), box.top()
    if winners := [seat for place in places if place["won"] for seat in place["seats"]]:
        band = step * _WINNERS_ROWS
        side = min(band - 4, box.width() / len(winners) - 4)
        for index, seat in enumerate(winners):
            x = box.center().x() + (index - len(winners) / 2) * (side + 4) + 2
            disc = QRectF(x, top + (band - side) / 2 - 2, side, side)
            rounded(painter, disc, side / 2, GOLD)
            sprites.face(painter, disc, seat, "happy")
        top += band
    each = _column_length(places)
    width = min(360, box.width() / ceil(len(places) / each))
    left = box.center().x() - width * ceil(len(places) / each) / 2
    for index, place in enumerate(places):
        line = QRectF(left + index // each * width, top + index % each * step, width, step)
        _paint_place(painter, sprites, place, line.adjusted(3, 1, -3, -1))


def _column_length(places: Sequence[FinalPlace]) -> int:
    return len(places) if len(places) <= _LONGEST_COLUMN else ceil(len(places) / 2)


def _rows(places: Sequence[FinalPlace]) -> float:
    return _column_length(places) + (_WINNERS_ROWS if any(each["won"] for each in places) else 0)


def _paint_place(painter: QPainter, sprites: Sprites, place: FinalPlace, line: QRectF) -> None:
    won, side = place["won"], line.height()
    ink, pixels = GOLD if won else CHALK, min(14, int(side * 0.62))
    rounded(painter, line, 6, QColor(255, 209, 102, 40) if won else QColor(255, 255, 255, 14))
    write(painter, line.adjusted(7, 0, 0, 0), place["label"], GOLD if won else FAINT, 12, True)
    left = line.left() + (38 if place["label"] else 6)
    taken = text_width(place["score"], pixels, won) + 4
    spare = line.right() - left - taken - text_width(place["name"], pixels, won) - 11
    for seat in place["seats"] if len(place["seats"]) * side <= spare else ():
        sprites.face(painter, QRectF(left, line.top(), side, side), seat, "rest")
        left += side
    score = line.adjusted(0, 0, -7, 0)
    write(painter, score, place["score"], ink, pixels, won, align=RIGHT)
    name = QRectF(left + 4, line.top(), score.right() - taken - left - 4, side)
    write(painter, name, place["name"], ink, pixels, won)
