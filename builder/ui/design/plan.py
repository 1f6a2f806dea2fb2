"""The canvas's layout. It is geometry only, so it can be tested without a scene."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF

from builder.blocks.compiled import Compiled, Connection, HouseWire, Standing, Step, Wire
from builder.catalog import BLOCKS, GROUPS
from builder.decks import summary
from builder.document import Design
from builder.house_rules.vocabulary import LONGEST_SENTENCE
from builder.ui import theme
from builder.ui.design import subjects
from builder.ui.painting import wrapped
from builder.ui.session import LabReading

WIDTH = 712
MARGIN = 10
BOARD_WIDTH = 152
HOUSE_LANE = "house-rules"
CARDS_LANE = "own-cards"
SENTENCE_PIXELS = 12

_TILES_LEFT = 128
_TILE_HEIGHT = 44
_LEADING = 15
_GAP = 8
_LANE_PADDING = 5
_LANE_GAP = 4
_EMPTY_LANE_HEIGHT = 26
_WIDE_TILE, _NARROW_TILE = 300, 162
_MOST_IN_ONE_COLUMN = 11
_MOST_LINES = 4
_BESIDE_A_SENTENCE = 72
"""The room that a tile's icon and mark take."""


@dataclass(frozen=True)
class Tile:
    key: str
    lane: str
    title: str
    note: str
    socket: str
    """The subject at which its wire ends."""
    connection: Connection | None = None
    """None for plain text."""
    standing: Standing = Standing.ACTIVE
    clashing: bool = False
    pinned: bool = False
    reading: LabReading | None = None
    credited: str = ""
    """The id that Show me looks for, if it plays."""

    @property
    def is_own(self) -> bool:
        """Whether the designer wrote it. Its title is then a whole sentence."""
        return self.lane in (HOUSE_LANE, CARDS_LANE)

    @property
    def status(self) -> str:
        """One word for a tile that is not simply at work."""
        if self.clashing:
            return "Clash"
        return {Standing.GHOST: "Default", Standing.IDLE: "Idle"}.get(self.standing, "")

    @property
    def caption(self) -> str:
        lead = self.status or (self.reading.word.capitalize() if self.reading else "")
        return f"{lead} · {self.note}" if lead else self.note


@dataclass(frozen=True)
class Lane:
    id: str
    label: str
    box: QRectF
    tiles: tuple[tuple[Tile, QRectF], ...]


def socket_of(wire: Wire) -> str:
    if wire.step is not None:
        return subjects.key(subjects.STEP, wire.step)
    return subjects.key(subjects.OUTLET, wire.connection)


def tiles_of(design: Design, compiled: Compiled, readings: Mapping[str, LabReading]) -> list[Tile]:
    clashes = {block: clash.why for clash in compiled.clashes for block in clash.blocks}
    tiles = []
    rules_first = sorted(compiled.wires.items(), key=lambda entry: entry[1].step is None)
    for block, wire in rules_first:
        idle_reason = wire.why if wire.standing is Standing.IDLE else ""
        note = clashes.get(block) or idle_reason or wire.brief or wire.text
        tile = Tile(block, BLOCKS[block].group, BLOCKS[block].name, note, socket_of(wire))
        tiles.append(
            replace(
                tile,
                connection=wire.connection,
                standing=wire.standing,
                clashing=block in clashes,
                pinned=block in design.pinned,
                reading=readings.get(block),
                credited=block if wire.step and wire.standing is Standing.ACTIVE else "",
            )
        )
    return [*tiles, *_house_tiles(design, compiled), *_card_tiles(design, compiled)]


def _house_tiles(design: Design, compiled: Compiled) -> Iterator[Tile]:
    wires = {wire.place: wire for wire in compiled.house_rules if wire.source == "list"}
    for index, rule in enumerate(design.house_rules):
        if index in wires:
            yield _sentence_tile(wires[index], HOUSE_LANE, compiled)
        else:
            key, note = subjects.key(subjects.HOUSE_RULE, index), "Plain text · not simulated"
            yield Tile(key, HOUSE_LANE, _title(rule.text), note, _socket(rule.step, compiled))


