"""Says when How to play is missing or no longer matches the rules, and offers to write it."""

from hashlib import sha256

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressDialog, QWidget

from builder.document.parts import HOW_TO_PLAY
from builder.export import Opened, export_jobs, prose_drift, with_rewritten_prose
from builder.ui.export.runner import Runner
from builder.ui.notes import banner
from builder.ui.session import LOCKED_NOTICE, Session
from builder.ui.widgets import Button, Label, column

_TIP = "Write How to play, Players and Time from the rules. Undo brings your words back."
_KEEP_TIP = "Say no more about it until the rules or these words change."
_UNWRITTEN = "Your file has no How to play yet. It can be written from the rules."
_MOST_REMEMBERED = 100


class ProseBanner(QWidget):
    """It takes no room while the prose matches."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.runner = Runner(self)
        self._waiting: QProgressDialog | None = None
        self._words = Label(wrap=True)
        self._button = Button("Rewrite it", self._time_the_game, glyph="pencil", tip=_TIP)
        self._keep = Button("Keep mine", self._accept, tip=_KEEP_TIP)
        self._panel = banner("caution", self._words, self._button, self._keep)
        self.setLayout(column(self._panel))
        self.runner.finished.connect(self._rewrite)
        self.runner.failed.connect(self._show_failure)
        session.rules_changed.connect(self._stop)
        session.changed.connect(self._follow)
        session.preferences.changed.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        if not self.isVisible():
            return
        design, concern = self._session.design, self._concern()
        self._panel.setVisible(bool(concern))
        self._words.setText(f"{concern} {LOCKED_NOTICE}" if design.locked else concern)
        written = design.section(HOW_TO_PLAY)
        self._button.rename("Rewrite it" if written else "Write it")
        self._button.setEnabled(not design.locked)
        self._keep.rename("Keep mine" if written else "Not now")

    def _concern(self) -> str:
        session = self._session
        if session.design.stand_in or self._fingerprint() in self._accepted():
            return ""
        if not session.design.section(HOW_TO_PLAY):
            return _UNWRITTEN
        opened = Opened.of(session.file).design
        return str(prose_drift(session.design, session.compiled, opened) or "")

    def _fingerprint(self) -> str:
        """Of these words beside these rules."""
        design, compiled = self._session.design, self._session.compiled
        rules = [sentence.text for sentence in compiled.sentences]
        pair = design.section(HOW_TO_PLAY), design.fact("Players"), compiled.rules.players, rules
        return sha256(ascii(pair).encode()).hexdigest()[:16]

    def _accepted(self) -> list[str]:
        return self._session.preferences.prose_accepted.split()

    def _accept(self) -> None:
        accepted = [*self._accepted(), self._fingerprint()][-_MOST_REMEMBERED:]
        self._session.preferences.prose_accepted = " ".join(accepted)

    def _time_the_game(self) -> None:
        """The window waits meanwhile, so that Save cannot write the old words by mistake."""
        self._stop()
        self.runner.start(export_jobs.time_the_game, self._session.design)
        self._waiting = QProgressDialog("Timing the game…", "Cancel", 0, 0, self)
        self._waiting.setWindowTitle("How to play")
        self._waiting.setWindowModality(Qt.WindowModality.WindowModal)
        self._waiting.canceled.connect(self._stop)
        self._waiting.rejected.connect(self._stop)
        self._waiting.show()

    def _stop(self) -> None:
        self.runner.stop()
        if waiting := self._waiting:
            self._waiting = None
            waiting.reset()
            waiting.deleteLater()

    def _rewrite(self, minutes: float) -> None:
        self._stop()
        session = self._session
        design = with_rewritten_prose(session.design, minutes, Opened.of(session.file))
        if session.edit("Rewrite How to play", design):
            session.notice.emit("How to play, Players and Time now match the rules.")

    def _show_failure(self, why: str) -> None:
        self._stop()
        self._words.setText(why)
