"""The feedback form: what one table writes down, in the fields that the lab records."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from builder.art.palette import mix
from builder.blocks import Compiled
from builder.catalog import FEELINGS
from builder.document import Design
from builder.export.kit.form import Row, blanks, draw_cells, form, gap, question
from builder.export.order import Paper
from builder.export.own_words import title_of
from builder.export.paper.lettering import write
from builder.export.paper.sheets import Sheet
from builder.lab.playtests import FIELDS, RATING_SCALE, questions_for

_NAME_WIDTH = 150
_FEW_FEELINGS = 6


def feedback_form(design: Design, compiled: Compiled, players: int, paper: Paper) -> list[Sheet]:
    rows = _rows(design, compiled, players)
    return form("Feedback form", title_of(design)[0], compiled.look.felt, rows, paper)


def _rows(design: Design, compiled: Compiled, players: int) -> Iterator[Row]:
    yield blanks([FIELDS[key] for key in ("date", "table", "players")])
    yield blanks([FIELDS[key] for key in ("minutes", "rounds", "winner")])
    yield question("Ratings: how did it feel?", 0, f"A number from each player: {RATING_SCALE}.")
    feelings = design.feelings or tuple(FEELINGS)
    seats = [
        f"Player {number}" if players <= 8 else str(number) for number in range(1, players + 1)
    ]
    yield Row(24, partial(_draw_ratings, "", seats, mix("#ffffff", compiled.look.felt, 0.1)))
    for feeling in feelings:
        draw = partial(_draw_ratings, FEELINGS[feeling].name, [""] * players, "white")
        yield Row(32 if len(feelings) <= _FEW_FEELINGS else 24, draw)
    yield gap(10)
    yield question(FIELDS["misread"], 3, "What did you play differently, or have to ask about?")
    yield question(FIELDS["notes"], 4, "The best moment, the dullest, and one thing to change.")
    for asked in questions_for(compiled).values():
        yield question(asked, 2)


def _draw_ratings(
    name: str, cells: Sequence[str], fill: str, painter: QPainter, box: QRectF
) -> None:
    label, *boxes = draw_cells(painter, box, [_NAME_WIDTH], len(cells), fill)
    write(painter, label.adjusted(8, 0, -4, 0), name, 13)
    for cell, words in zip(boxes, cells, strict=True):
        write(painter, cell, words, 12, bold=True, align=Qt.AlignmentFlag.AlignCenter)
