"""The differences between the rules and those that the prose tells, and the section on them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from builder.blocks import Compiled, Sentence, Step
from builder.document import Design
from builder.document.parts import DIFFERENCES, HOW_TO_PLAY
from builder.export.file_prose.authorship import Opened, compiled_as, rules_told
from builder.export.file_prose.mark import MARK, Mark, mark_in
from builder.export.file_prose.pieces import ProsePiece
from builder.export.markdown import inline
from builder.export.page import RichText, led, plain
from builder.export.steps import THE_DECK, deck_texts, players_in_words, told_steps
from builder.export.supplies import supplies_for

_OPENING = "Where the rest of this file says otherwise, these rules hold:"
_DROPPED = "These rules no longer apply:"
STAND_IN_OPENING = "The design has changed since the rest of this file was written."


class RuleLine(NamedTuple):
    """One rule, or one entry of a rule's list."""

    title: str
    text: RichText
    sentence: Sentence


@dataclass(frozen=True)
class Differences:
    written_for: Design | None
    new: tuple[RuleLine, ...]
    gone: tuple[RuleLine, ...] = ()
    settings: frozenset[str] = frozenset()
    """The keys of those whose value differs."""
    supplies: bool = False
    """A table needs other things."""

    def __bool__(self) -> bool:
        return bool(self.new or self.gone or "players" in self.settings)


def differences_from(told: Design, design: Design, compiled: Compiled) -> Differences:
    before = compiled_as(told, design)
    was, now = _lines(before), _lines(compiled)
    shared = before.settings.keys() & compiled.settings.keys()
    return Differences(
        told,
        new=tuple(line for text, line in now.items() if text not in was),
        gone=tuple(line for text, line in was.items() if text not in now),
        settings=frozenset(k for k in shared if before.settings[k] != compiled.settings[k]),
        supplies=supplies_for(before).kinds != supplies_for(compiled).kinds,
    )


def differences_in(design: Design, compiled: Compiled, opened: Opened) -> Differences:
    if told := rules_told(design, opened, compiled.rules.players):
        found = differences_from(told, design, compiled)
        earlier = mark_in(design.section(DIFFERENCES))
        if mark_in(design.section(HOW_TO_PLAY)) and earlier and earlier.written_for:
            # A designer's own What you need can be older than the rewritten How to play.
            supplies = differences_from(earlier.written_for, design, compiled).supplies
            return replace(found, written_for=earlier.written_for, supplies=supplies)
        return found
    steps = " ".join(ProsePiece.STEPS.text_in(design).split())
    lacking = (line for line in _lines(compiled).values() if inline(line.text) not in steps)
    return Differences(None, tuple(lacking))


def with_differences(design: Design, compiled: Compiled, found: Differences) -> Design:
    paragraphs = _paragraphs(found, compiled) if found or found.supplies else ()
    return with_generated_section(design, "\n\n".join(paragraphs))


def with_generated_section(design: Design, ours: str) -> Design:
    """The section brought up to date, or taken out. What a designer added around it stays."""
    old = design.section(DIFFERENCES) or ""
    if not (ours or MARK.search(old)):
        return design
    before, after = _around_ours(old)
    return design.with_section(
        DIFFERENCES, "\n\n".join(filter(None, (before, ours, after))) or None
    )


def own_part_of(section: str) -> str:
    return "\n\n".join(filter(None, _around_ours(section)))


def _around_ours(section: str) -> tuple[str, str]:
    if not (mark := MARK.search(section)):
        return section.strip(), ""
    starts = map(section[: mark.start()].find, (_OPENING, _DROPPED, STAND_IN_OPENING))
    start = min((at for at in starts if at >= 0), default=mark.start())
    return section[:start].strip(), section[mark.end() :].strip()


def _paragraphs(found: Differences, compiled: Compiled) -> Iterator[str]:
    rows = [row_of(line) for line in found.new]
    if found.supplies:
        needs = "; ".join(supplies_for(compiled).in_words())
        rows.insert(0, f"- {inline(led('What you need:', f'{needs}.'))}")
    if "players" in found.settings:
        rows.insert(0, f"- **Players:** {players_in_words(compiled)}.")
    if rows:
        yield from (_OPENING, "\n".join(rows))
    reworded = {replace(line.sentence, text="") for line in found.new if _is_whole_rule(line)}
    gone = (line for line in found.gone if replace(line.sentence, text="") not in reworded)
    # In the theme's words, or naming a suit here would keep the theme from renaming it.
    if dropped := [row for line in gone if (row := compiled.look.dress(row_of(line))) not in rows]:
        yield from (_DROPPED, "\n".join(dropped))
    yield str(Mark(found.written_for))


def _is_whole_rule(line: RuleLine) -> bool:
    return bool(line.sentence.blocks) and "\n" not in line.sentence.text


def row_of(line: RuleLine) -> str:
    return f"- {line.title}: {inline(line.text)}"


def _lines(compiled: Compiled) -> dict[str, RuleLine]:
    """By their words."""
    deck = (RuleLine(THE_DECK, t, Sentence(Step.SET_UP, plain(t))) for t in deck_texts(compiled))
    rules = (
        RuleLine(told.title, text, sentence)
        for told in told_steps(compiled)
        for sentence in told.sentences
        for text in told._replace(sentences=(sentence,)).texts()
    )
    return {plain(line.text): line for line in (*deck, *rules)}
