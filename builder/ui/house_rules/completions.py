"""The list of what could come next, which hangs under a field while the typing goes on."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtWidgets import QListWidget, QWidget

_MOST_ROWS = 7
_LEAST_WIDTH = 220


class CompletionList(QListWidget):
    """It lies in the field's window and never has the focus. Under a popup, such as Qt's own
    completer, the window's shortcuts would stop working, and undo with them."""

    def __init__(self, field: QWidget) -> None:
        super().__init__(field)
        self._field = field
        self.setAccessibleName("What could come next")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setProperty("role", "floating")
        self.setUniformItemSizes(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # Or a click would go on to give the focus to the window behind it.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()
        field.destroyed.connect(self.deleteLater)

    def offer(self, words: Sequence[str], first_is_current: bool) -> None:
        self.clear()
        self.addItems(list(words))
        self.setCurrentRow(0 if first_is_current else -1)
        if not words:
            self.hide()
            return
        if self.parentWidget() is not self._field.window():
            self.setParent(self._field.window())
        moving: QWidget | None = self._field
        while moving is not None:
            moving.installEventFilter(self)
            moving = moving.parentWidget()
        self.show()
        self.raise_()
        self._place()

    def step(self, by: int) -> None:
        row = self.currentRow() if self.currentRow() >= 0 or by > 0 else 0
        self.setCurrentRow((row + by) % self.count())

    def _place(self) -> None:
        field, window = self._field, self._field.window()
        corner = field.mapTo(window, QPoint())
        width = max(field.width(), _LEAST_WIDTH)
        height = min(self.count(), _MOST_ROWS) * self.sizeHintForRow(0) + 2 * self.frameWidth()
        below = corner.y() + field.height() + 2
        top = below if below + height <= window.height() else corner.y() - height - 2
        self.setGeometry(min(corner.x(), window.width() - width), top, width, height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize) and self.isVisible():
            self._place()
        return False
