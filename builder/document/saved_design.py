"""The prose of boardgameBuilder's second shape, a saved design: all of it follows the state."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from builder.catalog import BLOCKS, FEELINGS, GROUPS, PART_TESTS
from builder.document import block_list, prose_rows
from builder.document.design import Design
from builder.document.encoding import Splice
from builder.document.escaping import escaped, unescaped
from builder.document.names import SHORT_GROUP_LABELS, feeling_id
from builder.document.narrative import tags
from builder.document.outline import Outline, TextRange
from builder.document.parts import (
    ANSWERS_LIST,
    BLOCK_LIST,
    FEEDBACK,
    FEELINGS_LIST,
    NARRATIVE,
    OUR_GAME,
    SAVED_DESIGN_HEADINGS,
    TESTS_LIST,
    HistoryEntry,
    as_prose,
)
from builder.document.prose import body_splice, section_text, typed
from builder.document.prose_rows import Item, ProseRow, Rows

_WORD = re.compile(r"\S+")
_TAGGED = "Tagged, by box:"
_TAGGED_LINE = re.compile(rf"^{_TAGGED}[ \t]*+$", re.M)
_NO_FEELINGS = "Nothing chosen yet."
_FENCE_LINE = re.compile(r"^[ \t]*+(?:```|~~~).*", re.M)
_ENTRY_START = re.compile(r"^(?=### (?:Turn \d|Final, ))", re.M)


def is_saved_design(text: str, outline: Outline) -> bool:
    if outline.part(BLOCK_LIST) or not (blocks := outline.part(OUR_GAME)):
        return False
    if outline.part(FEELINGS_LIST):
        return True
    listed = typed(text, blocks.body)
    return block_list.NO_BLOCKS in listed or any(row.group for row in block_list.rows(listed))


def copied_narrative(text: str, narrative: str) -> TextRange | None:
    """boardgameBuilder copies the narrative into the prose as it is, headings and all."""
    heading = re.search(rf"^## {NARRATIVE}\s++", text, re.M | re.I)
    if not heading:
        return None
    end = _end_of_copy(text, heading.end(), narrative)
    return None if end is None else TextRange(heading.end(), end)


def _end_of_copy(text: str, start: int, narrative: str) -> int | None:
    """After an edit here, some of the copy's lines may be escaped and others not."""
    end = start
    for word, written in zip(narrative.split(), _WORD.finditer(text, start), strict=False):
        if word != written[0] and word != unescaped(written[0]):
            return None
        end = written.end()
    return end


def design_fields(text: str, outline: Outline) -> dict[str, Any]:
    """What the prose can tell when there is no state to read."""
    feelings, story = outline.part(FEELINGS_LIST), outline.part(NARRATIVE)
    named = map(feeling_id, typed(text, feelings.body).split("\n")) if feelings else ()
    return {
        "feelings": tuple(dict.fromkeys(filter(None, named))),
        "narrative": typed(text, story.body).partition(_TAGGED)[0].strip() if story else "",
    }


def splices(text: str, outline: Outline, old: Design, new: Design) -> Iterator[Splice]:
    """For each section but the block list."""
    for heading, update in _UPDATES.items():
        part = outline.part(heading)
        written = _trimmed(text[slice(*part.body)]) if part else ""
        # A section that the file lacks is added, whole, only by an edit to what it would hold.
        if not written and update("", Design(), old) == update("", Design(), new):
            continue
        body = update(written, old if written else Design(), new)
        if part and body and body != written:
            yield _body_splice(text, part.body, written, body)
        elif part and not body:
            yield Splice(part.start, part.body.end, "")
        elif body and not part:
            later = SAVED_DESIGN_HEADINGS[SAVED_DESIGN_HEADINGS.index(heading) :]
            following = filter(None, map(outline.part, later))
            at = next((part.start for part in following), outline.prose_end)
            yield Splice(at, at, section_text(heading, body))


def _trimmed(text: str) -> str:
    """Without the blank lines around it. Its last line keeps any spaces at its end."""
    if not text.strip():
        return ""
    start = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
    return text[start : (text + "\n").index("\n", len(text.rstrip()))]


def _body_splice(text: str, body: TextRange, written: str, new: str) -> Splice:
    if not written:
        return body_splice(text, body, new)
    start = text.index(written, body.start)
    return Splice(start, start + len(written), new)


