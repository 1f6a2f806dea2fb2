"""Dice, and the tray that they are thrown into."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QRadialGradient

from builder.art.emblems import draw_emblem
from builder.art.vector import draw_lettering
from builder.engine.zones import COIN

_INK, _ACE = "#23262f", "#c62839"
_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def draw_die(painter: QPainter, rect: QRectF, face: int | str | None) -> None:
    """Pips from one to six, and lettering for any other face. None is a blank side."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.center())
    painter.scale(rect.width() / 100, rect.height() / 100)
    if face in COIN:
        _draw_coin(painter, face == COIN[1])
        painter.restore()
        return
    edge = QLinearGradient(-40, -50, 40, 50)
    edge.setColorAt(0, QColor("#f6f1e4"))
    edge.setColorAt(1, QColor("#bfb49a"))
    painter.setPen(QPen(QColor("#9d937c"), 1))
    painter.setBrush(edge)
    painter.drawRoundedRect(QRectF(-49.5, -49.5, 99, 99), 20, 20)
    top = QRadialGradient(QPointF(-18, -22), 95)
    top.setColorAt(0, QColor("#ffffff"))
    top.setColorAt(1, QColor("#efe8d6"))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(top)
    painter.drawRoundedRect(QRectF(-46, -46, 90, 89), 19, 19)
    if isinstance(face, int) and face in _PIPS:
        radius, colour = (13.5, _ACE) if face == 1 else (9, _INK)
        for x, y in _PIPS[face]:
            _draw_pip(painter, QPointF(24 * x - 1, 24 * y - 1.5), radius, QColor(colour))
    elif face is not None:
        draw_lettering(painter, QRectF(-35, -22, 68, 41), str(face), _INK)
    painter.restore()


def draw_tray(painter: QPainter, rect: QRectF, felt: str) -> None:
    """A wooden tray, lined with a darker shade of the table's felt."""
    rim = min(rect.width(), rect.height()) * 0.06
    corner = rim * 3
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 70))
    painter.drawRoundedRect(rect.translated(rim * 0.2, rim * 0.55), corner, corner)
    wood = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    wood.setColorAt(0, QColor("#a06d46"))
    wood.setColorAt(1, QColor("#603d25"))
    painter.setBrush(wood)
    painter.drawRoundedRect(rect, corner, corner)
    floor = rect.adjusted(rim, rim, -rim, -rim)
    lining = QLinearGradient(floor.topLeft(), floor.bottomLeft())
    lining.setColorAt(0, QColor(felt).darker(290))
    lining.setColorAt(0.16, QColor(felt).darker(185))
    lining.setColorAt(1, QColor(felt).darker(150))
    painter.setBrush(lining)
    painter.setPen(QPen(QColor(0, 0, 0, 110), rim * 0.2))
    painter.drawRoundedRect(floor, corner - rim, corner - rim)
    painter.restore()


def _draw_coin(painter: QPainter, is_heads: bool) -> None:
    """Heads are gold and tails grey, so that they can be counted at a glance."""
    metal = QColor("#e9b83a" if is_heads else "#b9bec6")
    painter.setPen(QPen(metal.darker(150), 5))
    painter.setBrush(metal)
    painter.drawEllipse(QPointF(), 47, 47)
    painter.setPen(QPen(metal.darker(125), 2))
    painter.drawEllipse(QPointF(), 37, 37)
    if is_heads:
        draw_emblem(painter, QRectF(-26, -28, 52, 52), "crown", "#7a5406")


def _draw_pip(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    """A hollow, lit from the top left."""
    hollow = QRadialGradient(centre + QPointF(radius, radius) * 0.4, radius * 1.3)
    hollow.setColorAt(0, colour.lighter(150))
    hollow.setColorAt(1, colour.darker(125))
    painter.setBrush(hollow)
    painter.drawEllipse(centre, radius, radius)
