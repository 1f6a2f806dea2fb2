"""The canvas's layout. It is geometry only, so it can be tested without a scene."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF

from builder.blocks.compiled import Compiled, Connection, Standing, Wire
from builder.catalog import BLOCKS, GROUPS
from builder.document import Design
from builder.ui.design import subjects
from builder.ui.session import LabReading

WIDTH = 712
MARGIN = 10
BOARD_WIDTH = 152
HOUSE_LANE = "house-rules"

_TILES_LEFT = 128
_TILE_HEIGHT = 44
_GAP = 8
_LANE_PADDING = 5
_LANE_GAP = 4
_EMPTY_LANE_HEIGHT = 26
_WIDE_TILE, _NARROW_TILE = 300, 162
_MOST_IN_ONE_COLUMN = 11


@dataclass(frozen=True)
class Tile:
    key: str
    lane: str
    title: str
    note: str
    socket: str
    """The subject at which its wire ends."""
    connection: Connection | None = None
    """None for a house rule."""
    standing: Standing = Standing.ACTIVE
    clashing: bool = False
    pinned: bool = False
    reading: LabReading | None = None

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
            )
        )
    for index, rule in enumerate(design.house_rules):
        step = rule.step if rule.step in compiled.steps else "play"
        tiles.append(
            Tile(
                subjects.key(subjects.HOUSE_RULE, index),
                HOUSE_LANE,
                " ".join(rule.text[:200].split()) or "A house rule",
                "Printed in the rulebook, not simulated",
                subjects.key(subjects.STEP, step),
            )
        )
    return tiles


def is_crowded(tiles: list[Tile]) -> bool:
    return len(tiles) > _MOST_IN_ONE_COLUMN


def arrange(tiles: list[Tile]) -> list[Lane]:
    """A lane for each group. A crowded canvas has two columns."""
    columns, width = (2, _NARROW_TILE) if is_crowded(tiles) else (1, _WIDE_TILE)
    lane_width = _TILES_LEFT + columns * (width + _GAP) - MARGIN
    labels = {group.id: group.label for group in GROUPS.values()} | {HOUSE_LANE: "House rules"}
    lanes = []
    top = MARGIN
    for lane, label in labels.items():
        mine = [tile for tile in tiles if tile.lane == lane]
        placed = []
        for index, tile in enumerate(mine):
            line, place = divmod(index, columns)
            alone = columns == 2 and place == 0 and index == len(mine) - 1
            box = QRectF(
                _TILES_LEFT + place * (width + _GAP),
                top + _LANE_PADDING + line * (_TILE_HEIGHT + _GAP),
                2 * width + _GAP if alone else width,
                _TILE_HEIGHT,
            )
            placed.append((tile, box))
        bottom = int(placed[-1][1].bottom()) + _LANE_PADDING if placed else top + _EMPTY_LANE_HEIGHT
        lanes.append(
            Lane(lane, label, QRectF(MARGIN, top, lane_width, bottom - top), tuple(placed))
        )
        top = bottom + _LANE_GAP
    return lanes
