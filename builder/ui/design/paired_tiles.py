"""Two designs' tiles in two columns, row by row, with what differs marked."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from builder.art.palette import mix
from builder.blocks import Compiled, Connection, Setting
from builder.catalog import GROUPS
from builder.document import Design
from builder.games import compile_design
from builder.ui import theme
from builder.ui.design import plan
from builder.ui.design.arrangement import height_of
from builder.ui.design.pill import paint_pill, pill_on
from builder.ui.design.tiles import paint_tile
from builder.ui.painting import pen, rounded

_GAP, _MARGIN = 12, 14
_LONGEST_VALUE = 80
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")


class Row(NamedTuple):
    left: plan.Tile | None
    right: plan.Tile | None

    @property
    def mark(self) -> str:
        if self.left == self.right:
            return ""
        is_one_thing = self.left and self.right and self.left.title == self.right.title
        return "changed" if is_one_thing else "only here"


def rows_of(left: Design, right: Design) -> list[Row]:
    """What differs comes first."""
    compiled = compile_design(left), compile_design(right)
    one, other = (
        {
            (tile.lane, tile.title): replace(tile, key="", credited="", pinned=False)
            for tile in plan.tiles_of(design, each, {})
        }
        for design, each in zip((left, right), compiled, strict=True)
    )
    rows = list(_settings(*compiled))
    for lane in (*GROUPS, plan.HOUSE_LANE, plan.CARDS_LANE):
        rows += [Row(one[key], other[key]) for key in one if key[0] == lane and key in other]
        lone = (
            [t for key, t in a.items() if key[0] == lane and key not in b]
            for a, b in ((one, other), (other, one))
        )
        rows += [Row(*pair) for pair in zip_longest(*lone)]
    return sorted(map(_with_the_difference, rows), key=lambda row: not row.mark)


def _with_the_difference(row: Row) -> Row:
    """Where the gists are alike and the rules are not, it gives the sentences that differ."""
    left, right = row
    if left and right and left.note == right.note and left.whole != right.whole:
        one, other = (_SENTENCE_END.split(tile.whole) for tile in (left, right))
        return Row(
            replace(left, note=" ".join(each for each in one if each not in other) or left.note),
            replace(right, note=" ".join(each for each in other if each not in one) or right.note),
        )
    return row


def _settings(left: Compiled, right: Compiled) -> Iterator[Row]:
    """The table's own, where they differ. A block's show in its rule."""
    for setting in (each for each in right.table_settings if each.key in left.settings):
        if left.settings[setting.key] != right.settings[setting.key]:
            yield Row(_setting_tile(left, setting), _setting_tile(right, setting))


def _setting_tile(compiled: Compiled, setting: Setting) -> plan.Tile:
    value = compiled.settings[setting.key]
    text = compiled.declared_settings[setting.key].in_words(value)
    note = text[:_LONGEST_VALUE] + "…" * (len(text) > _LONGEST_VALUE)
    # The key tells apart two values whose words are the same.
    return plan.Tile(str(value), "set-up", setting.label, note, "", Connection.RULE)


class PairedTiles(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "page")
        self.rows: list[Row] = []

    def show_rows(self, rows: list[Row]) -> None:
        self.rows = rows
        marked = (f"{tile.title}: {row.mark}" for row in rows if row.mark for tile in row if tile)
        self.setAccessibleName(f"What differs. {'; '.join(dict.fromkeys(marked)) or 'Nothing'}")
        self._fit()

    def _placed(self) -> Iterator[tuple[Row, QRectF]]:
        """Each with the box of its left tile."""
        top, width = _GAP, self.width() / 2 - 2 * _MARGIN
        for row in self.rows:
            height = max(height_of(tile, width) for tile in row if tile)
            yield row, QRectF(_MARGIN, top, width, height)
            top += round(height) + _GAP

    def _fit(self) -> None:
        self.setMinimumHeight(
            round(max((box.bottom() for _, box in self._placed()), default=0)) + _GAP
        )
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            for row, first in self._placed():
                for tile, box in zip(
                    row, (first, first.translated(self.width() / 2, 0)), strict=True
                ):
                    painter.setOpacity(1 if row.mark else 0.62)
                    if tile is None:
                        rounded(
                            painter,
                            box,
                            9,
                            None,
                            pen(mix(colours.line, colours.muted, 0.4), 1, (3, 4)),
                        )
                        continue
                    paint_tile(painter, tile, box)
                    if row.mark:
                        _paint_mark(painter, box, row.mark)


def _paint_mark(painter: QPainter, box: QRectF, mark: str) -> None:
    colours = theme.colours()
    ink = colours.brass if mark == "changed" else colours.accent
    rounded(painter, box, 9, None, pen(ink, 2))
    paint_pill(painter, pill_on(box, mark), mark, colours.raised, ink)
