"""Says when How to play no longer matches the rules, and offers to rewrite it."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from builder.export import errands, prose_drift, with_rewritten_prose
from builder.ui.export.runner import Runner
from builder.ui.session import LOCKED_NOTICE, Session
from builder.ui.widgets import Button, Glyph, Label, Panel, column, row

_OFFER = "Rewrite it"
_TIP = "Write How to play, Players and Time from the rules. Undo brings your words back."


class ProseBanner(QWidget):
    """It takes no room while the prose matches."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.runner = Runner(self)
        self._words = Label(wrap=True)
        self._button = Button(_OFFER, self._time_the_game, glyph="pencil", tip=_TIP)
        line = row(4, Glyph("info", "warning"), margin=8)
        line.addWidget(self._words, 1)
        line.addWidget(self._button)
        self._panel = Panel("caution", line)
        self.setLayout(column(self._panel))
        self.runner.finished.connect(self._rewrite)
        self.runner.failed.connect(self._give_up)
        session.rules_changed.connect(self.runner.stop)
        session.rules_changed.connect(self._follow)
        session.changed.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        if not self.isVisible():
            return
        session = self._session
        drift = prose_drift(session.design, session.compiled, session.file.design)
        self._panel.setVisible(drift is not None)
        self._words.setText(str(drift or ""))
        self._button.setText("Timing the game…" if self.runner.busy else _OFFER)
        self._button.setEnabled(not (self.runner.busy or session.design.locked))
        if drift and session.design.locked:
            self._words.setText(f"{drift} {LOCKED_NOTICE}")

    def _time_the_game(self) -> None:
        self.runner.start(errands.time_the_game, self._session.design)
        self._follow()

    def _rewrite(self, minutes: float) -> None:
        session = self._session
        if session.edit("Rewrite How to play", with_rewritten_prose(session.design, minutes)):
            session.notice.emit("How to play, Players and Time now match the rules.")
        self._follow()

    def _give_up(self, why: str) -> None:
        self._follow()
        self._words.setText(why)
