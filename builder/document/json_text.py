"""JSON as text: parsed strictly, searched by path, and rewritten only where its value changed."""

import json
import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple, Self

from builder.document.errors import Fault, excerpt

DEEPEST = 100

_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_BRACKETS = re.compile(_STRING + r"|[\[\]{}]")
_NUMBERS = re.compile(_STRING + r"|-?Infinity|NaN|-?\d[\d.eE+-]*+")
_GAP = re.compile(r"[\s,:]*+")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_DECODER = json.JSONDecoder()
_CAUSES = {
    "Expecting value": "a value is missing or misspelt",
    "Expecting ','": "a comma or a closing bracket is missing",
    "Expecting ':'": "a colon is missing",
    "Expecting property": "a name in double quotes is missing",
    "Invalid control": "a line break or a tab is inside quotes",
    "Invalid \\": "a backslash stands where it may not",
    "Extra data": "more text follows its closing bracket",
}


class _NumberError(Exception):
    pass


def parse(text: str) -> Any:
    """The value, or a Fault."""
    check_depth(text)
    try:
        return json.loads(text, parse_constant=_finite, parse_float=_finite, parse_int=_whole)
    except _NumberError as bad:
        word = bad.args[0]
        at = next((m.start() for m in _NUMBERS.finditer(text) if m[0].startswith(word)), 0)
        raise Fault(f"{excerpt(word)} is not a number that JSON can hold", at) from None
    except json.JSONDecodeError as error:
        end = len(text.rstrip())
        cut_in_quotes = error.msg.startswith("Unterminated")
        if cut_in_quotes or error.pos >= end:
            raise Fault("it is cut short" if end else "it is empty", end) from None
        cause = next((why for start, why in _CAUSES.items() if error.msg.startswith(start)), None)
        raise Fault(cause or error.msg, error.pos) from None


def check_depth(text: str) -> None:
    depth = 0
    for token in _BRACKETS.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > DEEPEST:
            raise Fault(f"it is nested more than {DEEPEST} levels deep", token.start())


def _finite(word: str) -> float:
    if not math.isfinite(float(word)):
        raise _NumberError(word)
    return float(word)


def _whole(word: str) -> int:
    if len(word) > 300:
        raise _NumberError(word)
    return int(word)


class _Member(NamedTuple):
    key: str | int
    start: int
    value_start: int
    end: int


def _members(text: str, opening: int) -> Iterator[_Member]:
    """Of the valid object or array that opens at this offset."""
    at, index = _past_gap(text, opening + 1), 0
    while text[at] not in "]}":
        key, value_start = index, at
        if text[opening] == "{":
            key, key_end = _DECODER.raw_decode(text, at)
            value_start = _past_gap(text, key_end)
        end = _DECODER.raw_decode(text, value_start)[1]
        yield _Member(key, at, value_start, end)
        at, index = _past_gap(text, end), index + 1


def _past_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def offset_of(text: str, path: Iterable[str | int]) -> int:
    """Where the value at this path of keys and indexes begins."""
    at = _past_gap(text, 0)
    for step in path:
        at = {member.key: member.value_start for member in _members(text, at)}[step]
    return at


@dataclass(frozen=True)
class Style:
    comma: str = ", "
    colon: str = ": "
    indent: str | None = None
    ascii_only: bool = False

    @classmethod
    def of(cls, text: str) -> Self:
        bare = re.sub(_STRING, '""', text)
        indent = re.match(r"\s*+\{[ \t]*+\n++([ \t]*+)", bare)
        colon = re.search(r"(?<! ) ?: ?", bare)
        spaced = not colon or colon[0] != ":"
        return cls(
            ", " if spaced else ",",
            colon[0] if colon else ": ",
            indent[1] if indent else None,
            text.isascii() and "\\u" in text,
        )

    def dump(self, value: Any, margin: str = "") -> str:
        text = json.dumps(
            value,
            ensure_ascii=self.ascii_only,
            allow_nan=False,
            indent=self.indent,
            separators=(self.comma if self.indent is None else ",", self.colon),
        )
        text = _SURROGATE.sub(lambda half: f"\\u{ord(half[0]):04x}", text)
        return text.replace("\n", "\n" + margin)


COMPACT = Style(",", ":")


def rewritten(text: str, old: Any, new: Any, style: Style) -> str:
    """`text`, which holds `old`, changed as little as it takes to hold `new`."""
    start, end = _past_gap(text, 0), len(text.rstrip())
    return text[:start] + _patched(text[start:end], old, new, style, "") + text[end:]


def _patched(text: str, old: Any, new: Any, style: Style, margin: str) -> str:
    if type(old) is type(new) and old == new:
        return text
    if old and isinstance(old, dict | list) and "\n" not in text:
        style = replace(style, indent=None)
    if not (old and new and isinstance(old, dict) and isinstance(new, dict)):
        return style.dump(new, margin)
    found = list(_members(text, 0))
    members = {member.key: member for member in found}
    opening, closing = text[: found[0].start], text[found[-1].end :]
    on_own_lines = "\n" in opening
    inner = opening.rpartition("\n")[2] if on_own_lines else margin
    usual_gap = f",\n{inner}" if on_own_lines else style.comma
    gaps = {b.key: text[a.end : b.start] for a, b in pairwise(found)}
    pieces: list[str] = []
    for key, value in new.items():
        pieces.append(gaps.get(key, usual_gap) if pieces else opening)
        if member := members.get(key):
            pieces.append(text[member.start : member.value_start])
            was = text[member.value_start : member.end]
            pieces.append(_patched(was, old[key], value, style, inner))
        else:
            pieces += style.dump(key), style.colon, style.dump(value, inner)
    return "".join(pieces) + closing
