"""The Play tab: the table, the bar beneath it and the sidebar, showing a playtest or a replay."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from builder.document import Design
from builder.games import compile_design
from builder.lab.background import WARMING_UP, Worker
from builder.live import recordings
from builder.live.host import Clock, real_time
from builder.live.playback import Playback
from builder.tables.frame import Frame, PromptButton, Veil
from builder.ui.notes import notice
from builder.ui.play import playtest
from builder.ui.play.caveats import caveats
from builder.ui.play.keys import key_name
from builder.ui.play.lights import rules_behind, rules_of
from builder.ui.play.playtest import Playtest
from builder.ui.play.prompt_bar import PromptBar
from builder.ui.play.replay_bar import ReplayBar
from builder.ui.play.replay_loader import ReplayLoader
from builder.ui.play.selection import Selection
from builder.ui.play.sidebar import Sidebar
from builder.ui.play.sounds import TableSounds
from builder.ui.play.starter import Starter
from builder.ui.play.table_view import TableView
from builder.ui.replay_point import ReplayPoint
from builder.ui.session import Session
from builder.ui.widgets import Button, Stretched, column, row

_Touched = TypeVar("_Touched")
_FRAME_MS = 16
_LONGEST_FRAME_MS = 250
"""After a stall, a replay and any moving piece carry on from where they were."""
_WARM_UP_AFTER_MS = 2000
"""The expert's search is made ready once the cards are down, so that a hint comes at once."""


class PlayTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._worker = Worker()
        commands = {
            playtest.CHOOSE_SEATS: self._choose_seats,
            playtest.REPLAY: self._replay_this_match,
            playtest.RATE: session.feedback_requested.emit,
        }
        self._starter = Starter(self, session, self._worker, lambda: self.clock(), commands)
        self._loader = ReplayLoader(self, session, self._worker)
        self._playing = self._closed = False
        self.playback: Playback | None = None
        self.table, self.sidebar = TableView(session.preferences), Sidebar(session.preferences)
        self.bar, self.replay_bar = PromptBar(), ReplayBar()
        self.sounds = TableSounds(session.preferences)
        self._last_shown: Frame | None = None
        upper = Stretched(row(self.table, self.sidebar, spacing=0))
        self.setLayout(column(upper, self.bar, self.replay_bar, spacing=0))
        self.setFocusProxy(self.table)
        self.clock: Clock = real_time
        self._ticked_at = self.clock()
        self.frames = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._warming = QTimer(self, interval=_WARM_UP_AFTER_MS, singleShot=True)
        self._connect_signals()
        self._show_undealt()

    @property
    def live(self) -> Playtest:
        return self._starter.live

    def _connect_signals(self) -> None:
        session, sidebar, replay_bar = self._session, self.sidebar, self.replay_bar
        sidebar.speed.activated.connect(self.table.setFocus)
        sidebar.pause.clicked.connect(self._toggle_pause)
        sidebar.replay.clicked.connect(self._replay_this_match)
        sidebar.seats.clicked.connect(self._choose_seats)
        sidebar.lights.picked.connect(session.inspect_requested)
        replay_bar.take_over_requested.connect(self._take_over)
        replay_bar.save_requested.connect(self._save_replay)
        replay_bar.next_match_requested.connect(self._loader.open_next_match)
        self._starter.started.connect(self._show_new_game)
        self._loader.ready.connect(self._show_replay)
        replay_bar.close_requested.connect(self._leave_replay)
        replay_bar.seat.activated.connect(self.table.setFocus)
        replay_bar.all_hands.clicked.connect(self.table.setFocus)
        self.bar.pressed.connect(self._press_button)
        self.bar.focus_released.connect(self.table.setFocus)
        self.table.piece_touched.connect(lambda piece: self._touch(Selection.touch_piece, piece))
        self.table.piece_lifted.connect(self._lift_piece)
        self.table.piece_dropped.connect(self._drop_piece)
        self.table.seat_touched.connect(lambda seat: self._touch(Selection.touch_seat, seat))
        self.table.cell_touched.connect(lambda cell: self._touch(Selection.touch_cell, cell))
        self.frames.timeout.connect(self._frame)
        self._warming.timeout.connect(lambda: self._worker.warm_up(self._starter.setup.warm_up))
        session.opened.connect(self._show_undealt)
        session.rules_changed.connect(self._follow_design)

    def playtest(self, seed: int | None = None) -> None:
        self._starter.play(seed)

    def try_out(self, design: Design) -> None:
        self._starter.try_out(compile_design(design))

    def show_me(self, block: str) -> None:
        self._loader.search(block)
        self._pause()

    def open_replay(self, moment: ReplayPoint) -> None:
        self._loader.open_moment(moment)

    def open_log(self, path: Path) -> None:
        self._loader.open_log(path)

    def shut_down(self) -> None:
        self._closed = True
        self.frames.stop()
        self._warming.stop()
        self._worker.shutdown()
        self.sounds.speaker.close()

    def tick(self) -> None:
        """Catch up with the clock, and show the result."""
        if self._closed:
            return  # Qt hides the tab as it quits, when the worker's jobs have been cut short.
        self._loader.poll()
        now, live, playback = self.clock(), self.live, self.playback
        ms, self._ticked_at = min(now - self._ticked_at, _LONGEST_FRAME_MS), now
        live.host.speed = speed = self.sidebar.speed.currentData()
        live.selection.advance(ms)
        live.screen.advance(ms)
        if self._session.preferences.play_forced_cards and not (playback or live.host.paused):
            live.selection.play_if_forced()
        live.host.tick()
        live.hold_clock(self.table.is_grabbing)
        if playback:
            playback.advance(ms * speed)
            self.replay_bar.follow(playback, self._loader.next_match is not None)
        frame = playback.frame() if playback else live.frame()
        source = playback.feed if playback else live.screen.source
        if name := self._loader.searching:
            why = f"Bots are playing until “{name}” matters."
            why = WARMING_UP if self._worker.warming_up else why
            frame = {**frame, "veil": Veil(title="One moment…", text=why)}
        self.table.show_frame(frame, source, () if playback else live.selection.chosen)
        self.table.animate(ms)
        # Nothing tells a throw before the dice have landed.
        frame = self.table.frame_on_show or frame
        self._play_effects(frame, now)
        if not playback:
            self.bar.put(frame["prompt"], live.selection.chosen, self.table.sprites)
        self.sidebar.follow(frame, source, live.host.paused, not playback and live.host.under_way)
        self.sidebar.replay.setEnabled(not playback and live.host.begun)
        self.sidebar.lights.fade(ms, playback.blocks_at_work if playback else ())
        self._report_playing()

    def _play_effects(self, frame: Frame, now: float) -> None:
        """With sound and confetti, for what has changed since the last frame."""
        before, self._last_shown = self._last_shown or frame, frame
        self.sounds.follow(before, frame, now)
        if not self._session.preferences.reduced_motion:
            self.table.confetti.follow(before, frame)

    def _frame(self) -> None:
        try:
            self.tick()
        except Exception:
            self.frames.stop()  # Or the same error would be shown sixty times a second.
            raise

    def _report_playing(self) -> None:
        host = self.live.host
        playing = host.under_way and not host.paused and not self.playback
        if playing != self._playing:
            self._playing = playing
            self._session.playing_changed.emit(playing)
            self._starter.remember_the_lesson()

    def _show_undealt(self) -> None:
        """The design's table with everyone seated, and nothing dealt."""
        self._starter.play(deal=False)

    def _show_new_game(self) -> None:
        if self.live.host.begun:
            self._warming.start()
        self._leave_replay()

    def _choose_seats(self) -> None:
        self._pause()
        self._starter.choose_seats()

    def _follow_design(self) -> None:
        if self.live.host.begun or self.playback:
            self._fill_sidebar()
        else:
            self._show_undealt()

    def _fill_sidebar(self) -> None:
        """Fills the sidebar with the blocks and the caveats of what is on the table."""
        now, compiled = self._session.compiled, self._starter.compiled
        game = self.playback.record if self.playback else self.live.host
        if self.playback or compiled is None:
            compiled = now if now.rules == game.rules else None
        if not self.playback:
            self.live.is_the_design = compiled is now
        notices = caveats(compiled) if compiled else []
        if compiled is not now and not self.playback:
            restart = Button("Play the design as it is now", self.playtest)
            notices.insert(0, notice("caution", "The design differs from this game.", restart))
        elif compiled is not now:
            notices.insert(0, notice("note", "This replay keeps the rules that it was played by."))
        self.sidebar.set_notices(notices)
        self.sidebar.show_rules(rules_of(compiled) if compiled else rules_behind(game))

    def _show_replay(self, playback: Playback) -> None:
        self._pause()
        self.replay_bar.load(playback)
        self._switch_to(playback)

    def _leave_replay(self) -> None:
        self._switch_to(None)

    def _switch_to(self, playback: Playback | None) -> None:
        self.playback, self._last_shown = playback, None
        self._loader.forget()
        self.bar.setVisible(playback is None)
        self.replay_bar.setVisible(playback is not None)
        self._fill_sidebar()
        if self.isVisible():
            self.table.setFocus()
            self.frames.start()
        self.tick()

    def _replay_this_match(self) -> None:
        self._show_replay(recordings.of_game(self.live.screen, self.live.title))

    def _take_over(self) -> None:
        if self.playback:
            self._starter.take_over(self.playback)
            self._pause()

    def _save_replay(self) -> None:
        if self.playback:
            self._loader.save(self.playback)

    def _pause(self) -> None:
        self.live.pause()
        self.tick()

    def _toggle_pause(self) -> None:
        self.live.pause(not self.live.host.paused)
        self.tick()

    def _press_button(self, button: PromptButton) -> None:
        """While dice roll, the buttons are still those of the question before."""
        if "option" not in button or not self.table.motion.is_rolling:
            self.live.press(button)
        self.tick()

    def _touch(self, touch: Callable[[Selection, _Touched], None], touched: _Touched) -> None:
        if not self.playback and not self.live.host.paused:
            touch(self.live.selection, touched)
            self.tick()

    def _lift_piece(self) -> None:
        self.live.stir()
        self.tick()

    def _drop_piece(self, piece: str, onto: str) -> None:
        self.live.selection.drop_piece(piece, onto)
        self.tick()

    def _press(self, key: str) -> bool:
        if key in ("+", "=", "-"):
            self.sidebar.change_speed(-1 if key == "-" else +1)
        elif key == "M":
            self.sidebar.mute.click()
        elif self.playback:
            return self.replay_bar.press(key)
        elif key == "P":
            self._toggle_pause()
        elif not self.bar.press(key):
            return self.table.press(key)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event, may_repeat=self.playback is not None)
        if not (key and self._press(key)):
            event.ignore()
        self.tick()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.bar.fit(self.size(), self.sidebar.width())
        self.replay_bar.setMinimumHeight(self.bar.height())

    def showEvent(self, event: QShowEvent) -> None:
        self.frames.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self.frames.stop()
        self._pause()
