"""What a rulebook does with the designer's own rules: it prints them, or says that it has not."""

import re
from dataclasses import dataclass, field

from builder.blocks import Compiled
from builder.document import Design
from builder.document.parts import DIFFERENCES, NARRATIVE
from builder.export.file_prose.additions import KnownSentences
from builder.export.file_prose.authorship import Opened, sources_of
from builder.export.file_prose.differences import Differences, differences_in, own_part_of
from builder.export.file_prose.pieces import ProsePiece
from builder.export.own_words import prose
from builder.export.page import Items, Part, RichText, plain

_LONGEST_QUOTED = 120
_WORD = re.compile(r"\d+|[^\W\d_]{4,}")


@dataclass
class OwnRules:
    needs: list[Part] = field(default_factory=list)
    rules: list[Part] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """The name of each part, or its words in quotes."""


def own_rules(design: Design, compiled: Compiled, opened: Opened) -> OwnRules:
    """Words that were written for other rules are left out, since they may contradict these."""
    own, known = OwnRules(), KnownSentences(design, opened)
    found, sources = differences_in(design, compiled, opened), sources_of(design, opened)
    for piece, parts, is_stale in (
        (ProsePiece.NEEDS, own.needs, found.supplies),
        (ProsePiece.STEPS, own.rules, bool(found)),
    ):
        if not (text := piece.text_in(design)):
            continue
        if piece in sources:
            # Such a file may hold edits that cannot be told from the rest.
            own.left_out += [piece.value] if opened.is_known_game else []
        elif known.any_in(text):
            additions = known.additions_to(text)
            old_words = (
                _words_of_dropped_rules(found, compiled) if piece is ProsePiece.STEPS else ()
            )
            kept = tuple(each for each in additions if _words(plain(each)).isdisjoint(old_words))
            parts += [Items(kept)] if kept else []
            own.left_out += [_quoted(each) for each in additions if each not in kept]
        elif is_stale:
            own.left_out.append(piece.value)
        else:
            parts += prose(text)
    if design.narrative and found:
        own.left_out.append(NARRATIVE)
    else:
        own.rules += prose(design.narrative)
    own.rules += prose(own_part_of(design.section(DIFFERENCES) or ""))
    return own


def _words_of_dropped_rules(found: Differences, compiled: Compiled) -> set[str]:
    """Those that their own step no longer uses."""
    words: set[str] = set()
    for line in found.gone:
        in_force = (each.text for each in compiled.sentences if each.step is line.sentence.step)
        words |= _words(plain(line.text)) - _words(" ".join(in_force))
    return words


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))


def _quoted(text: RichText) -> str:
    words = plain(text)
    return f"“{words}”" if len(words) <= _LONGEST_QUOTED else f"“{words[:_LONGEST_QUOTED]}…”"
