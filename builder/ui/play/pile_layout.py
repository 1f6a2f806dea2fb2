"""The middle of a table that is played from piles: those in a row, and beside them the melds."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from builder.art.cards import CARD_ASPECT
from builder.art.vector import centred
from builder.tables.frame import Frame, FrameZone
from builder.ui.play.spots import Spot
from builder.ui.play.table_layout import HAND_CARD, TableLayout, in_a_row

_GAP, _MELD_GAP = 22.0, 10.0
_BESIDE_MELDS = 66.0
_MELD_CARDS = range(60, 19, -2)
_OVERLAP = 0.34
"""The share of a card's width that stays in sight, which holds its rank and its suit."""


class Pile(NamedTuple):
    zone: FrameZone
    place: QRectF
    spots: list[Spot]


def piles_of(frame: Frame, layout: TableLayout) -> list[Pile]:
    """Empty at a table whose middle is a row, a trick or a tray, with any stock small beside it."""
    laid = [zone for zone in frame["zones"] if zone["role"] == "laid"]
    middle = [zone for zone in frame["zones"] if zone["role"] == "middle"]
    if layout.is_side_by_side or any(zone["shape"] not in ("pile", "hand") for zone in middle):
        return []
    piles = [*(zone for zone in frame["zones"] if zone["role"] == "stock"), *middle]
    room, card = layout.middle, _BESIDE_MELDS if laid else HAND_CARD
    widths = [card * (2.4 if zone["shape"] == "hand" else 1) for zone in piles]
    left = (
        room.left() + 6 if laid else room.center().x() - (sum(widths) + _GAP * (len(piles) - 1)) / 2
    )
    found = []
    for zone, width in zip(piles, widths, strict=True):
        centre = QPointF(left + width / 2, room.center().y())
        place = centred(centre, QSizeF(width, card * CARD_ASPECT))
        found.append(Pile(zone, place, list(_stacked(zone, place, card))))
        left += width + _GAP
    return [*found, *_melds(laid, room.adjusted(left - room.left(), -6, 0, 18))]


def _stacked(zone: FrameZone, place: QRectF, width: float) -> Iterator[Spot]:
    """Face-up cards lie a little askew, each in a way of its own."""
    pieces = zone["pieces"]
    if zone["shape"] == "hand":
        centres = in_a_row(len(pieces), place, width, -width * (1 - _OVERLAP))
        yield from (Spot(zone, slot, centre, width) for slot, centre in enumerate(centres))
        return
    for slot, piece in enumerate(pieces):
        if piece["face"] is None:
            yield Spot(zone, slot, place.center() - QPointF(1.5, 1.5) * slot, width)
        else:
            yield Spot(zone, slot, place.center(), width, Random(piece["id"]).uniform(-7, 7))


def _melds(zones: Sequence[FrameZone], room: QRectF) -> Iterator[Pile]:
    """Line by line, with the largest cards that fit."""
    for card in _MELD_CARDS:
        lines, height = _lines(zones, card, room.width()), card * CARD_ASPECT
        if len(lines) * (height + 4) <= room.height():
            break
    step = min(height + 4, room.height() / max(1, len(lines)))
    top = room.center().y() - step * len(lines) / 2
    for row, line in enumerate(lines):
        left = room.left()
        for zone, width in line:
            place = QRectF(left, top + row * step, width, height)
            yield Pile(zone, place, list(_stacked(zone, place, card)))
            left += width + _MELD_GAP


def _lines(
    zones: Sequence[FrameZone], card: float, room: float
) -> list[list[tuple[FrameZone, float]]]:
    lines: list[list[tuple[FrameZone, float]]] = []
    free = 0.0
    for zone in zones:
        width = min(room, card * (1 + _OVERLAP * max(0, len(zone["pieces"]) - 1)))
        if width > free:
            lines.append([])
            free = room
        lines[-1].append((zone, width))
        free -= width + _MELD_GAP
    return lines
