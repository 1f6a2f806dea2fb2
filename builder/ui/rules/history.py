"""The versions that the file records, the canvas as it last stood, and what else the file holds."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from builder.catalog import BLOCKS, FEELINGS
from builder.document import Design
from builder.ui.design import changes
from builder.ui.fields import TextField
from builder.ui.flow import FlowLayout
from builder.ui.live_column import Recipe
from builder.ui.notes import Offer, buttons
from builder.ui.rules.sheet import RulesSheet, headed
from builder.ui.session import Session
from builder.ui.widgets import Button, EmptyState, Label, page

_NO_HISTORY = (
    "No version is recorded yet. Iterate, in the Lab tab, records one with what it changed."
)
_COMPLETE = "Marking a design complete locks it until you develop it further."


class HistorySheet(RulesSheet):
    def contents(self) -> Iterator[Recipe]:
        session, design = self.session, self.session.design
        if not design.history:
            yield partial(Label, _NO_HISTORY, "muted", True)
        newest_first = range(len(design.history))[::-1]
        for index in self.some(newest_first):
            label = design.history[index].label
            yield partial(
                headed, label, "", Offer(f"Remove {label}", self._remove_version, (index,))
            )
            yield partial(_narration, session, index, label)
        yield from self.more(newest_first)
        if design.turn or design.previous_blocks or design.previous_feelings:
            yield partial(headed, "The canvas at the last Iterate")
            yield partial(self._previous, design.previous_blocks, design.previous_feelings)
            back = Offer("Go back to those", self._go_back)
            yield partial(buttons, back, Offer("Replace with today’s", self._replace_previous))
        yield partial(headed, "Finished?")
        yield partial(Label, _COMPLETE, "muted", True)
        if design.locked:
            yield partial(buttons, Offer("Develop further", changes.develop_further, (session,)))
        else:
            yield partial(buttons, Offer("Mark complete", changes.mark_complete, (session,)))

    def _previous(self, blocks: tuple[str, ...], feelings: tuple[str, ...]) -> QWidget:
        names = {block: BLOCKS[block].name for block in blocks if block in BLOCKS}
        names |= {feeling: FEELINGS[feeling].name for feeling in feelings if feeling in FEELINGS}
        chips = [
            Button(
                name,
                partial(self._remove_previous, key),
                "chip",
                "close",
                "Take it off this record",
            )
            for key, name in names.items()
        ]
        return page(FlowLayout(*chips)) if chips else Label("It was empty.", "muted")

    def _remove_previous(self, key: str) -> None:
        design = self.session.design
        blocks = tuple(block for block in design.previous_blocks if block != key)
        feelings = tuple(feeling for feeling in design.previous_feelings if feeling != key)
        self._set_previous(blocks, feelings)

    def _replace_previous(self) -> None:
        self._set_previous(self.session.design.blocks, self.session.design.feelings)

    def _set_previous(self, blocks: tuple[str, ...], feelings: tuple[str, ...]) -> None:
        edited = replace(self.session.design, previous_blocks=blocks, previous_feelings=feelings)
        self.session.edit("Edit the previous blocks", edited)

    def _go_back(self) -> None:
        design = self.session.design
        for block in set(design.blocks) - set(design.previous_blocks):
            design = design.without_block(block)
        for block in design.previous_blocks:
            design = design.with_block(block)
        design = replace(design, feelings=design.previous_feelings)
        if self.session.edit("Go back to the last Iterate", design):
            self.session.notice.emit("The canvas has the blocks and feelings of the last Iterate.")

    def _remove_version(self, index: int) -> None:
        history = self.session.design.history
        without = (*history[:index], *history[index + 1 :])
        self.session.edit("Remove a version", replace(self.session.design, history=without))


def _narration(session: Session, index: int, label: str) -> QWidget:
    def read(design: Design) -> str:
        return "".join(entry.narration for entry in design.history[index : index + 1])

    def write(design: Design, text: str) -> Design:
        history = list(design.history)
        history[index] = replace(history[index], narration=text)
        return replace(design, history=tuple(history))

    return TextField(session, label, read, write, lines=2)


class UnknownSheet(RulesSheet):
    def contents(self) -> Iterator[Recipe]:
        unknown, warnings = self.session.design.unknown, self.session.file.warnings
        if not unknown and not warnings:
            advice = (
                "Anything that a newer version writes would be listed here, and kept when you save."
            )
            yield partial(EmptyState, "check", "Everything in this file is understood", advice)
        if unknown:
            yield partial(Label, "Unknown, and kept when you save", "heading")
        for thing in self.some(unknown):
            yield partial(Label, f"Unknown {thing.kind}: {thing.name[:200]}", "", True)
        yield from self.more(unknown)
        if warnings:
            yield partial(headed, "Noticed on opening")
        for warning in self.some(warnings):
            yield partial(Label, warning[:600], "", True)
        yield from self.more(warnings)
