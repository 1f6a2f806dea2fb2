"""A piece on the felt, with what marks it: dimmed, chosen, hinted, its tag and its key."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from builder.art.board_shape import MARK
from builder.art.card_fronts import WILD_COLOUR, Front
from builder.art.emblems import draw_emblem
from builder.art.vector import centred
from builder.engine.zones import COIN
from builder.tables.frame import FramePiece, PieceUse
from builder.ui.painting import pen, rounded, write
from builder.ui.play import felt_style
from builder.ui.play.motion import Sprite
from builder.ui.play.spots import Spot
from builder.ui.play.sprites import Sprites
from builder.ui.play.thing_layout import MARKER_STEP
from builder.ui.play.tile_art import TILE_CORNER

_SHADOWLESS_WIDTH = 40
_SPENT = 0.45
_CORNERS = {"card": 0.07, "die": 0.2}
"""As a share of the width."""


class PieceMarks(NamedTuple):
    uses: Mapping[str, PieceUse]
    chosen: Collection[str]
    pointed: str | None


def paint_pieces(
    painter: QPainter, sprites: Sprites, lying: Sequence[Sprite], marks: PieceMarks
) -> None:
    """Tags and keys come last, since they reach beyond their pieces."""
    for sprite in lying:
        painter.save()
        _paint_piece(painter, sprites, sprite, _move_to(painter, sprite), marks)
        painter.restore()
    for sprite in (each for each in lying if each.opacity == 1 and not each.tumble):
        if sprite.spot.piece["kind"] == "stone":
            continue
        painter.save()
        _paint_labels(painter, sprite.spot, _move_to(painter, sprite), marks)
        painter.restore()


def _move_to(painter: QPainter, sprite: Sprite) -> QRectF:
    """Gives the piece's box, about the painter's new origin."""
    rolling = sprite.tumble**2
    painter.translate(sprite.centre - QPointF(0.75, -0.2) * sprite.width * rolling)
    painter.rotate(sprite.angle - 400 * rolling)
    size = 1 + 0.25 * sprite.bounce
    painter.scale(max(0.02, abs(sprite.turn)) * size, size)
    return centred(QPointF(), sprite.spot.size_at(sprite.width))


def _paint_piece(
    painter: QPainter, sprites: Sprites, sprite: Sprite, box: QRectF, marks: PieceMarks
) -> None:
    piece, kind = sprite.spot.piece, sprite.spot.piece["kind"]
    if kind == "stone":
        _paint_stone(painter, sprites, sprite, box)
        return
    corner = sprite.width * _CORNERS[kind] if kind in _CORNERS else TILE_CORNER
    corner = sprite.width / 2 if piece["face"] in COIN else corner
    painter.setOpacity(min(1, 2.5 * sprite.opacity) * (_SPENT if piece["spent"] else 1))
    if sprite.width > _SHADOWLESS_WIDTH and kind in _CORNERS:
        shadow = box.translated(QPointF(0.01, 0.032) * sprite.width * (1 + 4 * sprite.bounce))
        rounded(painter, shadow, corner, QColor(0, 0, 0, 70))
    if kind in _CORNERS:
        draw = sprites.card if kind == "card" else sprites.die
        is_still_large = sprite.width > max(sprite.spot.width, _SHADOWLESS_WIDTH)
        detail = max(sprite.spot.width, sprite.left_width) if is_still_large else sprite.spot.width
        draw(painter, box, sprite.face_shown, detail)
    else:
        sprites.thing(painter, box, piece, sprite.spot.rect.size())
    if sprite.opacity == 1 and not sprite.tumble:
        painter.setOpacity(1)
        if piece["wild"] and sprite.face_shown is not None:
            _paint_wild(painter, box, sprites.art.front(str(sprite.face_shown)))
        _paint_marks(painter, piece, box, corner, marks)
        _paint_markers(painter, sprites, piece["markers"], box)


def _paint_stone(painter: QPainter, sprites: Sprites, sprite: Sprite, box: QRectF) -> None:
    """Its tag is a mark: a dot on the one that moved last, and a ring round those that won."""
    piece, width = sprite.spot.piece, sprite.width
    painter.setOpacity(sprite.opacity)
    rounded(painter, box.translated(QPointF(0.03, 0.06) * width), width / 2, QColor(0, 0, 0, 64))
    sprites.stone(painter, box, sprite.face_shown, sprite.spot.width)
    if piece["tag"] == "winning":
        rounded(painter, box, width / 2, None, pen(MARK, max(2.5, width * 0.1)))
    elif piece["tag"]:
        dot = centred(QPointF(0, width * 0.3 * (" " in str(piece["face"]))), box.size() * 0.2)
        rounded(painter, dot, width * 0.1, MARK)


def _paint_wild(painter: QPainter, box: QRectF, front: Front) -> None:
    """Down the left edge, which stays in sight in a long hand."""
    side = max(11, box.width() * 0.26)
    disc = QRectF(box.left() + 2, box.bottom() - side - 3, side, side)
    if box.width() > _SHADOWLESS_WIDTH and not (front.text or front.sentence):
        ribbon = QRectF(
            disc.topLeft(), QSizeF(side + felt_style.text_width("wild", 11, True) + 5, side)
        )
        rounded(painter, ribbon, side / 2, WILD_COLOUR)
        write(painter, ribbon.adjusted(side, 0, 0, 0), "wild", "white", 11, bold=True)
    rounded(painter, disc, side / 2, WILD_COLOUR)
    inset = side * 0.18
    draw_emblem(painter, disc.adjusted(inset, inset, -inset, -inset), "star", felt_style.GOLD)


def _paint_markers(painter: QPainter, sprites: Sprites, seats: Sequence[int], box: QRectF) -> None:
    """Astride its lower edge, clear of its words."""
    side = min(30, max(18, min(box.width(), box.height()) * 0.4))
    step = min(side * 0.8, (box.width() - side / 2) / max(1, len(seats)))
    top = box.bottom() - side * 0.45
    if box.height() < _SHADOWLESS_WIDTH < box.width():  # It was made wider for them.
        step, top = min(step, MARKER_STEP), -side / 2
    for place, seat in enumerate(seats):
        disc = QRectF(box.right() - side + 4 - place * step, top, side, side)
        rounded(painter, disc, side / 2, felt_style.CHALK, pen(felt_style.INK, 1.2))
        sprites.face(painter, disc, seat, "rest")


def _paint_marks(
    painter: QPainter, piece: FramePiece, box: QRectF, corner: float, marks: PieceMarks
) -> None:
    id_ = piece["id"]
    if id_ in marks.uses and marks.uses[id_].get("dimmed"):
        rounded(painter, box, corner, QColor(18, 34, 34, 104))
    if _pointing_label(piece, marks) or id_ == marks.pointed or id_ in marks.chosen:
        rounded(painter, box, corner, None, pen(felt_style.GOLD, 3.5))


def _pointing_label(piece: FramePiece, marks: PieceMarks) -> str:
    """One that picks the piece out, and so comes with a gold edge."""
    id_, unused = piece["id"], PieceUse(use="none")
    giving = any(marks.uses.get(chosen, unused)["use"] == "give" for chosen in marks.chosen)
    if marks.uses.get(id_, unused).get("hinted"):
        return "hint: keep" if marks.uses[id_]["use"] == "hold" else "hint"
    if id_ in marks.chosen and marks.uses.get(id_, unused)["use"] == "hold":
        return "keep"
    if not giving and marks.uses.get(marks.pointed or "", unused).get("pays_with") == id_:
        return "give"
    return "" if piece["laid_by"] is None else piece["tag"]


def _paint_labels(painter: QPainter, spot: Spot, box: QRectF, marks: PieceMarks) -> None:
    piece = spot.piece
    if piece["tag"] and spot.zone["role"] == "hand" and box.width() < _SHADOWLESS_WIDTH:
        # A tag would hide its neighbours.
        rounded(painter, box, 3, None, pen(felt_style.GOLD, 2.5))
        return
    use = marks.uses.get(piece["id"], PieceUse(use="none"))
    if label := _pointing_label(piece, marks) or ("" if piece["kind"] == "chips" else piece["tag"]):
        at, pixels = QPointF(box.left() + 20, box.top() - 4), 11
        if piece["kind"] == "die":
            at = QPointF(0, box.top() - 7)
        elif box.width() < _SHADOWLESS_WIDTH:  # Beneath it, or it would hide the rank.
            at, pixels = QPointF(0, box.bottom() + 5), 9
        felt_style.tag(painter, at, label, felt_style.GOLD, felt_style.INK, pixels)
    shown = piece["tile"]["title"] if piece["tile"] else ""
    if piece["kind"] == "die" and use["use"] == "pick":
        shown = str(piece["face"])
    if (key := use.get("key")) and key != shown:
        below = QPointF(0, box.bottom() + (11 if piece["kind"] in ("chips", "die") else 3))
        at = box.bottomLeft() + QPointF(9, -7) if piece["tile"] else below
        felt_style.tag(painter, at, key)
