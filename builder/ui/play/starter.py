"""Starts live games: who sits where, which round is practised, and whether a lesson is due."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from builder.blocks.compiled import Compiled
from builder.lab.background import Worker
from builder.live.host import USUAL_BOT, Clock, Host, new_match
from builder.live.playback import Playback
from builder.live.seating import GameSetup
from builder.ui.play import playtest
from builder.ui.play.playtest import Playtest
from builder.ui.play.seating import SeatingDialog
from builder.ui.session import Session
from builder.ui.widgets import run_dialog


class Starter(QObject):
    """`commands` are those of a `Playtest` that do not start another game."""

    started = Signal()
    """`live` is another game."""

    def __init__(
        self,
        tab: QWidget,
        session: Session,
        worker: Worker,
        clock: Clock,
        commands: Mapping[str, Callable[[], object]],
    ) -> None:
        super().__init__(tab)
        self._tab, self._session, self._worker, self._clock = tab, session, worker, clock
        self._commands = {
            **commands,
            playtest.PLAY: self.play,
            playtest.WATCH: self._watch,
            playtest.PLAY_AGAIN: self._play_again,
        }
        self._lineup: Sequence[str] = ()
        self._practice = ""
        self.live: Playtest
        self.setup: GameSetup
        self.compiled: Compiled | None = None
        """The design that the live game was started from; None for a match taken over."""

    def play(self, seed: int | None = None, deal: bool = True) -> None:
        """The design as it stands, with the last line-up."""
        self._practice = ""
        self._start(GameSetup(self._session.compiled.rules).seated(self._lineup), seed, deal)

    def try_out(self, compiled: Compiled) -> None:
        """Another version, which leaves the design as it is."""
        self._practice = ""
        self._start(GameSetup(compiled.rules).seated(self._lineup), compiled=compiled)

    def choose_seats(self) -> None:
        setup = GameSetup(self._session.compiled.rules)
        dialog = SeatingDialog(self._tab, setup, setup.seated(self._lineup))
        dialog.teach.setChecked(self._lesson_is_due(setup))
        if run_dialog(dialog):
            self._lineup, self._practice = dialog.players, dialog.practice.currentData()
            if key := _lesson_key(setup):
                self._session.preferences.remember(key, not dialog.teach.isChecked())
            self._start(self._lineup)

    def take_over(self, playback: Playback) -> None:
        match, players = playback.taken_over()
        host = Host(match, players, playback.look, self._clock, self._worker)
        self._make_live(host, "this match", None)

    def remember_the_lesson(self) -> None:
        """If it has been given by now."""
        if self.live.teaching and self.live.host.people and self.live.host.reveals:
            self._session.preferences.remember(_lesson_key(self.setup), True)

    def _watch(self) -> None:
        self._start([USUAL_BOT] * len(self.live.host.players))

    def _play_again(self) -> None:
        if self.compiled is self._session.compiled:
            self._start(self.live.host.players)
        else:
            self.play()

    def _start(
        self,
        players: Sequence[str],
        seed: int | None = None,
        deal: bool = True,
        compiled: Compiled | None = None,
    ) -> None:
        compiled = compiled or self._session.compiled
        match = new_match(GameSetup(compiled.rules).rules_for(self._practice), seed)
        host = Host(match, players, compiled.look, self._clock, self._worker)
        if deal:
            host.next_round()
        self._make_live(host, self._session.design.name or "Your game", compiled)

    def _make_live(self, host: Host, title: str, compiled: Compiled | None) -> None:
        self.setup, self.compiled = GameSetup(host.rules), compiled
        teaching = compiled is not None and self._lesson_is_due(self.setup)
        self.live = Playtest(host, title, self._commands, self._worker, teaching)
        self.started.emit()

    def _lesson_is_due(self, setup: GameSetup) -> bool:
        key = _lesson_key(setup)
        return bool(key) and not self._session.preferences.recall(key, False)


def _lesson_key(setup: GameSetup) -> str:
    """The preference for whether the table's lesson was given or declined, if it has one."""
    return f"play/{setup.lesson.id}" if setup.lesson else ""
