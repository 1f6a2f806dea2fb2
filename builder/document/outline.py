"""A file's outline: where its title, sections and saved state lie.

A Markdown parser would let one stray fence or HTML tag in the prose swallow the block list and
the state, both of which boardgameBuilder still reads. So the state is found first, and a fence
that never closes is taken as text.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from builder.document.parts import BLOCK_LIST, SAVED_STATE, folded

_FENCE = re.compile(r"^[ \t]*+(?P<marks>`{3,}+(?![^`\n]*+`)|~{3,}+)(?P<info>.*)$", re.M)
_HEADING = re.compile(
    r"""(?mx)
      ^[ ]{0,3} (?P<hashes>\#{1,6}+) (?:[ \t\xa0]++|$) (?P<words>.*) $
    | (?:\A|(?<=\n\n)) (?P<line>[^\s#`~*+-].{0,200}+) \n (?P<rule>={3,}+|-{3,}+) [ \t]*+ $
    """
)
_STATE_HEADING = re.compile(
    r"^[ \t]*+#{0,6}+[ \t\xa0]*+\**+saved[^\S\n]++state[ \t\xa0:#*]*+$(?:\n[=-]{3,}+$)?",
    re.M | re.I,
)
_STATE_KEY = re.compile(r"\b(?:mechanics|chosenFeelings|turnHistory|playtest)\W{1,3}:")
_STATE_END = re.compile(r"(?<![`~])(?P<fence>`{3,}+|~{3,}+)[ \t]*+$|^(?=## )", re.M)
_BARE_STATE = re.compile(r"^[ \t]*+\{", re.M)
_LONGEST_PREAMBLE = 1000


class TextRange(NamedTuple):
    start: int
    end: int


class HeadingLine(NamedTuple):
    level: int
    words: TextRange
    span: TextRange


@dataclass(frozen=True)
class OutlinePart:
    """A section, from its heading to the next one."""

    key: str
    """Its folded heading."""
    words: TextRange
    start: int
    body: TextRange


@dataclass(frozen=True)
class StatePlace:
    start: int
    """Of its heading, if it has one."""
    opening: int
    """Of its opening fence."""
    json: TextRange
    end: int
    """Of its closing fence."""
    fenced: bool


@dataclass(frozen=True)
class Outline:
    title: HeadingLine | None
    header: TextRange
    """The facts, the stamp and the introduction."""
    parts: tuple[OutlinePart, ...]
    state: StatePlace | None
    prose_end: int
    """Where the state's section begins, or would."""
    tail: TextRange
    """Text after the state that is under no heading."""

    def part(self, heading: str) -> OutlinePart | None:
        return next((part for part in self.parts if part.key == folded(heading)), None)


def outline(text: str, state: StatePlace | None, verbatim: TextRange | None = None) -> Outline:
    """`verbatim` is text in which nothing counts as a heading."""
    if verbatim:
        text = text[: verbatim.start] + "x" * (verbatim.end - verbatim.start) + text[verbatim.end :]
    prose_end = state.start if state else len(text)
    headings = list(_headings(text, TextRange(0, prose_end)))
    title = None
    if headings and headings[0].level == 1 and headings[0].span.start <= _LONGEST_PREAMBLE:
        title = headings.pop(0)
    parts = _parts(text, headings, prose_end)
    header = TextRange(title.span.end if title else 0, parts[0].start if parts else prose_end)
    rest = TextRange(state.end if state else len(text), len(text))
    later = _parts(text, list(_headings(text, rest)), len(text))
    tail = TextRange(rest.start, later[0].start if later else len(text))
    return Outline(title, header, (*parts, *later), state, prose_end, tail)


def find_state(text: str) -> StatePlace | None:
    """Under its heading; else in the last fence that looks like one; else under the bare words."""
    titles = list(_STATE_HEADING.finditer(text))
    headings = [title for title in titles if title[0].lstrip()[0] == "#" or "\n" in title[0]]
    for heading in reversed(headings[-2:]):
        if place := _state_under(text, heading):
            return place
    titled = _state_under(text, titles[-1]) if titles else None
    last_word = len(text.rstrip())
    for fence in reversed(_json_fences(text)):
        ends_a_bare_file = fence.end >= last_word and not _lists_blocks(text)
        if ends_a_bare_file or _STATE_KEY.search(text, *fence.json):
            return titled if titled and titled.json == fence.json else fence
    return titled


def is_one_piece(text: str) -> bool:
    """Whether this Markdown could stand in a section without changing the file's outline."""
    whole = TextRange(0, len(text))
    fenced = sum(len(_FENCE.findall(text, *span)) for span in _fenced(text, whole))
    if fenced != len(_FENCE.findall(text)) or _STATE_HEADING.search(text):
        return False
    return not _parts(text, list(_headings(text, whole)), len(text))


def _lists_blocks(text: str) -> bool:
    return folded(BLOCK_LIST) in (
        _key(text, each) for each in _headings(text, TextRange(0, len(text)))
    )


def _state_under(text: str, heading: re.Match[str]) -> StatePlace | None:
    fence = _FENCE.search(text, heading.end())
    bare = _BARE_STATE.search(text, heading.end(), fence.start() if fence else len(text))
    first = bare or fence
    if not first or _HEADING.search(text, heading.end(), first.start()):
        return None
    if not bare:
        return _fenced_state(text, first, heading.start())
    following = _HEADING.search(text, bare.end())
    limit = following.start() if following else len(text)
    end = text.rfind("}", bare.start(), limit) + 1 or limit
    return StatePlace(
        heading.start(), bare.start(), TextRange(bare.end() - 1, end), end, fenced=False
    )


def _fenced_state(text: str, fence: re.Match[str], start: int) -> StatePlace:
    brace = fence["info"].find("{")
    on_one_line = brace >= 0 and '"' in fence["info"]
    first = fence.start("info") + brace if on_one_line else min(fence.end() + 1, len(text))
    stop = _STATE_END.search(text, first)
    if stop and stop["fence"]:
        return StatePlace(
            start, fence.start(), TextRange(first, stop.start()), stop.end(), fenced=True
        )
    end = stop.start() if stop else len(text)
    last = first + len(text[first:end].rstrip("`~ \t\n"))
    return StatePlace(start, fence.start(), TextRange(first, last), end, fenced=False)


def _json_fences(text: str) -> list[StatePlace]:
    places: list[StatePlace] = []
    for fence in _FENCE.finditer(text):
        inside_the_last = places and fence.start() < places[-1].end
        if not inside_the_last and fence["info"].strip().lower() == "json":
            places.append(_fenced_state(text, fence, fence.start()))
    return places


def _fenced(text: str, within: TextRange) -> Iterator[TextRange]:
    """Each fenced block that closes."""
    fences = [(m["marks"], not m["info"].strip(), m.span()) for m in _FENCE.finditer(text, *within)]
    closers = [marks if bare else "" for marks, bare, _ in reversed(fences)]
    longest_closer_ahead = {
        char: list(
            accumulate(
                (marks.count(char) for marks in closers),
                max,
                initial=0,
            )
        )[::-1]
        for char in "`~"
    }
    opener, start = "", 0
    for index, (marks, bare, span) in enumerate(fences):
        if opener and bare and marks.startswith(opener):
            yield TextRange(start, span[1])
            opener = ""
        elif not opener and longest_closer_ahead[marks[0]][index + 1] >= len(marks):
            opener, start = marks, span[0]


def _headings(text: str, within: TextRange) -> Iterator[HeadingLine]:
    at = within.start
    for fenced in (*_fenced(text, within), TextRange(within.end, within.end)):
        for match in _HEADING.finditer(text, at, fenced.start):
            yield _heading(match)
        at = fenced.end


def _heading(match: re.Match[str]) -> HeadingLine:
    if match["rule"]:
        level = 1 if match["rule"][0] == "=" else 2
        return HeadingLine(level, TextRange(*match.span("line")), TextRange(*match.span()))
    words = match["words"].rstrip()
    unclosed = words.rstrip("#")
    if not unclosed or unclosed[-1] in " \t":
        words = unclosed.rstrip()
    start = match.start("words")
    return HeadingLine(
        len(match["hashes"]), TextRange(start, start + len(words)), TextRange(*match.span())
    )


def _key(text: str, heading: HeadingLine) -> str:
    return folded(text[heading.words.start : heading.words.end])


def _parts(text: str, headings: list[HeadingLine], end: int) -> list[OutlinePart]:
    keyed = [(_key(text, heading), heading) for heading in headings]
    anywhere = (folded(BLOCK_LIST), folded(SAVED_STATE))
    starts = [(key, each) for key, each in keyed if each.level == 2 or key in anywhere]
    ends = [*(each.span.start for _, each in starts[1:]), end]
    return [
        OutlinePart(key, each.words, each.span.start, TextRange(each.span.end, stop))
        for (key, each), stop in zip(starts, ends, strict=False)
    ]
