"""The feedback form: what one table writes down after its match."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from builder.art.palette import LIGHT, mix
from builder.blocks import Compiled, Connection
from builder.catalog import FEELINGS
from builder.document import Design
from builder.export.kit.form import PENCIL_LINE, Row, blanks, form, question
from builder.export.order import Paper
from builder.export.own_words import title_of
from builder.export.paper.lettering import write
from builder.export.paper.sheets import Sheet

_SCALE = range(1, 6)
_RING = 19


def feedback_form(design: Design, compiled: Compiled, paper: Paper) -> list[Sheet]:
    rows = _rows(design, compiled)
    return form("Feedback form", title_of(design)[0], compiled.look.felt, rows, paper)


def _rows(design: Design, compiled: Compiled) -> Iterator[Row]:
    yield blanks(("Date", "Table", "Players"))
    yield blanks(("Minutes", "Rounds", "Winner"))
    yield question(
        "Ratings: how did it feel?", 0, "Ring a number, from 1 (not at all) to 5 (very)."
    )
    names = [feeling.name for feeling in FEELINGS.values()]
    half = -(-len(names) // 2)
    for place in range(half):
        wash = mix("#ffffff", compiled.look.felt, 0.07 * (place % 2 == 0))
        yield Row(27, partial(_draw_ratings, names[place::half], wash))
    yield question("Rules misread", 3, "What did you play differently, or have to ask about?")
    for wire in compiled.wires.values():
        if wire.connection is Connection.QUESTION:
            yield question(wire.text, 2)
    yield question("Notes", 4, "The best moment, the dullest, and one thing that you would change.")


def _draw_ratings(names: Sequence[str], wash: str, painter: QPainter, box: QRectF) -> None:
    width = (box.width() - 20) / 2
    for column, name in enumerate(names):
        cell = QRectF(box.left() + column * (width + 20), box.top(), width, box.height())
        painter.fillRect(cell, QColor(wash))
        write(painter, cell.adjusted(8, 0, -140, 0), name, 13)
        for rating in _SCALE:
            ring = QRectF(0, 0, _RING, _RING)
            ring.moveCenter(
                QPointF(cell.right() - 18 - (_SCALE[-1] - rating) * 27, cell.center().y())
            )
            painter.setPen(QPen(QColor(PENCIL_LINE), 0.7))
            painter.setBrush(QColor("white"))
            painter.drawEllipse(ring)
            write(painter, ring, str(rating), 11, LIGHT.muted, align=Qt.AlignmentFlag.AlignCenter)
