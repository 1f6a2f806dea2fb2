"""Additions: the sentences that a designer has put into prose that is otherwise not theirs."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from builder.catalog import GAMES
from builder.document import Design
from builder.document.parts import HOW_TO_PLAY, folded
from builder.export.file_prose.authorship import Opened, compiled_as, has_earlier_wording
from builder.export.file_prose.mark import bundled_with_prose, mark_in
from builder.export.file_prose.sentence_checksums import SENTENCE_END, checksum, was_released
from builder.export.own_words import prose
from builder.export.page import Items, Paragraph, RichText, led, plain, spans
from builder.export.steps import numbered_steps, told_steps
from builder.export.supplies import supplies_for

# The checksums of the sentences in boardgameBuilder's own file for Kemps.
_KNOWN_KEMPS = """
06c416f3 0c16a18d 10114b2b 28c3c8a9 31e456fa 320aba2b 361e48d0 48b9e149 5040ed8d 7831b777 7b1af5d8
b4139944 b4e3ec1a c1d2c1df ccafdbf5 d3916372 da47c2f4 db943192 ebf047e2 f5e2d757 f96c94f2 feb95f9a
"""
_FEWEST_TELLING_WORDS = 3
"""Anyone might write a shorter sentence, such as “Deal.”"""


@dataclass(frozen=True)
class KnownSentences:
    """Those that we or a known game wrote, and that this design's prose may hold."""

    design: Design
    opened: Opened

    def any_in(self, markdown: str) -> bool:
        return any(
            len(sentence.split()) >= _FEWEST_TELLING_WORDS and self._has(sentence)
            for sentence in _sentences_in(markdown)
        )

    def additions_to(self, markdown: str) -> list[RichText]:
        """For each paragraph or item, its other sentences, after the title of its step."""
        found = []
        for entry in _entries(markdown):
            sentences = SENTENCE_END.split(plain(entry))
            if own := " ".join(each for each in sentences if not self._has(each)):
                lead = next(span for span in spans(entry) if span.text)
                has_title = lead.style == "strong" and self._has(lead.text)
                found.append(led(lead.text, own) if has_title else own)
        return found

    def _has(self, sentence: str) -> bool:
        return (
            not folded(sentence)
            or checksum(sentence) in self._checksums
            or self._was_ours(sentence)
        )

    def _was_ours(self, sentence: str) -> bool:
        """A number that a designer has changed in today's words makes the sentence theirs."""
        return was_released(sentence) and has_earlier_wording(self.design)

    @cached_property
    def _checksums(self) -> frozenset[str]:
        mark = mark_in(self.design.section(HOW_TO_PLAY))
        marked, texts = mark.written_for if mark else None, []
        for told in filter(None, (self.design, self.opened.design, marked)):
            compiled = compiled_as(told, self.design)
            texts += [numbered_steps(compiled), *supplies_for(compiled).in_words()]
            # Earlier releases put all of a step's rules under its bare title.
            texts += [f"{step.title}." for step in told_steps(compiled)]
        if self.opened.is_known_game:
            texts += [section.text for section in self.opened.design.sections]
        return _bundled_checksums() | _checksums_in("\n\n".join(texts))


def _entries(markdown: str) -> Iterator[RichText]:
    for part in prose(markdown):
        if isinstance(part, Items):
            yield from part.items
        elif isinstance(part, Paragraph):
            yield part.text


def _sentences_in(markdown: str) -> Iterator[str]:
    return (each for entry in _entries(markdown) for each in SENTENCE_END.split(plain(entry)))


def _checksums_in(markdown: str) -> frozenset[str]:
    return frozenset(map(checksum, _sentences_in(markdown)))


@cache
def _bundled_checksums() -> frozenset[str]:
    examples = map(bundled_with_prose, GAMES)
    text = "\n\n".join(section.text for each in examples for section in each.sections)
    return _checksums_in(text) | frozenset(_KNOWN_KEMPS.split())
