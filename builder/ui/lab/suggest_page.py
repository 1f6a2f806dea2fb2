"""Single block changes that move the target feelings, each a click from the canvas."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from builder.catalog import BLOCKS
from builder.engine.words import listed
from builder.lab.feelings import INDICATORS, measurable_feelings
from builder.lab.suggest import SuggestedEdit, Suggestions, suggest
from builder.ui.lab.experiment import Experiment, Work
from builder.ui.lab.parts import LabPicker
from builder.ui.live_column import LiveColumn, Recipe
from builder.ui.session import Session
from builder.ui.widgets import Button, EmptyState, Label, Panel, column, row, scrolling

_ADVICE = (
    "Bots try every block that could be added or removed, then play the best few again on fresh "
    "matches. Pin a block on the canvas to have it left alone."
)


class SuggestPage(Experiment[Suggestions]):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Suggest", 200, 1000, 4000)
        self.aim = LabPicker("Feeling to aim for", {})
        self._list = LiveColumn(spacing=6)
        empty = EmptyState("feeling", "Which block would get you there?", _ADVICE)
        self.lay_out((Label("Make it feel more"), self.aim), empty, scrolling(self._list))

    def refresh(self) -> None:
        super().refresh()
        chosen = measurable_feelings(self.session.design)
        aims = {chosen: f"{listed(chosen)} (your target)"} if chosen else {}
        self.aim.offer(aims | {(name,): name for name in INDICATORS if (name,) != chosen})
        if self.found:
            self.show_found(self.found)

    def work(self) -> Work[Suggestions]:
        return partial(suggest, replace(self.session.design, feelings=self.aim.value))

    def show_found(self, found: Suggestions) -> None:
        design = self.session.design
        pinned = ", ".join(f"“{BLOCKS[block].name}”" for block in design.pinned)
        method = found.method + (f" Pinned, and left alone: {pinned}." if pinned else "")
        recipes: list[Recipe] = [partial(Label, method, "muted", True)]
        if found.advice:
            recipes.append(partial(Label, found.advice, wrap=True))
        for each in found.ranked:
            add, remove = each.edit
            applied = add in design.blocks if add else remove not in design.blocks
            displaced = design.displaced_by(add) if add else remove
            recipes.append(partial(self._card, each, applied, displaced in design.pinned))
        self._list.describe(recipes)

    def _card(self, suggestion: SuggestedEdit, applied: bool, pinned: bool) -> QWidget:
        title, clear = str(suggestion.edit), suggestion.gain.arrow > 0
        words = "Applied" if applied else "Pinned" if pinned else "Apply"
        apply = Button(words, partial(self._apply, suggestion), "primary" if clear else "")
        apply.setAccessibleName(title)
        apply.setEnabled(not (applied or pinned))
        apply.setFixedWidth(84)
        what = Label(title, "heading", True), Label(suggestion.rule, "small", True)
        does = Label(suggestion.effect, wrap=True), Label(suggestion.cost, "small", True)
        line = row(4, margin=10, spacing=18)
        line.addLayout(column(*what, None, spacing=2), 3)
        line.addLayout(column(*does, None, spacing=2), 2)
        line.addWidget(apply)
        return Panel("card", line)

    def _apply(self, suggestion: SuggestedEdit) -> None:
        edit = suggestion.edit
        self.session.edit(str(edit), edit.applied_to(self.session.design))
