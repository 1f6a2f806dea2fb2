"""Puts the Design tab together, and handles dragging blocks between its palette and its canvas."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from builder.catalog import BLOCKS
from builder.ui.columns import Columns
from builder.ui.design import changes, subjects
from builder.ui.design.board import Socket
from builder.ui.design.canvas import Canvas
from builder.ui.design.drag import BlockDrag
from builder.ui.design.guide import Guide
from builder.ui.design.inspector import Inspector
from builder.ui.design.palette import BlockPalette
from builder.ui.design.plan import HOUSE_LANE
from builder.ui.design.shelf import Shelf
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
        self._session.select(subject)

    def find_block(self) -> None:
        self.blocks.search.setFocus()
        self.blocks.search.selectAll()

    def write_house_rule(self) -> None:
        changes.add_house_rule(self._session)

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
            step = self._step_under(pointer) if tile.key not in BLOCKS else None
            hint = "Drop it on the palette to remove it"
            if _holds(self.blocks, pointer):
                hint = "Let go to remove it"
            self.drag.show_hint(f"Let go to wire it to {step.label}" if step else hint)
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
        elif _holds(self.blocks, pointer):
            changes.remove(self._session, tile.key)
        elif tile.key not in BLOCKS and (step := self._step_under(pointer)):
            index = int(subjects.split(tile.key)[1])
            changes.rewire_house_rule(self._session, index, subjects.split(step.key)[1])

    def _step_under(self, pointer: QPoint) -> Socket | None:
        piece = self.canvas.piece_at(self.canvas.viewport().mapFromGlobal(pointer))
        is_step = isinstance(piece, Socket) and subjects.split(piece.key)[0] == subjects.STEP
        return piece if is_step and isinstance(piece, Socket) else None


def _holds(widget: QWidget, pointer: QPoint) -> bool:
    return widget.rect().contains(widget.mapFromGlobal(pointer))
