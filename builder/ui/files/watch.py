"""Notices when another program changes the open file."""

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from builder.ui.session import Session

_SETTLE_MS = 200


class Watch(QObject):
    changed = Signal()
    """`outdated` has changed."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.outdated = False
        self._watcher = QFileSystemWatcher(self)
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._look)
        self._watcher.fileChanged.connect(self._stirred)
        self._watcher.directoryChanged.connect(self._stirred)
        session.file_changed.connect(self._look)
        self._look()

    def dismiss(self) -> None:
        self._set(False)

    def _stirred(self) -> None:
        self._settle.start()

    def _look(self) -> None:
        """Many editors save by replacing the file, which ends a watch: so it is set afresh."""
        file = self._session.file
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        if file.path is None or file.is_bundled:
            self._set(False)
            return
        target = file.path if file.path.exists() else file.path.parent
        if target.exists():
            self._watcher.addPath(str(target))
        self._set(file.changed_on_disk())

    def _set(self, outdated: bool) -> None:
        if outdated != self.outdated:
            self.outdated = outdated
            self.changed.emit()
