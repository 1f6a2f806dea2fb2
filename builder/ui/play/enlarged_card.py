"""The card under the mouse or the arrow keys, large enough for its words to be read."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from builder.art.card_fronts import Front
from builder.art.cards import CARD_ASPECT
from builder.engine.words import signed
from builder.ui.painting import rounded
from builder.ui.play.spots import Spot
from builder.ui.play.sprites import COMPACT_BELOW, Sprites
from builder.ui.play.table_layout import TableLayout

_WIDTH, _INSET = 176.0, 12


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
    painter: QPainter,
    spot: Spot | None,
    spots: Sequence[Spot],
    layout: TableLayout,
    sprites: Sprites,
) -> None:
    if spot is None or (front := front_at(spot, sprites)) is None:
        return
    is_cut_short = spot.width < COMPACT_BELOW and not front.is_plain
    if not (front.text or front.sentence or is_cut_short):
        return
    faces = map(layout.face, layout.plates)
    box = _freest_corner(layout.felt, [*faces, *(each.rect for each in spots)])
    rounded(painter, box.translated(QPointF(2, 5)), _WIDTH * 0.07, QColor(0, 0, 0, 110))
    sprites.card(painter, box, spot.piece["face"], _WIDTH)


def _freest_corner(felt: QRectF, taken: Sequence[QRectF]) -> QRectF:
    """Play goes on meanwhile, so it should hide no card and nobody's signal."""
    width, height = _WIDTH, _WIDTH * CARD_ASPECT
    room = felt.adjusted(_INSET, _INSET, -_INSET - width, -_INSET - height)
    corners = (room.topLeft(), room.topRight(), room.bottomLeft(), room.bottomRight())

    def hidden(box: QRectF) -> float:
        return sum(part.width() * part.height() for part in map(box.intersected, taken))

    return min((QRectF(at.x(), at.y(), width, height) for at in corners), key=hidden)
