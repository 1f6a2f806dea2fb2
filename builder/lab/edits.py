"""The changes that a search may try: a block that comes or goes, or a setting's new value."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from builder.blocks import Compiled, Standing
from builder.catalog import BLOCKS
from builder.document import Design
from builder.engine.rules import Rules
from builder.errors import BuilderError
from builder.games import compile_design
from builder.games.changes import Changes
from builder.games.declared import RULES
from builder.games.settings import setting_in
from builder.lab.varying import is_setting, variables_of

_NOT_THE_GAME = frozenset({
    "bot_attention_percent", "bot_reaction_ms", "idle_pass_s", "max_rounds", "max_turns", "players",
})  # fmt: skip
"""Settings that describe the players, or that only stop a match which will not end."""


class Edit(NamedTuple):
    add: str | None = None
    remove: str | None = None
    """With `add`, the block that it replaces."""
    setting: str | None = None
    value: Any = None

    def in_words(self, compiled: Compiled) -> str:
        if self.setting:
            about = setting_in(compiled, self.setting)
            return f"Set “{about.label}” to {about.in_words(self.value)}"
        new, old = (BLOCKS[block].name if block else "" for block in self[:2])
        if new and old:
            return f"Replace “{old}” with “{new}”"
        return f"Add “{new}”" if new else f"Remove “{old}”"

    @property
    def touches(self) -> list[str]:
        return list(filter(None, self[:3]))


Edits = tuple[Edit, ...]


def as_changes(edits: Iterable[Edit]) -> Changes:
    edits = list(edits)
    return Changes(
        add=[edit.add for edit in edits if edit.add],
        remove=[edit.remove for edit in edits if edit.remove and not edit.add],
        settings={edit.setting: edit.value for edit in edits if edit.setting},
    )


class Versions:
    """Makes the versions of one design, and never the same rules twice."""

    def __init__(self, design: Design, pinned: Container[str] = ()) -> None:
        self._design, self._pinned = design, pinned
        self.before = compile_design(design)
        self._made = {_as_played(self.before)}

    def single_edits(self) -> Iterator[Edit]:
        design, wires = self._design, self.before.wires
        pinned = [block for block in wires if block in design.pinned or block in self._pinned]
        for block in RULES[self.before.rules.table.id]:
            placed = block in design.played_blocks
            edit = Edit(remove=block) if placed else Edit(block, design.displaced_by(block))
            if edit.remove not in pinned:
                yield edit
        fixed = {*_NOT_THE_GAME, *(each.key for block in pinned for each in wires[block].settings)}
        for key, variable in variables_of(self.before).items():
            if (
                is_setting(key)
                and key not in fixed
                and key not in self._pinned
                and self._matters(key)
            ):
                yield from (Edit(setting=key, value=value) for value in variable.values)

    def make(self, edits: Edits) -> Compiled | None:
        """Only if they change the play, at the same table, and leave every other block working."""
        try:
            after = compile_design(as_changes(edits).applied_to(self._design))
        except BuilderError:
            return None
        wanted = {*_working(self.before), *(edit.add for edit in edits)}
        broken = wanted - {*_working(after), *(edit.remove for edit in edits), None}
        is_sound = not broken and set(after.cautions) <= set(self.before.cautions)
        has_settings = all(edit.setting in after.settings for edit in edits if edit.setting)
        is_the_same_table = (after.game, after.rules.players) == (
            self.before.game,
            self.before.rules.players,
        )
        if not (is_sound and has_settings and is_the_same_table) or _as_played(after) in self._made:
            return None
        self._made.add(_as_played(after))
        return after

    def _matters(self, key: str) -> bool:
        setting = self.before.declared_settings[key]
        is_a_name = setting.kind == "word" and key != "word"
        return not is_a_name and (not setting.matters or bool(setting.matters(self.before.rules)))


def _as_played(compiled: Compiled) -> Rules:
    return replace(compiled.rules, sources={}, revisions={})


def _working(compiled: Compiled) -> list[str]:
    return [block for block, wire in compiled.wires.items() if wire.standing is Standing.ACTIVE]
