"""Stones: the round pieces of a board. No two are told apart by their hue alone."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient

from builder.art.emblems import draw_emblem
from builder.art.vector import GOLD
from builder.engine.boards import colour_of

STONE_INKS = {
    "black": "#25272e",
    "white": "#f7f4ea",
    "red": "#cf3341",
    "blue": "#2569c9",
    "yellow": "#f0b400",
    "green": "#1d9450",
}
_SIGNS = {"red": "triangle", "blue": "square", "yellow": "circle", "green": "diamond"}


def draw_stone(painter: QPainter, rect: QRectF, face: str, flat: bool = False) -> None:
    """A `flat` one is for cutting out."""
    colour = colour_of(face)
    ink, is_white = QColor(STONE_INKS[colour]), colour == "white"
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.center())
    painter.scale(rect.width() / 100, rect.height() / 100)
    light = QRadialGradient(QPointF(-17, -22), 80)
    light.setColorAt(
        0, QColor("white") if is_white else ink.lighter(270 if colour == "black" else 150)
    )
    light.setColorAt(0.55, ink)
    light.setColorAt(1, ink.darker(128 if is_white else 150))
    painter.setPen(QPen(QColor("#6f685a") if is_white else ink.darker(160), 2))
    painter.setBrush(ink if flat else light)
    painter.drawEllipse(QPointF(), 49, 49)
    painter.setPen(Qt.PenStyle.NoPen)
    if face != colour:
        draw_emblem(painter, QRectF(-30, -32, 60, 60), "crown", "#a87410" if is_white else GOLD)
    elif colour in _SIGNS:
        sign = "#6b4c00" if colour == "yellow" else "#fbe9e4"
        draw_emblem(painter, QRectF(-19, -20, 38, 38), _SIGNS[colour], sign)
    painter.restore()
