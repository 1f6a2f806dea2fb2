"""The felt under mouse and keys: it says which piece or seat was touched, or dropped where."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QToolTip

from builder.engine.boards import Cell
from builder.tables.frame import ENTER, SPACE
from builder.ui.board_keys import ARROWS
from builder.ui.play.board_moves import next_cells
from builder.ui.play.enlarged_card import front_at, words_on
from builder.ui.play.felt_view import FeltView
from builder.ui.play.grip import Grip
from builder.ui.play.spots import Spot
from builder.ui.play.terms_box import terms_text
from builder.ui.play.thing_layout import ROLES
from builder.ui.preferences import Preferences
from builder.ui.widgets import announce, tooltip

_WHEEL_NOTCH = 120


class TableView(FeltView):
    piece_touched = Signal(str)
    piece_lifted = Signal()
    piece_dropped = Signal(str, str)
    """With the piece that it was dropped on."""
    seat_touched = Signal(int)
    cell_touched = Signal(str)

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._wheeled = 0
        self._pressed_cell: Cell | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    @property
    def is_grabbing(self) -> bool:
        """Whether the button has just gone down on a piece that others may be racing for."""
        return self._grip is not None and self._grip.is_grabbing

    def _cell_at(self, pixel: QPointF) -> Cell | None:
        board = self._layout.board
        return board.cell_at(pixel / self._layout.scale) if board else None

    def _spot_at(self, pixel: QPointF) -> Spot | None:
        point = pixel / self._layout.scale
        return next((spot for spot in reversed(self.spots) if spot.rect.contains(point)), None)

    def _seat_at(self, pixel: QPointF) -> int | None:
        point = pixel / self._layout.scale
        return next((s for s, plate in self._layout.plates.items() if plate.contains(point)), None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if grip := self._grip:
            grip.move_to(event.position() / self._layout.scale)
            self._point_at(grip.target(self.spots, self._uses, self._layout))
            self.update()
        elif self.frame:
            self._point_at(self._spot_at(event.position()))
            self._point_at_cell(self._cell_at(event.position()))
            is_live = self.pointed or (self.pointed_cell and "board" in self.frame["prompt"])
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if is_live else Qt.CursorShape.ArrowCursor
            )

    def leaveEvent(self, event: QEvent) -> None:
        if self._grip is None:
            self._point_at(None)
        if not self._shows_cursor:
            self._point_at_cell(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.frame or event.button() != Qt.MouseButton.LeftButton:
            return
        if self.panel and self.panel.touch(event.position() / self._layout.scale):
            self.update()
        elif cell := self._cell_at(event.position()):
            self._pressed_cell = cell
            self.cell_touched.emit(cell)
        elif spot := self._spot_at(event.position()):
            use = self._uses.get(spot.id)
            if use is None or use["use"] == "none" or "why_not" in use:
                self.piece_touched.emit(spot.id)  # It stays where it is, and may say why.
            else:
                self._grip = Grip(spot, use["use"], event.position() / self._layout.scale)
                self.piece_lifted.emit()
        elif (seat := self._seat_at(event.position())) is not None:
            self.seat_touched.emit(seat)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed_cell = self._pressed_cell, None
        # A drag from a piece that was picked up is a touch on where it ends.
        cell = self._cell_at(event.position()) if pressed in self._chosen else None
        if cell not in (None, pressed):
            self.cell_touched.emit(cell)
        if (grip := self._grip) is None or event.button() != Qt.MouseButton.LeftButton:
            return
        grip.move_to(event.position() / self._layout.scale)
        target = grip.target(self.spots, self._uses, self._layout)
        self._let_go()
        if target is grip.spot:
            self.piece_touched.emit(target.id)
        elif target:
            self.piece_dropped.emit(grip.spot.id, target.id)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheeled += event.angleDelta().y()
        if abs(self._wheeled) >= _WHEEL_NOTCH:
            self._turn_page(-1 if self._wheeled > 0 else 1)
            self._wheeled = 0

    def _turn_page(self, pages: int) -> None:
        if self.panel:
            self.panel.turn(pages)
            self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A hasty second click on a card must not undo the first, or play its neighbour."""
        if self.frame and self._cell_at(event.position()) not in (None, *self._chosen[-1:]):
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrows walk the pieces that can be picked, and turn the panel's pages."""
        spots, pointed = self.open_spots, self.pointed
        steps: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        steps |= {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1} if self._layout.sheet else {}
        if self._walk_the_board(event.key()):
            announce(self)
        elif spots and (step := steps.get(event.key())):
            at = spots.index(pointed) + step if pointed else min(0, step)
            self._point_at(spots[at % len(spots)])
            announce(self)
        elif self.panel and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._turn_page(-1 if event.key() == Qt.Key.Key_Up else 1)
        else:
            event.ignore()

    def _walk_the_board(self, key: int) -> bool:
        """The first arrow puts the cursor on the cell nearest the centre at which a move can be."""
        board = self.frame["prompt"].get("board") if self.frame else None
        if not (board and key in ARROWS and (shape := self._layout.board)):
            return False
        open_ = sorted(next_cells(board, self._chosen)) or shape.present
        if self.pointed_cell:
            cell = shape.beside(self.pointed_cell, *ARROWS[key], open_)
        else:
            cell = min(
                open_, key=lambda c: (shape.centre(c) - shape.rect.center()).manhattanLength()
            )
        self._point_at_cell(cell, by_keys=True)
        return True

    def press(self, key: str) -> bool:
        """Touches the piece that has this key. Enter and Space touch what is pointed at."""
        or_pointed = key in (ENTER, SPACE)
        if or_pointed and self.pointed_cell and self.frame and "board" in self.frame["prompt"]:
            self.cell_touched.emit(self.pointed_cell)
            return True
        piece = next((id_ for id_, use in self._uses.items() if use.get("key") == key), None)
        if piece is None and or_pointed and self.pointed:
            piece = self.pointed.id
        if piece is not None:
            self.piece_touched.emit(piece)
        return piece is not None

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent) and self.frame:
            QToolTip.showText(event.globalPos(), tooltip(self._tip_at(QPointF(event.pos()))), self)
            return True
        return super().event(event)

    def _tip_at(self, pixel: QPointF) -> str:
        assert self.frame is not None
        if spot := self._spot_at(pixel):
            is_designed = self.sprites.art.deck.faces and front_at(spot, self.sprites)
            if is_designed or spot.zone["role"] in ROLES or spot.zone["shape"] == "sheet":
                return "\n".join((spot.piece["name"], *words_on(spot, self.sprites)))
        if (seat := self._seat_at(pixel)) is not None:
            return self.frame["seats"][seat]["description"]
        over_terms = self._layout.notes.contains(pixel / self._layout.scale)
        return terms_text(self.frame["terms"]) if over_terms else ""
