"""The vector art as cached pictures, so that a frame is only a few dozen blits."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap, QPixmapCache

from builder.art.cards import CARD_ASPECT, CardArt
from builder.art.dice import draw_die
from builder.art.faces import draw_face
from builder.art.felt import draw_felt
from builder.art.inks import legible
from builder.art.stones import draw_stone
from builder.engine import faces
from builder.engine.cards import HIDDEN, Card
from builder.engine.deck import Deck
from builder.engine.zones import Face
from builder.tables.frame import FrameCard, FrameLook, FramePiece
from builder.ui.play.sheet_lines import draw_line
from builder.ui.play.tile_art import draw_chips, draw_tile

_CACHE_KB = 96 * 1024
COMPACT_BELOW = 50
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


def _draw(painter: QPainter, rect: QRectF, picture: QPixmap) -> None:
    painter.drawPixmap(rect, picture, QRectF(picture.rect()))


def _face(seat: int, pose: str, off_beat: bool, pixels: int) -> QPixmap:
    return _picture(
        f"face {seat} {pose} {off_beat}",
        QSize(pixels, pixels),
        lambda painter, rect: draw_face(painter, rect, seat, pose, off_beat),
    )


def face_icon(seat: int, pose: str = "rest") -> QIcon:
    return QIcon(_face(seat, pose, False, _ICON_PIXELS))


class _Look(NamedTuple):
    felt: str
    back: str
    emblems: Mapping[str, str]
    court_names: Mapping[str, str]


def _card_face(card: FrameCard) -> faces.Face:
    written: dict[str, Any] = {key: value for key, value in card.items() if key != "rule"}
    return faces.Face(**written)


class Sprites:
    """One look's pictures. `density` is the number of device pixels to a unit of the table."""

    def __init__(self, look: FrameLook, four_colour: bool, density: float = 1.0) -> None:
        self.look = _Look(look["felt"], look["back"], look["emblems"], look["court_names"])
        self.density, self._made_for = density, (look, four_colour)
        cards = look.get("cards", [])
        sentences = {card["id"]: card["rule"] for card in cards}
        deck = Deck.of(map(_card_face, cards)) if cards else Deck()
        self.art = CardArt(self.look, deck, sentences, four_colour=four_colour)
        self._name = f"{hash(repr(look))} {four_colour}"

    def is_for(self, look: FrameLook, four_colour: bool) -> bool:
        return (look, four_colour) == self._made_for

    def felt(self, painter: QPainter, rect: QRectF) -> None:
        picture = _picture(
            f"felt {self.look.felt}",
            (rect.size() * self.density).toSize(),
            lambda painter, whole: draw_felt(painter, whole, self.look.felt),
        )
        _draw(painter, rect, picture)

    def face(
        self, painter: QPainter, rect: QRectF, seat: int, pose: str, off_beat: bool = False
    ) -> None:
        picture = _face(seat, pose, off_beat, round(rect.width() * self.density))
        _draw(painter, rect, picture)

    def card(self, painter: QPainter, rect: QRectF, face: Face | None, width: float) -> None:
        """The picture is made at `width`, so that a piece in flight needs only one."""
        card = HIDDEN if face is None else str(face)
        picture = self._card(card, round(width * self.density), width < COMPACT_BELOW)
        _draw(painter, rect, picture)

    def die(self, painter: QPainter, rect: QRectF, face: Face | None, width: float) -> None:
        size = QSize(1, 1) * round(2 * width * self.density)  # Twice over, since it lies askew.
        picture = _picture(f"die {face}", size, lambda onto, whole: draw_die(onto, whole, face))
        _draw(painter, rect, picture)

    def stone(self, painter: QPainter, rect: QRectF, face: Face | None, width: float) -> None:
        size = QSize(1, 1) * round(1.5 * width * self.density)
        picture = _picture(
            f"stone {face}", size, lambda on, whole: draw_stone(on, whole, str(face))
        )
        _draw(painter, rect, picture)

    def thing(self, painter: QPainter, rect: QRectF, piece: FramePiece, size: QSizeF) -> None:
        """A tile or chips. The picture is made at `size`, which is where it is going."""
        tile, worth, words = piece["tile"], piece["face"], piece["tag"]

        def draw(onto: QPainter, whole: QRectF) -> None:
            onto.scale(whole.width() / size.width(), whole.height() / size.height())
            room = QRectF(QPointF(), size).adjusted(0.8, 0.8, -0.8, -0.8)
            if tile and (suit := self.art.suits.get(tile["emblem"])):
                draw_tile(onto, room, {**tile, "emblem": suit.symbol}, legible(suit.colour))
            elif tile and "cells" in tile:
                draw_line(onto, room, tile)
            elif tile:
                draw_tile(onto, room, tile)
            else:
                draw_chips(onto, room, int(worth or 0), words)

        picture = _picture(
            f"thing {self._name} {tile or (worth, words)}", (size * self.density).toSize(), draw
        )
        _draw(painter, rect, picture)

    def suit_icon(self, suit: str) -> QIcon:
        def draw(painter: QPainter, rect: QRectF) -> None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawEllipse(rect)
            self.art.draw_suit(painter, rect.adjusted(24, 24, -24, -24), suit)

        return QIcon(_picture(f"suit {self._name} {suit}", QSize(1, 1) * _ICON_PIXELS, draw))

    def _card(self, card: Card, pixels: int, compact: bool) -> QPixmap:
        return _picture(
            f"card {self._name} {card} {compact}",
            QSize(pixels, round(pixels * CARD_ASPECT)),
            lambda painter, rect: self.art.draw(painter, rect, card, compact),
        )
