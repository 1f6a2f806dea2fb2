"""Forms to fill in with a pencil, stacked from rows."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from builder.art.palette import LIGHT
from builder.export.paper.lettering import RIGHT, rule, write
from builder.export.paper.sheets import Sheet, within_margins
from builder.export.request import Paper

_PENCIL_LINE = "#9a968c"
HEAD_HEIGHT = 58
_LINE_HEIGHT = 28


class FormRow(NamedTuple):
    height: float
    draw: Callable[[QPainter, QRectF], None]


def form(name: str, game: str, colour: str, rows: Iterable[FormRow], paper: Paper) -> list[Sheet]:
    area = within_margins(paper)
    pages: list[list[FormRow]] = [[]]
    for row in rows:
        if HEAD_HEIGHT + sum(each.height for each in (*pages[-1], row)) > area.height():
            pages.append([])
        pages[-1].append(row)

    def paint(own: list[FormRow], painter: QPainter) -> None:
        head = QRectF(area.left(), area.top(), area.width(), 42)
        write(painter, head, name, 26, colour, bold=True)
        write(painter, head.adjusted(240, 0, 0, 0), game, 18, bold=True, align=RIGHT)
        rule(painter, head.bottomLeft(), head.bottomRight(), colour, 2)
        top = area.top() + HEAD_HEIGHT
        for row in own:
            row.draw(painter, QRectF(area.left(), top, area.width(), row.height))
            top += row.height

    return [partial(paint, own) for own in pages]


def draw_cells(
    painter: QPainter, line: QRectF, widths: Sequence[float], equals: int, fill: str
) -> list[QRectF]:
    """One line of a grid: cells of these widths, then so many that share what is left."""
    cells, left = [], line.left()
    for width in (*widths, *[(line.width() - sum(widths)) / equals] * equals):
        cells.append(QRectF(left, line.top(), width, line.height()))
        left += width
    painter.setPen(QPen(QColor(_PENCIL_LINE), 0.7))
    painter.setBrush(QColor(fill))
    painter.drawRects(cells)
    return cells


def gap(height: float) -> FormRow:
    return FormRow(height, lambda *_: None)


def blanks(labels: Sequence[str]) -> FormRow:
    """Short answers, side by side."""

    def draw(painter: QPainter, box: QRectF) -> None:
        width = (box.width() + 18) / len(labels)
        for place, label in enumerate(labels):
            field = QRectF(box.left() + place * width, box.top() + 28, width - 18, 18)
            rule(painter, field.topLeft(), field.topRight(), _PENCIL_LINE)
            write(painter, field, label, 12, LIGHT.muted)

    return FormRow(54, draw)


def question(text: str, lines: int, hint: str = "") -> FormRow:
    """A question in bold, and ruled lines for its answer."""
    asking = 44 if len(text) > 85 else 26

    def draw(painter: QPainter, box: QRectF) -> None:
        words = QRectF(box.left(), box.top() + 6, box.width(), asking)
        write(painter, words, text, 14, bold=True)
        write(painter, words.translated(0, 20), hint, 12, LIGHT.muted)
        for line in range(lines):
            down = QPointF(0, line * _LINE_HEIGHT + 4)
            rule(painter, box.bottomLeft() - down, box.bottomRight() - down, _PENCIL_LINE)

    return FormRow(asking + 8 + (18 if hint else 0) + lines * _LINE_HEIGHT, draw)
