"""A drop-down of the versions that the design can be set against."""

from collections.abc import Callable

from builder.catalog import GAMES
from builder.document import Design
from builder.errors import BuilderError
from builder.games.open_game import open_game
from builder.lab.versions import last_version
from builder.ui import notes
from builder.ui.files import choosers
from builder.ui.lab.monitor import Monitor
from builder.ui.lab.picker import LabPicker
from builder.ui.session import Session

_SAVED, _EARLIER, _ITERATED, _FILE = "saved", "earlier", "iterated", "file"


class VersionPicker(LabPicker):
    def __init__(self, session: Session, on_pick: Callable[[], object] = lambda: None) -> None:
        super().__init__("Compare with", {}, on_pick)
        self._session, self._monitor = session, Monitor.of(session)

    def refresh(self) -> None:
        choices = {_SAVED: "the file as saved"}
        if self._monitor.earlier:
            choices[_EARLIER] = "the design before your edit"
        if self._session.design.turn:
            choices[_ITERATED] = "the blocks of the last Iterate"
        games = {game.id: game.name for game in GAMES.values()}
        self.offer({**choices, **games, _FILE: "another file…"})

    @property
    def asks_for_a_file(self) -> bool:
        return bool(self.value == _FILE)

    def version(self) -> tuple[str, Design] | None:
        """With its name. None if a file was asked for, and not given or not read."""
        session, picked, name = self._session, self.value, self.currentText()
        if picked == _FILE:
            path = choosers.to_open(self, "Compare with", session.folder)
            try:
                return (path.name, open_game(path).design) if path else None
            except BuilderError as error:
                notes.tell(self, "That file cannot be compared", str(error))
                return None
        if picked in GAMES:
            return name, open_game(picked).design
        if picked == _EARLIER and self._monitor.earlier:
            return name, self._monitor.earlier.design
        saved = session.file.design
        return name, last_version(session.design, saved) if picked == _ITERATED else saved
