"""Writing an edited design back, as the fewest splices that bring its file up to date."""

from collections.abc import Iterator
from dataclasses import replace

from builder.document import block_list, json_text, playtest_key, prose, saved_design, state
from builder.document.design import Design
from builder.document.encoding import Splice
from builder.document.escaping import escaped_heading
from builder.document.json_text import COMPACT, Style
from builder.document.parts import BLOCK_LIST, SAVED_STATE, as_line
from builder.document.playtest_key import Knowledge
from builder.document.reader import ParsedFile
from builder.document.state import Json

_EXPLANATION = "The design as data: boardgameBuilder and Playtest Builder open the file from this."


def splices(reading: ParsedFile, new: Design, knowledge: Knowledge) -> list[Splice]:
    text, outline, old = reading.source.text, reading.outline, reading.design
    found = [
        *prose.header_splices(text, outline, old, new),
        *prose.section_splices(text, reading.prose_parts, outline.header.end, new.sections),
        *(saved_design.splices(text, outline, old, new) if reading.is_saved_design else ()),
        *_block_list_splices(reading, new),
        _state_splice(reading, state_for(reading, new, knowledge)),
    ]
    found = _set_apart(text, found)
    if not outline.title and (
        reading.suggestion or new.title != old.title or new.intro != old.intro
    ):
        found.insert(0, Splice(0, 0, f"# {escaped_heading(as_line(new.title))}\n\n"))
    return found


def state_for(reading: ParsedFile, new: Design, knowledge: Knowledge) -> Json:
    saved = reading.state
    if saved:
        value = state.updated(saved.value, reading.design, new)
    else:
        value = state.updated(dict(state.EMPTY), Design(), new)
    readable = saved.playtest if saved else {}
    key = playtest_key.updated(readable, new, knowledge)
    if key == readable:
        return value
    if not key:
        return {name: each for name, each in value.items() if name != "playtest"}
    written = value.get("playtest", {}).items()
    kept = {name: each for name, each in written if name in key or name not in readable}
    return {**value, "playtest": kept | key}


def fenced(json: str) -> str:
    return f"```json\n{json}\n```\n"


def _block_list_splices(reading: ParsedFile, new: Design) -> Iterator[Splice]:
    text, part = reading.source.text, reading.block_list
    if part:
        rows = text[part.body.start : part.body.end].strip("\n")
        if set(block_list.listed_blocks(rows)) != set(new.blocks):
            empty = block_list.NO_BLOCKS if reading.is_saved_design else ""
            yield prose.body_splice(text, part.body, block_list.updated(rows, new.blocks) or empty)
    elif new.blocks != reading.design.blocks:
        at = reading.outline.prose_end
        yield Splice(at, at, prose.section_text(BLOCK_LIST, block_list.block_rows(new.blocks)))


def _state_splice(reading: ParsedFile, value: Json) -> Splice:
    source, place, saved = reading.source, reading.outline.state, reading.state
    if saved and place:
        style = Style.of(saved.text)
        style = replace(style, ascii_only=style.ascii_only or source.encoding == "cp1252")
        return Splice(*place.json, json_text.rewritten(saved.text, saved.value, value, style))
    style = COMPACT if reading.is_saved_design else Style()
    block = fenced(replace(style, ascii_only=source.encoding == "cp1252").dump(value))
    if place:
        ends_its_line = source.text.startswith("\n", place.end)
        return Splice(place.opening, place.end, block.rstrip() if ends_its_line else block)
    return Splice(
        len(source.text), len(source.text), f"## {SAVED_STATE}\n\n{_EXPLANATION}\n\n{block}"
    )


def _set_apart(text: str, found: list[Splice]) -> list[Splice]:
    """Give each inserted section a blank line before it, where the file has none."""
    result = []
    at, ending = 0, "\n\n"
    for start, end, new in sorted(found, key=lambda splice: splice[:2]):
        ending = (ending + text[max(at, start - 2) : start])[-2:]
        if start == end and new.startswith("## "):
            new = "\n" * (2 - len(ending) + len(ending.rstrip("\n"))) + new
        result.append(Splice(start, end, new))
        at, ending = end, (ending + new)[-2:]
    return result
