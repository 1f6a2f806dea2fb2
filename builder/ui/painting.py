"""Drawing helpers for the widgets that paint themselves."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from builder.ui import theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
LEADING = 1.25
"""The height of a line of text, as a share of its size."""


def rounded(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: str | QColor | None,
    edge: QPen | None = None,
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(edge or QPen(Qt.PenStyle.NoPen))
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else QColor(fill))
    painter.drawRoundedRect(box, radius, radius)


def pen(colour: str, width: float = 1, dashes: tuple[float, ...] = ()) -> QPen:
    made = QPen(QColor(colour), width)
    made.setCapStyle(Qt.PenCapStyle.RoundCap)
    if dashes:
        made.setDashPattern(list(dashes))
    return made


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    colour: str,
    pixels: int = 13,
    bold: bool = False,
    lines: int = 1,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """Text in at most `lines` lines, ending in an ellipsis if it does not fit."""
    painter.setFont(theme.font(pixels, bold))
    painter.setPen(QColor(colour))
    broken = wrapped(text, QFontMetricsF(painter.font()), box.width(), lines)
    leading = pixels * LEADING
    top = box.center().y() - leading * len(broken) / 2
    for index, line in enumerate(broken):
        place = QRectF(box.left(), top + index * leading, box.width(), leading)
        painter.drawText(place, align | Qt.TextFlag.TextDontClip, line)


def wrapped(text: str, metrics: QFontMetricsF, width: float, most: int | None = None) -> list[str]:
    lines: list[str] = []
    for word in text[:1200].split():
        joined = f"{lines[-1]} {word}" if lines else ""
        if lines and (len(lines) == most or metrics.horizontalAdvance(joined) <= width):
            lines[-1] = joined
        else:
            lines.append(word)
    return [metrics.elidedText(line, Qt.TextElideMode.ElideRight, width) for line in lines]
