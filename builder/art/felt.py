"""The table: felt inside a wooden rail."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QRadialGradient


def draw_felt(painter: QPainter, rect: QRectF, colour: str) -> None:
    rail = min(rect.width(), rect.height()) * 0.016
    corner = rail * 3.2
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)

    wood = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    wood.setColorAt(0, QColor("#86593a"))
    wood.setColorAt(1, QColor("#553520"))
    painter.setBrush(wood)
    painter.drawRoundedRect(rect, corner, corner)

    cloth = rect.adjusted(rail, rail, -rail, -rail)
    lamp = QRadialGradient(cloth.center(), max(cloth.width(), cloth.height()) * 0.62)
    lamp.setColorAt(0, QColor(colour).lighter(118))
    lamp.setColorAt(0.55, QColor(colour))
    lamp.setColorAt(1, QColor(colour).darker(150))
    painter.setBrush(lamp)
    painter.setPen(QPen(QColor(0, 0, 0, 90), rail * 0.25))
    painter.drawRoundedRect(cloth, corner - rail, corner - rail)

    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(255, 255, 255, 26), rail * 0.14, Qt.PenStyle.DashLine))
    seam = rail * 0.7
    painter.drawRoundedRect(cloth.adjusted(seam, seam, -seam, -seam), rail * 1.6, rail * 1.6)
    painter.restore()
