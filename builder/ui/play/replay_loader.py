"""Gets a replay ready, from a file or from a search, and tells the person when it cannot."""

from concurrent.futures import Executor, Future
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from builder.engine.log import LogLine
from builder.errors import BuilderError
from builder.lab.moments import find_moment
from builder.live import recordings
from builder.live.playback import Playback
from builder.ui.files.saving import ask_to_save
from builder.ui.notes import tell
from builder.ui.replay_point import ReplayPoint
from builder.ui.session import Session


class ReplayLoader(QObject):
    ready = Signal(object)
    """With the `Playback`."""

    def __init__(self, tab: QWidget, session: Session, worker: Executor) -> None:
        super().__init__(tab)
        self._tab, self._session, self._worker = tab, session, worker
        self._search: tuple[str, str, Future[tuple[list[LogLine], int] | None]] | None = None
        self.next_match: tuple[Path, int] | None = None
        """Where the match is that follows the one on show, if it came from a longer log."""

    @property
    def searching(self) -> str:
        """The name of the block for which a moment is being sought."""
        return self._search[0] if self._search else ""

    def open_moment(self, moment: ReplayPoint) -> None:
        self.ready.emit(
            recordings.of_lines(
                moment.events, moment.at, moment.caption, self._session.compiled.look
            )
        )

    def open_log(self, path: Path, index: int = 0) -> None:
        try:
            playback, more = recordings.of_file(path, index)
        except BuilderError as error:
            tell(self._tab, "This replay cannot be opened", str(error))
            return
        self.ready.emit(playback)
        self.next_match = (path, index + 1) if more else None

    def open_next_match(self) -> None:
        if self.next_match:
            self.open_log(*self.next_match)

    def search(self, block: str) -> None:
        compiled = self._session.compiled
        texts = {id_: wire.text for id_, wire in compiled.wires.items()}
        texts |= {wire.id: wire.text for wire in compiled.house_rules}
        future = self._worker.submit(find_moment, compiled.rules, block)
        self._search = compiled.name_of(block), texts.get(block, ""), future

    def poll(self) -> None:
        if self._search is None or not self._search[2].done():
            return
        (name, rule, future), self._search = self._search, None
        if found := future.result():
            self.open_moment(ReplayPoint(*found, f"“{name}” at work. {rule}"))
        else:
            self._session.notice.emit(f"“{name}” decided nothing in the matches that bots played.")

    def forget(self) -> None:
        self._search = self.next_match = None

    def save(self, playback: Playback) -> None:
        suggested, write = self._session.folder / "replay.jsonl", partial(recordings.save, playback)
        ask_to_save(self._tab, self._session, "Save the replay", suggested, write)
