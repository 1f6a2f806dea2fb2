"""A button that holds whole sentences, and wraps them."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent

from builder.ui import theme
from builder.ui.painting import pen, rounded, wrapped, write
from builder.ui.widgets import PaintedButton, height_for_width

_LEADING = 17
_ACROSS, _DOWN = 10, 7


class SentenceButton(PaintedButton):
    def __init__(self, sentences: tuple[str, ...], on_click: Callable[[], object]) -> None:
        super().__init__()
        self._sentences = sentences
        self.setAccessibleName(" ".join(sentences))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(height_for_width())
        self.clicked.connect(lambda: on_click())

    def _lines(self, width: int) -> list[str]:
        metrics, room = QFontMetricsF(theme.font()), width - 2 * _ACROSS
        return [line for sentence in self._sentences for line in wrapped(sentence, metrics, room)]

    def heightForWidth(self, width: int) -> int:  # noqa: N802
        return _LEADING * len(self._lines(width)) + 2 * _DOWN

    def sizeHint(self) -> QSize:
        return QSize(120, _LEADING + 2 * _DOWN)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = theme.colours(), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        edge = colours.ink if self.hasFocus() else colours.accent if self.underMouse() else None
        with QPainter(self) as painter:
            rounded(painter, box, 8, colours.raised, pen(edge or colours.line))
            for index, line in enumerate(self._lines(self.width())):
                place = QRectF(_ACROSS, _DOWN + index * _LEADING, box.width(), _LEADING)
                write(painter, place, line, colours.ink)
