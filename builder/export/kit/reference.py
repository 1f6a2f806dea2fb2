"""Reference cards: the rules of a round, as small as they will go."""

from collections.abc import Iterator, Mapping
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from builder.art.faces import draw_face
from builder.blocks import Compiled
from builder.document import Design
from builder.document.parts import DIFFERENCES, HOW_TO_PLAY
from builder.export.kit.cutouts import CutoutGrid
from builder.export.own_words import prose, title_of
from builder.export.page import Paragraph, Part, led, plain
from builder.export.paper.flow import TextFlow
from builder.export.paper.lettering import RIGHT, write
from builder.export.paper.sheets import INCH, Sheet
from builder.export.request import Paper
from builder.export.steps import at_a_glance, paper_of

_QUARTERS = CutoutGrid(QSizeF(3.75 * INCH, 5 * INCH), 2, 2)
_HALVES = CutoutGrid(QSizeF(7.5 * INCH, 5 * INCH), 1, 2)
_WHOLE = CutoutGrid(QSizeF(7.5 * INCH, 10 * INCH), 1, 1)
_FITS = (
    *((_QUARTERS, size) for size in (12, 11, 10)),
    *((_HALVES, size) for size in (13, 12, 11, 10)),
    *((_WHOLE, size) for size in (14, 13, 12, 11)),
)
"""Tried in turn, until the text fits on one card."""
_INSET, _TITLE, _FACES = 14, 26, 66
_COLUMN = _QUARTERS.cell.width()


def reference_cards(design: Design, compiled: Compiled, paper: Paper) -> list[Sheet]:
    parts = list(_own_rules(design) if compiled.stand_in else _round(compiled))
    if not parts:
        return []
    gestures = {} if compiled.stand_in else paper_of(compiled).gestures()
    felt = compiled.look.felt
    for grid, size in _FITS:
        columns = round(grid.cell.width() / _COLUMN)
        height = grid.cell.height() - _TITLE - 2 * _INSET - (_FACES if gestures else 0)
        flow = TextFlow(parts, felt, QSizeF(_COLUMN - 2 * _INSET, height), size=size)
        if len(flow) <= columns:
            break

    def draw(first: int, painter: QPainter, cell: QRectF) -> None:
        _draw_title(painter, cell, title_of(design)[0], felt)
        for column in range(min(columns, len(flow) - first)):
            corner = cell.topLeft() + QPointF(_INSET + column * _COLUMN, _TITLE + _INSET + 4)
            flow.paint(painter, corner, first + column)
        if gestures:
            _draw_gestures(painter, cell, gestures)

    cards = [partial(draw, first) for first in range(0, len(flow), columns)]
    # One for each player, and the last sheet is filled.
    to_a_sheet, players = (
        grid.columns * grid.rows,
        1 if compiled.stand_in else compiled.rules.players,
    )
    return grid.sheets(cards * to_a_sheet * ceil(players / to_a_sheet), paper)


def _own_rules(design: Design) -> Iterator[Part]:
    if steps := design.section(HOW_TO_PLAY):
        yield from prose(steps)
        if design.section(DIFFERENCES):
            yield Paragraph(led("This version differs.", f"See “{DIFFERENCES}” in the rulebook."))


def _round(compiled: Compiled) -> Iterator[Part]:
    """Each step runs on as one paragraph, up to its first list or house rule."""
    for told in at_a_glance(compiled):
        parts, run = list(told.parts()), []
        while parts and isinstance(first := parts[0], Paragraph):
            run.append(plain(first.text))
            del parts[0]
        yield Paragraph(led(f"{told.title}.", " ".join(run)))
        yield from parts


def _draw_title(painter: QPainter, cell: QRectF, name: str, felt: str) -> None:
    bar = QRectF(cell.left() + 10, cell.top() + 10, cell.width() - 20, _TITLE)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(felt))
    painter.drawRoundedRect(bar, 6, 6)
    write(painter, bar.adjusted(8, 2, -84, -2), name, 16, "white", bold=True)
    write(painter, bar.adjusted(0, 0, -8, 0), "At a glance", 11, "white", align=RIGHT)


def _draw_gestures(painter: QPainter, cell: QRectF, gestures: Mapping[str, str]) -> None:
    """Ideas for signals, in two rows along the foot."""
    each = ceil(len(gestures) / 2)
    width, height = (cell.width() - 20) / each, _FACES / 2
    for place, (gesture, words) in enumerate(gestures.items()):
        row, column = divmod(place, each)
        left, top = cell.left() + 10 + column * width, cell.bottom() - 8 - _FACES + row * height
        draw_face(painter, QRectF(left, top + 3, 26, 26), place, gesture)
        write(painter, QRectF(left + 26, top, width - 27, height), words.replace(" your", ""), 9)
