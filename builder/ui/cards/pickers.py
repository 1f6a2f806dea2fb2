"""The choosers of a card's symbol and its colour."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QKeyEvent
from PySide6.QtWidgets import QColorDialog, QGridLayout, QWidget

from builder.art.inks import COLOURS, colour_of
from builder.art.symbols import SYMBOLS, symbol_of
from builder.ui.cards.marks import colour_mark, symbol_mark
from builder.ui.fields import LineEdit
from builder.ui.widgets import Button, Panel, column, row

Pick = Callable[[str], object]
_ACROSS = 8
_STEPS = {
    Qt.Key.Key_Up: -_ACROSS,
    Qt.Key.Key_Down: _ACROSS,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
}


class Picker(Panel):
    """A popup of pictures by name, and a field for anything else."""

    def __init__(
        self, parent: QWidget, marks: Mapping[str, QIcon], other: str, now: str, pick: Pick
    ) -> None:
        super().__init__("popup")
        self.setParent(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._pick = pick
        self._buttons = [Button("", partial(self.take, name), "quiet", tip=name) for name in marks]
        grid = QGridLayout()
        grid.setSpacing(0)
        for at, (button, mark) in enumerate(zip(self._buttons, marks.values(), strict=True)):
            button.setIcon(mark)
            button.setIconSize(QSize(26, 26))
            button.setFixedSize(36, 36)
            grid.addWidget(button, *divmod(at, _ACROSS))
        self.field = LineEdit(other)
        self.field.setAccessibleName(other)
        self.field.setText("" if now in marks else now)
        self.field.returnPressed.connect(lambda: self.take(self.field.text()))
        self.foot = row(self.field, Button("None", partial(self.take, "")), spacing=4)
        self.setLayout(column(grid, self.foot, margin=8))

    def take(self, text: str) -> None:
        self.close()
        self._pick(text)

    def open_under(self, anchor: QWidget) -> None:
        self.adjustSize()
        corner, room = anchor.mapToGlobal(QPoint(0, anchor.height())), anchor.window().geometry()
        self.move(
            min(corner.x(), room.right() - self.width()),
            max(room.top(), min(corner.y(), room.bottom() - self.height())),
        )
        self.show()
        self.field.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            at = next((at + step for at, b in enumerate(self._buttons) if b.hasFocus()), 0)
            self._buttons[at % len(self._buttons)].setFocus()
        else:
            super().keyPressEvent(event)


def symbol_picker(parent: QWidget, now: str, pick: Pick) -> Picker:
    marks = {name: symbol_mark(symbol_of(name)) for name in SYMBOLS}
    return Picker(parent, marks, "An emoji, or its name", now, pick)


def colour_picker(parent: QWidget, now: str, pick: Pick) -> Picker:
    def open_colour_dialog() -> None:
        picker.close()
        if (colour := QColorDialog.getColor(QColor(colour_of(now)), parent)).isValid():
            pick(colour.name())

    marks = {name: colour_mark(colour) for name, colour in COLOURS.items()}
    picker = Picker(parent, marks, "A name, or #hex", now, pick)
    picker.foot.insertWidget(1, Button("More…", open_colour_dialog))
    return picker
