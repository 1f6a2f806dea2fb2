"""The prose of boardgameBuilder's second shape, a saved design: all of it follows the state."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from builder.catalog import BLOCKS, FEELINGS, PART_TESTS
from builder.document import block_list
from builder.document.design import Design
from builder.document.encoding import Splice
from builder.document.escaping import escaped
from builder.document.names import SHORT_GROUP_LABELS, feeling_id
from builder.document.narrative import tags
from builder.document.outline import Outline, Span
from builder.document.parts import (
    ANSWERS_LIST,
    BLOCK_LIST,
    FEEDBACK,
    FEELINGS_LIST,
    NARRATIVE,
    OUR_GAME,
    SAVED_DESIGN_HEADINGS,
    TESTS_LIST,
    as_line,
    as_prose,
)
from builder.document.prose import body_splice, section_text, typed

_WORD = re.compile(r"\S+")
_TAGGED = "Tagged, by box:"


def is_saved_design(text: str, outline: Outline) -> bool:
    if outline.part(BLOCK_LIST) or not (blocks := outline.part(OUR_GAME)):
        return False
    if outline.part(FEELINGS_LIST):
        return True
    listed = typed(text, blocks.body)
    return block_list.NO_BLOCKS in listed or any(row.group for row in block_list.rows(listed))


def copied_narrative(text: str, narrative: str) -> Span | None:
    """boardgameBuilder copies the narrative into the prose as it is, headings and all."""
    heading = re.search(rf"^## {NARRATIVE}\s++", text, re.M | re.I)
    if not heading:
        return None
    end = heading.end()
    for word, written in zip(narrative.split(), _WORD.finditer(text, end), strict=False):
        if word != written[0]:
            return None
        end = written.end()
    return Span(heading.end(), end)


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
    for heading, write in _WRITERS.items():
        body, part = write(new), outline.part(heading)
        if body == write(old):
            continue
        if part and body:
            yield body_splice(text, part.body, body)
        elif part:
            yield Splice(part.start, part.body.end, "")
        elif body:
            later = SAVED_DESIGN_HEADINGS[SAVED_DESIGN_HEADINGS.index(heading) :]
            following = filter(None, map(outline.part, later))
            at = next((part.start for part in following), outline.prose_end)
            yield Splice(at, at, section_text(heading, body))


def _feelings(design: Design) -> str:
    rows = (f"- {FEELINGS[feeling].name}" for feeling in design.feelings)
    return "\n".join(rows) or "Nothing chosen yet."


def _answers(design: Design) -> str:
    rows = []
    for block in design.blocks:
        given = design.answers.get(block, {})
        labels = [
            option.about.lower()
            for question in BLOCKS[block].questions
            for option in question.options
            if given.get(question.id) == option.id
        ]
        if labels:
            rows.append(f"- {BLOCKS[block].name}: {', '.join(labels)}")
    return "\n".join(rows)


def _narrative(design: Design) -> str:
    tagged = {(tag.kind, tag.id) for tag in tags(design)}
    feelings = [FEELINGS[each].name for each in design.feelings if ("feeling", each) in tagged]
    blocks = [block for block in design.blocks if ("block", block) in tagged]
    feelings_row = f"- Feelings: {'; '.join(feelings)}\n" if feelings else ""
    rows = (feelings_row + block_list.block_rows(blocks, SHORT_GROUP_LABELS)).strip()
    story = escaped(as_prose(design.narrative.strip()))
    return f"{story}\n\n{_TAGGED}\n\n{rows}" if rows else story


def _tests(design: Design) -> str:
    rows = []
    for test, report in design.tests.items():
        said = (
            ("it felt", ", ".join(report.feelings)),
            ("did it match what we wanted:", report.match),
            ("we noted:", report.note),
        )
        told = "; ".join(f"{lead} {words}" for lead, words in said if words)
        rows.append(escaped(as_line(f"- {PART_TESTS[test].name}: {told}")))
    return "\n".join(rows)


def _feedback(design: Design) -> str:
    entries = (
        f"### {each.label}\n\n{escaped(as_prose(each.narration))}" for each in design.history
    )
    return "\n\n".join(entry.rstrip() for entry in entries)


_WRITERS: dict[str, Callable[[Design], str]] = {
    FEELINGS_LIST: _feelings,
    ANSWERS_LIST: _answers,
    NARRATIVE: _narrative,
    TESTS_LIST: _tests,
    FEEDBACK: _feedback,
}
