"""Where the things that blocks put on the table lie: on offer, in front of a seat, or aside."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from builder.art.cards import CARD_ASPECT
from builder.art.vector import centred
from builder.tables.frame import Frame, FramePiece, FrameZone
from builder.ui.play.felt_style import text_width
from builder.ui.play.spots import Spot
from builder.ui.play.table_layout import TableLayout
from builder.ui.play.tile_art import height_for

ROLES = ("offer", "front", "aside")
CAPTION = 20.0
MARKER_STEP = 14.0
_PAD, _GAP = 8.0, 6.0
_OFFERED_CARD, _LARGE_CHIPS = 76.0, 58.0
_TILE, _BARE_TILE = QSizeF(132, 140), QSizeF(74, 70)
_MOST_SQUEEZE = 0.7
_MOST_ROWS = 3
_CARD_ASIDE = 40.0


class Group(NamedTuple):
    """A zone's pieces, and the panel that they lie on. A seat's own things have no panel."""

    zone: FrameZone
    panel: QRectF | None
    spots: list[Spot]


def groups_of(frame: Frame, layout: TableLayout) -> list[Group]:
    def lying(role: str, owner: int | None = None) -> list[FrameZone]:
        zones = (zone for zone in frame["zones"] if zone["role"] == role and zone["pieces"])
        return [zone for zone in zones if owner in (None, zone["owner"])]

    return [
        *_aside(lying("aside"), layout.aside),
        *(
            group
            for seat in layout.plates
            for zones, strip in _strips(frame, layout, seat, lying("front", seat))
            for group in _front(zones, strip)
        ),
        *_offers(lying("offer"), layout.offers),
    ]


def has_front(frame: Frame, seat: int) -> bool:
    return any(z["role"] == "front" and z["owner"] == seat and z["pieces"] for z in frame["zones"])


def _offers(zones: Sequence[FrameZone], room: QRectF) -> Iterator[Group]:
    """Side by side, in as few rows as will do."""
    if not zones:
        return
    head = CAPTION if any(zone["caption"] for zone in zones) else 0
    free = room.width() - len(zones) * 2 * _PAD - (len(zones) - 1) * _GAP
    for rows in range(1, _MOST_ROWS + 1):
        height = (room.height() - head - 2 * _PAD) / rows
        widths = [_offer_width(zone, rows, height) for zone in zones]
        if free >= sum(map(_least_width, zones, widths)):
            break
    tallest = max(_offered(piece, height).height() for zone in zones for piece in zone["pieces"])
    height, squeeze = min(height, tallest + _GAP), min(1, free / sum(widths))
    left = room.center().x() - (room.width() - free + sum(widths) * squeeze) / 2
    whole = head + rows * height + 2 * _PAD
    for zone, width in zip(zones, widths, strict=True):
        panel = QRectF(left, room.center().y() - whole / 2, width * squeeze + 2 * _PAD, whole)
        inside = panel.adjusted(_PAD, _PAD + head, -_PAD, -_PAD)
        sizes = [_offered(piece, height) for piece in zone["pieces"]]
        yield Group(zone, panel, list(_in_rows(zone, sizes, inside, rows)))
        left = panel.right() + _GAP


def _offered(piece: FramePiece, height: float) -> QSizeF:
    """Its size, in a row that is so high."""
    if tile := piece["tile"]:
        size = _TILE if tile["text"] else _BARE_TILE
        widest = max((text_width(word, 13, True) for word in tile["title"].split()), default=0)
        return QSizeF(max(size.width(), widest + 14), min(size.height(), height - _GAP))
    if piece["kind"] == "card":
        width = min(_OFFERED_CARD, (height - _GAP) / CARD_ASPECT)
        return QSizeF(width, width * CARD_ASPECT)
    return QSizeF(_LARGE_CHIPS, min(_LARGE_CHIPS + 18, height - _GAP))


def _offer_width(zone: FrameZone, rows: int, height: float) -> float:
    widths = [_offered(piece, height).width() + _GAP for piece in zone["pieces"]]
    each = ceil(len(widths) / rows)
    widest = max(sum(widths[first : first + each]) for first in range(0, len(widths), each))
    return max(widest, text_width(zone["caption"], 12, True))


def _least_width(zone: FrameZone, width: float) -> float:
    """Cards can overlap far, since their corners name them."""
    only_cards = all(piece["kind"] == "card" for piece in zone["pieces"])
    return width * (0.44 if only_cards and len(zone["pieces"]) > 4 else _MOST_SQUEEZE)


def _in_rows(zone: FrameZone, sizes: Sequence[QSizeF], room: QRectF, rows: int) -> Iterator[Spot]:
    each = ceil(len(sizes) / rows)
    height = room.height() / ceil(len(sizes) / each)
    for row, first in enumerate(range(0, len(sizes), each)):
        line = QRectF(room.left(), room.top() + row * height, room.width(), height)
        slots = range(first, min(first + each, len(sizes)))
        yield from _in_a_line([(zone, slot, sizes[slot]) for slot in slots], line, _GAP)


def _in_a_line(
    pieces: Sequence[tuple[FrameZone, int, QSizeF]], room: QRectF, gap: float
) -> Iterator[Spot]:
    """In the middle of the room. To fit it, cards overlap and other pieces get narrower."""
    wanted = sum(size.width() + gap for _, _, size in pieces) - gap
    zone, slot, size = pieces[-1]
    kept = size.width() if zone["pieces"][slot]["kind"] == "card" else 0
    squeeze = min(1, (room.width() - kept) / (wanted - kept)) if wanted > kept else 1
    left = room.center().x() - ((wanted - kept) * squeeze + kept) / 2
    for zone, slot, size in pieces:
        width = size.width() * (1 if zone["pieces"][slot]["kind"] == "card" else squeeze)
        centre = QPointF(left + width / 2, room.center().y())
        yield Spot.filling(zone, slot, centred(centre, QSizeF(max(1, width), size.height())))
        left += (size.width() + gap) * squeeze


def _strips(
    frame: Frame, layout: TableLayout, seat: int, zones: Sequence[FrameZone]
) -> list[tuple[Sequence[FrameZone], QRectF]]:
    """Zones that overfill a seat's strip are shared with a second, unless something lies there."""
    first = layout.front(seat)
    widths = [sum(_in_front(p, first.height()).width() + 3 for p in z["pieces"]) for z in zones]
    if len(zones) < 2 or sum(widths) <= first.width():
        return [(zones, first)]
    is_taken = frame["seats"][seat]["badges"] or layout.open_hands
    if is_taken or (second := layout.second_front(seat)) is None:
        return [(zones, first)]
    cut = min(range(1, len(zones)), key=lambda at: max(sum(widths[:at]), sum(widths[at:])))
    return [(zones[:cut], first), (zones[cut:], second)]


