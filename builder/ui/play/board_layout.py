"""The table when a board or a score card lies on its left, with the seats and notes beside it."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF

from builder.art.boards import shape_of
from builder.engine.boards import Plan
from builder.tables.frame import Frame
from builder.tables.frame_boards import plan_in
from builder.ui.play.sheet_lines import CELL
from builder.ui.play.table_layout import BADGE_ROW, PLATE, TableLayout

_GAP, _FRONT, _RIM = 10.0, 30.0, 25.0
_LARGEST_CELL, _NAMES = 125.0, 250.0
_SMALL_TRAY, _LARGE_TRAY = QSizeF(124, 124), QSizeF(380, 160)


def layout_of(frame: Frame, pixels: QSizeF) -> TableLayout:
    plan = next(filter(None, map(plan_in, frame["zones"])), None)
    if plan or any(zone["shape"] == "sheet" for zone in frame["zones"]):
        return BoardLayout(frame, pixels, plan)
    return TableLayout.of(frame, pixels)


class BoardLayout(TableLayout):
    """Nothing ever covers the left part: the last position stays in sight beside the result."""

    is_side_by_side = True

    def __init__(self, frame: Frame, pixels: QSizeF, plan: Plan | None) -> None:
        zones, players = frame["zones"], len(frame["seats"])
        aside = any(zone["role"] == "aside" for zone in zones)
        super().__init__(pixels, players, frame["anchor"], None, aside=aside)
        self._things = any(zone["role"] == "front" and zone["pieces"] for zone in zones)
        self._things |= any(seat["badges"] for seat in frame["seats"])
        has_tray = any(zone["shape"] == "tray" for zone in zones)
        self._tray = (_SMALL_TRAY if plan else _LARGE_TRAY) if has_tray else QSizeF(-_GAP, 0)
        across, step = 2 if plan else 3, PLATE.width() + _GAP
        inner = self.felt.adjusted(_RIM, _RIM, -_RIM, -_RIM)
        room = inner.adjusted(0, 0, -across * step, 0)
        wanted = _NAMES + CELL * len(frame["score"]["sides"])
        width = (
            shape_of(plan, room, _LARGEST_CELL).rect.width() if plan else min(wanted, room.width())
        )
        inner.adjust((room.width() - width) / 3, 0, -(room.width() - width) / 3, 0)
        room = QRectF(inner.left(), inner.top(), width, inner.height())
        self.board, self.sheet = (
            (shape_of(plan, room, _LARGEST_CELL), None) if plan else (None, room)
        )
        side = inner.adjusted(inner.width() - across * step + _GAP, 8, 0, 0)
        row, self.zoom = PLATE.height() + _GAP + 8 + (_FRONT + 4) * self._things, 1.0
        self.plates = {
            seat: QRectF(
                side.topLeft() + QPointF(seat % across * step, seat // across * row), PLATE
            )
            for seat in range(players)
        }
        self.centre = side.adjusted(0, ceil(players / across) * row, 0, 0)
        self.hand = QRectF(side.left(), side.bottom() + 9, side.width(), 0)

    @property
    def notes(self) -> QRectF:
        return self.centre.adjusted(self._tray.width() + _GAP, 0, 0, -self.banner.height() - _GAP)

    @property
    def tray(self) -> QRectF:
        height = min(self._tray.height(), self.notes.height())
        return QRectF(self.centre.topLeft(), QSizeF(self._tray.width(), height))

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
