"""The editor of a board: choose a brush, and paint pieces and gaps on its cells."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QWidget

from builder.art.board_shape import BoardShape
from builder.art.boards import draw_diagram, shape_of
from builder.art.stones import draw_stone
from builder.engine.boards import BoardPlan, Cell, Diagram, colour_of
from builder.tables import spec_of
from builder.tables.editors import BoardEditor
from builder.ui import theme
from builder.ui.board_keys import ARROWS
from builder.ui.flow import FlowLayout
from builder.ui.painting import pen, rounded, write
from builder.ui.session import Session
from builder.ui.widgets import Label, PaintedButton, clear, column, is_enter, page, tooltip

_HEIGHT = 250


class BoardPainter(QWidget):
    def __init__(
        self, session: Session, on_paint: Callable[[dict[Cell, str] | None], object]
    ) -> None:
        super().__init__()
        editor = spec_of(session.compiled.rules).editors.board
        assert editor is not None
        self._session, self._editor = session, editor
        self.sheet = BoardSheet(editor, on_paint)
        self._brushes, self._group = FlowLayout(spacing=4), QButtonGroup(self)
        self._offered: dict[str, str] = {}
        how = Label(
            "Choose a brush, then click or drag on the board. Click again to rub out.",
            "small",
            True,
        )
        self.setLayout(column(self.sheet, page(self._brushes), how, spacing=6))

    def show_value(self, painted: Mapping[Cell, str]) -> None:
        rules, editor = self._session.compiled.rules, self._editor
        if spec_of(rules).editors.board is not editor:
            return  # The design has moved to another table, and this page is about to go.
        faces = {face: face.capitalize() for face in editor.faces(rules)}
        offered = {**faces, editor.missing: "Gap", editor.empty: "Empty"}
        if offered != self._offered:
            self._offered = offered
            self.sheet.brush = (
                self.sheet.brush if self.sheet.brush in offered else next(iter(offered))
            )
            clear(self._brushes)
            for paint, name in offered.items():
                brush = _Brush(paint if paint in faces else "", name)
                brush.setChecked(paint == self.sheet.brush)
                brush.clicked.connect(partial(setattr, self.sheet, "brush", paint))
                self._group.addButton(brush)
                self._brushes.addWidget(brush)
        self.sheet.show_board(editor.unpainted(rules), painted, faces)


class _Brush(PaintedButton):
    def __init__(self, face: str, name: str) -> None:
        super().__init__()
        self._face, self._name = face, name
        self.setCheckable(True)
        self.setAccessibleName(f"{name} brush")
        self.setToolTip(tooltip(name))

    def sizeHint(self) -> QSize:
        return QSize(34 if self._face else 56, 34)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = theme.colours(), QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        edge = pen(colours.accent, 2.5) if self.isChecked() else pen(colours.line, 1)
        if self.hasFocus() and not self.isChecked():
            edge = pen(colours.accent, 1.5, (2, 2))
        with QPainter(self) as painter:
            rounded(painter, box, 8, colours.raised, edge)
            if self._face:
                draw_stone(painter, box.adjusted(5, 5, -5, -5), self._face)
            else:
                write(painter, box, self._name, colours.ink, 13, align=Qt.AlignmentFlag.AlignCenter)


class BoardSheet(QWidget):
    """A whole stroke is handed over when it ends, so that it is one step of undo."""

    def __init__(
        self, editor: BoardEditor, on_paint: Callable[[dict[Cell, str] | None], object]
    ) -> None:
        super().__init__()
        self._editor, self._on_paint = editor, on_paint
        self.brush, self._stroke = "", ""
        self._painted: dict[Cell, str] = {}
        self._cursor: Cell = "a1"
        self.setAccessibleName("The board, to paint")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # Or the fields beneath would move under the mouse as they change the board's size.
        self.setFixedHeight(_HEIGHT)

    def show_board(
        self, bare: Diagram, painted: Mapping[Cell, str], faces: Mapping[str, str]
    ) -> None:
        assert isinstance(bare.plan, BoardPlan)
        self._plan, self._stones = bare.plan, dict(bare.stones)
        self._painted, self._faces = dict(painted), faces
        if self._cursor not in bare.plan.cells:
            self._cursor = "a1"
        self._describe()
        self.updateGeometry()
        self.update()

    @property
    def shape(self) -> BoardShape:
        return shape_of(self._diagram().plan, QRectF(self.rect()).adjusted(1, 1, -2, -4))

    def _on(self, cell: Cell) -> str:
        return self._painted.get(cell) or self._stones.get(cell, self._editor.empty)

    def _diagram(self) -> Diagram:
        paints = {cell: self._on(cell) for cell in self._plan.cells}
        missing = tuple(cell for cell in paints if paints[cell] == self._editor.missing)
        shown = {c: p if p in self._faces else colour_of(p) for c, p in paints.items()}
        stones = tuple((cell, face) for cell, face in shown.items() if face in self._faces)
        return Diagram(self._plan._replace(missing=missing), stones)

    def _begin(self, cell: Cell) -> None:
        self._stroke = self._editor.empty if self._on(cell) == self.brush else self.brush
        self._paint(cell)

    def _paint(self, cell: Cell) -> None:
        """Only what differs from the bare board is kept, so the rest still follows its size."""
        self._cursor = cell
        self._painted.pop(cell, None)
        if self._on(cell) != self._stroke:
            self._painted[cell] = self._stroke
        self.update()

    def _end(self) -> None:
        if self._stroke:
            self._stroke = ""
            self._on_paint(dict(self._painted) or None)

    def _describe(self) -> None:
        self.setAccessibleDescription(f"{self._cursor}: {self._on(self._cursor)}")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cell = self.shape.cell_at(event.position())
        if cell and event.button() == Qt.MouseButton.LeftButton:
            self._begin(cell)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._stroke and (cell := self.shape.cell_at(event.position())):
            self._paint(cell)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._end()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self._cursor = self.shape.beside(self._cursor, *ARROWS[event.key()])
            self._describe()
            self.update()
        elif event.key() == Qt.Key.Key_Space or is_enter(event):
            self._begin(self._cursor)
            self._end()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_diagram(painter, shape := self.shape, self._diagram())
            if self.hasFocus():
                painter.setPen(pen(theme.colours().accent, 2.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawPolygon(shape.outline(self._cursor))
