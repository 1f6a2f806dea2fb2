"""The score sheet: a column for each side, and a line for each round or turn."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from builder.art.emblems import draw_emblem
from builder.art.palette import LIGHT, mix
from builder.blocks import Compiled
from builder.engine.goals import goal_of, scale_of
from builder.engine.rules import Rules
from builder.engine.words import capitalised, plural_of
from builder.export.kit.form import HEAD_HEIGHT, FormRow, blanks, draw_cells, form, gap
from builder.export.paper.lettering import CENTRE, write
from builder.export.paper.sheets import Sheet, within_margins
from builder.export.request import Paper
from builder.export.steps import paper_of
from builder.house_rules.played import in_force
from builder.tables.paper import ScoreSheetPlan

_NUMBER_WIDTH, _VARIANT_WIDTH = 52, 190
_HEAD, _LOWEST_LINE, _TALLEST_LINE = 54, 34, 56

_MOST_MARKS = _FEWEST_LINES = 12
_NO_VARIANT = ("", "")


def score_sheet(game: str, compiled: Compiled, players: int, paper: Paper) -> list[Sheet]:
    rules, plan = compiled.rules, paper_of(compiled).score_sheet()
    if compiled.stand_in:  # It gets a plain grid.
        rules, plan = Rules(table=rules.table, players=players), ScoreSheetPlan("Round", None)
    colour, sides = compiled.look.felt, _sides(rules)
    unit = "point" if compiled.stand_in else scale_of(rules).unit
    marks = _marks(rules, unit, plan)
    top = [blanks(("Date", "Table")), *_tracks(marks, sides, colour), gap(12)]
    last_lines = [*_paid_at_the_end(rules), *([] if marks else ["Total"])]
    total_lines = len(last_lines)
    room = within_margins(paper).height() - HEAD_HEIGHT - sum(row.height for row in top) - _HEAD
    count = plan.lines or max(_FEWEST_LINES, int(room / _LOWEST_LINE) - total_lines)
    height = max(_LOWEST_LINE, min(_TALLEST_LINE, room // (count + total_lines)))
    columns = ("Task done", "Task failed") if rules.sides == "together" else sides
    line, empty = partial(_draw_line, mix("#ffffff", colour, 0.1), plan), [""] * len(columns)
    rows = [*top, FormRow(_HEAD, partial(line, plan.line, (plan.variant, ""), columns))]
    for place in range(count):
        planned = plan.planned[place] if place < len(plan.planned) else _NO_VARIANT
        rows.append(FormRow(height, partial(line, str(place + 1), planned, empty)))
    rows += (FormRow(height, partial(line, name, _NO_VARIANT, empty)) for name in last_lines)
    return form("Score sheet", game, colour, rows, paper)


def _paid_at_the_end(rules: Rules) -> list[str]:
    """The counters that a house rule gives a worth."""
    counted = (rule.sentence.each for rule in in_force(rules, "worth"))
    names = (capitalised(plural_of(each.counter)) for each in counted if each and each.counter)
    return list(dict.fromkeys(names))


def _sides(rules: Rules) -> list[str]:
    if rules.sides == "together":
        return ["The table"]
    noun = "Team" if rules.sides == "teams" else "Player"
    return [f"{noun} {number}" for number in range(1, len(rules.standing_sides()) + 1)]


def _marks(rules: Rules, unit: str, plan: ScoreSheetPlan) -> list[str]:
    """Letters to ring, or lives to cross out; and wins to ring, where the lines are not rounds."""
    if unit == "win" and plan.line.lower() != rules.table.round_noun and goal_of(rules).rounds > 1:
        return [str(won + 1) for won in range(min(_MOST_MARKS, goal_of(rules).rounds // 2 + 1))]
    return {"letter": list(rules.word), "life": [""] * rules.lives}.get(unit, [])


def _tracks(marks: Sequence[str], sides: Sequence[str], colour: str) -> Iterator[FormRow]:
    letter_ink, heart_ink = mix("#ffffff", colour, 0.55), mix("#ffffff", colour, 0.4)

    def draw(side: str, painter: QPainter, box: QRectF) -> None:
        write(painter, QRectF(box.left(), box.top(), 90, box.height()), side, 14, bold=True)
        for place, letter in enumerate(marks):
            spot = QRectF(box.left() + 96 + place * box.height(), box.top(), *[box.height()] * 2)
            if letter:
                write(painter, spot, letter, 26, letter_ink, bold=True, align=CENTRE)
            else:
                draw_emblem(painter, spot.adjusted(7, 7, -7, -7), "heart", heart_ink)

    for side in sides if marks else ():
        yield FormRow(44 if len(sides) <= 4 else 32, partial(draw, side))


def _draw_line(
    wash: str,
    plan: ScoreSheetPlan,
    number: str,
    variant: tuple[str, str],
    cells: Sequence[str],
    painter: QPainter,
    box: QRectF,
) -> None:
    """A head cell leaves room under its words for a name."""
    lead = [_NUMBER_WIDTH, _VARIANT_WIDTH] if plan.variant else [_NUMBER_WIDTH]
    boxes = draw_cells(painter, box, lead, len(cells), "white" if number.isdigit() else wash)
    write(painter, boxes[0], number, 12, bold=True, align=CENTRE)
    if plan.variant:
        name, about = variant
        inside = boxes[1].adjusted(8, 2, -4, -2)
        split = inside.height() * (0.45 if about else 1)
        write(painter, QRectF(inside.x(), inside.y(), inside.width(), split), name, 13, bold=True)
        write(painter, inside.adjusted(0, split, 0, 0), about, 11, LIGHT.muted)
    for cell, words in zip(boxes[len(lead) :], cells, strict=True):
        write(painter, cell.adjusted(2, 3, -2, -30), words, 12, bold=True, align=CENTRE)
        if plan.corner and number.isdigit():
            corner = QRectF(cell.left(), cell.top(), 28, 30)
            draw_cells(painter, corner, (), 1, wash)
            write(painter, corner.adjusted(2, 0, 0, -18), plan.corner, 8, LIGHT.muted)