def _feelings(written: str, old: Design, new: Design) -> str:
    if written and old.feelings == new.feelings:
        return written
    was, now = ({each: ProseRow(FEELINGS[each].name) for each in d.feelings} for d in (old, new))
    listed = _trimmed(written.replace(_NO_FEELINGS, ""))
    return prose_rows.updated(listed, was, now) or _NO_FEELINGS


def _answers(written: str, old: Design, new: Design) -> str:
    return prose_rows.updated(written, _answer_rows(old), _answer_rows(new))


def _answer_rows(design: Design) -> Rows:
    rows = {}
    for block, given in design.answers.items():
        labels = {
            question.id: Item(option.about.lower())
            for question in BLOCKS[block].questions
            for option in question.options
            if given.get(question.id) == option.id
        }
        if labels and block in design.blocks:
            rows[block] = ProseRow(BLOCKS[block].name, labels, ", ")
    return rows


def _narrative(written: str, old: Design, new: Design) -> str:
    was, now = _tag_rows(old), _tag_rows(new)
    if (old.narrative, was) == (new.narrative, now):
        return written
    story_end = _end_of_copy(written, 0, old.narrative) or 0
    marker = _TAGGED_LINE.search(written, story_end)
    story = _trimmed(written[: marker.start()]) if marker else written
    if old.narrative != new.narrative:
        story = _retold(story, new.narrative)
    rows = prose_rows.updated(_trimmed(written[marker.end() :]), was, now) if marker else ""
    rows = rows or prose_rows.as_text(now)
    return f"{story}\n\n{_TAGGED}\n\n{rows}" if now else story


def _retold(written: str, narrative: str) -> str:
    """Lines that were there stay as they were written, and new ones are escaped."""
    story = as_prose(narrative.strip())
    lines = {line.rstrip(): line for line in written.split("\n")}
    kept = "\n".join(
        lines.get(escaped(line).rstrip()) or lines.get(line.rstrip()) or escaped(line)
        for line in story.split("\n")
    )
    # Half a fence would swallow what follows, and a json one would hide the state.
    fences = _FENCE_LINE.findall(kept)
    sound = fences in ([], _FENCE_LINE.findall(written)) and "```json" not in kept
    return kept if sound and _end_of_copy(kept, 0, narrative) else escaped(story)


def _tag_rows(design: Design) -> Rows:
    tagged = {(tag.kind, tag.id) for tag in tags(design)}
    felt = {f: Item(FEELINGS[f].name) for f in design.feelings if ("feeling", f) in tagged}
    rows = {"feelings": ProseRow("Feelings", felt)}
    for group in GROUPS.values():
        held = (b for b in design.blocks if BLOCKS[b].group == group.id and ("block", b) in tagged)
        label = SHORT_GROUP_LABELS.get(group.id, group.label)
        rows[group.id] = ProseRow(label, {block: Item(BLOCKS[block].name) for block in held})
    return {key: row for key, row in rows.items() if row.items}


def _tests(written: str, old: Design, new: Design) -> str:
    return prose_rows.updated(written, _test_rows(old), _test_rows(new))


def _test_rows(design: Design) -> Rows:
    rows = {}
    for test, report in design.tests.items():
        said = {
            "feelings": Item(", ".join(report.feelings), "it felt "),
            "match": Item(report.match or "", "did it match our aim: "),
            "note": Item(report.note.strip(), "to change next time: "),
        }
        rows[test] = ProseRow(
            PART_TESTS[test].name, {k: item for k, item in said.items() if item.value}
        )
    return rows


def _feedback(written: str, old: Design, new: Design) -> str:
    """An entry that the file already tells stays as it is written."""
    if new.history[: len(old.history)] == old.history:
        added = map(_entry, new.history[len(old.history) :])
        return "\n\n".join(filter(None, (written, *added)))
    pieces = [_trimmed(piece) for piece in _ENTRY_START.split(written) if piece.strip()]
    told = dict(zip(old.history, pieces, strict=True)) if len(pieces) == len(old.history) else {}
    return "\n\n".join(told.get(each) or _entry(each) for each in new.history)


def _entry(entry: HistoryEntry) -> str:
    return f"### {entry.label}\n\n{escaped(as_prose(entry.narration))}".rstrip()


_UPDATES: dict[str, Callable[[str, Design, Design], str]] = {
    FEELINGS_LIST: _feelings,
    ANSWERS_LIST: _answers,
    NARRATIVE: _narrative,
    TESTS_LIST: _tests,
    FEEDBACK: _feedback,
}
