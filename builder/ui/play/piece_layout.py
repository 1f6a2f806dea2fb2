"""Where every piece of a frame lies. A zone is laid out by its shape and its role."""

from collections.abc import Collection, Iterator, Sequence
from math import ceil, copysign, cos, sin, tau
from random import Random

from PySide6.QtCore import QPointF, QRectF

from builder.art.board_shape import BoardShape
from builder.art.cards import CARD_ASPECT
from builder.tables.frame import Frame, FrameZone
from builder.ui.play.pile_layout import piles_of
from builder.ui.play.spots import Spot
from builder.ui.play.table_layout import BADGE_ROW, HAND_CARD, TableLayout, in_a_row, is_spread
from builder.ui.play.thing_layout import ROLES, groups_of, has_front

_BESIDE_THE_MIDDLE = QPointF(2 * HAND_CARD + 52, 0)
_LIFT = 16
_OPEN_CARD, _LOWEST_ROW = 31, 20
_LARGEST_DIE = 88
_DICE_ROW, _TALLEST_LINE = 6, 42


def spots_of(frame: Frame, layout: TableLayout, raised: Collection[str] = ()) -> list[Spot]:
    """From the bottom of the pile to the top."""
    piles = piles_of(frame, layout)
    placed = {pile.zone["id"] for pile in piles}
    own = (zone for zone in frame["zones"] if zone["pieces"] and zone["role"] not in ROLES)
    spots = [spot for pile in piles for spot in pile.spots]
    spots += [
        spot for zone in own if zone["id"] not in placed for spot in _lay(frame, layout, zone)
    ]
    spots += [spot for group in groups_of(frame, layout) for spot in group.spots]
    return [
        spot._replace(centre=spot.centre - QPointF(0, _LIFT))
        if spot.id in raised and spot.zone["shape"] != "sheet"
        else spot
        for spot in spots
    ]


def source_point(frame: Frame, layout: TableLayout) -> QPointF:
    """Where new pieces come from."""
    for pile in piles_of(frame, layout):
        if pile.zone["role"] == "stock":
            return pile.place.center()
    stock = next((zone for zone in frame["zones"] if zone["role"] == "stock"), None)
    return pile_point(layout, stock) if stock else layout.centre.center()


def pile_point(layout: TableLayout, zone: FrameZone) -> QPointF:
    owner, middle = zone["owner"], layout.middle.center()
    if owner is None:
        return (
            middle - _BESIDE_THE_MIDDLE if zone["role"] == "stock" else middle + _BESIDE_THE_MIDDLE
        )
    if zone["role"] == "taken":
        return layout.face(owner).center()
    return layout.plates[owner].bottomLeft() + QPointF(12, -18)


def _lay(frame: Frame, layout: TableLayout, zone: FrameZone) -> Iterator[Spot]:
    slots, owner = range(len(zone["pieces"])), zone["owner"]
    if zone["role"] == "hand" and owner is not None:
        return _hand(frame, layout, zone, owner)
    match zone["shape"], zone["role"]:
        case "ring", _:
            return _ring(frame, layout, zone)
        case "cells" | "path", _ if layout.board:
            return _on_board(layout.board, zone)
        case "sheet", _ if layout.sheet:
            return _lines(layout.sheet, zone)
        case "tray", _:
            return _tray(layout, zone)
        case "pile", role:
            at, angle = pile_point(layout, zone), -8 if role == "stock" else 8
            return (Spot(zone, slot, at, 46 if owner is None else 32, angle) for slot in slots)
        case _, "recap":
            return _row(zone, slots, layout.recap.adjusted(8, 22, -8, 0), 35, 3)
    return _row(zone, slots, layout.middle, HAND_CARD, 10)


def _row(
    zone: FrameZone, slots: Sequence[int], room: QRectF, width: float, gap: float
) -> Iterator[Spot]:
    for slot, centre in zip(slots, in_a_row(len(slots), room, width, gap), strict=True):
        yield Spot(zone, slot, centre, width)


