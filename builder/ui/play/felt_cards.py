"""A card on the felt, with what marks it: dimmed, chosen, hinted, new, winning, and its key."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from builder.engine.cards import HIDDEN
from builder.ui.painting import pen, rounded
from builder.ui.play import chalk
from builder.ui.play.floor import card_rect
from builder.ui.play.motion import Sprite
from builder.ui.play.scene import Place, Scene
from builder.ui.play.spots import trick_on_show
from builder.ui.play.sprites import Sprites

_SHADOWLESS_WIDTH = 40


def paint_card(
    painter: QPainter, scene: Scene, sprites: Sprites, sprite: Sprite, pointed: Place | None
) -> None:
    place, marks = sprite.spot.place, scene.marks
    box, corner = card_rect(QPointF(), sprite.width), sprite.width * 0.07
    painter.save()
    painter.translate(sprite.centre)
    painter.rotate(sprite.angle)
    painter.scale(max(0.02, abs(sprite.turn)), 1)
    painter.setOpacity(min(1, 2.5 * sprite.opacity))
    if sprite.width > _SHADOWLESS_WIDTH:
        rounded(painter, box.translated(corner * 0.15, corner * 0.45), corner, QColor(0, 0, 0, 70))
    card = sprite.spot.card if sprite.turn > 0 else HIDDEN
    sprites.card(painter, box, card, sprite.spot.width if sprite.opacity == 1 else 0)
    if sprite.opacity == 1:
        if place in marks.barred:
            rounded(painter, box, corner, QColor(18, 34, 34, 104))
        _paint_marks(painter, scene, place, box, pointed)
    painter.restore()


def _paint_marks(
    painter: QPainter, scene: Scene, place: Place, box: QRectF, pointed: Place | None
) -> None:
    marks, label = scene.marks, ""
    pointed = pointed if pointed in marks.open else None
    if place in marks.hinted:
        label = "hint"
    elif pointed and marks.pays_with.get(pointed) == place:
        label = "give"
    elif place.zone == "trick" and trick_on_show(scene)[1] == place.seat:
        label = "wins"
    if label or place == pointed or place in marks.chosen:
        rounded(painter, box, box.width() * 0.07, None, pen(chalk.GOLD, 3.5))
    if label := label or "new" * (place in marks.received):
        chalk.tag(painter, QPointF(box.left() + 20, box.top() - 4), label, chalk.GOLD, chalk.INK)
    if key := marks.keys.get(place):
        chalk.tag(painter, QPointF(0, box.bottom() + 1), key)
