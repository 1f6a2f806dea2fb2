"""The editor of a track: click a square to give it a meaning, or drag a jump from it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from builder.art.track_boards import TrackShape
from builder.engine.boards import Cell, TrackPlan
from builder.games import compile_design
from builder.tables import spec_of
from builder.ui import theme
from builder.ui.board_keys import ARROWS
from builder.ui.design import own_rules, subjects
from builder.ui.fields import ChoiceField
from builder.ui.painting import pen
from builder.ui.session import Session
from builder.ui.widgets import Button, Label, column, row

_HEIGHT = 270
_NOWHERE, _START = -1, 0


class SquarePanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        editor = spec_of(session.compiled.rules).editors.squares
        assert editor is not None
        self._session, self._editor = session, editor
        self.sheet = TrackSheet(self._show_square, self._set_jump)
        self._title = Label("", "heading")
        self._jump = ChoiceField("It leads", {}, self._lead)
        self._marks = {key: QCheckBox(label) for key, label in editor.marks.items()}
        for key, box in self._marks.items():
            box.setAccessibleName(box.text())
            box.clicked.connect(lambda _, key=key: self._mark(key))
        how = "Click a square to give it a meaning. Drag from it for a ladder or a snake."
        rule = Button("Add a house rule here", self._add_rule, "", "plus")
        top = row(self._title, spacing=8)
        top.addWidget(self._jump, 1)
        marks = (row(box, None) for box in self._marks.values())
        self.setLayout(
            column(self.sheet, Label(how, "small", True), top, *marks, row(rule, None), spacing=6)
        )

    def show_value(self, _: object) -> None:
        rules = self._session.compiled.rules
        if spec_of(rules).editors.squares is not self._editor:
            return  # The design has moved to another table, and this page is about to go.
        plan = self._editor.plan(rules)
        squares = sorted({int(place.label) for place in plan.places if place.label})
        targets = {_NOWHERE: "No jump", _START: "Back to the start"}
        targets |= {square: f"Jump to {square}" for square in squares}
        self._jump.offer(targets)
        self.sheet.show_board(plan)
        self._show_square()

    def _show_square(self) -> None:
        rules, square = self._session.compiled.rules, self.sheet.square
        self._title.setText(f"Square {square}")
        self._jump.show_value(getattr(rules, self._editor.jumps).get(square, _NOWHERE))
        for key, box in self._marks.items():
            box.setChecked(int(square) in getattr(rules, key))

    def _lead(self, target: int) -> None:
        self._set_jump(self.sheet.square, target)

    def _set_jump(self, source: Cell, target: int) -> None:
        def changed(jumps: dict[str, int]) -> dict[str, int]:
            others = {square: to for square, to in jumps.items() if square != source}
            return others if target in (_NOWHERE, int(source)) else {**others, source: target}

        self._change(self._editor.jumps, changed)

    def _mark(self, key: str) -> None:
        square, is_on = {int(self.sheet.square)}, self._marks[key].isChecked()
        self._change(key, lambda was: sorted({*was} | square if is_on else {*was} - square))

    def _change(self, key: str, changed: Callable[[Any], Any]) -> None:
        """It starts from what is stored, so that squares beyond a shortened board are kept."""
        design = self._session.design.with_block(self._editor.block)
        compiled = compile_design(design)
        setting = next(s for s in compiled.wires[self._editor.block].settings if s.key == key)
        edited = design.with_setting(key, changed(setting.checked(compiled.settings[key])))
        self._session.edit(f"Change square {self.sheet.square}", edited)
        self._show_square()

    def _add_rule(self) -> None:
        session, place = self._session, len(self._session.design.house_rules)
        own_rules.add(session, self._editor.rule.format(self.sheet.square))
        if session.design.house_rules[place:]:
            session.select(subjects.key(subjects.HOUSE_RULE, place))


class TrackSheet(QWidget):
    def __init__(self, on_pick: Callable[[], None], on_drag: Callable[[Cell, int], None]) -> None:
        super().__init__()
        self._on_pick, self._on_drag = on_pick, on_drag
        self.square: Cell = "1"
        self._dragged_to: QPointF | None = None
        self.setAccessibleName("The board's squares")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # Or the fields beneath would move under the mouse as they change the board's size.
        self.setFixedHeight(_HEIGHT)

    def show_board(self, plan: TrackPlan) -> None:
        self._plan = plan
        usable = (each.cell for each in plan.places if each.label and "flag" not in each.signs)
        self._squares = sorted(usable, key=int)
        self.square = self.square if self.square in self._squares else self._squares[0]
        self.updateGeometry()
        self.update()

    @property
    def shape(self) -> TrackShape:
        return TrackShape(self._plan, QRectF(self.rect()).adjusted(1, 1, -2, -4))

    def _pick(self, square: Cell) -> None:
        self.square = square
        self.setAccessibleDescription(f"Square {square}")
        self._on_pick()
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cell = self.shape.cell_at(event.position())
        if cell in self._squares and cell and event.button() == Qt.MouseButton.LeftButton:
            self._dragged_to = event.position()
            self._pick(cell)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragged_to is not None:
            self._dragged_to = event.position()
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_held, self._dragged_to = self._dragged_to is not None, None
        cell = self.shape.cell_at(event.position())
        self.update()
        if was_held and cell not in (None, self.square):
            label = next(place.label for place in self._plan.places if place.cell == cell)
            self._on_drag(self.square, int(label or _START))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            at = self._squares.index(self.square) + sum(ARROWS[event.key()])
            self._pick(self._squares[at % len(self._squares)])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            (shape := self.shape).draw(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(theme.colours().accent, 3.5 if self.hasFocus() else 2.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawPolygon(shape.outline(self.square))
            if self._dragged_to is not None:
                painter.drawLine(shape.centre(self.square), self._dragged_to)
