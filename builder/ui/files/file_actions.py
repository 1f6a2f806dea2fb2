"""File actions: every way of opening, saving and leaving a design."""

from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from builder.document import (
    PLAYTEST_KEY_NOTICE,
    ChangedOnDisk,
    DamagedState,
    Design,
    GameFile,
    keeping_replaced,
    share_link,
)
from builder.errors import BuilderError
from builder.games.open_game import new_game, open_game, restore_settings
from builder.ui import notes
from builder.ui.files import choosers
from builder.ui.files.recent import forget_file, remember_file
from builder.ui.session import Session

_TOLD_OF_OUR_KEY = "told-of-playtest-key"
_STALE = "Its How to play no longer matches the rules: the Rules tab can rewrite it."
_SAVE, _SAVE_AS, _DISCARD, _REPLACE = "Save", "Save As…", "Don’t save", "Replace it"
_SAVE_MINE, _DISCARD_MINE = "Save mine as…", "Discard mine"


class FileActions:
    def __init__(self, session: Session, window: QWidget) -> None:
        self._session = session
        self._window = window

    def may_leave(self) -> bool:
        """Asks about unsaved changes. False means that the design must stay open."""
        session = self._session
        if not session.modified:
            return True
        name, file = session.design.name or "your game", session.file
        if session.only_copy:
            fate = (
                "has been deleted or moved" if file.missing_on_disk() else "holds another version"
            )
            question = f"Save “{name}”?"
            detail = f"{file.name} {fate}, so this may be the only copy."
        else:
            question, detail = f"Save the changes to “{name}”?", "Otherwise they will be lost."
        answer = notes.ask(self._window, question, detail, _SAVE, _DISCARD)
        return self.save() if answer == _SAVE else answer == _DISCARD

    def _may_leave_for(self, file: GameFile) -> bool:
        """Never offers to save over the very version that is about to be loaded."""
        session, path = self._session, file.path
        reloading = path and session.file.is_at(path) and session.file.changed_on_disk()
        if not (path and reloading and session.modified):
            return self.may_leave()
        question = f"Load the other version of {file.name}?"
        detail = "The version in this window will be lost, unless you save it as another file."
        answer = notes.ask(self._window, question, detail, _SAVE_MINE, _DISCARD_MINE)
        if answer == _SAVE_MINE:
            return self._save_near(path.with_name(f"{path.stem}-mine.md"))
        return answer == _DISCARD_MINE

    def take(self, file: GameFile, unsaved: Design | None = None) -> bool:
        if not self._may_leave_for(file):
            return False
        if file.changed_on_disk() and unsaved is None and file.path:
            return self.open(file.path)  # Leaving has just saved over the file that was read.
        self._session.open(file, unsaved)
        self.remember()
        return True

    def remember(self) -> None:
        file = self._session.file
        if file.path is not None and not file.is_bundled:
            remember_file(self._session.preferences, file.path)

    def new(self, game: str) -> None:
        self.take(new_game(game))

    def browse(self) -> None:
        if path := choosers.to_open(self._window, "Open a game", self.folder()):
            self.open(path)

    def open(self, source: Path | str, without_state: bool = False) -> bool:
        """`source` is a path, a bundled game's name or a share link."""
        try:
            return self.take(open_game(source, without_state=without_state))
        except DamagedState as damage:
            offer = "Open the prose and block list"
            detail = f"{damage}\n\nThe rest can still be read. The damaged file is left as it is."
            if notes.ask(self._window, "This file’s saved state is damaged", detail, offer):
                return self.open(source, without_state=True)
        except BuilderError as refusal:
            if isinstance(source, Path) and not source.exists():
                forget_file(self._session.preferences, source)
            notes.tell(self._window, "That could not be opened", str(refusal))
        return False

    def save(self) -> bool:
        file = self._session.file
        return self._write(file.path) if file.path and not file.needs_path else self.save_as()

    def save_as(self) -> bool:
        session = self._session
        return self._save_near(self.folder() / session.file.suggested_name(session.design))

    def _save_near(self, suggested: Path) -> bool:
        path = choosers.to_save(self._window, suggested)
        return path is not None and self._write(path)

    def _write(self, path: Path, overwrite: bool = False) -> bool:
        from builder.export import prose_drift
        from builder.export.file_prose.authorship import Opened

        session = self._session
        drift = prose_drift(session.design, session.compiled, Opened.of(session.file).design)
        try:
            with keeping_replaced(path, session.file) as replaced:
                remarks = list(session.file.save(session.design, path, overwrite))
        except ChangedOnDisk as conflict:
            question = "Another program has changed this file"
            answer = notes.ask(self._window, question, str(conflict), _SAVE_AS, _REPLACE)
            return (
                self._write(path, True) if answer == _REPLACE else bool(answer) and self.save_as()
            )
        except BuilderError as failure:
            detail = f"{failure}\n\nYour design is still open."
            return bool(notes.ask(self._window, "Not saved", detail, _SAVE_AS)) and self.save_as()
        self.remember()
        session.mark_saved()
        warnings = [*choosers.misnamed(path, ".md", ".markdown", ".txt"), *replaced]
        told = session.preferences.recall(_TOLD_OF_OUR_KEY, False)
        if not told and session.file.uses_playtest_key(session.design):
            session.preferences.remember(_TOLD_OF_OUR_KEY, True)
            remarks.append(PLAYTEST_KEY_NOTICE)
        if remarks:
            notes.tell(self._window, f"Saved {session.file.name}", "\n\n".join(remarks + warnings))
        else:
            stale = [_STALE] if drift else []
            session.notice.emit(" ".join([f"Saved {session.file.name}.", *warnings, *stale]))
        return True

    def restore_settings(self) -> None:
        session = self._session
        path = choosers.to_open(self._window, "Restore settings from", self.folder())
        if path is None:
            return
        try:
            restored = restore_settings(session.design, path)
        except BuilderError as refusal:
            notes.tell(self._window, "No settings were restored", str(refusal))
            return
        if session.edit("Restore settings", restored):
            session.notice.emit(f"The playtest settings are now those of {path.name}.")

    def copy_share_link(self) -> None:
        QGuiApplication.clipboard().setText(share_link(self._session.design))
        self._session.notice.emit(
            "Link copied. It carries the blocks, answers and feelings, but no settings or prose."
        )

    def folder(self) -> Path:
        return choosers.first_folder(self._session.preferences)
