"""The base of the Lab's pages."""

from collections.abc import Callable
from functools import partial
from json import dumps
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QWidget,
)

from builder.document import write_atomically
from builder.ui.files.saving import ask_to_save
from builder.ui.lab.monitor import Monitor
from builder.ui.session import Session
from builder.ui.widgets import Button


class LabPage(QWidget):
    """It is brought up to date only while it can be seen."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.monitor = session, Monitor.of(session)
        self.monitor.changed.connect(self.refresh_if_seen)
        session.changed.connect(self.refresh_if_seen)

    def refresh(self) -> None:
        raise NotImplementedError

    def refresh_if_seen(self) -> None:
        if self.isVisible():
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def save(self, name: str, data: bytes) -> None:
        suggested = self.session.folder / self.session.file_name(name)
        ask_to_save(self, self.session, "Save as", suggested, partial(write_atomically, data=data))

    def save_buttons(
        self, name: str, found: Callable[[], Any], as_csv: Callable[[Any], bytes]
    ) -> list[Button]:
        """Buttons that save whatever `found` gives, as CSV and as JSON."""

        def as_json() -> bytes:
            return dumps(found().to_json(), indent=2).encode()

        return [
            Button("Save CSV", lambda: self.save(f"{name}.csv", as_csv(found())), glyph="export"),
            Button("Save JSON", lambda: self.save(f"{name}.json", as_json()), glyph="export"),
        ]
