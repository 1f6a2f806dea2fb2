"""The title, facts, introduction and sections: read from a file, and spliced back into it."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from builder.document.design import LONGEST_LABEL, Design
from builder.document.encoding import Splice
from builder.document.escaping import escaped, escaped_heading, unescaped
from builder.document.outline import Outline, OutlinePart, TextRange, is_one_piece
from builder.document.parts import Section, TitleFact, as_line, as_prose

STAMP = "Made with Playtest Builder, in boardgameBuilder's format."

_FACT = re.compile(
    rf"""(?x) \s*+ (?P<row>
        [-*+•] [^\S\n]++ (?:\*\*)? (?P<label>[^:*\s][^:*\n]{{0,{LONGEST_LABEL - 1}}}+) (?:\*\*)?
        : (?:\*\*)? (?=\s|\Z) (?P<value> .*+ (?: \n[ \t]++(?![-*+•]\s)\S.*+ )*+ )
    )"""
)
_STAMP = re.compile(
    r"\s*+(?:Made with (?:boardgameBuilder|Playtest Builder)\b|Saved (?=.*\d)(?=.*boardgame)).*+",
    re.I,
)


@dataclass(frozen=True)
class Header:
    facts: tuple[tuple[TitleFact, str], ...]
    """Each with its row as written."""
    rows: TextRange
    intro: TextRange


def read_header(text: str, span: TextRange) -> Header:
    facts = []
    start = at = span.start
    while row := _FACT.match(text, at, span.end):
        value = " ".join(line.strip() for line in row["value"].split("\n"))
        facts.append((TitleFact(typed_line(row["label"]), typed_line(value)), row["row"]))
        start, at = (row.start("row") if len(facts) == 1 else start), row.end()
    stamp = _STAMP.match(text, at, span.end)
    intro = TextRange(stamp.end() if stamp else at, span.end)
    return Header(tuple(facts), TextRange(start, at), intro)


def typed(text: str, span: TextRange) -> str:
    """The text as the designer typed it."""
    return unescaped(as_prose(text[span.start : span.end]))


def typed_line(written: str) -> str:
    return unescaped(as_line(written))


def read_section(text: str, part: OutlinePart) -> Section:
    return Section(typed(text, part.words).strip(), typed(text, part.body))


def section_text(heading: str, body: str) -> str:
    """A whole section, from Markdown that is ready to write."""
    return f"## {heading}\n\n" + (f"{body}\n\n" if body else "")


def body_splice(text: str, body: TextRange, new: str) -> Splice:
    """Replace what follows a heading, keeping the blank lines around it."""
    old = text[body.start : body.end]
    if old.strip() and new:
        lead = old[: len(old) - len(old.lstrip())]
        return Splice(body.start + lead.rfind("\n") + 1, body.start + len(old.rstrip()), new)
    ending = "\n" if body.end == len(text) else "\n\n"
    lead = "\n\n" if body.start else ""
    return Splice(*body, (lead + new + ending) if new else ending if body.start else "")


def header_splices(text: str, outline: Outline, old: Design, new: Design) -> Iterator[Splice]:
    title = escaped_heading(as_line(new.title))
    if outline.title and new.title != old.title:
        underlined = text[outline.title.span.start : outline.title.words.start].strip() == ""
        if underlined or not title or not old.title:
            yield Splice(*outline.title.span, f"# {title}".rstrip())
        else:
            yield Splice(*outline.title.words, title)
    if (old.facts, old.intro) == (new.facts, new.intro):
        return
    header = read_header(text, outline.header)
    written = dict(header.facts)
    rows = "\n".join(written.get(fact) or _row(fact) for fact in new.facts)
    if old.intro == new.intro and old.facts and new.facts:
        yield Splice(*header.rows, rows)
        return
    intro = _rewritten(text, header.intro, new.intro)
    stamp = text[header.rows.end : header.intro.start].strip()
    # Without a stamp before it, such an introduction would be read back as part of the header.
    if not stamp and (_FACT.match(intro) or _STAMP.match(intro) or intro[:1].isspace()):
        stamp = STAMP
    yield body_splice(text, outline.header, "\n\n".join(filter(None, (rows, stamp, intro))))


def section_splices(
    text: str, parts: Sequence[OutlinePart], first_place: int, sections: Sequence[Section]
) -> Iterator[Splice]:
    """Make `parts` hold `sections`. With no part to follow, a new one goes at `first_place`."""
    places: defaultdict[str, deque[int]] = defaultdict(deque)
    were = [read_section(text, part) for part in parts]
    for index, was in enumerate(were):
        places[was.heading].append(index)
    done, at = 0, first_place
    for section in sections:
        candidates = places[section.heading]
        while candidates and candidates[0] < done:
            candidates.popleft()
        if not candidates:
            heading = escaped_heading(as_line(section.heading))
            yield Splice(at, at, section_text(heading, escaped(as_prose(section.text))))
            continue
        index = candidates.popleft()
        yield from (Splice(part.start, part.body.end, "") for part in parts[done:index])
        body = parts[index].body
        if section != were[index]:
            yield body_splice(text, body, _rewritten(text, body, section.text))
        done, at = index + 1, body.end
    yield from (Splice(part.start, part.body.end, "") for part in parts[done:])


def _row(fact: TitleFact) -> str:
    return f"- {escaped(as_line(fact.label))}: {escaped(as_line(fact.value))}".rstrip()


def _rewritten(text: str, span: TextRange, new: str) -> str:
    """Lines that were there stay as they were written, so that their own Markdown still works."""
    new = as_prose(new)
    written = {unescaped(line): line for line in text[span.start : span.end].split("\n")}
    kept = "\n".join(written.get(line) or escaped(line) for line in new.split("\n"))
    return kept if is_one_piece(kept) else escaped(new)
