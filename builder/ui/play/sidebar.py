"""Beside the table: the pace, what is really being played, the lights, commentary and scores."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QComboBox, QTabWidget, QTextEdit, QWidget

from builder.tables.frame import CommentaryLine, Frame, FrameScore
from builder.ui import theme
from builder.ui.play.lights import Lights, LitRule
from builder.ui.play.score_sheet import ScoreSheet
from builder.ui.preferences import Preferences
from builder.ui.widgets import (
    Button,
    Label,
    Panel,
    Stretched,
    clear,
    column,
    page,
    row,
    scrolling,
    tooltip,
)

SPEEDS = {0.5: "½×", 0.75: "¾×", 1.0: "1×", 1.5: "1½×", 2.0: "2×", 4.0: "4×"}
_WIDTH = 292
_MOST_LINES = 120
_LEAST_PART = 44


class Commentary(QTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True)
        self.setAccessibleName("Commentary")
        self.setPlaceholderText("What happens at the table is told here.")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.document().setMaximumBlockCount(_MOST_LINES)
        self._following = True
        """Whether it keeps the latest line in sight, as it does until someone scrolls up."""
        self.verticalScrollBar().actionTriggered.connect(self._scrolled)
        self.verticalScrollBar().rangeChanged.connect(self._keep_up)

    def _scrolled(self) -> None:
        bar = self.verticalScrollBar()
        self._following = bar.sliderPosition() == bar.maximum()

    def _keep_up(self) -> None:
        bar = self.verticalScrollBar()
        self._following = self._following or not bar.maximum()
        if self._following:
            bar.setValue(bar.maximum())

    def tell(self, lines: Sequence[CommentaryLine]) -> None:
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for line in lines:
            paragraph, letters = QTextBlockFormat(), QTextCharFormat()
            paragraph.setTopMargin(10 if line["style"] == "round" else 3)
            letters.setFont(theme.font(12, bool(line["style"])))
            if cursor.position():
                cursor.insertBlock(paragraph)
            cursor.insertText(line["text"], letters)
        cursor.endEditBlock()
        self._keep_up()


class Sidebar(Panel):
    def __init__(self, preferences: Preferences) -> None:
        self.pause = Button("", glyph="pause", tip="Pause (P)")
        self._preferences = preferences
        self.mute = Button("", self._toggle_sound, "quiet", "sound", "Sound on or off (M)")
        self.speed = QComboBox()
        self.speed.setAccessibleName("Speed")
        self.speed.setToolTip(tooltip("Speed (− and +)"))
        self.speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for speed, label in SPEEDS.items():
            self.speed.addItem(label, speed)
        self.speed.setCurrentText(SPEEDS[1])
        self.replay = Button("Replay", tip="Look back over this match, with all hands shown")
        self.seats = Button("New game…", tip="Choose who sits where, and start again")
        self._notices = column(spacing=6)
        self.lights = Lights()
        self.commentary, self.scores = Commentary(), ScoreSheet()
        self.pages = QTabWidget()
        self.pages.setAccessibleName("Commentary or scores")
        self.pages.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.pages.tabBar().setAccessibleName(self.pages.accessibleName())
        self.pages.setCornerWidget(self.mute)
        self.pages.addTab(self.commentary, "Commentary")
        sheet = column(Stretched(self.scores), Stretched(self.scores.lines, 2), spacing=4)
        sheet.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.scores.setMinimumHeight(_LEAST_PART)
        self.scores.lines.setMinimumHeight(2 * _LEAST_PART)
        self.pages.addTab(page(sheet), "Score sheet")
        self._blocks = column(
            self._notices, Label("RULES IN PLAY", "caption"), self.lights, None, spacing=5
        )
        self._upper = scrolling(page(self._blocks))
        controls = row(self.pause, self.speed, self.replay, self.seats, spacing=4)
        super().__init__("panel", column(controls, self._upper, Stretched(self.pages), margin=8))
        self._controls = controls
        self.setFixedWidth(_WIDTH)
        self._source: object = None
        self._score: FrameScore | None = None
        self._told = 0
        preferences.changed.connect(self._show_sound)
        self._show_sound()

    def _toggle_sound(self) -> None:
        self._preferences.sound = not self._preferences.sound

    def _show_sound(self) -> None:
        is_on = self._preferences.sound
        self.mute.set_glyph("sound" if is_on else "muted")
        self.mute.setAccessibleName("Mute" if is_on else "Unmute")

    def set_notices(self, notices: Sequence[QWidget]) -> None:
        clear(self._notices)
        for notice in notices:
            self._notices.addWidget(notice)
            notice.show()

    def show_rules(self, rules: Sequence[LitRule]) -> None:
        self.lights.show_rules(rules)
        self._source = None

    def change_speed(self, steps: int) -> None:
        self.speed.setCurrentIndex(min(max(self.speed.currentIndex() + steps, 0), len(SPEEDS) - 1))

    def follow(self, frame: Frame, source: object, paused: bool, can_pause: bool) -> None:
        """Frames with the same `source` follow on from one another."""
        # The buttons' width depends on the font, so the sidebar makes room for them.
        self.setFixedWidth(max(_WIDTH, self._controls.sizeHint().width() + 18))
        self.pause.setEnabled(can_pause)
        if self.pause.property("glyph") != (glyph := "play" if paused else "pause"):
            self.pause.set_glyph(glyph)
        wanted = self._blocks.totalHeightForWidth(self._upper.viewport().width()) + 2
        self._upper.setFixedHeight(min(wanted, self.height() // 2))
        anew, self._source = source is not self._source, source
        if anew:
            self._told = 0
            self.commentary.clear()
        if fresh := [line for line in frame["commentary"] if line["number"] >= self._told]:
            self._told = fresh[-1]["number"] + 1
            self.commentary.tell(fresh)
        self.lights.count(frame["fired"], glow=not anew)
        if frame["score"] != self._score:
            self._score = frame["score"]
            self.scores.fill(self._score)
