"""Reading a file's bytes as a design, remembering where each part came from."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import PurePath

from builder.catalog import BLOCKS, GROUPS
from builder.document import block_list, playtest_key, prose, saved_design, state
from builder.document.design import Design
from builder.document.encoding import DecodedText, decode
from builder.document.errors import excerpt
from builder.document.outline import Outline, OutlinePart, find_state, outline
from builder.document.parts import (
    BLOCK_LIST,
    OUR_GAME,
    SAVED_DESIGN_HEADINGS,
    SAVED_STATE,
    Unknown,
    as_line,
    folded,
)
from builder.document.plain_rules import Suggestion, suggest
from builder.document.playtest_key import Knowledge
from builder.document.state_reader import SavedState, read_state

_MOST_NAMED = 8


@dataclass(frozen=True)
class ParsedFile:
    data: bytes
    source: DecodedText
    outline: Outline
    state: SavedState | None
    """None if the file has none, or if it was damaged and left out."""
    is_saved_design: bool
    block_list: OutlinePart | None
    prose_parts: tuple[OutlinePart, ...]
    design: Design
    warnings: tuple[str, ...] = ()
    suggestion: Suggestion | None = None


def read(data: bytes, name: str, knowledge: Knowledge, without_state: bool = False) -> ParsedFile:
    source = decode(data, name)
    text = source.text
    place = find_state(text)
    saved = read_state(source, place, name, knowledge) if place and not without_state else None
    narrative = saved.value.get("narrative", "") if saved else ""
    found = outline(text, place, saved_design.copied_narrative(text, narrative))
    is_saved_design = saved_design.is_saved_design(text, found)
    generated = SAVED_DESIGN_HEADINGS if is_saved_design else (BLOCK_LIST,)
    not_prose = {folded(heading) for heading in (*generated, SAVED_STATE)}
    parts = tuple(part for part in found.parts if part.key not in not_prose)
    listed = found.part(OUR_GAME if is_saved_design else BLOCK_LIST)
    rows = prose.typed(text, listed.body) if listed else ""
    header = prose.read_header(text, found.header)
    if saved:
        fields = state.design_fields(saved.value)
    else:
        fields = saved_design.design_fields(text, found) if is_saved_design else {}
        fields["blocks"] = state.one_per_single_group(block_list.listed_blocks(rows))
    design = Design(
        title=prose.typed(text, found.title.words).strip() if found.title else _title_from(name),
        facts=tuple(fact for fact, _ in header.facts),
        intro=prose.typed(text, header.intro),
        sections=tuple(prose.read_section(text, part) for part in parts),
        **fields,
    )
    key = saved.playtest if saved else {}
    design = replace(design, **playtest_key.design_fields(key, design, knowledge))
    reading = ParsedFile(data, source, found, saved, is_saved_design, listed, parts, design)
    if not place and not listed:
        return _as_plain_rules(reading, knowledge)
    design = replace(design, unknown=tuple(dict.fromkeys(_unknowns(reading, rows, knowledge))))
    reading = replace(reading, design=design)
    return replace(reading, warnings=tuple(_warnings(reading, rows)))


def _title_from(name: str) -> str:
    stem = as_line(PurePath(name).stem.replace("_", " ").replace("-", " "))
    return stem[:1].upper() + stem[1:]


def _as_plain_rules(reading: ParsedFile, knowledge: Knowledge) -> ParsedFile:
    suggestion = suggest(reading.design.name, reading.source.text, knowledge)
    what = "has no saved state and no block list" if reading.source.text.strip() else "is empty"
    return replace(
        reading,
        design=replace(reading.design, game=suggestion.game, stand_in=suggestion.stand_in),
        suggestion=suggestion,
        warnings=(
            f"This file {what}, so it opens as a new design.",
            *suggestion.notices,
            *_stray_bytes(reading.source),
        ),
    )


def _unknowns(reading: ParsedFile, rows: str, knowledge: Knowledge) -> Iterator[Unknown]:
    stated = list(state.unknowns(reading.state.value)) if reading.state else []
    yield from stated
    if reading.state:
        yield from playtest_key.unknowns(reading.state.playtest, knowledge)
    named = {folded(each.name) for each in stated}
    for name in block_list.unknown_names(rows):
        if folded(name) not in named:
            yield Unknown("block", name)
    for section in reading.design.sections:
        if not section.known:
            yield Unknown("section", section.heading)


def _stray_bytes(source: DecodedText) -> Iterator[str]:
    if (stray := source.first_stray_byte) is not None:
        yield f"Line {source.line(stray)} has a byte that is no letter. It is shown as \ufffd."


def _warnings(reading: ParsedFile, rows: str) -> Iterator[str]:
    design, saved = reading.design, reading.state
    yield from _stray_bytes(reading.source)
    listed = block_list.listed_blocks(rows)
    if saved:
        yield from saved.warnings
    elif reading.outline.state:
        yield "Opened from the prose and the block list. The damaged saved state is left out."
    elif reading.outline.part(SAVED_STATE):
        yield "The Saved state section holds no state, so the blocks come from the block list."
    held = state.stated_blocks(saved.value) if saved else listed
    for block in (block for block in held if block not in design.blocks):
        label = GROUPS[BLOCKS[block].group].label
        yield f"{label} holds one block, so '{BLOCKS[block].name}' is left out."
    if saved and reading.block_list and set(listed) != set(held):
        sides = {"list": (listed, held), "state": (held, listed)}
        only = (
            f" Only in the {side}: {'; '.join(names)}."
            for side, (own, other) in sides.items()
            if (names := [BLOCKS[block].name for block in own if block not in other])
        )
        yield "The block list and the saved state disagree, so the state is used." + "".join(only)
    for kind in dict.fromkeys(each.kind for each in design.unknown):
        names = [each.name for each in design.unknown if each.kind == kind]
        shown = ", ".join(f"'{excerpt(name)}'" for name in names[:_MOST_NAMED])
        more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
        yield f"Unknown {kind}{'s' if names[1:] else ''} {shown}{more}: kept in the file."
