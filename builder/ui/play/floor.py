"""Where the seats and the middle of the table are, in units that scale with the window."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

from builder.art.cards import CARD_ASPECT
from builder.engine.rules import Rules

LEAST = QSizeF(1000, 550)
PLATE = QSizeF(178, 90)
"""A seat's plate, before `Floor.zoom`."""
HAND_CARD = 84.0
BADGE_ROW = 19.0
_TEAM_TAG = QSizeF(56, 15)
_RIM = 25.0
_NOTES_WIDTH = 208.0


class Floor:
    def __init__(self, pixels: QSizeF, rules: Rules, anchor: int) -> None:
        self.scale = max(0.1, min(pixels.width() / LEAST.width(), pixels.height() / LEAST.height()))
        self.whole = QRectF(QPointF(), pixels / self.scale)
        self.anchor = anchor
        self.crowded = rules.players > 6
        self._swap = rules.table.id == "swap"
        self.zoom = 1.0 if self.crowded or (not self._swap and rules.players > 5) else 1.12
        if self._swap and not self.crowded:
            self.zoom = 1.2
        self._inner = inner = self.whole.adjusted(_RIM, _RIM, -_RIM, -_RIM)
        self._plate = plate = PLATE * self.zoom
        height = HAND_CARD * CARD_ASPECT
        beside = plate.width() + 16
        self.hand = QRectF(
            inner.left() + beside, inner.bottom() - height - 2, inner.width() - 2 * beside, height
        )
        if not self._swap:
            self.hand.setRight(inner.right())
        self.centre = QRectF(
            QPointF(inner.left() + beside, inner.top() + plate.height() + BADGE_ROW + 4),
            QPointF(inner.right() - beside, self.hand.top() - 12),
        )
        self.plates = dict(zip(rules.seats_from(anchor), self._places(rules.players), strict=True))

    @property
    def notes(self) -> QRectF:
        """The room for the round's terms: a free corner."""
        inner = self._inner
        if self._swap:
            return QRectF(inner.right() - _NOTES_WIDTH, self.hand.top(), _NOTES_WIDTH, 120)
        return QRectF(inner.left(), inner.top(), _NOTES_WIDTH - 20 * (self.zoom == 1), 160)

    @property
    def last_trick(self) -> QRectF:
        return QRectF(self._inner.right() - 176, self._inner.top(), 176, 84)

    @property
    def banner(self) -> QRectF:
        """The strip above the hand, for a word of advice."""
        return QRectF(self.centre.left(), self.centre.bottom() - 58, self.centre.width(), 48)

    def face(self, seat: int) -> QRectF:
        plate = self.plates[seat]
        side = plate.height() * 1.08
        return QRectF(plate.left() - 2, plate.center().y() - side / 2, side, side)

    def team_tag(self, seat: int) -> QRectF:
        """The room for it, astride the top edge of a plate."""
        size, corner = _TEAM_TAG * self.zoom, self.plates[seat].topRight()
        return QRectF(corner - QPointF(size.width(), size.height() / 2), size)

    def badge_lines(self, seat: int) -> list[QRectF]:
        """Above one's own plate and beneath any other, stopping short of a neighbour's team."""
        plate, rows = self.plates[seat], 1 if self.crowded else 2
        if seat == self.anchor:
            left = self.centre.left() if self.crowded else plate.left()
            line = QRectF(left, plate.top() - 9, plate.width() * 1.5, BADGE_ROW - 2)
            return [line.translated(0, -BADGE_ROW * (row + 1)) for row in range(rows + 1)]
        top = plate.bottom() + (-5 if self.crowded else 8)
        line = QRectF(plate.left(), top, plate.width(), BADGE_ROW - 2)
        lines = [line.translated(0, BADGE_ROW * row) for row in range(rows)]
        for line in lines:
            for tag in filter(line.intersects, map(self.team_tag, self.plates)):
                line.setRight(tag.left())
        return lines

    def badge_line_among_open_hands(self, seat: int) -> QRectF:
        """Long hands lie open beneath their plates, so a badge steps aside where it can."""
        line, plate = self.badge_lines(seat)[0], self.plates[seat]
        if seat == self.anchor:
            line.setWidth(plate.width())
            line.moveBottomLeft(self.hand.topLeft() - QPointF(0, 3))
        elif self.is_alone_on_top(seat):
            line.moveTopLeft(plate.topRight() + QPointF(6, 12))
            line.setRight(self.last_trick.left() - 6)
        return line

    def is_alone_on_top(self, seat: int) -> bool:
        return len(self.plates) == 4 and self.plates[seat].top() < self.centre.top()

    def _places(self, players: int) -> list[QRectF]:
        """Clockwise from the bottom: up the left, along the top and down the right."""
        inner, size = self._inner, self._plate
        down_each_side = 0 if players < 3 else 1 if players <= 6 else 2 if players <= 8 else 3
        along_top = players - 1 - 2 * down_each_side
        middle = self.centre.center().y() - (0 if self._swap else 22)
        if down_each_side == 3:
            middle -= 2
        rows = _spread(down_each_side, middle, min(140, self.centre.height() / 2.75))
        room = inner.width() - (0 if self._swap else 2 * _NOTES_WIDTH - 30)
        step = min(300, room / max(1, along_top))
        if down_each_side == 3 and along_top > 2:  # The outer two line up with the seats beneath.
            step = (room - size.width()) / (along_top - 1)
        columns = _spread(along_top, inner.center().x(), step)
        left, right = inner.left() + size.width() / 2, inner.right() - size.width() / 2
        own = inner.center().x() - 2.3 * HAND_CARD - size.width() / 2 - 14 if self._swap else left
        centres = [
            QPointF(own, self.hand.center().y()),
            *(QPointF(left, y) for y in reversed(rows)),
            *(QPointF(x, inner.top() + size.height() / 2) for x in columns),
            *(QPointF(right, y) for y in rows),
        ]
        return [centred(centre, size) for centre in centres]


def _spread(count: int, middle: float, step: float) -> list[float]:
    return [middle + (index - (count - 1) / 2) * step for index in range(count)]


def in_a_row(count: int, room: QRectF, width: float, gap: float) -> list[QPointF]:
    """The centres of cards `gap` apart, overlapping as far as they must to fit."""
    step = min(width + gap, (room.width() - width) / max(1, count - 1))
    return [QPointF(x, room.center().y()) for x in _spread(count, room.center().x(), step)]


def centred(centre: QPointF, size: QSizeF) -> QRectF:
    return QRectF(centre - QPointF(size.width() / 2, size.height() / 2), size)


def card_rect(centre: QPointF, width: float) -> QRectF:
    return centred(centre, QSizeF(width, width * CARD_ASPECT))
