"""Notices when another program changes, moves or deletes the open file."""

from contextlib import suppress

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from builder.document import BadFile
from builder.document.storage import read_bytes
from builder.ui.session import Session

_DELAY_MS = 200
_POLL_MS = 1500
"""No event tells of a folder that is moved, or of a disk that is pulled out."""


class FileWatch(QObject):
    changed = Signal()
    """`outdated` or `missing` has changed."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.outdated = self.missing = False
        self._declined: bytes | None = None
        self._watcher = QFileSystemWatcher(self)
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self._check)
        self._watcher.fileChanged.connect(self._check_soon)
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._check_it_is_there)
        self._poll.start()
        session.file_changed.connect(self._refresh)
        self._only_copy = False
        self._refresh()

    def keep_mine(self) -> None:
        """That version is not offered again, but a later one is."""
        self._declined = self._on_disk()
        self._session.keep_own()

    def _check_soon(self) -> None:
        self._delay.start()

    def _check_it_is_there(self) -> None:
        if self._session.file.missing_on_disk() != self.missing:
            self._check_soon()

    def _check(self) -> None:
        if self._session.only_copy != self._only_copy:
            self._session.file_changed.emit()
        else:
            self._refresh()

    def _refresh(self) -> None:
        """Many editors save by replacing the file, which ends a watch: so it is set afresh."""
        file = self._session.file
        if watched := self._watcher.files():
            self._watcher.removePaths(watched)
        self._only_copy = self._session.only_copy
        if not self._only_copy:
            self._declined = None
        missing = file.missing_on_disk()
        if file.path is None or missing or file.is_bundled:
            self._set(False, missing)
            return
        self._watcher.addPath(str(file.path))
        self._set(file.changed_on_disk() and self._on_disk() != self._declined, False)

    def _on_disk(self) -> bytes:
        with suppress(BadFile):
            if path := self._session.file.path:
                return read_bytes(path)
        return b""

    def _set(self, outdated: bool, missing: bool) -> None:
        if (outdated, missing) != (self.outdated, self.missing):
            self.outdated, self.missing = outdated, missing
            self.changed.emit()
