"""Where the seats and the middle of the table are, in units that scale with the window."""

from typing import Self

from PySide6.QtCore import QPointF, QRectF, QSizeF

from builder.art.board_shape import BoardShape
from builder.art.cards import CARD_ASPECT
from builder.art.vector import centred
from builder.engine.zones import Shape
from builder.tables.frame import Frame, FrameZone

LEAST = QSizeF(1000, 550)
PLATE = QSizeF(178, 90)
"""A seat's plate, before `TableLayout.zoom`."""
HAND_CARD = 84.0
BADGE_ROW = 19.0
_TEAM_TAG = QSizeF(56, 15)
_RIM = 25.0
_NOTES_WIDTH = 208.0
_ASIDE_WIDTH = 146.0
_PLATE_HOLDS = 4
_FRONT = 34.0
_TRAY = QSizeF(300, 176)
_COUNTER_WIDTH = 132.0


class TableLayout:
    """The shape of the hands decides the rest. A `row` leaves room beside it, a `hand` takes the
    whole bottom edge, and with no hands the near seat lies in its middle."""

    is_side_by_side = False
    """Whether a board or a score card lies on the left, and all else beside it."""
    board: BoardShape | None = None
    sheet: QRectF | None = None

    def __init__(
        self,
        pixels: QSizeF,
        players: int,
        anchor: int,
        hands: Shape | None,
        counters: bool = False,
        aside: bool = False,
        open_hands: bool = False,
    ) -> None:
        column = _ASIDE_WIDTH if aside else 0
        across, down = pixels.width() / (LEAST.width() + column), pixels.height() / LEAST.height()
        self.scale = max(0.1, min(across, down))
        self.whole = QRectF(QPointF(), pixels / self.scale)
        self.felt = self.whole.adjusted(column, 0, 0, 0)
        self.aside = QRectF(6, 8, column - 6, self.whole.height() - 16)
        self.anchor, self.open_hands = anchor, open_hands
        self.crowded = players > 6
        self._hands, self._has_counters = hands, counters
        self._short = hands == "row" or (hands is None and self.crowded)
        """Whether the notes lie beside the near seat, which leaves the top edge to other seats."""
        if self.crowded or (not self._short and players > 5):
            self.zoom = 1.0
        else:
            self.zoom = 1.12 if hands == "hand" else 1.2
        self._inner = inner = self.felt.adjusted(_RIM, _RIM, -_RIM, -_RIM)
        self._plate = plate = PLATE * self.zoom
        height = HAND_CARD * CARD_ASPECT if hands else plate.height()
        beside = plate.width() + 16
        self.hand = QRectF(
            inner.left() + beside, inner.bottom() - height - 2, inner.width() - 2 * beside, height
        )
        if hands == "hand":
            self.hand.setRight(inner.right())
        self.centre = QRectF(
            QPointF(inner.left() + beside, inner.top() + plate.height() + BADGE_ROW + 4),
            QPointF(inner.right() - beside, self.hand.top() - 12),
        )
        seats = [(anchor + step) % players for step in range(players)]
        self.plates = dict(zip(seats, self._places(players), strict=True))

    @classmethod
    def of(cls, frame: Frame, pixels: QSizeF) -> Self:
        hands = next((zone["shape"] for zone in frame["zones"] if zone["role"] == "hand"), None)
        aside = any(zone["role"] == "aside" for zone in frame["zones"])
        open_hands = any(is_spread(frame, zone) for zone in frame["zones"])
        players, counters = len(frame["seats"]), bool(frame["counters"])
        return cls(pixels, players, frame["anchor"], hands, counters, aside, open_hands)

    @property
    def notes(self) -> QRectF:
        """The room for the round's terms: a free corner."""
        inner = self._inner
        if self._short:
            return QRectF(inner.right() - _NOTES_WIDTH, self.hand.top(), _NOTES_WIDTH, 120) & inner
        width = _NOTES_WIDTH - 20 if self.zoom == 1 else _NOTES_WIDTH
        beneath = (
            p.top() - inner.top() - 8 for p in self.plates.values() if p.left() < inner.left() + 1
        )
        return QRectF(inner.left(), inner.top(), width, min([160, *beneath]))

    @property
    def recap(self) -> QRectF:
        return QRectF(self._inner.right() - 176, self._inner.top(), 176, 84)

    @property
    def banner(self) -> QRectF:
        """The strip above the hand, for a word of advice."""
        return QRectF(self.centre.left(), self.centre.bottom() - 58, self.centre.width(), 48)

    @property
    def beside_the_trick(self) -> QRectF:
        """The banner's place, while the near seat's card is in the way."""
        return self.banner.adjusted(self.banner.width() / 2 + 48, 0, 0, 0)

    @property
    def middle(self) -> QRectF:
        """The centre, less the banner."""
        return QRectF(self.centre.topLeft(), self.banner.topRight()).adjusted(0, 0, 0, -14)

    @property
    def offers(self) -> QRectF:
        """The middle, less what lies in front of the seats along the top."""
        above = (self.front(seat).bottom() for seat in self.plates if self._is_on_top(seat))
        room = QRectF(self.centre.topLeft(), self.banner.topRight())
        room.setTop(max([room.top() - 10, *(bottom + 2 for bottom in above)]))
        return room

    @property
    def timer(self) -> QPointF:
        return QPointF(self.middle.center().x(), self.centre.top() + 8)

    @property
    def tray(self) -> QRectF:
        """With any counters, which lie to its right, it is in the middle of the table."""
        tray = centred(self.middle.center(), _TRAY.boundedTo(self.middle.size()))
        return tray.translated(-_COUNTER_WIDTH / 2 - 8, 0) if self._has_counters else tray

    def counters(self, count: int) -> list[QRectF]:
        tray, height = self.tray, (self.tray.height() + 6) / max(1, count)
        first = QRectF(tray.right() + 16, tray.top(), _COUNTER_WIDTH, height - 6)
        return [first.translated(0, index * height) for index in range(count)]

    def pocket(self, seat: int) -> QRectF:
        """The corner of a seat's plate that holds its cards."""
        plate, zoom = self.plates[seat], self.zoom
        return QRectF(plate.left() + 88 * zoom, plate.top() + 49 * zoom, 86 * zoom, 36 * zoom)

    def face(self, seat: int) -> QRectF:
        plate = self.plates[seat]
        side = plate.height() * 1.08
        return QRectF(plate.left() - 2, plate.center().y() - side / 2, side, side)

    def team_tag(self, seat: int) -> QRectF:
        """The room for it, astride the top edge of a plate."""
        size, corner = _TEAM_TAG * self.zoom, self.plates[seat].topRight()
        return QRectF(corner - QPointF(size.width(), size.height() / 2), size)

    def front(self, seat: int) -> QRectF:
        """The strip for a seat's own things. It takes the place of its first line of badges."""
        plate, line = self.plates[seat], self.badge_lines(seat)[0]
        if self.is_alone_on_top(seat):
            strip = QRectF(plate.right() + 6, plate.bottom() - _FRONT - 2, plate.width(), _FRONT)
            return strip if self._short else strip & self.whole.adjusted(0, 0, -_RIM - 182, 0)
        if seat == self.anchor and self._hands is not None:
            bottom = self.hand.top() - 5 if self.crowded else plate.top() - 9
            return QRectF(line.left(), bottom - _FRONT, plate.width(), _FRONT)
        if self.crowded:
            return line.adjusted(0, -5, 0, 1)
        above = QRectF(plate.left(), plate.top() - _FRONT - 12, plate.width(), _FRONT)
        if self.open_hands and above.top() >= self.notes.bottom():  # The hand lies beneath.
            return above
        return QRectF(line.left(), line.top() + 1, line.width(), _FRONT)

    def second_front(self, seat: int) -> QRectF | None:
        """A further strip, where the table has room for one."""
        inward = seat == self.anchor or self.is_alone_on_top(seat)
        strip = self.front(seat).translated(0, (-1 if inward else 1) * (_FRONT + 4))
        others = [self.front(other) for other in self.plates if other != seat]
        # It must be clear whose things they are, if the seat above has two.
        if seat == self.anchor:
            others = [each.adjusted(0, 0, 0, 2 * _FRONT) for each in others]
        taken = (*others, *self.plates.values(), self.hand, self.offers)
        return None if self.crowded or any(map(strip.intersects, taken)) else strip

    def badge_lines(self, seat: int) -> list[QRectF]:
        """Above one's own plate and beneath any other, stopping short of a neighbour's team."""
        plate, rows = self.plates[seat], 1 if self.crowded else 2
        if seat == self.anchor and self._hands is None:
            line = QRectF(
                plate.left() - 8 - plate.width(), plate.top(), plate.width(), BADGE_ROW - 2
            )
            return [line.translated(0, BADGE_ROW * row) for row in range(4)]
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
            line.setRight(self.recap.left() - 6)
        return line

    def is_alone_on_top(self, seat: int) -> bool:
        return len(self.plates) == 4 and self._is_on_top(seat)

    def _is_on_top(self, seat: int) -> bool:
        return self.plates[seat].top() <= self._inner.top() + 1

    def _places(self, players: int) -> list[QRectF]:
        """Clockwise from the bottom: up the left, along the top and down the right."""
        inner, size = self._inner, self._plate
        down_each_side = 0 if players < 3 else 1 if players <= 6 else 2 if players <= 8 else 3
        along_top = players - 1 - 2 * down_each_side
        middle = self.centre.center().y() - (0 if self._short else 22)
        if down_each_side == 3:
            middle -= 2
        rows = _spread(down_each_side, middle, min(140, self.centre.height() / 2.75))
        room = inner.width() - (0 if self._short else 2 * _NOTES_WIDTH - 30)
        step = min(300, room / max(1, along_top))
        if down_each_side == 3 and along_top > 2:  # The outer two line up with the seats beneath.
            step = (room - size.width()) / (along_top - 1)
        columns = _spread(along_top, inner.center().x(), step)
        left, right = inner.left() + size.width() / 2, inner.right() - size.width() / 2
        beside_a_row = inner.center().x() - 2.3 * HAND_CARD - size.width() / 2 - 14
        own = {None: inner.center().x(), "row": beside_a_row}.get(self._hands, left)
        centres = [
            QPointF(own, self.hand.center().y()),
            *(QPointF(left, y) for y in reversed(rows)),
            *(QPointF(x, inner.top() + size.height() / 2) for x in columns),
            *(QPointF(right, y) for y in rows),
        ]
        return [centred(centre, size) for centre in centres]


def is_spread(frame: Frame, zone: FrameZone) -> bool:
    """Whether it is a hand that is face up and too long for its plate, so lies beneath it."""
    pieces = zone["pieces"]
    is_far_hand = zone["role"] == "hand" and zone["owner"] != frame["anchor"]
    return is_far_hand and len(pieces) > _PLATE_HOLDS and all(p["face"] is not None for p in pieces)


def _spread(count: int, middle: float, step: float) -> list[float]:
    return [middle + (index - (count - 1) / 2) * step for index in range(count)]


def in_a_row(count: int, room: QRectF, width: float, gap: float) -> list[QPointF]:
    """The centres of cards `gap` apart, overlapping as far as they must to fit."""
    step = min(width + gap, (room.width() - width) / max(1, count - 1))
    return [QPointF(x, room.center().y()) for x in _spread(count, room.center().x(), step)]
