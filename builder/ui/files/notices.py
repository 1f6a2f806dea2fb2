"""Notices about the open file, under the header: its warnings, its lock and outside changes."""

from functools import partial

from builder.ui import notes
from builder.ui.design import changes
from builder.ui.files.file_actions import FileActions
from builder.ui.files.watch import FileWatch
from builder.ui.live_column import LiveColumn, Recipe
from builder.ui.notes import Offer, banner
from builder.ui.session import Session


class FileNotices(LiveColumn):
    def __init__(self, session: Session, file_actions: FileActions) -> None:
        super().__init__(spacing=4, margin=6, snug=True)
        self._session = session
        self._file_actions = file_actions
        self._warnings = session.file.warnings
        self.watch = FileWatch(session, self)
        self.watch.changed.connect(self._follow)
        session.opened.connect(self._opened)
        session.changed.connect(self._follow)
        self._follow()

    def _opened(self) -> None:
        self._warnings = self._session.file.warnings

    def _follow(self) -> None:
        session = self._session
        lines: list[Recipe] = []
        if self.watch.outdated:
            text = f"Another program has changed {session.file.name}. Save will ask first."
            reload = Offer("Load that version", self._file_actions.open, (session.file.path,))
            lines.append(
                partial(banner, "alarm", text, reload, Offer("Keep mine", self.watch.keep_mine))
            )
        if self.watch.missing:
            text = f"{session.file.name} has been deleted or moved. The design is still open here."
            lines.append(
                partial(banner, "alarm", text, Offer("Save it again", self._file_actions.save))
            )
        if self._warnings:
            first, more = self._warnings[0][:240], len(self._warnings) - 1
            offers = [Offer(f"Read all {more + 1}", self._read_warnings)] if more else []
            lines.append(partial(banner, "caution", first, *offers, Offer("OK", self._dismiss)))
        if session.design.locked:
            unlock = Offer("Develop further", changes.develop_further, (session,))
            text = (
                "This design is marked complete. You can play it and export it, but not change it."
            )
            lines.append(partial(banner, "note", text, unlock))
        self.describe(lines)

    def _read_warnings(self) -> None:
        listed = "\n\n".join(self._warnings)
        notes.tell(self, f"On opening {self._session.file.name}", listed)

    def _dismiss(self) -> None:
        self._warnings = ()
        self._follow()
