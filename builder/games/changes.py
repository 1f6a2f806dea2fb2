"""A list of changes to a design, as the command line and the Python API take them."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from builder.catalog import BLOCKS
from builder.document import CardRow, Design, EventRow, HouseRule
from builder.document.errors import excerpt
from builder.document.names import block_id, feeling_id
from builder.engine.words import counted
from builder.errors import UsageError, unknown
from builder.games import SETTINGS, checked_setting, compile_design, place_block
from builder.games.finding import where_flags_fit
from builder.games.stand_in import relabelled
from builder.house_rules.vocabulary import MOST_RULES

_JSON_WORDS = ("true", "false", "null", "NaN", "Infinity")


@dataclass(frozen=True)
class Changes:
    """Blocks and feelings may be given by id or by name."""

    add: Sequence[str] = ()
    remove: Sequence[str] = ()
    feel: Sequence[str] = ()
    unfeel: Sequence[str] = ()
    answers: Mapping[str, str] = field(default_factory=dict)
    """By question id, or by BLOCK.QUESTION."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """None puts a setting back to its default."""
    on: str | None = None
    rule: Sequence[str] = ()
    """Sentences, to add as house rules that play."""
    unrule: Sequence[int] = ()
    """House rules to remove, counted from 1 as they stand before any change."""
    deck: tuple[CardRow, ...] = ()
    events: tuple[EventRow, ...] = ()
    files: Sequence[str] = ()
    """The flags that named the files of those two."""

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def then(self, later: "Changes") -> "Changes":
        """These, and after them the other's blocks and settings."""
        return replace(
            self,
            add=[*(b for b in self.add if (block_id(b) or b) not in later.remove), *later.add],
            remove=[*self.remove, *later.remove],
            settings={**self.settings, **later.settings},
        )

    def flags(self) -> list[str]:
        """As the commands take them."""
        settings = (f"{key}={_as_typed(value)}" for key, value in self.settings.items())
        by_flag: dict[str, Iterable[object]] = {
            "--on": filter(None, [self.on]),
            "--remove": self.remove,
            "--add": self.add,
            "--unfeel": self.unfeel,
            "--feel": self.feel,
            "--answer": (f"{question}={option}" for question, option in self.answers.items()),
            "--set": settings,
            "--unrule": self.unrule,
            "--rule": self.rule,
        }
        named = [
            word for flag, values in by_flag.items() for v in values for word in (flag, str(v))
        ]
        return [*self.files, *named]

    def applied_to(self, design: Design) -> Design:
        """The game and its cards are chosen first, then blocks leave, then blocks arrive. House
        rules come last, since they may name any of these."""
        before = design = design if self.on else where_flags_fit(design, self.settings.items())
        design = replace(design, deck=self.deck or design.deck, events=self.events or design.events)
        if self.on:
            design = design.played_on(self.on.lower())
        for block in self.remove:
            design = design.without_block(block_id(block) or block)
        for block in self.add:
            design = place_block(design, block_id(block) or block)
        for feeling in self.unfeel:
            design = design.without_feeling(feeling_id(feeling) or feeling)
        for feeling in self.feel:
            design = design.with_feeling(feeling_id(feeling) or feeling)
        for question, option in self.answers.items():
            design = design.with_answer(*_asked(design, question), option or None)
        for key, value in self.settings.items():
            if value is not None or key not in SETTINGS:
                checked_setting(key, value, design.game)
            design = design.with_setting(key, value)
        design = _without_rules(relabelled(design, before), self.unrule)
        return (_with_rules(design, self.rule) if self.rule else design).following(before)


def _as_typed(value: Any) -> str:
    """A word needs no quotes, unless JSON would take it for something else."""
    is_a_word = isinstance(value, str) and value[:1].isalpha() and value not in _JSON_WORDS
    return value if is_a_word else json.dumps(value, ensure_ascii=False)


def check_rule_number(design: Design, number: object) -> None:
    count = len(design.house_rules)
    if type(number) is not int or not 1 <= number <= count:
        has = counted(count, "house rule") if count else "none"
        raise UsageError(f"There is no house rule {number!r}: this game has {has}.")


def _without_rules(design: Design, numbers: Sequence[int]) -> Design:
    for number in numbers:
        check_rule_number(design, number)
    kept = (rule for number, rule in enumerate(design.house_rules, 1) if number not in numbers)
    return replace(design, house_rules=tuple(kept))


def _with_rules(design: Design, sentences: Sequence[str]) -> Design:
    """Each is kept in the words in which it is said back."""
    old = design.house_rules
    typed = replace(design, house_rules=(*old, *(HouseRule(s, plays=True) for s in sentences)))
    wires = compile_design(typed).house_rules
    if len(wires) > MOST_RULES:
        raise UsageError(
            f"A game plays at most {MOST_RULES} rules, counting those on cards, "
            f"and this would have {len(wires):,}."
        )
    added = [wire for wire in wires if wire.source == "list" and wire.place >= len(old)]
    for wire in added:
        if wire.sentence is None:
            raise UsageError(f"The rule “{excerpt(wire.text, 200)}” cannot be read. {wire.why}")
    said = (HouseRule(wire.text, wire.step.value, plays=True) for wire in added)
    return replace(design, house_rules=(*old, *said))


def _asked(design: Design, name: str) -> tuple[str, str]:
    """The block on the canvas that asks this question, and the question's id."""
    block, _, question = name.rpartition(".")
    if block:
        return block, question
    askers = [each.id for each in BLOCKS.values() if question in (q.id for q in each.questions)]
    placed = [block for block in askers if block in design.blocks]
    if len(placed) == 1:
        return placed[0], question
    if placed:
        raise UsageError(f"Several blocks ask '{question}': write {placed[0]}.{question}.")
    if askers:
        raise UsageError(f"'{question}' is asked by {' or '.join(askers)}: add that block first.")
    raise unknown("question", question, {q.id: q for b in BLOCKS.values() for q in b.questions})
