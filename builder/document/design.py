"""A design: everything that a designer has chosen, as one immutable value."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any, Self, TypeVar

from builder.catalog import BLOCKS, FEELINGS, GAMES, GROUPS, PART_TESTS, PartTest
from builder.document.canvas import Canvas
from builder.document.parts import (
    FACT_LABELS,
    GENERATED_HEADINGS,
    SECTION_ORDER,
    CardRow,
    EventRow,
    HistoryEntry,
    HouseRule,
    Likeness,
    Report,
    Section,
    TitleFact,
    Unknown,
    as_line,
    as_prose,
    folded,
)
from builder.errors import UsageError, unknown

LONGEST_LABEL = 40
_BEFORE_TAGLINE = " — "

_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Design:
    title: str = ""
    blocks: tuple[str, ...] = ()
    feelings: tuple[str, ...] = ()
    answers: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    game: str = "kemps"
    stand_in: bool = False
    like: Likeness | None = None
    """For a stand-in that we know by name, and play as our own version of it."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    house_rules: tuple[HouseRule, ...] = ()
    deck: tuple[CardRow, ...] = ()
    """Empty for the table's usual deck."""
    events: tuple[EventRow, ...] = ()
    """Empty for the table's usual event cards."""
    pinned: tuple[str, ...] = ()
    """Blocks that suggestions leave alone."""
    played: tuple[Mapping[str, Any], ...] = ()
    """Records of playtests with people, as JSON."""
    canvas: Canvas = field(default_factory=Canvas)
    facts: tuple[TitleFact, ...] = ()
    intro: str = ""
    sections: tuple[Section, ...] = ()
    """The prose, less the sections that are generated from the rest of the design."""
    narrative: str = ""
    tests: Mapping[str, Report] = field(default_factory=dict)
    history: tuple[HistoryEntry, ...] = ()
    turn: int = 0
    previous_blocks: tuple[str, ...] = ()
    previous_feelings: tuple[str, ...] = ()
    locked: bool = False
    game_chosen: bool = field(default=False, compare=False)
    """The designer chose the game, so no block moves it to another table."""
    fell_back: bool = field(default=False, compare=False)
    """Whether it is played on its `former_game` after all, since a script's flags fit only that."""
    former_game: str = field(default="", compare=False)
    """The stand-in that its blocks alone lead to, if its file has found a nearer game."""
    unknown: tuple[Unknown, ...] = field(default=(), compare=False)

    @property
    def name(self) -> str:
        """The title without its tagline."""
        return self.title.partition(_BEFORE_TAGLINE)[0]

    @property
    def tagline(self) -> str:
        return self.title.partition(_BEFORE_TAGLINE)[2]

    @property
    def played_blocks(self) -> tuple[str, ...]:
        if self.like is None:
            return self.blocks
        awake = (block for block in self.blocks if block not in self.like.idle)
        return in_group_order((*awake, *self.like.implied))

    def claimed(self) -> Self:
        """As the designer's own game, with the blocks that are played."""
        design = reduce(type(self).without_block, self.like.idle if self.like else (), self)
        return replace(design, blocks=self.played_blocks, stand_in=False, like=None)

    def displaced_by(self, block: str) -> str | None:
        """The block that must leave to make room, in a group that holds only one."""
        group = GROUPS[BLOCKS[block].group]
        rivals = (other for other in self.blocks if BLOCKS[other].group == group.id)
        return None if group.multi or block in self.blocks else next(rivals, None)

    def with_block(self, block: str) -> Self:
        _require("block", block, BLOCKS)
        design = self
        if self.like:
            ours = replace(self, blocks=self.like.implied).displaced_by(block)
            design = replace(self, like=self.like.without(block, ours or block))
        if block in self.blocks:
            return design
        rival = self.displaced_by(block)
        design = design.without_block(rival) if rival else design
        return replace(design, blocks=in_group_order((*design.blocks, block)))

    def without_block(self, block: str) -> Self:
        _require("block", block, BLOCKS)
        return replace(
            self,
            blocks=tuple(other for other in self.blocks if other != block),
            like=self.like and self.like.without(block),
            answers={other: given for other, given in self.answers.items() if other != block},
            pinned=tuple(other for other in self.pinned if other != block),
        )

    def with_feeling(self, feeling: str) -> Self:
        _require("feeling", feeling, FEELINGS)
        if feeling in self.feelings:
            return self
        return replace(self, feelings=(*self.feelings, feeling))

    def without_feeling(self, feeling: str) -> Self:
        _require("feeling", feeling, FEELINGS)
        return replace(self, feelings=tuple(other for other in self.feelings if other != feeling))

    def with_answer(self, block: str, question: str, option: str | None) -> Self:
        """Answer one of a block's questions; None takes the answer back."""
        _require("block", block, BLOCKS)
        if block not in self.blocks:
            raise UsageError(f"'{block}' is not on the canvas, so its questions are not asked.")
        questions = {asked.id: asked for asked in BLOCKS[block].questions}
        _require("question", question, questions)
        if option is not None:
            _require("option", option, {each.id: each for each in questions[question].options})
        given = _with_entry(self.answers.get(block, {}), question, option)
        return replace(self, answers=_with_entry(self.answers, block, given or None))

    def with_setting(self, key: str, value: Any) -> Self:
        """Store a setting unchecked; None goes back to the default."""
        return replace(self, settings=_with_entry(self.settings, key, value))

    def played_on(self, game: str) -> Self:
        _require("game", game, GAMES)
        like = self.like if game == self.game else None
        # Those that it only has from its last game's file would hide the new game's own.
        left = GAMES[self.game].settings if game != self.game else {}
        own = {key: value for key, value in self.settings.items() if left.get(key) != value}
        return replace(self, game=game, game_chosen=True, settings=own, like=like)

    def following(self, before: "Design") -> Self:
        """After an edit, with each house rule's place on the canvas gone where that rule went."""
        if self.canvas.places != before.canvas.places:
            return self
        return replace(self, canvas=self.canvas.following(before.house_rules, self.house_rules))

    def with_pin(self, block: str, pinned: bool = True) -> Self:
        _require("block", block, BLOCKS)
        if pinned == (block in self.pinned):
            return self
        others = tuple(other for other in self.pinned if other != block)
        return replace(self, pinned=(*others, block) if pinned else others)

    def with_report(self, test: str, report: Report | None) -> Self:
        _require("part test", test, PART_TESTS)
        return replace(self, tests=_with_entry(self.tests, test, report))

    def with_title(self, title: str) -> Self:
        return replace(self, title=as_line(title))

    def with_intro(self, text: str) -> Self:
        return replace(self, intro=as_prose(text))

    def fact(self, label: str) -> str | None:
        index = _find(label, [fact.label for fact in self.facts])
        return None if index is None else self.facts[index].value

    def with_fact(self, label: str, value: str | None) -> Self:
        """Set a row under the title; None removes it."""
        labels = [fact.label for fact in self.facts]
        index = _find(label, labels)
        label = as_line(label) if index is None else labels[index]
        if not 0 < len(label) <= LONGEST_LABEL or ":" in label or "*" in label:
            raise UsageError(f"A fact's label has 1 to {LONGEST_LABEL} letters, and no : or *.")
        fact = None if value is None else TitleFact(label, as_line(value))
        return replace(self, facts=_put(self.facts, labels, label, fact, FACT_LABELS))

    def section(self, heading: str) -> str | None:
        index = _find(heading, [section.heading for section in self.sections])
        return None if index is None else self.sections[index].text

    def with_section(self, heading: str, text: str | None) -> Self:
        """Set a section's Markdown, adding the section if need be; None removes it."""
        headings = [section.heading for section in self.sections]
        index = _find(heading, headings)
        if index is None and folded(heading) in map(folded, GENERATED_HEADINGS):
            raise UsageError(f"'{heading}' is written from the design: choose another heading.")
        heading = as_line(heading) if index is None else headings[index]
        section = None if text is None else Section(heading, as_prose(text))
        sections = _put(self.sections, headings, heading, section, SECTION_ORDER)
        return replace(self, sections=sections)

    def iterated(self, narration: str) -> Self:
        """Record this version in the history, and make it the one that changes count from."""
        return replace(
            self._recorded(self.turn + 1, narration, "turn"),
            previous_blocks=self.blocks,
            previous_feelings=self.feelings,
        )

    def completed(self, narration: str = "Marked complete.") -> Self:
        if not any(BLOCKS[block].group == "kind-of-fun" for block in self.blocks):
            raise UsageError("Add a Kind of fun block before you mark the design complete.")
        return replace(self._recorded(self.turn, narration, "complete"), locked=True)

    def developed_further(self) -> Self:
        return replace(self, locked=False)

    def allows(self, edited: "Design") -> bool:
        """False if the lock forbids that edit. A complete design may still be playtested."""
        if not (self.locked and edited.locked):
            return True
        return replace(edited, played=self.played, pinned=self.pinned, canvas=self.canvas) == self

    def _recorded(self, turn: int, narration: str, kind: str) -> Self:
        if self.locked:
            raise UsageError("This design is marked complete. Develop it further to change it.")
        source = "knowledge-base" if len(self.blocks) >= 2 else "empty"
        entry = HistoryEntry(turn, narration, source, kind)
        return replace(self, turn=turn, history=(*self.history, entry))