def _rows(
    zone: FrameZone, room: QRectF, width: float, rows: int, gap: float = 1 / 12
) -> Iterator[Spot]:
    """`gap` is a share of the width."""
    slots = range(len(zone["pieces"]))
    each, height = ceil(len(slots) / rows), room.height() / rows
    for row in range(rows):
        line = QRectF(room.left(), room.top() + row * height, room.width(), height)
        yield from _row(zone, slots[row * each :][:each], line, width, width * gap)


def _hand(frame: Frame, layout: TableLayout, zone: FrameZone, seat: int) -> Iterator[Spot]:
    slots = range(len(zone["pieces"]))
    if seat == layout.anchor:
        return _row(zone, slots, layout.hand, HAND_CARD, 10 if len(slots) <= 4 else -22)
    if not is_spread(frame, zone):
        return _row(zone, slots, layout.pocket(seat), 24 * layout.zoom, -2)
    plate, alone_on_top = layout.plates[seat], layout.is_alone_on_top(seat)
    spare = 90 if alone_on_top else 0
    rows = ceil(len(slots) * _OPEN_CARD * 0.7 / (plate.width() + 2 * spare))
    top = plate.bottom() + 9
    if has_front(frame, seat) and not alone_on_top:
        top = max(top, layout.front(seat).bottom() + 2)
    elif frame["seats"][seat]["badges"] and not alone_on_top:
        top += BADGE_ROW
    near = layout.front(layout.anchor)
    is_above_it = has_front(frame, layout.anchor) and plate.left() < near.right()
    bottom = near.top() - 2 if is_above_it else layout.hand.top()
    height = min(_OPEN_CARD * CARD_ASPECT + 2, max(_LOWEST_ROW, (bottom - top) / rows))
    room = QRectF(plate.left() - spare, top, plate.width() + 2 * spare, rows * height)
    return _rows(zone, room, (height - 2) / CARD_ASPECT, rows)


def _ring(frame: Frame, layout: TableLayout, zone: FrameZone) -> Iterator[Spot]:
    players, centre = len(frame["seats"]), layout.centre.center() + QPointF(0, 14)
    for slot, piece in enumerate(zone["pieces"]):
        seat = slot if piece["laid_by"] is None else piece["laid_by"]
        turn = tau * ((seat - layout.anchor) % players) / players
        # Squarer than a circle, so that five or six cards leave each other's corners clear.
        away = QPointF(
            -sin(turn) * (60 + 10 * players), copysign(abs(cos(turn)) ** 0.15, cos(turn)) * 54
        )
        yield Spot(zone, slot, centre + away, 74, sin(turn) * 7)


def _on_board(board: BoardShape, zone: FrameZone) -> Iterator[Spot]:
    """A small faint stone marks ground that is enclosed."""
    boxes = board.stone_boxes([piece["at"] for piece in zone["pieces"]])
    for slot, (piece, box) in enumerate(zip(zone["pieces"], boxes, strict=True)):
        width, via = box.width() / (2.2 if piece["spent"] else 1), piece.get("via", ())
        way = tuple((cell, board.centre(cell)) for cell in via)
        yield Spot(
            zone, slot, box.center(), width, comes_from=board.comes_from(piece["at"]), way=way
        )


def _lines(room: QRectF, zone: FrameZone) -> Iterator[Spot]:
    count = len(zone["pieces"])
    height = min(_TALLEST_LINE, room.height() / count)
    top = room.center().y() - count * height / 2
    for slot in range(count):
        yield Spot.filling(
            zone, slot, QRectF(room.left(), top + slot * height, room.width(), height)
        )


def _tray(layout: TableLayout, zone: FrameZone) -> Iterator[Spot]:
    """Each throw leaves a die a little askew, in a way of its own."""
    room, count = layout.tray.adjusted(14, 14, -14, -14), len(zone["pieces"])
    rows = ceil(count / (_DICE_ROW if room.width() > 1.3 * room.height() else 2))
    width = min(_LARGEST_DIE, room.height() / rows / 1.4, room.width() / ceil(count / rows) / 1.4)
    for spot in _rows(zone, room, width, rows, gap=0.4):
        chance = Random(f"{spot.id} {spot.piece['throws']}")
        shift = QPointF(chance.uniform(-1, 1), chance.uniform(-1, 1)) * width * 0.08
        yield spot._replace(centre=spot.centre + shift, angle=chance.uniform(-14, 14))
