"""A few bold words in a rounded box, as on a link or on the edge of a tile."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from builder.ui import theme
from builder.ui.painting import rounded, write

_PIXELS, _HEIGHT = 10, 15


def pill_for(text: str) -> QRectF:
    width = QFontMetricsF(theme.font(_PIXELS, True)).horizontalAdvance(text)
    return QRectF(0, 0, width + _HEIGHT, _HEIGHT)


def pill_on(tile: QRectF, text: str) -> QRectF:
    """Across the tile's upper edge, so that it takes no room from the tile's words."""
    box = pill_for(text)
    return box.translated(tile.right() - 10 - box.width(), tile.top() - _HEIGHT / 2)


def paint_pill(
    painter: QPainter, box: QRectF, text: str, ink: str, fill: str, edge: QPen | None = None
) -> None:
    rounded(painter, box, _HEIGHT / 2, fill, edge)
    write(painter, box, text, ink, _PIXELS, True, align=Qt.AlignmentFlag.AlignCenter)
