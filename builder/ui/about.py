"""The two boxes of the Help menu."""

from collections.abc import Mapping

from PySide6.QtCore import qVersion
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

import builder
from builder.art.icons import app_icon
from builder.ui.widgets import Button, Label, column, row

_IN_THE_DESIGN_TAB = {
    "Tab": "Palette, feelings, canvas, inspector",
    "↑ ↓": "Next block, in the palette or on the canvas",
    "Enter": "In the palette: add the block",
    "Enter ": "On the canvas: go to the inspector",
    "← →": "Follow a wire to its step, and back",
    "Shift+↑ ↓": "Select several",
    "Ctrl+arrows": "Move the selection",
    "Ctrl+C, X, V": "Copy, cut and paste, between designs too",
    "N": "Add a note",
    "S": "Put the block on the shelf",
    "Space": "On the shelf: turn it on or off",
    "Delete": "Remove the selection",
    "Esc": "Show the game’s own settings",
}
_IN_THE_CARDS_TAB = {
    "Enter": "Type in the cell",
    "Delete": "Clear the cells, or delete whole rows",
    "Ctrl+D": "Fill down",
    "F6": "Leave the cells; with Shift, backwards",
}


class _Box(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        close = Button("Close", self.accept, "primary")
        close.setDefault(True)
        self._foot = row(None, close)


class About(_Box):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "About Playtest Builder")
        picture = Label()
        picture.setPixmap(app_icon().pixmap(72))
        words = column(
            Label("Playtest Builder", "title"),
            Label(f"Version {builder.__version__}, on Qt {qVersion()}", "muted"),
            Label(
                "Design a tabletop game from blocks, and play it at once.\n\n"
                "It opens and saves the game files of boardgameBuilder,\n"
                "whose vocabulary of blocks and feelings it uses."
            ),
        )
        self.setLayout(column(row(column(picture, None), words, spacing=18), self._foot, margin=24))


class Shortcuts(_Box):
    def __init__(self, parent: QWidget, actions: Mapping[str, QAction]) -> None:
        super().__init__(parent, "Keyboard shortcuts")
        everywhere = {
            action.shortcut().toString(QKeySequence.SequenceFormat.NativeText): (
                name.capitalize() if name in ("undo", "redo") else action.iconText().rstrip("…")
            )
            for name, action in actions.items()
            if not action.shortcut().isEmpty()
        }
        lists = row(
            column(Label("Everywhere", "heading"), _listed(everywhere), None),
            column(
                Label("In the Design tab", "heading"),
                _listed(_IN_THE_DESIGN_TAB),
                12,
                Label("In the Cards tab", "heading"),
                _listed(_IN_THE_CARDS_TAB),
                12,
                Label("At the table", "heading"),
                Label("The Play tab shows each key beside what it does."),
                None,
            ),
            spacing=40,
        )
        self.setLayout(column(lists, self._foot, margin=24))


def _listed(keys: Mapping[str, str]) -> QFormLayout:
    form = QFormLayout(verticalSpacing=4, horizontalSpacing=16)
    for key, does in keys.items():
        form.addRow(Label(key, "muted"), Label(does))
    return form
