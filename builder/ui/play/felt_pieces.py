"""A piece on the felt, with what marks it: dimmed, chosen, hinted, its tag and its key."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from builder.tables.frame import FramePiece, PieceUse
from builder.ui.painting import pen, rounded
from builder.ui.play import felt_style
from builder.ui.play.motion import Sprite
from builder.ui.play.piece_layout import piece_rect
from builder.ui.play.sprites import Sprites

_SHADOWLESS_WIDTH = 40
_CORNERS = {"card": 0.07, "die": 0.2}
"""As a share of the width."""


class PieceMarks(NamedTuple):
    uses: Mapping[str, PieceUse]
    chosen: Collection[str]
    pointed: str | None


def paint_piece(painter: QPainter, sprites: Sprites, sprite: Sprite, marks: PieceMarks) -> None:
    piece, rolling = sprite.spot.piece, sprite.tumble**2
    box, corner = piece_rect(piece, QPointF(), sprite.width), sprite.width * _CORNERS[piece["kind"]]
    painter.save()
    painter.translate(sprite.centre - QPointF(0.75, -0.2) * sprite.width * rolling)
    painter.rotate(sprite.angle - 400 * rolling)
    size = 1 + 0.25 * sprite.bounce
    painter.scale(max(0.02, abs(sprite.turn)) * size, size)
    painter.setOpacity(min(1, 2.5 * sprite.opacity))
    if sprite.width > _SHADOWLESS_WIDTH:
        shadow = box.translated(QPointF(0.01, 0.032) * sprite.width * (1 + 4 * sprite.bounce))
        rounded(painter, shadow, corner, QColor(0, 0, 0, 70))
    draw = sprites.card if piece["kind"] == "card" else sprites.die
    is_still_large = sprite.width > max(sprite.spot.width, _SHADOWLESS_WIDTH)
    detail = max(sprite.spot.width, sprite.left_width) if is_still_large else sprite.spot.width
    draw(painter, box, sprite.face_shown, detail)
    if sprite.opacity == 1 and not sprite.tumble:
        _paint_marks(painter, piece, box, corner, marks)
    painter.restore()


def _paint_marks(
    painter: QPainter, piece: FramePiece, box: QRectF, corner: float, marks: PieceMarks
) -> None:
    id_, unused = piece["id"], PieceUse(use="none")
    use, label = marks.uses.get(id_, unused), ""
    giving = any(marks.uses.get(chosen, unused)["use"] == "give" for chosen in marks.chosen)
    if use.get("dimmed"):
        rounded(painter, box, corner, QColor(18, 34, 34, 104))
    if use.get("hinted"):
        label = "hint"
    elif not giving and marks.uses.get(marks.pointed or "", unused).get("pays_with") == id_:
        label = "give"
    elif piece["laid_by"] is not None:
        label = piece["tag"]
    if label or id_ == marks.pointed or id_ in marks.chosen:
        rounded(painter, box, corner, None, pen(felt_style.GOLD, 3.5))
    if label := label or piece["tag"]:
        at = QPointF(box.left() + 20, box.top() - 4)
        felt_style.tag(painter, at, label, felt_style.GOLD, felt_style.INK)
    if key := use.get("key"):
        felt_style.tag(painter, QPointF(0, box.bottom() + 1), key)
