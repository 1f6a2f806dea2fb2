"""Keeps unsaved work on disk as it is made, and offers back what a killed window left."""

import time

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from builder.data_folder import data_folder
from builder.document import Design
from builder.document.recovery import Recovery
from builder.errors import BuilderError
from builder.games.open_game import open_draft
from builder.ui import notes
from builder.ui.files.file_actions import FileActions
from builder.ui.session import Session

_UNNOTICED_MS = 50
_COOLDOWN_FACTOR = 10
_RECOVER, _DISCARD = "Recover it", "Discard it"


class Drafts(QObject):
    """Each edit is kept at once, unless the file is so large that typing would lag."""

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session = session
        self._window = window
        self._recovery = Recovery(data_folder() / "unsaved")
        self._is_out_of_date = False
        self._failing = False
        self._cooldown = QTimer(self, singleShot=True)
        self._cooldown.timeout.connect(self._catch_up)
        session.changed.connect(self._edited)
        session.file_changed.connect(self._keep)

    def offer_abandoned(self, file_actions: FileActions) -> None:
        drafts = self._recovery.abandoned()
        for draft in drafts:
            name = Design(title=draft.title).name or "your game"
            detail = (
                f"Playtest Builder stopped before “{name}” was saved. "
                f"The work is as it stood on {draft.saved_at:%d %B at %H:%M}."
            )
            if draft is not drafts[-1]:
                detail += (
                    "\n\nMore unsaved work is waiting. If you recover this, "
                    "start Playtest Builder again to get the next."
                )
            question = "Recover your unsaved work?"
            answer = notes.ask(self._window, question, detail, _RECOVER, _DISCARD, cancel="Later")
            if answer == _DISCARD:
                draft.discard()
            elif answer == _RECOVER:
                try:
                    taken = file_actions.take(*open_draft(draft))
                except BuilderError as refusal:
                    notes.tell(self._window, "That could not be recovered", str(refusal))
                    continue
                if taken and self._keep():
                    draft.discard()
                return

    def close(self) -> None:
        self._cooldown.stop()
        self._recovery.close()

    def _edited(self) -> None:
        self._is_out_of_date = True
        if not self._cooldown.isActive():
            self._catch_up()

    def _catch_up(self) -> None:
        if self._is_out_of_date:
            start = time.thread_time()
            self._keep()
            spent = round((time.thread_time() - start) * 1000)
            if spent > _UNNOTICED_MS:
                self._cooldown.start(spent * _COOLDOWN_FACTOR)

    def _keep(self) -> bool:
        session = self._session
        self._is_out_of_date = False
        try:
            self._recovery.keep(session.file, session.design, session.only_copy)
        except BuilderError as failure:
            if not self._failing:
                session.notice.emit(f"No safety copy can be kept, so save often. {failure}")
            self._failing = True
        else:
            self._failing = False
        return not self._failing
