"""The Play tab: the table, the bar beneath it and the sidebar, showing a playtest or a replay."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import randrange

from PySide6.QtCore import QElapsedTimer, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QWidget

from builder.blocks.compiled import Compiled
from builder.bots import PERSON
from builder.engine.match import Match
from builder.engine.replay import resume
from builder.tables.tricks.schedule import one_deal_of
from builder.ui.play import recordings
from builder.ui.play.live import LiveGame
from builder.ui.play.moment import Moment
from builder.ui.play.notices import caveats, notice
from builder.ui.play.playback import Playback
from builder.ui.play.playtest import Exits, Playtest
from builder.ui.play.projector import Projector
from builder.ui.play.prompt import ENTER, SPACE
from builder.ui.play.prompt_bar import PromptBar
from builder.ui.play.replay_bar import ReplayBar
from builder.ui.play.scene import Place
from builder.ui.play.seating import USUAL_BOT, SeatingDialog, seated
from builder.ui.play.sidebar import Sidebar
from builder.ui.play.table_view import TableView
from builder.ui.play.worker import WARMING_UP, Worker
from builder.ui.session import Session
from builder.ui.widgets import Button, column, row

_FRAME_MS = 16
_LONGEST_FRAME_MS = 100
"""After a stall the game carries on from where it was, so nobody misses a signal to it."""
_WARM_UP_AFTER_MS = 2000
"""The expert's search is made ready once the cards are down, so that a hint comes at once."""
_TAUGHT = "play/taught"
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class PlayTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._worker = Worker()
        self._lineup: Sequence[str] = ()
        self._contract = ""
        self._compiled: Compiled | None = None
        """The design that the live game was started from; None for a match taken over."""
        self._projector = Projector(self, session, self._worker)
        self._playing = self._closed = False
        self.playback: Playback | None = None
        self.table, self.sidebar = TableView(session.preferences), Sidebar(session.preferences)
        self.bar, self.replay_bar = PromptBar(), ReplayBar()
        whole = column(spacing=0)
        whole.addLayout(row(self.table, self.sidebar, spacing=0), 1)
        whole.addWidget(self.bar)
        whole.addWidget(self.replay_bar)
        self.setLayout(whole)
        self.setFocusProxy(self.table)
        self._clock = QElapsedTimer()
        self.frames = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._warming = QTimer(self, interval=_WARM_UP_AFTER_MS, singleShot=True)
        self._listen()
        self._set_table()

    def _listen(self) -> None:
        session, sidebar, replay_bar = self._session, self.sidebar, self.replay_bar
        sidebar.speed.activated.connect(self.table.setFocus)
        sidebar.pause.clicked.connect(self._toggle_pause)
        sidebar.replay.clicked.connect(self._replay_this_match)
        sidebar.seats.clicked.connect(self._choose_seats)
        sidebar.lights.picked.connect(session.inspect_requested)
        replay_bar.take_over_requested.connect(self._take_over)
        replay_bar.save_requested.connect(self._save_replay)
        replay_bar.next_match_requested.connect(self._projector.open_next_match)
        self._projector.ready.connect(self._show_replay)
        replay_bar.close_requested.connect(self._leave_replay)
        replay_bar.seat.activated.connect(self.table.setFocus)
        replay_bar.all_hands.clicked.connect(self.table.setFocus)
        self.bar.answered.connect(lambda: self.tick(0))
        self.bar.focus_released.connect(self.table.setFocus)
        self.table.card_touched.connect(self._touch_card)
        self.table.seat_touched.connect(self._touch_seat)
        self.frames.timeout.connect(self._frame)
        self._warming.timeout.connect(self._worker.warm_up)
        session.opened.connect(self._set_table)
        session.rules_changed.connect(self._follow_design)

    def playtest(self, seed: int | None = None) -> None:
        """Start the design as it stands, with the last line-up."""
        self._contract = ""
        self._start(seated(self._lineup, self._session.compiled.rules), seed)

    def show_me(self, block: str) -> None:
        self._projector.search(block)
        self._pause()

    def open_replay(self, moment: Moment) -> None:
        self._projector.open_moment(moment)

    def open_log(self, path: Path) -> None:
        self._projector.open_log(path)

    def shut_down(self) -> None:
        self._closed = True
        self.frames.stop()
        self._warming.stop()
        self._worker.shutdown()

    def tick(self, ms: float) -> None:
        """Let so much real time pass, and show the result."""
        if self._closed:
            return  # Qt hides the tab as it quits, when the worker's jobs have been cut short.
        speed = self.sidebar.speed.currentData()
        self._projector.poll()
        if self.playback:
            self.playback.advance(ms * speed)
            self.replay_bar.follow(self.playback, self._projector.next_match is not None)
            scene = self.playback.scene()
        else:
            self.live.advance(ms, speed)
            scene = self.live.scene()
        if name := self._projector.searching:
            why = f"Bots are playing until “{name}” matters."
            why = WARMING_UP if self._worker.warming_up else why
            scene = replace(scene, veil=f"One moment…\n{why}")
        self.table.show_scene(scene)
        self.table.animate(ms)
        if not self.playback:
            self.bar.put(self.live.prompt(scene), self.table.sprites)
        self.sidebar.follow(scene, self.live.paused, not self.playback and self.live.under_way)
        self.sidebar.replay.setEnabled(not self.playback and self.live.game.begun)
        self.sidebar.lights.fade(ms, self.playback.blocks_at_work if self.playback else ())
        self._report()

    def _frame(self) -> None:
        try:
            self.tick(min(self._clock.restart(), _LONGEST_FRAME_MS))
        except Exception:
            self.frames.stop()  # Or the same error would be shown sixty times a second.
            raise

    def _report(self) -> None:
        live, preferences = self.live, self._session.preferences
        playing = live.under_way and not live.paused and not self.playback
        if playing != self._playing:
            self._playing = playing
            self._session.playing_changed.emit(playing)
            if live.controls.has_taught:
                preferences.remember(_TAUGHT, True)

    def _set_table(self) -> None:
        """The design's table with everyone seated, and nothing dealt."""
        self._contract = ""
        self._start(seated(self._lineup, self._session.compiled.rules), deal=False)

    def _start(self, players: Sequence[str], seed: int | None = None, deal: bool = True) -> None:
        compiled = self._session.compiled
        rules = one_deal_of(compiled.rules, self._contract) if self._contract else compiled.rules
        match = Match(rules, randrange(1, 1_000_000) if seed is None else seed)
        game = LiveGame(match, players, compiled.look, self._worker)
        if deal:
            game.next_round()
        self._sit_at(game, self._session.design.name or "Your game", compiled)

    def _sit_at(self, game: LiveGame, title: str, compiled: Compiled | None) -> None:
        exits = Exits(
            play=self.playtest,
            watch=lambda: self._start([USUAL_BOT] * len(game.players)),
            again=self._play_again,
            choose_seats=self._choose_seats,
            replay=self._replay_this_match,
            rate=self._session.feedback_requested.emit,
        )
        teaching = compiled is not None and not self._session.preferences.recall(_TAUGHT, False)
        self.live = Playtest(game, title, exits, self._worker, teaching)
        self._compiled = compiled
        if game.begun and game.match.rules.table.id == "tricks":
            self._warming.start()
        self._leave_replay()

    def _play_again(self) -> None:
        if self._compiled is self._session.compiled:
            self._start(self.live.game.players)
        else:
            self.playtest()

    def _choose_seats(self) -> None:
        rules = self._session.compiled.rules
        self._pause()
        dialog = SeatingDialog(self, rules, seated(self._lineup, rules))
        if dialog.exec():
            self._lineup, self._contract = dialog.players, dialog.contract.currentData()
            if dialog.teach.isChecked():
                self._session.preferences.remember(_TAUGHT, False)
            self._start(self._lineup)
        dialog.deleteLater()

    def _follow_design(self) -> None:
        if self.live.game.begun or self.playback:
            self._explain()
        else:
            self._set_table()

    def _explain(self) -> None:
        """Fills the sidebar with the blocks and the caveats of what is on the table."""
        now, compiled = self._session.compiled, self._compiled
        rules = self.playback.record.rules if self.playback else self.live.game.match.rules
        if self.playback or compiled is None:
            compiled = now if now.rules == rules else None
        if not self.playback:
            self.live.is_the_design = compiled is now
        notices = caveats(compiled) if compiled else []
        if compiled is not now and not self.playback:
            restart = Button("Play the design as it is now", self.playtest)
            notices.insert(0, notice("caution", "The design differs from this game.", restart))
        elif compiled is not now:
            notices.insert(0, notice("note", "This replay keeps the rules that it was played by."))
        self.sidebar.set_notices(notices)
        self.sidebar.stand(rules, compiled.wires if compiled else {})

    def _show_replay(self, playback: Playback) -> None:
        self._pause()
        self.replay_bar.load(playback)
        self._switch_to(playback)

    def _leave_replay(self) -> None:
        self._switch_to(None)

    def _switch_to(self, playback: Playback | None) -> None:
        self.playback = playback
        self._projector.forget()
        self.bar.setVisible(playback is None)
        self.replay_bar.setVisible(playback is not None)
        self._explain()
        if self.isVisible():
            self.table.setFocus()
            self.frames.start()
        self.tick(0)

    def _replay_this_match(self) -> None:
        self._show_replay(recordings.of_game(self.live.game, self.live.title))

    def _take_over(self) -> None:
        if playback := self.playback:
            seats = range(playback.record.rules.players)
            players = [PERSON if seat == playback.anchor else USUAL_BOT for seat in seats]
            match = resume(playback.record, playback.position)
            self._sit_at(LiveGame(match, players, playback.look, self._worker), "this match", None)
            self._pause()

    def _save_replay(self) -> None:
        if self.playback:
            self._projector.save(self.playback)

    def _pause(self) -> None:
        self.live.paused = self.live.under_way
        self.tick(0)

    def _toggle_pause(self) -> None:
        self.live.toggle_pause()
        self.tick(0)

    def _touch_card(self, place: Place) -> None:
        if not self.playback and not self.live.paused:
            self.live.controls.touch_card(place)
            self.tick(0)

    def _touch_seat(self, seat: int) -> None:
        if not self.playback and not self.live.paused:
            self.live.controls.touch_seat(seat)
            self.tick(0)

    def _press(self, key: str) -> bool:
        if key in ("+", "=", "-"):
            self.sidebar.change_speed(-1 if key == "-" else +1)
        elif self.playback:
            return self.replay_bar.press(key)
        elif key == "P":
            self.live.toggle_pause()
        elif not self.bar.press(key):
            keys = self.live.scene().marks.keys
            place = next((place for place in keys if keys[place] == key), None)
            if place is None:
                return key in (ENTER, SPACE) and self.table.touch_pointed()
            self._touch_card(place)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = QKeySequence(event.key()).toString().replace("Return", ENTER)
        held = event.isAutoRepeat() and not self.playback
        if event.modifiers() & _COMMAND_KEYS or held or not self._press(key):
            event.ignore()
        self.tick(0)

    def showEvent(self, event: QShowEvent) -> None:
        self._clock.start()
        self.frames.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self.frames.stop()
        self._pause()
