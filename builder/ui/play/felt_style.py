"""Colours, text sizes and tags for what is drawn on the felt, which is dark in either theme."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from builder.art.palette import DARK
from builder.art.vector import centred
from builder.ui import theme
from builder.ui.painting import rounded, wrapped, write

CHALK = "#fbf7ec"
FAINT = "#c9d0cc"
GOLD = "#ffd166"
INK = "#22252c"
GOOD, BAD = DARK.good, DARK.danger
TONES = {"good": GOOD, "bad": BAD}
SHADE = QColor(8, 12, 16, 96)
SLATE = QColor(14, 18, 24, 226)
CENTRE = Qt.AlignmentFlag.AlignCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_SMALLEST_TEXT = 9


def text_width(text: str, pixels: int, bold: bool = False) -> float:
    return QFontMetricsF(theme.font(pixels, bold)).horizontalAdvance(text) + 2


def line_count(text: str, width: float, pixels: int, bold: bool = False) -> int:
    return len(wrapped(text, QFontMetricsF(theme.font(pixels, bold)), width))


def fitting_size(
    text: str, width: float, pixels: int, bold: bool = False, least: int = _SMALLEST_TEXT
) -> int:
    """The largest, up to `pixels`, at which it fits on a line, or else `least`."""
    while pixels > least and text_width(text, pixels, bold) > width:
        pixels -= 1
    return pixels


def pill(
    painter: QPainter, box: QRectF, text: str, fill: str | QColor, ink: str, pixels: int = 11
) -> None:
    rounded(painter, box, box.height() / 2, fill)
    write(painter, box.adjusted(3, 0, -3, 0), text, ink, pixels, bold=True, align=CENTRE)


def tag(
    painter: QPainter,
    centre: QPointF,
    text: str,
    fill: str | QColor = SLATE,
    ink: str = CHALK,
    pixels: int = 11,
) -> None:
    """A pill as wide as its text."""
    size = QSizeF(text_width(text, pixels, True) + pixels, pixels * 1.6)
    pill(painter, centred(centre, size), text, fill, ink, pixels)
