"""A round's timeline: for each seat, what it held and did, and when."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from builder.tables.frame import Frame, Timeline
from builder.ui.painting import pen, rounded, write
from builder.ui.play.felt_style import CHALK, FAINT, GOLD, INK, TONES, tag, text_width
from builder.ui.play.sprites import Sprites

LEGEND_HEIGHT = 18
_NAME_WIDTH = 84
_STORY_WIDTH = 150
_MARK, _DOT = "#7fd4ff", "#98a2b3"
_LEGEND = {"span": (GOLD, 9, 14), "mark": (_MARK, 12, 0), "dot": (_DOT, 5, 0)}
"""The colour, thickness and length of each sample."""


def paint_timeline(
    frame: Frame, timeline: Timeline, painter: QPainter, sprites: Sprites, box: QRectF
) -> None:
    seats = [seat for side in frame["score"]["sides"] for seat in side]
    step = (box.height() - LEGEND_HEIGHT) / len(seats)
    for index, seat in enumerate(seats):
        line = QRectF(box.left(), box.top() + index * step, box.width(), step)
        sprites.face(painter, QRectF(line.left(), line.top(), step, step), seat, "rest")
        name = line.adjusted(step + 2, 0, _NAME_WIDTH - line.width(), 0)
        write(painter, name, frame["seats"][seat]["name"], CHALK, 12)
        _paint_row(painter, timeline, sprites, seat, line.adjusted(_NAME_WIDTH, 0, 0, 0))
    _paint_legend(painter, timeline, box.adjusted(0, box.height() - LEGEND_HEIGHT, 0, 0))


def _paint_row(
    painter: QPainter, timeline: Timeline, sprites: Sprites, seat: int, box: QRectF
) -> None:
    row = timeline["rows"][seat]
    track, y = box.adjusted(6, 0, -_STORY_WIDTH - 14, 0), box.center().y()

    def at(ms: int) -> QPointF:
        return QPointF(track.left() + track.width() * ms / max(1, timeline["length"]), y)

    painter.setPen(pen("#4b5563", 2))
    painter.drawLine(at(0), QPointF(track.right(), y))
    if row["span_from"] is not None:
        painter.setPen(pen(GOLD, 9))
        painter.drawLine(at(row["span_from"]), QPointF(track.right(), y))
    painter.setPen(pen(_DOT, 5))
    for ms in row["dots"]:
        painter.drawPoint(at(ms))
    for mark in row["marks"]:
        side = box.height() - 3
        ring = QRectF(at(mark["ms"]).x() - side / 2, y - side / 2, side, side)
        rounded(painter, ring, side / 2, _MARK)
        sprites.face(painter, ring, seat, mark["pose"])
    if row["tag"]:
        colour = TONES.get(row["tone"], CHALK)
        tag(painter, QPointF(track.right() - 4, y), row["tag"], colour, INK, 10)
    story = box.adjusted(box.width() - _STORY_WIDTH + 8, 0, 8, 0)
    write(painter, story, row["text"], FAINT if row["span_from"] is None else GOLD, 11)


def _paint_legend(painter: QPainter, timeline: Timeline, line: QRectF) -> None:
    x, y = line.left() + _NAME_WIDTH + 6, line.center().y()
    for kind, words in timeline["legend"].items():
        colour, thickness, length = _LEGEND[kind]
        painter.setPen(pen(colour, thickness))
        painter.drawLine(QPointF(x, y), QPointF(x + length + 0.1, y))
        write(painter, QRectF(x + length + 11, line.top(), 110, line.height()), words, FAINT, 11)
        x += length + 36 + text_width(words, 11)
