"""The vector art as cached pictures, so that a frame is only a few dozen blits."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap, QPixmapCache

from builder.art.cards import CARD_ASPECT, draw_card, suit_colour
from builder.art.emblems import draw_emblem
from builder.art.faces import draw_face
from builder.art.felt import draw_felt
from builder.blocks.looks import Look
from builder.engine.cards import Card

_CACHE_KB = 96 * 1024
_COMPACT_BELOW = 50
"""Narrower cards than this, in the table's units, show an index in place of pips."""
_ICON_PIXELS = 128

Drawing = Callable[[QPainter, QRectF], None]


def _picture(name: str, size: QSize, draw: Drawing) -> QPixmap:
    key, picture = f"{name} {size.width()} {size.height()}", QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(size.expandedTo(QSize(1, 1)))
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw(painter, QRectF(picture.rect()))
        QPixmapCache.setCacheLimit(max(_CACHE_KB, QPixmapCache.cacheLimit()))
        QPixmapCache.insert(key, picture)
    return picture


def _face(seat: int, pose: str, off_beat: bool, pixels: int) -> QPixmap:
    return _picture(
        f"face {seat} {pose} {off_beat}",
        QSize(pixels, pixels),
        lambda painter, rect: draw_face(painter, rect, seat, pose, off_beat),
    )


def face_icon(seat: int, pose: str = "rest") -> QIcon:
    return QIcon(_face(seat, pose, False, _ICON_PIXELS))


class Sprites:
    """One look's pictures. `density` is the number of device pixels to a unit of the table."""

    def __init__(self, look: Look, four_colour: bool, density: float = 1.0) -> None:
        self.look, self.four_colour, self.density = look, four_colour, density
        self._name = f"{hash(repr(look))} {four_colour}"

    def felt(self, painter: QPainter, rect: QRectF) -> None:
        picture = _picture(
            f"felt {self.look.felt}",
            (rect.size() * self.density).toSize(),
            lambda painter, whole: draw_felt(painter, whole, self.look.felt),
        )
        painter.drawPixmap(rect, picture, QRectF(picture.rect()))

    def face(
        self, painter: QPainter, rect: QRectF, seat: int, pose: str, off_beat: bool = False
    ) -> None:
        picture = _face(seat, pose, off_beat, round(rect.width() * self.density))
        painter.drawPixmap(rect, picture, QRectF(picture.rect()))

    def card(self, painter: QPainter, rect: QRectF, card: Card, width: float = 0) -> None:
        """A card in flight gives the `width` at which it will land, and is scaled from that."""
        width = width or rect.width()
        picture = self._card(card, round(width * self.density), width < _COMPACT_BELOW)
        painter.drawPixmap(rect, picture, QRectF(picture.rect()))

    def suit(self, painter: QPainter, rect: QRectF, suit: str) -> None:
        draw_emblem(painter, rect, self.look.emblems[suit], suit_colour(suit, self.four_colour))

    def suit_icon(self, suit: str) -> QIcon:
        def draw(painter: QPainter, rect: QRectF) -> None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawEllipse(rect)
            self.suit(painter, rect.adjusted(24, 24, -24, -24), suit)

        return QIcon(_picture(f"suit {self._name} {suit}", QSize(1, 1) * _ICON_PIXELS, draw))

    def _card(self, card: Card, pixels: int, compact: bool) -> QPixmap:
        return _picture(
            f"card {self._name} {card} {compact}",
            QSize(pixels, round(pixels * CARD_ASPECT)),
            lambda painter, rect: draw_card(
                painter, rect, card, self.look, four_colour=self.four_colour, compact=compact
            ),
        )
