"""Line icons on a 24-point grid, drawn in any colour and sharp at any size."""

import json
from functools import cache

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from builder.paths import RESOURCES

SHAPES: dict[str, str] = json.loads((RESOURCES / "icons.json").read_text(encoding="utf-8"))
"""SVG fragments by name. Every group, step and connection has one under its own id."""

_FRAME = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><g fill="none" stroke="INK" '
    'stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round">{}</g></svg>'
)


@cache
def _renderer(name: str, colour: str) -> QSvgRenderer:
    return QSvgRenderer(QByteArray(_FRAME.format(SHAPES[name]).replace("INK", colour).encode()))


def paint_icon(painter: QPainter, name: str, box: QRectF, colour: str) -> None:
    _renderer(name, colour).render(painter, box)


@cache
def icon(name: str, colour: str, gap: float = 0) -> QIcon:
    """`gap` is clear space on its right, as a share of its side."""
    return _rasterised(_renderer(name, colour), (16, 32, 64), gap)


def app_icon() -> QIcon:
    return _rasterised(QSvgRenderer(str(RESOURCES / "icon.svg")), (32, 64, 256), 0)


def _rasterised(renderer: QSvgRenderer, sizes: tuple[int, ...], gap: float) -> QIcon:
    result = QIcon()
    for size in sizes:
        pixmap = QPixmap(round(size * (1 + gap)), size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            renderer.render(painter, QRectF(0, 0, size, size))
        result.addPixmap(pixmap)
    return result
