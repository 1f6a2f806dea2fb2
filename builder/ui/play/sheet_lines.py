"""One line of a score card that lies on the felt."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from builder.tables.frame import FrameTile
from builder.ui.painting import LEFT, pen, rounded, write
from builder.ui.play.felt_style import CENTRE, INK, fitting_size

CELL = 46.0
_PAPER, _BAND, _RULE, _FAINT = "#fdf6e3", "#ecdfbc", "#cdbd92", "#7b7259"
_ON_OFFER, _NOTHING = "#cdeed8", "#f4e3d4"


def draw_line(painter: QPainter, rect: QRectF, tile: FrameTile) -> None:
    """A cell that starts with + is what a touch would score. A line with no text is a heading."""
    cells, is_heading = tile.get("cells", []), not tile["text"]
    rounded(painter, rect, 3, _BAND if is_heading else _PAPER)
    words = rect.adjusted(8, 0, -CELL * len(cells) - 2, 0)
    has_room = rect.height() >= 30 and not is_heading
    name = words.adjusted(0, 1, 0, -rect.height() * 0.42) if has_room else words
    write(painter, name, tile["title"], INK, 13, bold=True, align=LEFT)
    if has_room:
        pixels = fitting_size(tile["text"], words.width(), 10)
        write(painter, words.adjusted(0, name.height(), 0, -1), tile["text"], _FAINT, pixels)
    for place, text in enumerate(cells):
        cell = QRectF(words.right() + 2 + place * CELL, rect.top(), CELL, rect.height())
        if is_offered := text.startswith("+"):
            painter.fillRect(cell, QColor(_NOTHING if text == "+0" else _ON_OFFER))
        painter.setPen(pen(_RULE, 1))
        painter.drawLine(cell.topLeft(), cell.bottomLeft())
        ink = _FAINT if text == "+0" else "#12683d" if is_offered else INK
        pixels = fitting_size(text, CELL - 4, 14, bold=True)
        write(painter, cell, text, ink, pixels, bold=True, align=CENTRE)
