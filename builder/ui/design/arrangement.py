"""Where the tiles and notes lie. It is geometry only, so it can be tested without a scene."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import inf

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF

from builder.catalog import BLOCKS, GROUPS
from builder.document.canvas import SHELF_PLACE, Canvas, Note
from builder.ui import theme
from builder.ui.design.plan import CARDS_LANE, HOUSE_LANE, SHELF_LANE, Tile
from builder.ui.painting import wrapped

WIDTH = 712
MARGIN = 10
BOARD_WIDTH = 152
WIDE_TILE, NOTE_WIDTH = 300, 170
ROOM_FOR_A_CAPTION = 200
SENTENCE_PIXELS, LEADING = 12, 15
CAPTION_PIXELS, CAPTION_LEADING = 11, 14

_TILES_LEFT = 128
_TILE_HEIGHT = 44
_GAP = 8
_LANE_PADDING = 5
_LANE_GAP = 4
_EMPTY_LANE_HEIGHT = 26
_NARROW_TILE, _WIDEST_TILE = 162, 600
_MOST_IN_ONE_COLUMN = 11
_MOST_LINES, _MOST_CAPTION_LINES, _MOST_NOTE_LINES = 4, 12, 14
_ROOM_FOR_WIRES = 70

Placed = tuple[Tile, QRectF]


@dataclass(frozen=True)
class Lane:
    id: str
    label: str
    box: QRectF
    tiles: tuple[Placed, ...]


@dataclass(frozen=True)
class Arrangement:
    lanes: Sequence[Lane]
    """Once a block has been moved by hand, only the shelf."""
    loose: Sequence[Placed] = ()
    """The last lies on top."""
    notes: Sequence[tuple[Note, QRectF]] = ()
    is_crowded: bool = False

    @property
    def board_left(self) -> float:
        """Right of every tile, so that wires always run one way."""
        clear = (box.right() + _ROOM_FOR_WIRES for _, box in self.loose)
        return max((WIDTH - MARGIN - BOARD_WIDTH, *clear))

    @property
    def boxes(self) -> list[QRectF]:
        return [*(lane.box for lane in self.lanes), *(box for _, box in (*self.loose, *self.notes))]


def arrange(
    tiles: Sequence[Tile], shelf: Sequence[Tile], canvas: Canvas, room: float = 0
) -> Arrangement:
    """`room` is the height that can be seen. What is left of it shows whole rules."""
    if canvas.places:
        notes = [_note_box(note) for note in canvas.notes if note.at]
        boxes = _by_hand(tiles, canvas, notes)
        lanes = [_shelf_clear_of([*boxes.values(), *notes], shelf, canvas)]
        loose = _grown(tiles, boxes, [lanes[0].box, *notes])
        order = {key: number for number, key in enumerate(canvas.places)}
        arranged = Arrangement(lanes, sorted(loose, key=lambda each: order.get(each[0].key, -1)))
    else:
        for_notes = sum(_note_box(note).height() + _GAP for note in canvas.notes if not note.at)
        arranged = _tidily(tiles, shelf, room - for_notes / 2)
    return _with_notes(arranged, canvas.notes)


def _with_notes(arranged: Arrangement, notes: Sequence[Note]) -> Arrangement:
    taken, placed = [*arranged.boxes, *(_note_box(note) for note in notes if note.at)], []
    for note in notes:
        box = _note_box(note) if note.at else _free_box(_note_box(note), taken)
        taken.append(box)
        placed.append((note, box))
    return replace(arranged, notes=placed)


def _tidily(tiles: Sequence[Tile], shelf: Sequence[Tile], room: float) -> Arrangement:
    lanes = _in_lanes(tiles, shelf, 1)
    if lanes[-1].box.bottom() > room and sum(not t.is_own for t in tiles) > _MOST_IN_ONE_COLUMN:
        return Arrangement(_in_lanes(tiles, shelf, 2), is_crowded=True)
    spare, told = room - lanes[-1].box.bottom() - MARGIN, {}
    for extra, key, tile in sorted(
        (_extra_for_whole(t, WIDE_TILE), t.key, t) for t in tiles if t.whole
    ):
        if (spare := spare - extra) >= 0:
            told[key] = _in_whole(tile)
    return Arrangement(_in_lanes([told.get(t.key, t) for t in tiles], shelf, 1))


def _in_lanes(tiles: Sequence[Tile], shelf: Sequence[Tile], columns: int) -> list[Lane]:
    labels = {group.id: group.label for group in GROUPS.values()} | {HOUSE_LANE: "House rules"}
    if any(tile.lane == CARDS_LANE for tile in tiles):
        labels[CARDS_LANE] = "Your cards"
    lanes, top = [], float(MARGIN)
    for lane, label in (labels | {SHELF_LANE: "Shelf"}).items():
        mine = shelf if lane == SHELF_LANE else [tile for tile in tiles if tile.lane == lane]
        lanes.append(_lane(lane, label, mine, top, columns))
        top = lanes[-1].box.bottom() + _LANE_GAP
    return lanes


def _lane(id_: str, label: str, tiles: Sequence[Tile], top: float, columns: int) -> Lane:
    across = columns * ((_NARROW_TILE if columns > 1 else WIDE_TILE) + _GAP)
    abreast = 1 if id_ in (HOUSE_LANE, CARDS_LANE, SHELF_LANE) else columns
    placed = tuple(_in_rows(tiles, top + _LANE_PADDING, abreast, across))
    bottom = placed[-1][1].bottom() + _LANE_PADDING if placed else top + _EMPTY_LANE_HEIGHT
    return Lane(
        id_, label, QRectF(MARGIN, top, _TILES_LEFT + across - MARGIN, bottom - top), placed
    )


def _in_rows(tiles: Sequence[Tile], top: float, abreast: int, across: float) -> Iterator[Placed]:
    """One that is alone in its row takes all of it."""
    for first in range(0, len(tiles), abreast):
        row = tiles[first : first + abreast]
        pitch = across / len(row)
        height = height_of(row[0], pitch - _GAP)
        for place, tile in enumerate(row):
            yield tile, QRectF(_TILES_LEFT + place * pitch, top, pitch - _GAP, height)
        top += height + _GAP


def _by_hand(tiles: Sequence[Tile], canvas: Canvas, taken: list[QRectF]) -> dict[str, QRectF]:
    def box_at(key: str, tile: Tile) -> QRectF:
        x, y, width = canvas.places[key]
        width = min(max(width, _NARROW_TILE), _WIDEST_TILE)
        return QRectF(x, y, width, height_of(tile, width))

    boxes = {tile.key: box_at(tile.key, tile) for tile in tiles if tile.key in canvas.places}
    left = [key for key in canvas.places if key in BLOCKS and key not in boxes]
    for tile in (tile for tile in tiles if tile.key not in boxes):
        # A new block takes the place of a block of its group that has gone, such as its rival.
        others = [*taken, *boxes.values()]
        spots = (box_at(key, tile) for key in left if BLOCKS[key].group == tile.lane)
        free = (box for box in spots if not any(map(box.intersects, others)))
        size = QRectF(0, 0, WIDE_TILE, height_of(tile, WIDE_TILE))
        boxes[tile.key] = next(free, None) or _free_box(size, others)
    return boxes


def _shelf_clear_of(taken: Sequence[QRectF], shelf: Sequence[Tile], canvas: Canvas) -> Lane:
    """Where it was when the lanes went, or as little lower as will do."""
    was = canvas.places.get(SHELF_PLACE)
    bottoms = [box.bottom() + _LANE_GAP for box in taken]
    highest = was.y if was else max(bottoms, default=MARGIN)
    tops = sorted(top for top in (highest, *bottoms) if top >= highest)
    lanes = (_lane(SHELF_LANE, "Shelf", shelf, top, 1) for top in tops)
    return next(lane for lane in lanes if not any(map(lane.box.intersects, taken)))


def _grown(
    tiles: Sequence[Tile], boxes: Mapping[str, QRectF], taken: Sequence[QRectF]
) -> list[Placed]:
    """Each shows its whole rule if nothing is in the way."""
    placed = []
    for tile in tiles:
        box, others = boxes[tile.key], [*taken, *(b for key, b in boxes.items() if key != tile.key)]
        grown = box.adjusted(0, 0, 0, _extra_for_whole(tile, box.width()) if tile.whole else 0)
        has_room = grown.height() < inf and not any(
            map(grown.adjusted(0, 0, 0, _LANE_GAP).intersects, others)
        )
        placed.append((_in_whole(tile), grown) if tile.whole and has_room else (tile, box))
    return placed


def _free_box(size: QRectF, taken: Sequence[QRectF]) -> QRectF:
    """The highest place left of the board."""
    rightmost = WIDTH - MARGIN - BOARD_WIDTH - _ROOM_FOR_WIRES - size.width()
    lefts = (_TILES_LEFT, MARGIN, rightmost)
    tops = sorted({MARGIN, *(box.bottom() + _GAP for box in taken if box.bottom() > 0)})
    boxes = (size.translated(left, top) for top in tops for left in lefts)
    return next(box for box in boxes if not any(map(box.adjusted(-4, -4, 4, 4).intersects, taken)))


def _in_whole(tile: Tile) -> Tile:
    return replace(tile, note=tile.whole)


def _extra_for_whole(tile: Tile, width: float) -> float:
    """A rule that would still be cut off is better told by its gist."""
    lines = _lines(tile.whole, CAPTION_PIXELS, text_width(tile, width), _MOST_CAPTION_LINES + 1)
    fits = len(lines) <= _MOST_CAPTION_LINES and width >= ROOM_FOR_A_CAPTION
    return height_of(_in_whole(tile), width) - height_of(tile, width) if fits else inf


def height_of(tile: Tile, width: float) -> float:
    if width < ROOM_FOR_A_CAPTION:
        return _TILE_HEIGHT
    caption = _lines(tile.caption, CAPTION_PIXELS, text_width(tile, width), _MOST_CAPTION_LINES)
    more = LEADING * (title_lines(tile, width) - 1) + CAPTION_LEADING * max(0, len(caption) - 1)
    return _TILE_HEIGHT + more


def text_width(tile: Tile, width: float) -> float:
    """A sentence leaves room for a mark, so that it always wraps alike."""
    return width - (92 if tile.is_on is not None else 72 if tile.is_own else 54)


def title_lines(tile: Tile, width: float) -> int:
    if not tile.is_own:
        return 1
    return len(_lines(tile.title, SENTENCE_PIXELS, text_width(tile, width), _MOST_LINES))


def note_lines(text: str) -> list[str]:
    paragraphs = text.strip().splitlines()[: _MOST_NOTE_LINES + 1] or ["An empty note"]
    lines = [
        line
        for each in paragraphs
        for line in _lines(each, SENTENCE_PIXELS, NOTE_WIDTH - 20) or [""]
    ]
    return [*lines[: _MOST_NOTE_LINES - 1], "…"] if lines[_MOST_NOTE_LINES:] else lines


def _note_box(note: Note) -> QRectF:
    x, y = note.at or (0, 0)
    return QRectF(x, y, NOTE_WIDTH, 18 + LEADING * max(2, len(note_lines(note.text))))


@lru_cache(maxsize=2048)
def _lines(text: str, pixels: int, width: float, most: int | None = None) -> list[str]:
    return wrapped(text, QFontMetricsF(theme.font(pixels)), width, most)
