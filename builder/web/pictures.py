"""The window's own art, drawn on request for the page. None of it is secret to a player."""

from collections.abc import Callable
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple, TypedDict

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from builder.art.animals import ANIMALS
from builder.art.board_shape import BoardShape
from builder.art.boards import shape_of, size_in_cells
from builder.art.cards import CARD_ASPECT, CardArt
from builder.art.dice import draw_die
from builder.art.faces import POSES, face_document
from builder.art.stones import STONE_INKS, draw_stone
from builder.art.symbols import draw_symbol
from builder.engine.boards import Cell, Plan, colour_of
from builder.engine.cards import HIDDEN
from builder.export.paper.sheets import png_of, start_qt
from builder.export.printed_deck import played_deck
from builder.room.hosted import HostedDesign
from builder.tables.frame import Frame
from builder.tables.frame_boards import plan_in

_CARD_WIDTHS = {"small-card": 120, "card": 220, "large-card": 640}
_SQUARE, _BOARD = QSizeF(128, 128), 1100
_GROUND, _SYMBOL_INK = 0.4, "#2f5d8a"
_LONGEST_KEY = 200

Drawing = Callable[[QPainter, QRectF], None]


class Box(TypedDict):
    """A centre and a width, in cells."""

    x: float
    y: float
    size: float


class BoardPicture(TypedDict):
    key: str
    width: float
    height: float
    cells: dict[Cell, Box]
    stones: dict[str, Box]
    """By the piece's id."""


class Picture(NamedTuple):
    data: bytes
    kind: str = "image/png"


class Pictures:
    """Keys are checksums of what is drawn, so a phone keeps its pictures from deal to deal."""

    def __init__(self) -> None:
        start_qt()
        self._decks: dict[str, CardArt] = {}
        self._plans: dict[str, Plan] = {}
        self.deck_key = lru_cache(maxsize=4)(self._deck_key)
        self.picture = lru_cache(maxsize=1500)(self._picture)
        self._laid_out = lru_cache(maxsize=4)(self._lay_out)

    def board_in(self, frame: Frame) -> BoardPicture | None:
        zone = next((each for each in frame["zones"] if "plan" in each or "path" in each), None)
        if zone is None or (plan := plan_in(zone)) is None:
            return None
        shape, bare = self._laid_out(plan)
        stones = [piece for piece in zone["pieces"] if not piece["spent"]]
        boxes = zip(stones, shape.stone_boxes([piece["at"] for piece in stones]), strict=True)
        ground = ((p, shape.box(p["at"], _GROUND)) for p in zone["pieces"] if p["spent"])
        return {**bare, "stones": {piece["id"]: _box(rect) for piece, rect in (*ground, *boxes)}}

    def _deck_key(self, hosted: HostedDesign) -> str:
        look, cards = hosted.compiled.look, played_deck(hosted.design, hosted.compiled)
        key = _checksum(look, cards.deck.faces, cards.deck.cards, cards.sentences)
        self._decks[key] = CardArt(look, cards.deck, cards.sentences)
        return key

    def _lay_out(self, plan: Plan) -> tuple[BoardShape, BoardPicture]:
        key, size = _checksum(plan), size_in_cells(plan)
        self._plans[key], shape = plan, shape_of(plan, QRectF(0, 0, size.width(), size.height()))
        cells = {cell: _box(shape.box(cell, 1)) for cell in shape.present}
        return shape, BoardPicture(
            key=key, width=size.width(), height=size.height(), cells=cells, stones={}
        )

    def _picture(self, deck: str, kind: str, key: str) -> Picture | None:
        if (art := self._decks.get(deck)) is None or len(key) > _LONGEST_KEY:
            return None
        if kind == "face":
            return _face(*key.partition(" ")[::2])
        if kind in _CARD_WIDTHS and (not key or key in art.deck.face):
            size, compact = QSizeF(1, CARD_ASPECT) * _CARD_WIDTHS[kind], kind == "small-card"
            return _drawn(size, lambda on, rect: art.draw(on, rect, key or HIDDEN, compact))
        if kind == "board" and (plan := self._plans.get(key)):
            size = size_in_cells(plan).scaled(_BOARD, _BOARD, Qt.AspectRatioMode.KeepAspectRatio)
            return _drawn(size, lambda on, rect: shape_of(plan, rect).draw(on))
        if kind == "die":
            face = int(key) if key.isascii() and key.isdigit() else key or None
            return _drawn(_SQUARE, lambda on, rect: draw_die(on, rect, face))
        if kind == "stone" and colour_of(key) in STONE_INKS:
            return _drawn(_SQUARE, lambda on, rect: draw_stone(on, rect, key))
        if kind == "symbol" and key in art.suits:
            return _drawn(_SQUARE, lambda on, rect: art.draw_suit(on, rect, key))
        if kind == "symbol" and key:
            return _drawn(_SQUARE, lambda on, rect: draw_symbol(on, rect, key, _SYMBOL_INK))
        return None


def _face(seat: str, pose: str) -> Picture | None:
    if seat not in map(str, range(len(ANIMALS))) or pose not in POSES:
        return None
    return Picture(face_document(int(seat), pose).encode(), "image/svg+xml")


def _drawn(size: QSizeF, draw: Drawing) -> Picture:
    image = QImage(size.toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter, QRectF(image.rect()))
    return Picture(png_of(image))


def _box(rect: QRectF) -> Box:
    centre = rect.center()
    return Box(x=round(centre.x(), 3), y=round(centre.y(), 3), size=round(rect.width(), 3))


def _checksum(*parts: object) -> str:
    return sha256(repr(parts).encode(errors="replace")).hexdigest()[:12]