def full_title(name: str, tagline: str) -> str:
    return _BEFORE_TAGLINE.join(filter(None, (name, tagline)))


def in_group_order(blocks: Iterable[str]) -> tuple[str, ...]:
    groups = list(GROUPS)
    return tuple(sorted(blocks, key=lambda block: groups.index(BLOCKS[block].group)))


def tests_for(design: Design) -> list[PartTest]:
    """The part tests that the canvas calls for, and those that already have a report."""
    return [
        test
        for test in PART_TESTS.values()
        if test.id in design.tests or set(test.blocks) <= set(design.blocks)
    ]


def _find(name: str, names: Sequence[str]) -> int | None:
    if name in names:
        return names.index(name)
    wanted = folded(name)
    return next((i for i, other in enumerate(names) if wanted and folded(other) == wanted), None)


def _put(
    items: tuple[_Item, ...], names: list[str], name: str, item: _Item | None, order: Sequence[str]
) -> tuple[_Item, ...]:
    """Replace or remove the named item, or insert it where the usual `order` has it."""
    added = () if item is None else (item,)
    if name in names:
        at = names.index(name)
        return (*items[:at], *added, *items[at + 1 :])
    rank = _find(name, order)
    later = set() if rank is None else set(map(folded, order[rank + 1 :]))
    at = next((i for i, other in enumerate(names) if folded(other) in later), len(items))
    return (*items[:at], *added, *items[at:])


def _require(what: str, name: str, known: Mapping[str, object]) -> None:
    if name not in known:
        raise unknown(what, name, known)


def _with_entry(mapping: Mapping[str, Any], key: str, value: Any) -> dict[str, Any]:
    changed = {**mapping, key: value}
    if value is None:
        del changed[key]
    return changed
