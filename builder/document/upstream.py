"""The form of file that boardgameBuilder opens, and how to turn any game file into it."""

import re
from collections.abc import Iterator
from dataclasses import asdict

from builder.document import state
from builder.document.encoding import Splice, spliced
from builder.document.json_text import Style, rewritten
from builder.document.parts import SAVED_STATE, HistoryEntry, as_prose
from builder.document.reader import ParsedFile
from builder.document.state import Json
from builder.document.writer import fenced

_OPENING = "```json\n"
_CLOSING = re.compile(r"\n```\s*+\Z")


def obstacles(reading: ParsedFile) -> list[str]:
    """Why boardgameBuilder would refuse or misread this file. Each completes "because…"."""
    return list(_obstacles(reading))


def _obstacles(reading: ParsedFile) -> Iterator[str]:
    source, place, saved = reading.source, reading.outline.state, reading.state
    if not (place and saved):
        yield "it has no saved state"
        return
    text, written = source.text, source.text[place.json.start : place.json.end]
    if source.encoding != "utf-8" and not (source.encoding == "cp1252" and written.isascii()):
        yield "it is not in UTF-8"
    if set(source.line_ends) - {"\n"}:
        yield "it has Windows or old Mac line ends"
    closed = _CLOSING.match(text[place.json.end - 1 : place.end])
    if not (closed and text.endswith(_OPENING, 0, place.json.start)):
        yield "its saved state is not between a ```json line and a ``` line"
    elif text.find(_OPENING) + len(_OPENING) < place.json.start:
        yield "it has another ```json fence before the saved state"
    if text[place.end :].strip():
        yield "it has text after the saved state"
    if saved.text != written:
        yield "its saved state is not valid JSON"
    elif _sound(saved.value) != saved.value:
        yield "its saved state has ids or values in a form that boardgameBuilder does not write"


def portable(reading: ParsedFile) -> bytes:
    """The same design and prose, in a form that boardgameBuilder opens. It must have a state."""
    text, place, saved = reading.source.text, reading.outline.state, reading.state
    assert place and saved
    if not obstacles(reading) and not reading.source.mark and reading.source.encoding == "utf-8":
        return reading.data
    # Text that followed the state goes under a heading, or it would join the section before it.
    tail = text[slice(*reading.outline.tail)].strip()
    moved = Splice(place.start, reading.outline.tail.end, f"## Notes\n\n{tail}\n\n" if tail else "")
    heading = as_prose(text[place.start : place.opening]) or f"## {SAVED_STATE}"
    prose = as_prose(spliced(text, [moved])), heading
    # The space changes nothing for Markdown, and hides the fence from boardgameBuilder.
    before_state = "".join(f"{each}\n\n" for each in prose if each).replace(_OPENING, "``` json\n")
    json = rewritten(saved.text, saved.value, _sound(saved.value), Style.of(saved.text))
    return (before_state + fenced(as_prose(json))).encode()


def _sound(value: Json) -> Json:
    sound = state.respelt(value)
    history = sound.get("turnHistory", [])
    # Without such an entry, boardgameBuilder has no way to unlock the design.
    if sound.get("locked") and not any(entry.get("kind") == "complete" for entry in history):
        entry = HistoryEntry(sound.get("turnNumber", 0), "Marked complete.", kind="complete")
        sound["turnHistory"] = [*history, asdict(entry)]
    return sound
