"""A list of changes to a design, as the command line and the Python API take them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from builder.catalog import BLOCKS
from builder.document import Design
from builder.document.names import block_id, feeling_id
from builder.errors import UsageError, unknown
from builder.games import SETTINGS, checked_setting, place_block
from builder.games.stand_in import relabelled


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

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def applied_to(self, design: Design) -> Design:
        """The game is chosen first, then blocks leave, then blocks arrive."""
        before = design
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
        return relabelled(design, before)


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
