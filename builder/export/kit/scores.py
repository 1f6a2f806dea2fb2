"""The score sheet: a column for each side, and a line for each round."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from builder.art.emblems import draw_emblem
from builder.art.palette import LIGHT, mix
from builder.blocks import Compiled
from builder.engine.goals import goal_of, scale_of
from builder.engine.rules import Rules
from builder.engine.words import counted
from builder.export.kit.form import HEAD_HEIGHT, FormRow, blanks, draw_cells, form, gap
from builder.export.paper.lettering import write
from builder.export.paper.sheets import Sheet, within_margins
from builder.export.request import Paper
from builder.tables.tricks.deal_rules import is_predicted, tricks_in
from builder.tables.tricks.schedule import Schedule
from builder.tables.tricks.words import scoring_of

_CENTRE = Qt.AlignmentFlag.AlignCenter
_NUMBER_WIDTH, _TERMS_WIDTH = 52, 190
_HEAD, _LOWEST_LINE, _TALLEST_LINE = 54, 34, 56

Terms = tuple[str, str]
"""What a round is played for: a name, and a line about it."""


def score_sheet(game: str, compiled: Compiled, players: int, paper: Paper) -> list[Sheet]:
    """A stand-in's sheet is a plain grid."""
    rules = (
        compiled.rules.table.rules_type(table=compiled.rules.table, players=players)
        if compiled.stand_in
        else compiled.rules
    )
    colour, sides = compiled.look.felt, _sides(rules)
    top = [blanks(("Date", "Table")), *_tracks(rules, sides, colour), gap(12)]
    totalled = scale_of(rules).unit not in ("letter", "life")
    room = within_margins(paper).height() - HEAD_HEIGHT - sum(row.height for row in top) - _HEAD
    fixed = not compiled.stand_in and goal_of(rules).length
    count = min(rules.rounds, rules.max_rounds) if fixed else int(room / _LOWEST_LINE) - totalled
    height = max(_LOWEST_LINE, min(_TALLEST_LINE, room // (count + totalled)))
    varies = rules.changing_terms or rules.terms_chooser or len(rules.hand_sizes) > 1
    unit, terms = ("Round", "Set") if rules.table.id == "swap" else ("Deal", "Contract")
    columns = ("Task done", "Task failed") if rules.sides == "together" else sides
    predicted = rules.table.id == "tricks" and any(is_predicted(rules, c) for c in rules.contracts)
    line = partial(_draw_line, mix("#ffffff", colour, 0.1), bool(varies), predicted)
    rows = [*top, FormRow(_HEAD, partial(line, unit, (terms, ""), columns))]
    for number in range(1, count + 1):
        planned = _planned(compiled, number) if varies else ("", "")
        rows.append(FormRow(height, partial(line, str(number), planned, [""] * len(columns))))
    if totalled:
        rows.append(FormRow(height, partial(line, "Total", ("", ""), [""] * len(columns))))
    return form("Score sheet", game, colour, rows, paper)


def _sides(rules: Rules) -> list[str]:
    if rules.sides == "together":
        return ["The table"]
    noun = "Team" if rules.sides == "teams" else "Player"
    return [f"{noun} {number}" for number in range(1, len(rules.standing_sides()) + 1)]


def _planned(compiled: Compiled, number: int) -> Terms:
    """Blank where it is for the players to write."""
    rules = compiled.rules
    contract = Schedule(rules).planned(number) if rules.contracts else None
    if rules.table.id == "swap" or rules.terms_chooser or not contract:
        return "", ""
    if len(rules.hand_sizes) > 1:
        return contract.name, f"{counted(tricks_in(rules, number), 'card')} each"
    return compiled.look.dress(contract.name), compiled.look.dress(scoring_of(contract, rules))


def _tracks(rules: Rules, sides: Sequence[str], colour: str) -> Iterator[FormRow]:
    """Letters to ring, or lives to cross out."""
    unit = scale_of(rules).unit
    marks = {"letter": list(rules.word), "life": [""] * rules.lives}.get(unit, [])

    def draw(side: str, painter: QPainter, box: QRectF) -> None:
        write(painter, QRectF(box.left(), box.top(), 90, box.height()), side, 14, bold=True)
        for place, letter in enumerate(marks):
            spot = QRectF(box.left() + 96 + place * box.height(), box.top(), *[box.height()] * 2)
            if letter:
                write(
                    painter,
                    spot,
                    letter,
                    26,
                    mix("#ffffff", colour, 0.55),
                    bold=True,
                    align=_CENTRE,
                )
            else:
                draw_emblem(
                    painter, spot.adjusted(7, 7, -7, -7), "heart", mix("#ffffff", colour, 0.4)
                )

    for side in sides if marks else ():
        yield FormRow(44 if len(sides) <= 4 else 32, partial(draw, side))


def _draw_line(
    wash: str,
    with_terms: bool,
    predicted: bool,
    number: str,
    terms: Terms,
    cells: Sequence[str],
    painter: QPainter,
    box: QRectF,
) -> None:
    """A head cell leaves room under its words for a name."""
    lead = [_NUMBER_WIDTH, *[_TERMS_WIDTH] * with_terms]
    boxes = draw_cells(painter, box, lead, len(cells), "white" if number.isdigit() else wash)
    write(painter, boxes[0], number, 12, bold=True, align=_CENTRE)
    if with_terms:
        name, about = terms
        inside = boxes[1].adjusted(8, 2, -4, -2)
        split = inside.height() * (0.45 if about else 1)
        write(painter, QRectF(inside.x(), inside.y(), inside.width(), split), name, 13, bold=True)
        write(painter, inside.adjusted(0, split, 0, 0), about, 11, LIGHT.muted)
    for cell, words in zip(boxes[len(lead) :], cells, strict=True):
        write(painter, cell.adjusted(2, 3, -2, -30), words, 12, bold=True, align=_CENTRE)
        if predicted and number.isdigit():
            corner = QRectF(cell.left(), cell.top(), 28, 30)
            draw_cells(painter, corner, (), 1, wash)
            write(painter, corner.adjusted(2, 0, 0, -18), "bid", 8, LIGHT.muted)
