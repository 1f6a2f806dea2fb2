"""The slate that follows a round: the verdict, and each seat's points or its timeline."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from builder.tables.frame import Frame, Reveal, RevealRow, Timeline
from builder.ui.painting import pen, rounded, write
from builder.ui.play.felt_style import (
    CENTRE,
    CHALK,
    FAINT,
    GOLD,
    INK,
    RIGHT,
    SLATE,
    TONES,
    tag,
    text_width,
)
from builder.ui.play.sprites import Sprites
from builder.ui.play.table_layout import TableLayout

_HEAD = 62
_NAME_WIDTH = 84
_STORY_WIDTH = 150
_MARK, _DOT = "#7fd4ff", "#98a2b3"
_LEGEND = {"span": (GOLD, 9, 14), "mark": (_MARK, 12, 0), "dot": (_DOT, 5, 0)}
"""The colour, thickness and length of each sample."""


def paint_reveal(
    painter: QPainter, frame: Frame, reveal: Reveal, layout: TableLayout, sprites: Sprites
) -> None:
    rows, timeline = reveal["rows"], reveal["timeline"]
    foot = 26 if timeline else 10
    step = min(38, (layout.centre.height() - _HEAD - foot) / len(rows))
    slate = QRectF(0, 0, min(620 if timeline else 420, layout.centre.width()), 0)
    slate.setHeight(_HEAD + step * len(rows) + foot)
    slate.moveCenter(layout.centre.center())
    rounded(painter, slate, 14, SLATE, pen(GOLD, 2) if frame["status"] == "match-over" else None)
    inner, title = slate.adjusted(16, 8, -16, 0), reveal["title"]
    line = QRectF(inner.left(), inner.top(), inner.width(), 26)
    pixels = max(12, min(19, int(19 * line.width() / text_width(title, 19, True)) - 1))
    write(painter, line, title, GOLD, pixels, bold=True, align=CENTRE)
    write(painter, line.translated(0, 27), reveal["text"], CHALK, 12, lines=2, align=CENTRE)
    for index, row in enumerate(rows):
        seat = row["seat"]
        line = QRectF(inner.left(), slate.top() + _HEAD + index * step, inner.width(), step)
        sprites.face(painter, QRectF(line.left(), line.top(), step, step), seat, "rest")
        write(painter, line.adjusted(step + 2, 0, 0, 0), frame["seats"][seat]["name"], CHALK, 12)
        rest = line.adjusted(_NAME_WIDTH, 0, 0, 0)
        if timeline:
            _paint_timeline(painter, timeline, sprites, seat, rest)
        else:
            _paint_points(painter, row, rest)
    if timeline:
        _paint_legend(
            painter, timeline, QRectF(inner.left(), slate.bottom() - foot, inner.width(), 22)
        )


def _paint_timeline(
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


def _paint_points(painter: QPainter, row: RevealRow, box: QRectF) -> None:
    painter.fillRect(QRectF(box.left(), box.top(), box.width(), 1), QColor(255, 255, 255, 20))
    write(painter, box, row["text"], FAINT, 12, align=RIGHT)
    ink = TONES.get(row["tone"], CHALK)
    write(painter, box.adjusted(0, 0, -160, 0), row["change"], ink, 18, True, align=RIGHT)
