"""Puts the Design tab together, and handles dragging blocks between its palette and its canvas."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from builder.ui.columns import Columns
from builder.ui.design import changes, own_rules, subjects
from builder.ui.design.board import Socket
from builder.ui.design.canvas import Canvas
from builder.ui.design.drag import BlockDrag
from builder.ui.design.guide import Guide
from builder.ui.design.inspector import Inspector
from builder.ui.design.palette import BlockPalette
from builder.ui.design.plan import HOUSE_LANE
from builder.ui.design.shelf import Shelf
from builder.ui.design.tiles import TileItem
from builder.ui.design.wires import Legend
from builder.ui.design.words import quoted
from builder.ui.session import Session
from builder.ui.widgets import Button, column, page, row

if TYPE_CHECKING:
    from builder.ui.lab import FiguresStrip


class DesignTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.drag = BlockDrag(self)
        self.blocks = BlockPalette(session, self.drag)
        self.guide = Guide(session)
        self.shelf = Shelf(session)
        self.canvas = Canvas(session, self.drag)
        self.inspector = Inspector(session)
        self.figures: FiguresStrip | None = None
        panes = ((self.blocks, 246), (self._middle(), 728), (self.inspector, 304))
        self.columns = Columns(session.preferences, "design-columns", panes)
        self._stack = column(spacing=0)
        self._stack.addWidget(self.columns, 1)
        self.setLayout(self._stack)
        self.canvas.lane_picked.connect(self._fill_lane)
        self.blocks.house_rule.clicked.connect(self.write_house_rule)
        self.canvas.entered.connect(self.inspector.enter)
        self.drag.moved.connect(self._dragged_to)
        self.drag.dropped.connect(self._dropped_at)

    def _middle(self) -> QWidget:
        canvas = self.canvas
        foot = row(
            12,
            Legend(),
            Button("", canvas.zoom_out, "quiet", "minus", "Zoom out"),
            Button("", canvas.fit, "quiet", "fit", "Fit the canvas"),
            Button("", canvas.zoom_in, "quiet", "plus", "Zoom in"),
            6,
            spacing=0,
        )
        self.shelf.setContentsMargins(16, 10, 12, 4)
        middle = column(self.guide, self.shelf, spacing=0)
        middle.addWidget(canvas, 1)
        middle.addLayout(foot)
        return page(middle)

    def mount_figures(self) -> None:
        """The lab's strip starts its batches, so it comes after the window has been seen."""
        from builder.ui.lab import FiguresStrip

        if self.figures is None:
            self.figures = FiguresStrip(self._session)
            self._stack.addWidget(self.figures)

    def shut_down(self) -> None:
        if self.figures is not None:
            self.figures.shut_down()

    def inspect(self, subject: str | None) -> None:
        """A house rule may be named by the id that its events are credited to."""
        own = (wire for wire in self._session.compiled.house_rules if wire.id == subject)
        self._session.select(next(map(subjects.of_rule, own), subject))

    def find_block(self) -> None:
        self.blocks.search.setFocus()
        self.blocks.search.selectAll()

    def write_house_rule(self) -> None:
        own_rules.write_new(self._session)
        if not self._session.design.locked:
            self.inspector.enter()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.canvas.setFocus()  # As a focus proxy it would make Tab skip the palette.

    def _fill_lane(self, lane: str) -> None:
        if lane == HOUSE_LANE:
            self.write_house_rule()
        else:
            self.blocks.open_group(lane)

    def _dragged_to(self, pointer: QPoint) -> None:
        tile = self.drag.tile
        assert tile is not None
        if self.drag.source is self.canvas:
            self.drag.show_hint(self._landing(tile.key, pointer)[0])
        elif tile.key in self._session.design.blocks:
            self.drag.show_hint("Already on the canvas")
        else:
            rival = self._session.design.displaced_by(tile.key)
            verb = "Let go" if _holds(self.canvas, pointer) else "Drop on the canvas"
            self.drag.show_hint(
                f"{verb} to replace {quoted(rival)}" if rival else f"{verb} to add it"
            )

    def _dropped_at(self, pointer: QPoint) -> None:
        tile = self.drag.tile
        assert tile is not None
        if self.drag.source is not self.canvas:
            if _holds(self.canvas, pointer):
                changes.place(self._session, tile.key, self)
                self.canvas.setFocus()
        elif act := self._landing(tile.key, pointer)[1]:
            act()

    def _landing(self, subject: str, pointer: QPoint) -> tuple[str, Callable[[], None] | None]:
        """For a tile from the canvas: what letting go here would do, in words and in deed."""
        session = self._session
        if _holds(self.blocks, pointer):
            return "Let go to remove it", partial(changes.remove, session, subject)
        rule = own_rules.rule_at(session, subject)
        match self.canvas.piece_at(self.canvas.viewport().mapFromGlobal(pointer)):
            case Socket(key=key, label=label) if rule and subjects.split(key)[0] == subjects.STEP:
                if rule.row.plays:
                    return "Its sentence decides its step", None
                return f"Let go to wire it to {label}", partial(rule.rewire, subjects.split(key)[1])
            case TileItem(tile=tile) if rule and tile.lane == HOUSE_LANE and tile.key != subject:
                place = int(subjects.split(tile.key)[1])
                return f"Let go to make it rule {place + 1}", partial(rule.move_to, place)
        return "Drop it on the palette to remove it", None


def _holds(widget: QWidget, pointer: QPoint) -> bool:
    return widget.rect().contains(widget.mapFromGlobal(pointer))
