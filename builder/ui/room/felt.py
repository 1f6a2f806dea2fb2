"""One of a room's tables in the window: as anyone may see it, or from the window's own seat."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from builder.live.connection import STIR
from builder.live.host import real_time
from builder.room.requests import Command, Move, TableRequest
from builder.tables.frame import Frame, PromptButton, Reply
from builder.ui.play.keys import key_name
from builder.ui.play.prompt_bar import PromptBar
from builder.ui.play.selection import Selection
from builder.ui.play.sounds import TableSounds
from builder.ui.play.table_view import TableView
from builder.ui.preferences import Preferences
from builder.ui.widgets import Stretched, column

_LONGEST_FRAME_MS = 250


class RoomFelt(QWidget):
    """`ask` gives why a request was refused, if it was."""

    def __init__(self, preferences: Preferences, ask: Callable[[TableRequest], str]) -> None:
        super().__init__()
        self._ask, self._game = ask, ""
        self.table, self.bar = TableView(preferences), PromptBar()
        self.selection = selection = Selection(self._reply, lambda: ask(Command(self._game, STIR)))
        self.sounds = TableSounds(preferences)
        self._shown_at, self._source = real_time(), object()
        self._last_shown: Frame | None = None
        self.setLayout(column(Stretched(self.table), self.bar, spacing=0))
        self.setFocusProxy(self.table)
        self.bar.pressed.connect(self._press)
        self.bar.focus_released.connect(self.table.setFocus)
        self.table.piece_touched.connect(selection.touch_piece)
        self.table.piece_dropped.connect(selection.drop_piece)
        self.table.seat_touched.connect(selection.touch_seat)
        self.table.cell_touched.connect(selection.touch_cell)

    def show_frame(self, frame: Frame, game: str) -> None:
        now, selection, before = real_time(), self.selection, self._last_shown
        ms, self._shown_at = min(now - self._shown_at, _LONGEST_FRAME_MS), now
        if game != self._game or before is None or before["viewer"] != frame["viewer"]:
            self._game, self._source, before = game, object(), frame
        selection.advance(ms)
        selection.follow(frame)
        frame = {**frame, "advice": selection.remark or frame["advice"], "prompt": selection.prompt}
        self.table.show_frame(frame, self._source, selection.chosen)
        self.table.animate(ms)
        # Nothing tells a throw before the dice have landed.
        frame = self._last_shown = self.table.frame_on_show or frame
        self.bar.put(frame["prompt"], selection.chosen, self.table.sprites)
        self.sounds.follow(before, frame, now)

    def _reply(self, reply: Reply) -> None:
        move = Move(self._game, reply["decision"], reply["options"], reply["pieces"])
        self.selection.say(self._ask(move))

    def _press(self, button: PromptButton) -> None:
        if "option" in button and self.table.motion.is_rolling:
            return  # The buttons are still those of the question before.
        if not self.selection.press(button):
            self.selection.say(self._ask(Command(self._game, button["command"])))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if not (key and (self.bar.press(key) or self.table.press(key))):
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.bar.fit(self.size(), 0)
