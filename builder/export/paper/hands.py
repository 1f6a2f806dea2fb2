"""The hands of a worked example, as a picture."""

from dataclasses import replace
from math import ceil

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from builder.art.cards import CARD_ASPECT, draw_card
from builder.art.faces import draw_face
from builder.art.palette import mix
from builder.blocks.looks import Look
from builder.export.page import PICTURE_WIDTH, Hand, Hands, Page, Picture
from builder.export.paper.lettering import write
from builder.export.paper.sheets import as_png

_LABEL, _GAP = 104, 8
_CARD_WIDTH = 46
_ROW = _CARD_WIDTH * CARD_ASPECT + _GAP
_SHORT_HAND = 4
_SHARPNESS = 3


def with_hands_drawn(page: Page, four_colour: bool) -> Page:
    parts = (
        _picture(part, page.look, four_colour) if isinstance(part, Hands) else part
        for part in page.parts
    )
    return replace(page, parts=tuple(parts))


def _picture(table: Hands, look: Look, four_colour: bool) -> Picture:
    columns = 2 if all(len(hand.cards) <= _SHORT_HAND for hand in table.hands) else 1
    size = QSizeF(PICTURE_WIDTH, ceil(len(table.hands) / columns) * _ROW + 2 * _GAP)
    width = (PICTURE_WIDTH - 2 * _GAP) / columns

    def paint(painter: QPainter) -> None:
        painter.fillRect(
            QRectF(0, 0, PICTURE_WIDTH, size.height()), QColor(mix("#ffffff", look.felt, 0.1))
        )
        for place, hand in enumerate(table.hands):
            row, column = divmod(place, columns)
            box = QRectF(_GAP + column * width, 1.5 * _GAP + row * _ROW, width - _GAP, _ROW - _GAP)
            _draw_hand(painter, box, hand, look, four_colour)

    description = ". ".join(f"{who}: {cards}" for who, cards in table.rows)
    return Picture("hands", description, as_png(paint, size, _SHARPNESS), PICTURE_WIDTH)


def _draw_hand(painter: QPainter, box: QRectF, hand: Hand, look: Look, four_colour: bool) -> None:
    label = QRectF(box.left() + _GAP, box.top(), _LABEL - 2 * _GAP, box.height())
    if hand.seat is not None:
        draw_face(painter, QRectF(label.center().x() - 26, label.top() - 3, 52, 52), hand.seat)
        label.setTop(label.bottom() - 19)
    write(painter, label, hand.label, 12, bold=True, align=Qt.AlignmentFlag.AlignCenter)
    room = box.width() - _LABEL - _CARD_WIDTH
    step = min(_CARD_WIDTH + 4, room / max(1, len(hand.cards) - 1))
    for place, card in enumerate(hand.cards):
        face = QRectF(box.left() + _LABEL + place * step, box.top(), _CARD_WIDTH, box.height())
        draw_card(painter, face, card, look, four_colour=four_colour, compact=True)
