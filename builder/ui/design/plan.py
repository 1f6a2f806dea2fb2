"""The tiles of a design: what each block, house rule and deck shows on the canvas."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from builder.blocks.compiled import Compiled, Connection, HouseWire, Standing, Step, Wire
from builder.catalog import BLOCKS
from builder.decks import summary
from builder.document import Design
from builder.games.settings import SETTINGS, setting_in
from builder.house_rules.vocabulary import LONGEST_SENTENCE
from builder.ui.design import subjects
from builder.ui.design.words import quoted
from builder.ui.session import LabReading

HOUSE_LANE, CARDS_LANE, SHELF_LANE = "house-rules", "own-cards", "shelf"
_LONGEST_SETTINGS = 60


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
    whole: str = ""
    """Its whole rule, if the note is only the gist."""
    effect: str = ""
    """What taking it away does to a feeling."""
    is_on: bool | None = None
    """For one on the shelf."""

    @property
    def is_own(self) -> bool:
        """Whether the designer wrote it. Its title is then a whole sentence."""
        return self.lane in (HOUSE_LANE, CARDS_LANE)

    @property
    def status(self) -> str:
        """One word for a tile that is not simply at work."""
        if self.clashing:
            return "Clash"
        return {Standing.DEFAULT: "Default", Standing.IDLE: "Idle"}.get(self.standing, "")

    @property
    def caption(self) -> str:
        lead = self.status or (self.reading.word.capitalize() if self.reading else "")
        return f"{lead} · {self.note}" if lead else self.note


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
                whole=" ".join(wire.text.replace("\n- ", " ").split()) * (note == wire.brief),
            )
        )
    return [*tiles, *_house_tiles(design, compiled), *_card_tiles(design, compiled)]


def shelf_tiles(design: Design, compiled: Compiled) -> Iterator[Tile]:
    for kept in design.canvas.shelf:
        block, is_on = BLOCKS[kept.block], kept.block in design.blocks
        known = (setting_in(compiled, key, block.id) for key in kept.settings if key in SETTINGS)
        settings = (f"{each.label}: {each.in_words(kept.settings[each.key])}" for each in known)
        on = f"On, in place of {quoted(kept.replaced.block)}" if kept.replaced else "On"
        note = on if is_on else " · ".join(("Off", *settings))[:_LONGEST_SETTINGS]
        key = subjects.key(subjects.SHELF, block.id)
        yield Tile(key, block.group, block.name, note, "", Connection.RULE, is_on=is_on)
    for index, rule in enumerate(design.canvas.shelved_rules):
        key, is_on = subjects.key(subjects.SHELF, index), rule in design.house_rules
        note = "On" if is_on else "Off"
        yield Tile(key, HOUSE_LANE, _title(rule.text), note, "", Connection.RULE, is_on=is_on)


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