def _front(zones: Sequence[FrameZone], room: QRectF) -> Iterator[Group]:
    """Where they do not all fit, the longest names go first, and leave their emblems."""
    places = [(zone, slot) for zone in zones for slot in range(len(zone["pieces"]))]
    if not places:
        return
    pieces, height = [zone["pieces"][slot] for zone, slot in places], room.height()
    sizes = [_in_front(piece, height) for piece in pieces]
    named = (at for at, piece in enumerate(pieces) if piece["kind"] != "card")
    for at in sorted(named, key=lambda at: -sizes[at].width()):
        if (excess := sum(size.width() + 3 for size in sizes) - room.width()) > 0:
            shorter = sizes[at].width() - excess
            sizes[at].setWidth(shorter if shorter > height + 44 else sizes[at].height())
    line = [(*place, size) for place, size in zip(places, sizes, strict=True)]
    spots = list(_in_a_line(line, room, 3))
    for zone in zones:
        yield Group(zone, None, [spot for spot in spots if spot.zone is zone])


def _in_front(piece: FramePiece, height: float) -> QSizeF:
    if piece["kind"] == "card":
        return QSizeF(height / CARD_ASPECT, height)
    words, height = piece["tile"]["title"] if piece["tile"] else piece["tag"], min(height, 30)
    markers = MARKER_STEP * len(piece["markers"])
    return QSizeF(height + (text_width(words, 11, True) + 8 if words else 0) + markers, height)


def _aside(zones: Sequence[FrameZone], room: QRectF) -> Iterator[Group]:
    """One under another. Where they are too many, they all get lower."""
    width = room.width() - 2 * _GAP
    lines = [_lines_aside(zone, width) for zone in zones]
    frames = sum(CAPTION * bool(zone["caption"]) + 2 * _GAP for zone in zones)
    wanted = sum(height + _GAP for each in lines for _, height in each)
    squeeze, top = min(1, max(0.2, (room.height() - frames) / max(1, wanted))), room.top()
    for zone, each in zip(zones, lines, strict=True):
        spots, low = list[Spot](), top + (CAPTION if zone["caption"] else 0) + _GAP
        for slots, full in each:
            line = QRectF(room.left() + _GAP, low, width, full * squeeze)
            sizes = [_size_aside(zone["pieces"][slot], line) for slot in slots]
            spots += _in_a_line(list(zip([zone] * len(slots), slots, sizes, strict=True)), line, 4)
            low += (full + _GAP) * squeeze
        yield Group(zone, QRectF(room.left(), top, room.width(), low - top), spots)
        top = low + _GAP


def _lines_aside(zone: FrameZone, width: float) -> list[tuple[list[int], float]]:
    """The slots and height of each line. A tile with a title has a line to itself."""
    lines: list[tuple[list[int], float]] = []
    is_open = False
    for slot, piece in enumerate(zone["pieces"]):
        tile = piece["tile"]
        if tile and tile["title"]:
            lines.append(([slot], height_for(tile, width)))
        elif is_open and len(lines[-1][0]) < (3 if piece["kind"] == "die" else 6):
            lines[-1][0].append(slot)
        else:
            aspect = 1 if piece["kind"] == "die" else CARD_ASPECT
            lines.append(([slot], 26 if tile else _CARD_ASIDE * aspect))
        is_open = not (tile and tile["title"])
    return lines


def _size_aside(piece: FramePiece, line: QRectF) -> QSizeF:
    height = line.height()
    if piece["tile"]:
        return QSizeF(line.width() if piece["tile"]["title"] else height, height)
    return QSizeF(height / CARD_ASPECT if piece["kind"] == "card" else height, height)
