"""A design: everything that a designer has chosen, as one immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from builder.catalog import BLOCKS, FEELINGS, GAMES, GROUPS
from builder.errors import UsageError, unknown


@dataclass(frozen=True)
class HouseRule:
    """A rule in the designer's words, wired to a step. It is printed, never simulated."""

    text: str
    step: str


@dataclass(frozen=True)
class Design:
    title: str = ""
    blocks: tuple[str, ...] = ()
    feelings: tuple[str, ...] = ()
    answers: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    game: str = "kemps"
    stand_in: bool = False
    settings: Mapping[str, Any] = field(default_factory=dict)
    house_rules: tuple[HouseRule, ...] = ()

    def displaced_by(self, block: str) -> str | None:
        """The block that must leave to make room, in a group that holds only one."""
        group = GROUPS[BLOCKS[block].group]
        rivals = (other for other in self.blocks if BLOCKS[other].group == group.id)
        return None if group.multi or block in self.blocks else next(rivals, None)

    def with_block(self, block: str) -> Self:
        _require("block", block, BLOCKS)
        if block in self.blocks:
            return self
        rival = self.displaced_by(block)
        design = self.without_block(rival) if rival else self
        groups = list(GROUPS)
        by_group = sorted((*design.blocks, block), key=lambda b: groups.index(BLOCKS[b].group))
        return replace(design, blocks=tuple(by_group))

    def without_block(self, block: str) -> Self:
        _require("block", block, BLOCKS)
        return replace(
            self,
            blocks=tuple(other for other in self.blocks if other != block),
            answers={other: given for other, given in self.answers.items() if other != block},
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
        return replace(self, game=game)


def _require(what: str, name: str, known: Mapping[str, object]) -> None:
    if name not in known:
        raise unknown(what, name, known)


def _with_entry(mapping: Mapping[str, Any], key: str, value: Any) -> dict[str, Any]:
    changed = {**mapping, key: value}
    if value is None:
        del changed[key]
    return changed
