"""Asks for a boardgameBuilder share link."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from builder.document import is_share_link
from builder.ui.widgets import Button, Label, column, row


class LinkDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Open a share link")
        copied = QGuiApplication.clipboard().text().strip()
        self.link = QLineEdit(copied if is_share_link(copied) else "")
        self.link.setAccessibleName("Share link")
        self.link.setPlaceholderText("https://…/#play/…")
        self.link.setMinimumWidth(460)
        accept = Button("Open", self.accept, "primary")
        accept.setDefault(True)
        about = Label("The design is inside the link itself, so nothing is fetched.", "muted")
        buttons = row(None, Button("Cancel", self.reject), accept)
        title = Label("Paste a boardgameBuilder link", "title")
        self.setLayout(column(title, about, self.link, 8, buttons, margin=24))
