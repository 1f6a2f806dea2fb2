"""The QR code, and the address and the short code for those who cannot scan it."""

from functools import partial

import segno
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QSizePolicy, QWidget

from builder.ui import theme
from builder.ui.widgets import Button, Label, PaintedButton, Stretched, column, page, row, tooltip

_CENTRE = Qt.AlignmentFlag.AlignCenter


class QrCode(PaintedButton):
    """Black on white in either theme, with whole pixels to a square, as cameras need."""

    def __init__(self, link: str, side: int) -> None:
        super().__init__()
        self._squares = [list(line) for line in segno.make_qr(link).matrix_iter(border=3)]
        self._side = side
        self.setAccessibleName("QR code")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumSize(side, side)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(self._side, self._side)

    def paintEvent(self, event: QPaintEvent) -> None:
        count = len(self._squares)
        step = max(1, min(self.width(), self.height()) // count)
        with QPainter(self) as painter:
            painter.translate(
                (self.width() - step * count) // 2, (self.height() - step * count) // 2
            )
            painter.fillRect(0, 0, step * count, step * count, QColor("white"))
            for y, line in enumerate(self._squares):
                for x in (x for x, is_dark in enumerate(line) if is_dark):
                    painter.fillRect(x * step, y * step, step, step, QColor("black"))


def invitation(origin: str, path: str, code: str) -> QWidget:
    picture = QrCode(origin + path, 172)
    picture.setToolTip(tooltip("Show it large, for a room to scan"))
    picture.setCursor(Qt.CursorShape.PointingHandCursor)
    picture.clicked.connect(lambda: _show_large(picture, origin, path, code))
    copy = Button("Copy link", partial(QGuiApplication.clipboard().setText, origin + path), "quiet")
    larger = Button("Show large", picture.click, "quiet")
    words = _words(origin, code, 1)
    return page(column(picture, *words, row(None, larger, copy, None), spacing=2))


def _words(origin: str, code: str, zoom: int) -> list[Label]:
    how = Label(f"Scan it, or open {origin.removeprefix('http://')} and type", wrap=True)
    short = Label(code)
    short.setAccessibleName("The code")
    for label, pixels in ((how, 12), (short, 22)):
        label.setAlignment(_CENTRE)
        label.setStyleSheet(f"font-size: {pixels * zoom}px")
        label.setFont(theme.font(pixels * zoom, bold=label is short))
    return [how, short]


def _show_large(parent: QWidget, origin: str, path: str, code: str) -> None:
    dialog = QDialog(parent.window())
    dialog.setWindowTitle("Scan to join")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    picture = QrCode(origin + path, 300)
    picture.clicked.connect(dialog.accept)
    foot = row(None, Button("Close", dialog.accept), None)
    dialog.setLayout(column(Stretched(picture), *_words(origin, code, 2), foot, margin=16))
    dialog.resize(parent.window().size() * 0.9)
    dialog.show()
