"""Dragging a block to or from the canvas.

It never leaves the window, so it is drawn here rather than by the system's drag and drop:
that way it can say, as it moves, what letting go would do.
"""

from dataclasses import replace

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from builder.ui.design.plan import Tile
from builder.ui.design.tiles import paint_tile


class BlockDrag(QWidget):
    moved = Signal(QPoint)
    dropped = Signal(QPoint)
    """Both give the pointer's place on the screen."""
    ended = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFixedSize(310, 52)
        self.hide()
        self.tile: Tile | None = None
        self.source: QWidget | None = None
        self.began_at = QPoint()
        self._hint = ""
        self.has_moved = False

    def begin(self, source: QWidget, tile: Tile, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.source, self.tile = source, tile
            self.began_at = event.globalPosition().toPoint()

    def follow(self, event: QMouseEvent) -> bool:
        """True while a block is held."""
        if self.tile is None:
            return False
        pointer = event.globalPosition().toPoint()
        pulled = (pointer - self.began_at).manhattanLength()
        if self.has_moved or pulled >= QApplication.startDragDistance():
            self.has_moved = True
            self.move(self.mapToParent(self.mapFromGlobal(pointer)) - QPoint(24, 26))
            self.moved.emit(pointer)
        return True

    def let_go(self, event: QMouseEvent) -> None:
        if self.has_moved:
            self.hide()
            self.dropped.emit(event.globalPosition().toPoint())
        self.cancel()

    def cancel(self) -> None:
        self.hide()
        self.tile = self.source = None
        self.has_moved = False
        self.ended.emit()

    def show_hint(self, hint: str) -> None:
        """With none, the canvas shows the move itself."""
        self._hint = hint
        self.setVisible(bool(hint))
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.tile is not None:
            with QPainter(self) as painter:
                box = QRectF(self.rect()).adjusted(3, 3, -3, -5)
                paint_tile(
                    painter,
                    replace(self.tile, note=self._hint, effect="", is_on=None),
                    box,
                    hovered=True,
                )
