"""The card under the mouse or the arrow keys, large enough for its words to be read."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from builder.art.card_fronts import Front
from builder.art.cards import CARD_ASPECT
from builder.engine.words import signed
from builder.ui.painting import rounded
from builder.ui.play.spots import Spot
from builder.ui.play.sprites import COMPACT_BELOW, Sprites
from builder.ui.play.table_layout import TableLayout

_WIDTH, _INSET = 190.0, 14


def front_at(spot: Spot | None, sprites: Sprites) -> Front | None:
    """None unless a card lies face up there."""
    if spot is None or spot.piece["kind"] != "card" or spot.piece["face"] is None:
        return None
    return sprites.art.front(str(spot.piece["face"]))


def words_on(spot: Spot, sprites: Sprites) -> list[str]:
    """What a card says besides its name."""
    if (front := front_at(spot, sprites)) is None:
        return []
    value = f"Value {signed(front.value).removeprefix('+')}" if front.value else ""
    return list(filter(None, (value, front.text, front.sentence)))


def paint_enlarged(
    painter: QPainter, spot: Spot | None, layout: TableLayout, sprites: Sprites
) -> None:
    """At the edge of the felt and clear of the card itself, so that it hides nothing to touch."""
    if spot is None or (front := front_at(spot, sprites)) is None:
        return
    is_cut_short = spot.width < COMPACT_BELOW and not front.is_plain
    if not (front.text or front.sentence or is_cut_short):
        return
    felt = layout.felt.adjusted(_INSET, _INSET, -_INSET, -_INSET)
    box = QRectF(felt.left(), felt.top(), _WIDTH, _WIDTH * CARD_ASPECT)
    if box.intersects(spot.rect):
        box.moveRight(felt.right())
    rounded(painter, box.translated(QPointF(2, 5)), _WIDTH * 0.07, QColor(0, 0, 0, 110))
    sprites.card(painter, box, spot.piece["face"], _WIDTH)