def _card_tiles(design: Design, compiled: Compiled) -> Iterator[Tile]:
    if design.deck:
        standing = Standing.IDLE if compiled.deck_fault else Standing.ACTIVE
        note, socket = compiled.deck_fault or summary(design.deck), _socket(Step.SET_UP, compiled)
        yield Tile(subjects.DECK, CARDS_LANE, "Your deck", note, socket, Connection.RULE, standing)
    for wire in compiled.house_rules:
        if wire.source != "list":
            yield _sentence_tile(wire, CARDS_LANE, compiled)


def _sentence_tile(wire: HouseWire, lane: str, compiled: Compiled) -> Tile:
    why = wire.why if wire.text.strip() else "Pick a sentence, or type one."
    why = why if lane == HOUSE_LANE else f"{wire.name}: {why}"
    return Tile(
        subjects.of_rule(wire),
        lane,
        _title(wire.text),
        wire.name if wire.plays else why,
        _socket(wire.step, compiled),
        Connection.RULE,
        Standing.ACTIVE if wire.plays else Standing.IDLE,
        credited=wire.id if wire.plays else "",
    )


def _title(sentence: str) -> str:
    return " ".join(sentence[:LONGEST_SENTENCE].split()) or "A new house rule"


def _socket(step: str, compiled: Compiled) -> str:
    return subjects.key(subjects.STEP, step if step in compiled.steps else Step.PLAY)


def is_crowded(tiles: list[Tile]) -> bool:
    return sum(not tile.is_own for tile in tiles) > _MOST_IN_ONE_COLUMN


def arrange(tiles: list[Tile]) -> list[Lane]:
    """A lane for each group. A crowded canvas has two columns, and a sentence spans both."""
    columns, width = (2, _NARROW_TILE) if is_crowded(tiles) else (1, _WIDE_TILE)
    lane_width = _TILES_LEFT + columns * (width + _GAP) - MARGIN
    labels = {group.id: group.label for group in GROUPS.values()} | {HOUSE_LANE: "House rules"}
    if any(tile.lane == CARDS_LANE for tile in tiles):
        labels[CARDS_LANE] = "Your cards"
    lanes = []
    top = MARGIN
    for lane, label in labels.items():
        mine = [tile for tile in tiles if tile.lane == lane]
        placed = list(_placed(mine, top + _LANE_PADDING, columns, width))
        bottom = int(placed[-1][1].bottom()) + _LANE_PADDING if placed else top + _EMPTY_LANE_HEIGHT
        lanes.append(
            Lane(lane, label, QRectF(MARGIN, top, lane_width, bottom - top), tuple(placed))
        )
        top = bottom + _LANE_GAP
    return lanes


def _placed(tiles: list[Tile], top: int, columns: int, width: int) -> Iterator[tuple[Tile, QRectF]]:
    """One that is alone in its row takes all of it."""
    abreast = 1 if any(tile.is_own for tile in tiles) else columns
    for first in range(0, len(tiles), abreast):
        row = tiles[first : first + abreast]
        pitch = columns * (width + _GAP) / len(row)
        lines = _lines_for(row[0].title, pitch - _GAP) if row[0].is_own else 1
        height = _TILE_HEIGHT + _LEADING * (lines - 1)
        for place, tile in enumerate(row):
            yield tile, QRectF(_TILES_LEFT + place * pitch, top, pitch - _GAP, height)
        top += height + _GAP


def lines_in(box: QRectF) -> int:
    """How many a tile of this size has for its title."""
    return 1 + round((box.height() - _TILE_HEIGHT) / _LEADING)


@lru_cache(maxsize=1024)
def _lines_for(sentence: str, width: float) -> int:
    metrics = QFontMetricsF(theme.font(SENTENCE_PIXELS))
    return len(wrapped(sentence, metrics, width - _BESIDE_A_SENTENCE, _MOST_LINES))
