"""The table when a board lies on it: the board on the left, and the seats and notes beside it."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF

from builder.art.boards import shape_of
from builder.engine.boards import Plan
from builder.tables.frame import Frame
from builder.tables.frame_boards import plan_in
from builder.ui.play.table_layout import BADGE_ROW, PLATE, TableLayout

_SIDE, _GAP, _FRONT, _RIM = 2 * PLATE.width() + 10, 10.0, 30.0, 25.0
_LARGEST_CELL = 125.0
_TRAY = QSizeF(124, 124)


def layout_of(frame: Frame, pixels: QSizeF) -> TableLayout:
    if (plan := next(filter(None, map(plan_in, frame["zones"])), None)) is None:
        return TableLayout.of(frame, pixels)
    has_aside = any(each["role"] == "aside" for each in frame["zones"])
    has_things = any(each["role"] == "front" and each["pieces"] for each in frame["zones"])
    has_things |= any(seat["badges"] for seat in frame["seats"])
    layout = BoardLayout(pixels, len(frame["seats"]), frame["anchor"], plan, has_aside, has_things)
    layout.has_tray = any(each["shape"] == "tray" for each in frame["zones"])
    return layout


class BoardLayout(TableLayout):
    """Nothing ever covers the board: the last position stays in sight beside the result."""

    has_tray = False

    def __init__(
        self, pixels: QSizeF, players: int, anchor: int, plan: Plan, aside: bool, things: bool
    ) -> None:
        super().__init__(pixels, players, anchor, None, aside=aside)
        inner = self.felt.adjusted(_RIM, _RIM, -_RIM, -_RIM)
        room = inner.adjusted(0, 0, -_SIDE - _GAP, 0)
        spare = room.width() - shape_of(plan, room, _LARGEST_CELL).rect.width()
        inner.adjust(spare / 3, 0, -spare / 3, 0)
        room = QRectF(inner.left(), inner.top(), room.width() - spare, inner.height())
        self.board = shape_of(plan, room, _LARGEST_CELL)
        side = QRectF(inner.right() - _SIDE, inner.top() + 8, _SIDE, inner.height() - 8)
        row = PLATE.height() + _GAP + 8 + (_FRONT + 4) * things
        self.zoom, self._things = 1.0, things
        self.plates = {
            seat: QRectF(
                side.topLeft() + QPointF(seat % 2 * (PLATE.width() + _GAP), seat // 2 * row), PLATE
            )
            for seat in range(players)
        }
        self.centre = side.adjusted(0, ceil(players / 2) * row, 0, 0)
        self.hand = QRectF(side.left(), side.bottom() + 9, side.width(), 0)

    @property
    def notes(self) -> QRectF:
        beside = (_TRAY.width() + _GAP) * self.has_tray
        return self.centre.adjusted(beside, 0, 0, -self.banner.height() - _GAP)

    @property
    def tray(self) -> QRectF:
        return QRectF(self.centre.topLeft(), _TRAY.boundedTo(self.notes.size()))

    @property
    def banner(self) -> QRectF:
        return self.centre.adjusted(0, self.centre.height() - 66, 0, 0)

    @property
    def offers(self) -> QRectF:
        return QRectF(self.centre)

    @property
    def timer(self) -> QPointF:
        return self.notes.topRight() + QPointF(-44, 20)

    def front(self, seat: int) -> QRectF:
        plate = self.plates[seat]
        return QRectF(plate.left(), plate.bottom() + 10, plate.width(), _FRONT * self._things)

    def second_front(self, seat: int) -> QRectF | None:
        return None

    def badge_lines(self, seat: int) -> list[QRectF]:
        strip = self.front(seat)
        return [QRectF(strip.left(), strip.top(), strip.width(), BADGE_ROW - 2)]

    def is_alone_on_top(self, seat: int) -> bool:
        return False
