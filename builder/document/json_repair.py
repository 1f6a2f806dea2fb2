"""Repairing JSON that a word processor or a hand has damaged, where it has only one reading."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from builder.document import json_text
from builder.document.encoding import Splice, spliced
from builder.document.errors import Fault

_DOUBLE = '"“”„‟«»″'
_SINGLE = "'‘’‚"
# A quote ends a string only if what follows could follow a string.
_ENDS = rf"(?=\s*+(?:[:}}\]]|,\s*+(?:[{_DOUBLE}{_SINGLE}\[{{\]}}\d/]|\w++\s*+:)|//|\Z))"
_TOKEN = rf"""(?x)
      (?P<sound> "(?:[^"\\\n]++|\\.)*+"(?=\s*+(?:[:,}}\]"]|//|/\*|\Z)) )
    | [{_DOUBLE}] (?P<curly> (?:[^{_DOUBLE}\\\n]++|\\.|[{_DOUBLE}](?!{_ENDS}))*+ ) [{_DOUBLE}]
    | [{_SINGLE}] (?P<single> (?:[^{_SINGLE}\\\n]++|\\.|[{_SINGLE}](?!{_ENDS}))*+ ) [{_SINGLE}]
    | (?P<comment> //.*+ | /\*(?s:.*?)\*/ )
    | (?P<comma> (?<![\[{{,]), (?=\s*+(?://.*+\s*+)*+[}}\]]) )
    | (?P<space> [^\S \t\n] | [\u200b\ufeff] )
    | (?P<name> [A-Za-z_][\w-]*+ ) (?=\s*+:)
    | (?P<word> [\w-]++ )
    | (?P<hopeless> [\\/{_DOUBLE}{_SINGLE}] )
    """
_INSIDE = re.compile(r'\\.|"')
_WORDS = {"true": "true", "false": "false", "null": "null", "none": "null"}
_MENDED = {
    "curly": "curly quotes",
    "single": "single quotes",
    "comment": "a comment",
    "comma": "a trailing comma",
    "space": "a special space",
    "name": "a name without quotes",
    "word": "a miswritten true, false or null",
}


class Repaired(NamedTuple):
    text: str
    value: Any
    mended: dict[str, int]
    """Each kind of damage, and where it first occurs."""


def parse_or_repair(text: str) -> Repaired:
    """The value and the valid JSON that holds it, or a Fault at the first thing beyond repair."""
    try:
        return Repaired(text, json_text.parse(text), {})
    except Fault:
        json_text.check_depth(text)
        repairs = list(_repairs(text))
        if not repairs:
            raise
    sound = spliced(text, (splice for _, splice in repairs))
    try:
        value = json_text.parse(sound)
    except Fault as fault:
        at = fault.offset
        for _, (start, end, new) in repairs:
            at += end - start - len(new) if start + len(new) <= at else 0
        raise Fault(fault.why, min(at, len(text))) from None
    mended: dict[str, int] = {}
    for kind, splice in repairs:
        mended.setdefault(_MENDED[kind], splice.start)
    return Repaired(sound, value, mended)


def _repairs(text: str) -> Iterator[tuple[str, Splice]]:
    for token in re.finditer(_TOKEN, text):
        match kind := token.lastgroup:
            case "hopeless":
                return
            case "curly" | "single" | "name":
                new = f'"{_INSIDE.sub(_requoted, token[kind])}"'
            case "comment" | "comma":
                new = ""
            case "space":
                new = " "
            case "word":
                new = _WORDS.get(token[0].lower(), token[0])
            case _:
                continue
        if new != token[0]:
            yield kind, Splice(*token.span(), new)


def _requoted(found: re.Match[str]) -> str:
    char = found[0][-1]
    return '\\"' if char in _DOUBLE else "'" if char in _SINGLE else found[0]
