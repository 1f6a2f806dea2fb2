"""The feedback form for a table, and the rating slip for each player."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from builder.art.palette import LIGHT, mix
from builder.blocks import Compiled
from builder.catalog import BLOCKS, FEELINGS, GAMES
from builder.document import Design
from builder.engine.goals import goal_of
from builder.engine.words import listed
from builder.export.file_prose.mark import bundled_design
from builder.export.kit.form import FormRow, blanks, draw_cells, form, gap, question
from builder.export.own_words import title_of
from builder.export.paper.lettering import CENTRE, RIGHT, write
from builder.export.paper.sheets import Sheet
from builder.export.request import Paper
from builder.games import compile_design
from builder.games.declared import spec_of_game
from builder.lab.edit_summary import edits_between
from builder.lab.playtests import (
    FIELDS,
    HIGHEST_RATING,
    LOWEST_RATING,
    RATING_SCALE,
    Version,
    questions_for,
)

_CODE_WIDTH = 150
_SLIP_INSET, _SLIP_HEAD, _SLIP_LINE, _SLIP_COLUMNS = 14, 48, 26, 3
_NUMBER_WIDTH = 19
_MOST_CARD_RULES = 3


def version_name(design: Design) -> str:
    return f"Version {Version.of(design).code}"


def version_in_words(design: Design) -> str:
    """Told against the bundled game, so that a version reads the same on every print."""
    spec, usual = spec_of_game(design.game), GAMES[design.game].blocks
    if design.stand_in:
        blocks = [f"“{BLOCKS[block].name}”" for block in design.blocks]
        words = f"Blocks: {listed(blocks or ['none'])}."
    elif spec.blocks.plain_game and 2 * len(usual.difference(design.blocks)) > len(usual):
        # Built from an empty canvas, it has taken nothing away from the table's first game.
        edits = edits_between(Design(game=design.game), replace(design, feelings=()))
        words = f"{spec.name}: {'; '.join(edits) or 'no blocks'}."
    else:
        own = {k: v for k, v in design.settings.items() if GAMES[design.game].settings.get(k) != v}
        edits = edits_between(
            bundled_design(design.game), replace(design, feelings=(), settings=own)
        )
        words = f"{GAMES[design.game].name}: {'; '.join(edits) or 'no change to its blocks'}."
    after = [f"After turn {design.turn}."] if design.turn else []
    untold = (rule for rule in design.house_rules if design.stand_in or not rule.plays)
    wires = compile_design(design).house_rules if design.deck else ()
    ruled = [f"{wire.name}: {wire.text}" for wire in wires if wire.source == "card"]
    if len(ruled) > _MOST_CARD_RULES:
        ruled = [f"{len(ruled)} cards have rules."]
    return " ".join([*after, words, *ruled, *(f"House rule: {rule.text}" for rule in untold)])


def feedback_form(design: Design, compiled: Compiled, paper: Paper) -> list[Sheet]:
    rows = _rows(design, compiled)
    return form("Feedback form", _heading(design), compiled.look.felt, rows, paper)


def rating_slips(design: Design, compiled: Compiled, players: int, paper: Paper) -> list[Sheet]:
    """They are cut apart, so that nobody sees another's marks."""
    feelings = [FEELINGS[feeling].name for feeling in design.feelings or FEELINGS]
    height = _SLIP_HEAD + _SLIP_LINE * ceil(len(feelings) / _SLIP_COLUMNS) + 2 * _SLIP_INSET
    slip = FormRow(height, partial(_draw_slip, version_name(design), feelings))
    return form("Rating slips", _heading(design), compiled.look.felt, [slip] * players, paper)


def _heading(design: Design) -> str:
    return f"{title_of(design)[0]} · {version_name(design)}"


def _rows(design: Design, compiled: Compiled) -> Iterator[FormRow]:
    wash = mix("#ffffff", compiled.look.felt, 0.1)
    yield FormRow(64, partial(_draw_version, version_name(design), version_in_words(design), wash))
    yield blanks([FIELDS[key] for key in ("date", "table", "players")])
    one_round = not compiled.stand_in and goal_of(compiled.rules).length == 1
    asked_of_match = ("minutes", "winner") if one_round else ("minutes", "rounds", "winner")
    yield blanks([FIELDS[key] for key in asked_of_match])
    hint = "Before you talk, each player fills in a rating slip alone, and folds it."
    yield question("Ratings: how did it feel?", 0, hint)
    yield gap(6)
    yield question(FIELDS["misread"], 4, "What did you play differently, or have to ask about?")
    yield question(FIELDS["notes"], 5, "The best moment, the dullest, and one thing to change.")
    for asked in questions_for(compiled).values():
        yield question(asked, 2)


def _draw_version(name: str, words: str, wash: str, painter: QPainter, box: QRectF) -> None:
    left, right = draw_cells(painter, box, [_CODE_WIDTH], 1, wash)
    write(painter, left, name, 18, bold=True, align=CENTRE)
    write(painter, right.adjusted(10, 4, -10, -4), words, 13)


def _draw_slip(version: str, feelings: Sequence[str], painter: QPainter, box: QRectF) -> None:
    painter.setPen(QPen(QColor(LIGHT.muted), 0.7, Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(box)
    inside = box.adjusted(_SLIP_INSET, _SLIP_INSET, -_SLIP_INSET, -_SLIP_INSET)
    head = QRectF(inside.left(), inside.top(), inside.width(), 20)
    write(painter, head, "How did it feel?", 14, bold=True)
    write(painter, head, f"{version} · {FIELDS['table']} ______", 13, bold=True, align=RIGHT)
    advice = f"Ring a number for each, on your own: {RATING_SCALE}. Then fold this slip."
    write(painter, head.translated(0, 20), advice, 12, LIGHT.muted)
    ratings = range(LOWEST_RATING, HIGHEST_RATING + 1)
    width = (inside.width() + _SLIP_INSET) / _SLIP_COLUMNS
    name_width = width - _SLIP_INSET - len(ratings) * _NUMBER_WIDTH
    for place, feeling in enumerate(feelings):
        line, column = divmod(place, _SLIP_COLUMNS)
        left, top = inside.left() + column * width, inside.top() + _SLIP_HEAD + line * _SLIP_LINE
        write(painter, QRectF(left, top, name_width - 4, _SLIP_LINE), feeling, 13, align=RIGHT)
        for step, rating in enumerate(ratings):
            spot = QRectF(left + name_width + step * _NUMBER_WIDTH, top, _NUMBER_WIDTH, _SLIP_LINE)
            write(painter, spot, str(rating), 13, LIGHT.muted, align=CENTRE)
