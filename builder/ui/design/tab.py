"""Puts the Design tab together."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from builder.ui.columns import Columns
from builder.ui.design import arranging, own_rules, subjects
from builder.ui.design.canvas import Canvas
from builder.ui.design.canvas_menu import menu_at, menu_for
from builder.ui.design.drag import BlockDrag
from builder.ui.design.dropping import Dropping
from builder.ui.design.feelings_row import FeelingsRow
from builder.ui.design.guide import Guide
from builder.ui.design.inspector import Inspector
from builder.ui.design.palette import BlockPalette
from builder.ui.design.plan import HOUSE_LANE
from builder.ui.design.wires import Legend
from builder.ui.session import Session
from builder.ui.widgets import Button, column, page, row

if TYPE_CHECKING:
    from builder.ui.design.side_by_side import SideBySide
    from builder.ui.lab import FiguresStrip


class DesignTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.drag = BlockDrag(self)
        self.blocks = BlockPalette(session, self.drag)
        self.guide = Guide(session)
        self.feelings = FeelingsRow(session)
        self.canvas = Canvas(session, self.drag, self.feelings.foot_of)
        self.inspector = Inspector(session)
        self.figures: FiguresStrip | None = None
        self.side_by_side: SideBySide | None = None
        panes = ((self.blocks, 246), (self._middle(), 728), (self.inspector, 304))
        self.columns = Columns(session.preferences, "design-columns", panes)
        self._stack = column(spacing=0)
        self._stack.addWidget(self.columns, 1)
        self.setLayout(self._stack)
        self.canvas.lane_picked.connect(self._fill_lane)
        self.blocks.house_rule.clicked.connect(self.write_house_rule)
        self.canvas.entered.connect(self.inspector.enter)
        self.canvas.menu_wanted.connect(
            lambda on_screen, at: menu_at(self.canvas, session, at).popup(on_screen)
        )
        self.blocks.list.menu_wanted.connect(self._show_menu)
        self.feelings.menu_wanted.connect(self._show_menu)
        self.links.toggled.connect(self._follow_the_measuring)
        session.readings_changed.connect(self._follow_the_measuring)
        self._dropping = Dropping(session, self.drag, self.canvas, self.blocks)
        session.changed.connect(self._follow_tidiness)
        session.opened.connect(self.leave_side_by_side)
        self._follow_tidiness()

    def _middle(self) -> QWidget:
        canvas = self.canvas
        self.links = Button(
            "Links", None, "quiet", "link", "Show how the blocks bear on each other"
        )
        self.links.setCheckable(True)
        self.links.toggled.connect(canvas.show_links)
        self._tidy = Button(
            "Tidy", canvas.tidy, "quiet", "tidy", "Put blocks and notes back in order"
        )
        foot = row(
            12,
            Legend(),
            self._tidy,
            Button("Note", canvas.add_note, "quiet", "note", "Add a note (N)"),
            self.links,
            Button("", self.show_side_by_side, "quiet", "two", "Two versions side by side"),
            8,
            Button("", canvas.zoom_out, "quiet", "minus", "Zoom out"),
            Button("", canvas.fit, "quiet", "fit", "Fit the canvas"),
            Button("", canvas.zoom_in, "quiet", "plus", "Zoom in"),
            6,
            spacing=0,
        )
        self.feelings.setContentsMargins(16, 10, 12, 4)
        middle = column(self.guide, self.feelings, spacing=0)
        middle.addWidget(canvas, 1)
        middle.addLayout(foot)
        return page(middle)

    def _follow_tidiness(self) -> None:
        self._tidy.setVisible(not arranging.is_tidy(self._session.design))

    def _follow_the_measuring(self) -> None:
        effects = self._session.effects
        is_measuring = self.links.isChecked() and effects and not effects.is_whole
        self.links.setText("Measuring…" if is_measuring else "Links")

    def _show_menu(self, subject: str, on_screen: QPoint) -> None:
        self._session.select(subject)
        menu_for(subject, self._session, self).popup(on_screen)

    def show_side_by_side(self) -> None:
        from builder.ui.design.side_by_side import SideBySide

        if self.side_by_side is None:
            self.side_by_side = SideBySide(self._session, self.leave_side_by_side)
            self._stack.insertWidget(0, self.side_by_side, 1)
        self._show_canvas(False)
        self.side_by_side.other.setFocus()

    def leave_side_by_side(self) -> None:
        if self.side_by_side and not self.side_by_side.isHidden():
            self._show_canvas(True)
            self.canvas.setFocus()

    def _show_canvas(self, shown: bool) -> None:
        for part in filter(None, (self.columns, self.figures)):
            part.setVisible(shown)
        if self.side_by_side:
            self.side_by_side.setVisible(not shown)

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
        self.leave_side_by_side()
        own = (wire for wire in self._session.compiled.house_rules if wire.id == subject)
        self._session.select(next(map(subjects.of_rule, own), subject))

    def find_block(self) -> None:
        self.leave_side_by_side()
        self.blocks.search.setFocus()
        self.blocks.search.selectAll()

    def write_house_rule(self) -> None:
        self.leave_side_by_side()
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
