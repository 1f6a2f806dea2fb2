"""Plain text in a box, shrunk until it fits."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPainter, QPen, QTextLayout, QTextOption

from builder.art.palette import LIGHT

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_SMALLEST = 8
_LONGEST = 400
_FAMILIES = ("Noto Sans", "Segoe UI", "Helvetica Neue")


@cache
def _family() -> str:
    return next((name for name in _FAMILIES if QFontDatabase.hasFamily(name)), QFont().family())


def font(pixels: int, bold: bool = False) -> QFont:
    chosen = QFont(_family())
    chosen.setPixelSize(pixels)
    chosen.setBold(bold)
    chosen.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    chosen.setFeature(QFont.Tag("liga"), 0)  # Or a search of the PDF would miss "first".
    return chosen


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: int,
    colour: str = LIGHT.ink,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """What does not fit even at the smallest size ends in an ellipsis."""
    text, kept = " ".join(text.split()), _LONGEST
    if not text:
        return
    while True:
        shown = text if len(text) <= kept else text[:kept].rstrip() + "…"
        layout, height = _laid_out(shown, font(size, bold), box.width(), align)
        if height <= box.height() or not kept:
            break
        size, kept = (size - 1, kept) if size > _SMALLEST else (size, kept * 9 // 10)
    spare = (box.height() - height) / 2 if align & Qt.AlignmentFlag.AlignVCenter else 0
    painter.setPen(QColor(colour))
    layout.draw(painter, box.topLeft() + QPointF(0, spare))


def rule(painter: QPainter, start: QPointF, end: QPointF, colour: str, width: float = 0.7) -> None:
    painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.FlatCap))
    painter.drawLine(start, end)


def _laid_out(
    text: str, face: QFont, width: float, align: Qt.AlignmentFlag
) -> tuple[QTextLayout, float]:
    option = QTextOption(align & Qt.AlignmentFlag.AlignHorizontal_Mask)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout, height = QTextLayout(text, face), 0.0
    layout.setTextOption(option)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, height))
        height += line.height()
    layout.endLayout()
    return layout, height
