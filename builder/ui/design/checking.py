"""The file's own steps beside the rules that we play, for its designer to check and confirm."""

from PySide6.QtWidgets import QDialog, QWidget

from builder.catalog import GAMES
from builder.document.own_text import own_text
from builder.document.parts import HOW_TO_PLAY
from builder.export import as_rich_text
from builder.export.own_words import prose
from builder.export.page import Page
from builder.export.steps import numbered_steps
from builder.ui import theme
from builder.ui.design import changes
from builder.ui.session import Session
from builder.ui.text_view import TextView
from builder.ui.widgets import Button, Label, column, row

_ADVICE = (
    "Where they differ, change a block or a setting in the main window: the right side follows. "
    "Confirming puts our blocks on your canvas, and takes off those of yours that are idle."
)


class CheckingDialog(QDialog):
    """It leaves the window free, so that what differs can be set while it is open."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self.setWindowTitle("Check our rules against yours")
        self.theirs, self.ours = TextView("Your file's steps"), TextView("The rules that we play")
        confirm = Button("They match: this is my game", self._confirm, "primary")
        sides = row(self.theirs, self.ours, spacing=12)
        whole = column(Label(_ADVICE, "muted", True), margin=16, spacing=10)
        whole.addLayout(sides, 1)
        whole.addLayout(row(None, Button("Not yet", self.reject), confirm))
        self.setLayout(whole)
        self.resize(940, 560)
        self._follow()
        session.changed.connect(self._follow)
        session.opened.connect(self.reject)

    def _follow(self) -> None:
        design, compiled = self._session.design, self._session.compiled
        steps = (
            design.section(HOW_TO_PLAY) or own_text(design) or "Your file has no rules in words."
        )
        sides = (
            (self.theirs, "Your file", steps),
            (self.ours, f"Our {GAMES[design.game].name}", numbered_steps(compiled)),
        )
        for view, title, markdown in sides:
            page = Page(title, "", (), tuple(prose(markdown)), compiled.look)
            view.setHtml(as_rich_text(page, theme.colours()))

    def _confirm(self) -> None:
        changes.claim(self._session)
        self.accept()
