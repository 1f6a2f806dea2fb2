"""The controls of a replay, in the prompt bar's place."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QSlider

from builder.engine.seat_names import SEAT_NAMES
from builder.live.playback import Playback
from builder.tables.frame import SPACE
from builder.ui.play.prompt_bar import BAR_HEIGHT
from builder.ui.play.sprites import face_icon
from builder.ui.widgets import Button, Label, Panel, Stretched, column, row


class ReplayBar(Panel):
    take_over_requested = Signal()
    save_requested = Signal()
    next_match_requested = Signal()
    close_requested = Signal()

    def __init__(self) -> None:
        self._playback: Playback | None = None
        self.caption = Label(wrap=True)
        self.back = Button("", partial(self._step, -1), glyph="left", tip="Step back (Left)")
        self.run = Button("", self._toggle, glyph="play", tip="Play or pause (Space)")
        self.forward = Button("", partial(self._step, +1), glyph="right", tip="Step on (Right)")
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Moment in the match")
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.seat = QComboBox()
        self.seat.setAccessibleName("Seen from")
        self.all_hands = QCheckBox("All hands")
        self.take_over = Button("Take over", role="primary", tip="Play on from here, in this seat")
        self.next_match = Button("Next match")
        self.save = Button("Save…", tip="Save this match as a log")
        self.done = Button("Close", tip="Back to the table (Esc)")
        top = row(Stretched(self.caption), self.next_match, self.save, self.done)
        steps = self.back, self.run, self.forward, 6, Stretched(self.slider), 6
        lines = column(top, row(*steps, self.all_hands, self.seat, self.take_over), spacing=6)
        lines.setContentsMargins(14, 8, 14, 8)
        super().__init__("footer", lines)
        self.setMinimumHeight(BAR_HEIGHT)
        self.slider.valueChanged.connect(self._scrub)
        self.seat.activated.connect(self._look)
        self.all_hands.clicked.connect(self._look)
        self.take_over.clicked.connect(self.take_over_requested)
        self.next_match.clicked.connect(self.next_match_requested)
        self.save.clicked.connect(self.save_requested)
        self.done.clicked.connect(self.close_requested)

    def load(self, playback: Playback) -> None:
        frame = playback.frame()
        self._playback = None
        self.caption.setText(playback.caption)
        self.slider.setRange(0, len(playback.stops) - 1)
        self.seat.clear()
        for seat, name in enumerate(SEAT_NAMES[: len(frame["seats"])]):
            self.seat.addItem(face_icon(seat), f"{name}’s seat")
        self.seat.setCurrentIndex(playback.anchor)
        self.all_hands.setChecked(playback.all_hands)
        has_hands = any(zone["role"] == "hand" for zone in frame["zones"])
        self.all_hands.setText("All hands" if has_hands else "All secrets")
        self.take_over.setVisible(playback.confirmed)
        for revealing in (self.seat, self.all_hands, self.save):  # A log holds every hand.
            revealing.setEnabled(not playback.limited)
        self._playback = playback

    def follow(self, playback: Playback, has_next_match: bool) -> None:
        self.next_match.setVisible(has_next_match)
        with QSignalBlocker(self.slider):
            self.slider.setValue(playback.stop)
        if self.run.property("glyph") != (glyph := "pause" if playback.running else "play"):
            self.run.set_glyph(glyph)
        self.take_over.setEnabled(playback.can_be_taken_over)

    def press(self, key: str) -> bool:
        if (playback := self._playback) is None:
            return False
        actions: dict[str, Callable[[], object]] = {
            "Left": self.back.click,
            "Right": self.forward.click,
            SPACE: self.run.click,
            "P": self.run.click,
            "PgUp": partial(playback.skip_round, -1),
            "PgDown": partial(playback.skip_round, +1),
            "Home": partial(self._scrub, 0),
            "End": partial(self._scrub, -1),
            "Esc": self.done.click,
        }
        if key in actions:
            actions[key]()
        return key in actions

    def _step(self, direction: int) -> None:
        if self._playback:
            self._playback.running = False
            self._playback.step(direction)

    def _toggle(self) -> None:
        if self._playback:
            if self._playback.at_end:
                self._scrub(0)
            self._playback.running = not self._playback.running

    def _scrub(self, stop: int) -> None:
        if self._playback:
            self._playback.go_to(self._playback.stops[stop])

    def _look(self) -> None:
        if self._playback:
            self._playback.look_from(self.seat.currentIndex(), self.all_hands.isChecked())
