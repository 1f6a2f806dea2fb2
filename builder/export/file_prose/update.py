"""The prose update: what exporting a design changes, so that its words fit its rules."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from builder.blocks import Compiled
from builder.catalog import FEELINGS, GAMES
from builder.document import Design, GameFile
from builder.document.parts import CARD_KEY, CHANGED_SETTINGS, DIFFERENCES, TARGET_FEELINGS, folded
from builder.export.file_prose.authorship import Opened, allows_players, sources_of
from builder.export.file_prose.card_key import with_card_key
from builder.export.file_prose.differences import differences_in, with_differences
from builder.export.file_prose.mark import unmarked
from builder.export.file_prose.pieces import ProsePiece
from builder.export.file_prose.rewrite import with_rewritten_prose
from builder.export.file_prose.stand_in import with_stand_in_differences
from builder.games import compile_design

ProseChoice = Literal["keep", "rewrite"]


class ProseChange(NamedTuple):
    part: str
    was: str
    now: str


@dataclass(frozen=True)
class ProseUpdate:
    """With no `choice`, it writes missing rules, and stale ones that are not the designer's."""

    file: GameFile
    design: Design
    choice: ProseChoice | None = None

    @cached_property
    def opened(self) -> Opened:
        return Opened.of(self.file)

    @cached_property
    def is_stale(self) -> bool:
        """The rules are no longer those that the prose tells."""
        design = self.design
        return not design.stand_in and bool(differences_in(design, self._compiled, self.opened))

    @property
    def has_prose(self) -> bool:
        design = self.design
        return bool(design.intro or design.narrative or any(each.text for each in design.sections))

    @property
    def rewrites(self) -> bool:
        if self.choice:
            return self.choice == "rewrite"
        design = self.design
        if not self.has_prose:
            return not design.stand_in
        is_borrowed = ProsePiece.STEPS.text_in(design) and ProsePiece.STEPS not in self._own
        return self.is_stale and bool(is_borrowed)

    @property
    def needs_timing(self) -> bool:
        return self.rewrites and ProsePiece.TIME not in self._spared

    def result(self, minutes: float | None = None) -> Design:
        """The design to export. Give `minutes` if it `needs_timing`."""
        design, compiled = self.design, self._compiled
        if self.rewrites:
            design = with_rewritten_prose(design, minutes, self.opened, self._spared)
        elif design.stand_in:
            design = with_stand_in_differences(design, compiled, self.opened)
        else:
            found = differences_in(design, compiled, self.opened)
            design = with_card_key(with_differences(design, compiled, found), compiled)
            is_ours = self.opened.players_suggested and ProsePiece.PLAYERS not in self._own
            if is_ours and not allows_players(design, compiled.rules.players):
                design = ProsePiece.PLAYERS.put_in(design, "")
        feelings = ", ".join(FEELINGS[feeling].name for feeling in design.feelings)
        if not self.opened.lists_feelings:
            design = design.with_fact(TARGET_FEELINGS, feelings or None)
        # A file without our key has changed no setting.
        has_settings = self.file.uses_playtest_key(self.design)
        settings = "; ".join(_changed_settings(design, compiled)) if has_settings else ""
        if settings and design.stand_in:
            settings += f" (on {GAMES[design.game].name}, as a stand-in)"
        return design.with_fact(CHANGED_SETTINGS, settings or None)

    def changes(self, result: Design) -> list[ProseChange]:
        was, now = _readable(self.design), _readable(result)
        return [ProseChange(part, was[part], now[part]) for part in was if was[part] != now[part]]

    def source_of(self, result: Design) -> GameFile | None:
        """The file that the export may replace without a backup.

        A known game's file may hold a designer's edits that cannot be told from the rest.
        """
        at_risk = self.rewrites and self.opened.is_known_game and self.changes(result)
        return None if at_risk else self.file

    @cached_property
    def _compiled(self) -> Compiled:
        return compile_design(self.design)

    @cached_property
    def _own(self) -> set[ProsePiece]:
        sources = sources_of(self.design, self.opened)
        return {
            piece for piece in ProsePiece if piece.text_in(self.design) and piece not in sources
        }

    @property
    def _spared(self) -> set[ProsePiece]:
        return set() if self.choice else self._own & {ProsePiece.PLAYERS, ProsePiece.TIME}


def _readable(design: Design) -> dict[str, str]:
    rows = (TARGET_FEELINGS, CHANGED_SETTINGS, CARD_KEY)
    pieces = {folded(name) for name in (*ProsePiece, DIFFERENCES)}
    others = (each for each in design.sections if folded(each.heading) not in pieces)
    return {
        **{piece.value: piece.text_in(design) for piece in ProsePiece},
        DIFFERENCES: unmarked(design.section(DIFFERENCES) or ""),
        **{label: design.fact(label) or "" for label in rows},
        **{section.heading: section.text for section in others},
    }


def _changed_settings(design: Design, compiled: Compiled) -> Iterator[str]:
    for key, setting in compiled.declared_settings.items():
        value = compiled.settings.get(key, setting.default)
        # By way of JSON, where a tuple is a list.
        if key in design.settings and json.dumps(value) != json.dumps(setting.default):
            yield f"{setting.label} = {setting.in_words(value)}"
