"""The pieces of a cover, for a rulebook's banner or a poster: cards, dice or a board."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from builder.art.boards import draw_diagram, shape_of
from builder.art.cards import CARD_ASPECT, CardArt
from builder.art.dice import draw_die
from builder.engine.cards import Card
from builder.engine.deck import Deck
from builder.tables.paper import Cover

_DIE_TILTS = (-14, 9, -5, 16)


def draw_cover(
    painter: QPainter,
    centre: QPointF,
    height: float,
    cover: Cover,
    art: CardArt,
    spread: float = 15,
) -> None:
    """`height` is a card's, and `spread` the angle between two."""
    width, side = height / CARD_ASPECT, height * (0.62 if len(cover.dice) < 3 else 0.48)
    if cover.board:
        room = QRectF(0, 0, height * 1.9, height * 1.26)
        room.moveCenter(centre)
        draw_diagram(painter, shape_of(cover.board.plan, room), cover.board)
    cards = _to_show(art.deck, cover.cards)
    for place, card in enumerate(cards):
        painter.save()
        painter.translate(centre + QPointF(0, height * 1.25))
        painter.rotate(spread * (place - (len(cards) - 1) / 2))
        box = QRectF(-width / 2, -height * 1.75, width, height)
        art.draw(painter, box, card)
        painter.restore()
    for place, face in enumerate(cover.dice):
        painter.save()
        across = (place - (len(cover.dice) - 1) / 2) * side * 1.25
        painter.translate(centre + QPointF(across, side * (0.12 if place % 2 else -0.08)))
        painter.rotate(_DIE_TILTS[place % len(_DIE_TILTS)] * spread / 15)
        draw_die(painter, QRectF(-side / 2, -side / 2, side, side), face)
        painter.restore()


def _to_show(deck: Deck, usual: tuple[Card, ...]) -> tuple[Card, ...]:
    """Of a designer's deck, the highest card of each suit, and then the others from the top."""
    if not deck.faces:
        return usual
    falling = sorted(deck.cards, key=deck.height_of.__getitem__, reverse=True)
    highest = {deck.suit_of[card]: card for card in reversed(falling)}.values()
    chosen = sorted(falling, key=lambda card: card not in highest)[: len(usual)]
    return tuple(reversed(chosen))
