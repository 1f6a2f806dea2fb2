"""What the drawings are made of: SVG fragments, lettering and boxes."""

from functools import lru_cache

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QTransform
from PySide6.QtSvg import QSvgRenderer

OUTLINE = "#2b2230"
GOLD = "#e9b63f"
PAPER = "#fffdf7"

_GLYPH_SIZE = 100


def centred(centre: QPointF, size: QSizeF) -> QRectF:
    return QRectF(centre - QPointF(size.width() / 2, size.height() / 2), size)


def svg_document(fragment: str, view_box: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">'
        f'<g stroke-linecap="round" stroke-linejoin="round">{fragment}</g></svg>'
    )


@lru_cache(maxsize=512)
def _renderer(fragment: str, view_box: str) -> QSvgRenderer:
    return QSvgRenderer(QByteArray(svg_document(fragment, view_box).encode()))


def draw_svg(painter: QPainter, rect: QRectF, fragment: str, view_box: str) -> None:
    _renderer(fragment, view_box).render(painter, rect)


def shape(outline: str, fill: str = "none", extra: str = "") -> str:
    return f'<path d="{outline}" fill="{fill}" {extra}/>'


def oval(x: float, y: float, rx: float, ry: float, fill: str, extra: str = "") -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" fill="{fill}" {extra}/>'


def stroke(outline: str, width: float, colour: str = OUTLINE) -> str:
    return shape(outline, extra=f'stroke="{colour}" stroke-width="{width}"')


def moved(fragment: str, transform: str) -> str:
    return f'<g transform="{transform}">{fragment}</g>'


def mirrored(fragment: str) -> str:
    """The fragment and its reflection in the line x = 0."""
    return fragment + moved(fragment, "scale(-1 1)")


def flat(fragment: str) -> str:
    """Without the outline that it would inherit."""
    return f'<g stroke="none">{fragment}</g>'


def outlined(fragment: str, width: float) -> str:
    return f'<g stroke="{OUTLINE}" stroke-width="{width}">{fragment}</g>'


@lru_cache(maxsize=128)
def _glyphs(text: str) -> QPainterPath:
    font = QFont()
    font.setPixelSize(_GLYPH_SIZE)
    font.setBold(True)
    path = QPainterPath()
    path.addText(0, 0, font, text)
    path.setFillRule(Qt.FillRule.WindingFill)
    return path


def draw_lettering(painter: QPainter, rect: QRectF, text: str, colour: QColor | str) -> None:
    """Capitals as tall as `rect`, squeezed to its width: outlines, so alike on every device."""
    glyphs, capital = _glyphs(text), _glyphs("H").boundingRect().height()
    bounds = glyphs.boundingRect()
    if bounds.isEmpty():
        return
    tall = rect.height() / capital
    wide = min(tall, rect.width() / bounds.width())
    place = QTransform().translate(rect.center().x(), rect.bottom()).scale(wide, tall)
    painter.fillPath(place.translate(-bounds.center().x(), 0).map(glyphs), QColor(colour))
