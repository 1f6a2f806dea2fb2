"""A button of the prompt bar: a picture, words and a key, drawn at any size."""

from collections.abc import Collection
from textwrap import wrap

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from builder.art.palette import mix
from builder.tables.frame import PromptButton
from builder.ui import theme
from builder.ui.painting import pen, rounded, write
from builder.ui.play.felt_style import CENTRE, GOLD, INK, pill, text_width
from builder.ui.widgets import tooltip

BUTTON_HEIGHT = 48
GROUP_GAP = 18
ACTIONS = ("option", "command", "menu")
_ONE_LINE = 20
_ICON_PIXELS = 128


class ChoiceButton(QAbstractButton):
    def __init__(self, choice: PromptButton, icon: QIcon) -> None:
        super().__init__()
        self.choice = choice
        self.zoom = 1.0
        self._primary = choice.get("primary", False)
        self._gap = GROUP_GAP if choice.get("new_group") else 0
        self.setIcon(icon)
        self.setText(choice["label"])
        self.setAccessibleName(choice["label"])
        self.setToolTip(tooltip(choice["label"] if "caption" in choice else ""))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def show_choice(self, choice: PromptButton, ticked: Collection[str] | None) -> None:
        """`ticked` is None unless several options may be picked."""
        changed, self.choice = choice != self.choice, choice
        self.setEnabled(any(action in choice for action in ACTIONS))
        self.setCheckable(ticked is not None and "option" in choice)
        self.setChecked(choice.get("option") in (ticked or ()))
        key = f"Key: {choice['key']}" if choice["key"] else ""
        description = f"The hint. {key}" if choice.get("hinted") else key
        if description != self.accessibleDescription():
            self.setAccessibleDescription(description)
        if changed:
            self.update()

    @property
    def _words(self) -> str:
        return self.choice.get("caption", self.choice["label"])

    @property
    def _keycap(self) -> str:
        return "" if self.choice["key"] == self.choice["label"] else self.choice["key"]

    def _widths(self) -> tuple[float, float, float]:
        """Of the picture, the words and the key."""
        words, key = self._words, self._keycap
        lines = [words]
        if (
            len(words) > (_ONE_LINE if self.icon().isNull() else _ONE_LINE // 2)
            and " " in words
            and not self._primary
        ):
            halves = (wrap(words, width) for width in range(len(words) // 2, len(words)))
            lines = next(each for each in halves if len(each) <= 2)
        widest = max(text_width(line, 13, self._primary) for line in lines)
        picture = 0 if self.icon().isNull() else 34 if "suit" in self.choice else BUTTON_HEIGHT - 2
        return picture, min(300, widest + 4) if words else 0, text_width(key, 10, True) + 8

    def sizeHint(self) -> QSize:
        picture, words, key = self._widths()
        width = (picture or 12) + words + (key + 12 if self._keycap else 12) - (0 if words else 6)
        return QSize(round(width) + self._gap, BUTTON_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, choice, (picture, words, key) = theme.colours(), self.choice, self._widths()
        whole = QRectF(0, 0, self.width() / self.zoom, self.height() / self.zoom)
        box = whole.adjusted(1 + self._gap, 1, -1, -1)
        fill, ink, edge = colours.raised, colours.ink, pen(mix(colours.line, colours.ink, 0.15))
        if self.isChecked() or (self._primary and "pose" in choice):
            fill, edge = mix(fill, colours.brass, 0.22), pen(colours.brass, 2)
        elif self._primary:
            fill, ink, edge = colours.accent, colours.on_accent, pen(colours.accent)
        if choice.get("hinted"):
            edge = pen(colours.brass, 3)
        if self.underMouse() and self.isEnabled():
            fill = mix(fill, ink, 0.18 if self.isDown() else 0.08)
        with QPainter(self) as painter:
            painter.scale(self.zoom, self.zoom)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setOpacity(1 if self.isEnabled() else 0.38)
            rounded(painter, box, 9, fill, pen(colours.ink, 2) if self.hasFocus() else edge)
            inset = 5 if "suit" in choice else 0
            side = min(picture - 2 * inset, box.height())
            drawn = self.icon().pixmap(_ICON_PIXELS)
            place = QRectF(box.left() + inset, box.center().y() - side / 2, side, side)
            painter.drawPixmap(place, drawn, QRectF(drawn.rect()))
            text = QRectF(box.left() + (picture or 10) + 2, box.top(), words, box.height())
            write(painter, text, self._words, ink, bold=self._primary, lines=2)
            if self._keycap:
                cap = QRectF(box.right() - key - 5, box.center().y() - 9, key, 18)
                rounded(painter, cap, 4, QColor(mix(fill, ink, 0.13)))
                mark = "✓" if self.isChecked() else self._keycap
                write(painter, cap, mark, ink, 10, bold=True, align=CENTRE)
            if choice.get("hinted"):
                pill(painter, QRectF(box.right() - 34, 0, 34, 13), "hint", GOLD, INK, 10)
