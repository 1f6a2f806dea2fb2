"""The session: the open design, and the signals that connect the parts of the window.

Edits flow one way: `edit` pushes a command, the command sets the design, the views follow.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from builder.blocks.looks import look_of
from builder.document import Design, GameFile
from builder.document.own_text import stated_players
from builder.games import compile_design
from builder.games.stand_in import relabelled
from builder.ui.preferences import Preferences

if TYPE_CHECKING:
    from builder.lab.links import Effects, Link

LOCKED_NOTICE = "This design is marked complete. Choose “Develop further” to change it."


@dataclass(frozen=True)
class LabReading:
    """What the lab has found about a feeling or a measure block."""

    word: str
    """Short enough for a chip, such as "bots: high" or "not yet"."""
    detail: str
    level: float | None = None
    """From 0 to 1, or None where there is no figure."""
    verdict: Literal["met", "missed", "open"] = "open"
    can_be_searched: bool = False


class Session(QObject):
    opened = Signal()
    """Another file took the place of the last. `changed` and `rules_changed` follow."""
    changed = Signal()
    rules_changed = Signal()
    """Follows `changed` when the game plays differently, so not after an edit to the prose."""
    file_changed = Signal()
    """It was saved, or whether it needs saving has changed without an edit."""
    selection_changed = Signal()
    readings_changed = Signal()
    command_coming = Signal()
    """A field that waits for Enter takes its text now, so that the command acts on it."""

    open_requested = Signal(str)
    playtest_requested = Signal()
    show_me_requested = Signal(str)
    replay_requested = Signal(object)
    inspect_requested = Signal(str)
    cards_requested = Signal(str, int)
    """The deck, "card" or "event", and a row of it or −1."""
    playing_changed = Signal(bool)
    guests_changed = Signal(int)
    """How many are in the room, or −1 while there is none."""
    stand_in_requested = Signal()
    trial_requested = Signal(object)
    """A `Design` to play, in place of the one that is open."""
    suggestions_requested = Signal(str)
    """For a feeling."""
    links_wanted = Signal(bool)
    """Even with no target feeling."""
    log_requested = Signal(object)
    feedback_requested = Signal()
    notice = Signal(str)

    def __init__(self, file: GameFile, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.preferences = Preferences(self)
        self.undo_stack = QUndoStack(self)
        self.file = file
        self.design = file.design
        self.compiled = compile_design(file.design)
        self.selected: str | None = None
        """A block's id, or a key from `design.subjects`."""
        self.selection: tuple[str, ...] = ()
        """With it, any others that are selected on the canvas."""
        self.effects: Effects | None = None
        """What the lab has found that each rule does. None while it has not been asked."""
        self.feeling_readings: Mapping[str, LabReading] = {}
        self.block_readings: Mapping[str, LabReading] = {}
        self._links: tuple[object, list[Link]] = None, []
        self._keeps_own = False

    @property
    def only_copy(self) -> bool:
        """Whether the file is gone, or holds a version that the designer has declined."""
        return self.file.missing_on_disk() or (self._keeps_own and self.file.changed_on_disk())

    @property
    def modified(self) -> bool:
        return self.design != self.file.design or self.only_copy

    @property
    def links(self) -> "list[Link]":
        """Between its blocks and house rules: those that the rules make, and those measured."""
        from builder.lab.links import links_by_the_rules

        if self._links[0] is not self.compiled:
            self._links = self.compiled, list(links_by_the_rules(self.design, self.compiled))
        return [*self._links[1], *(self.effects.pairs if self.effects else ())]

    @property
    def folder(self) -> Path:
        """Its file's, but never that of the bundled examples."""
        file = self.file
        return Path.home() if file.path is None or file.is_bundled else file.path.parent

    def file_name(self, ending: str) -> str:
        """For something made from the design: "kemps-deck.csv", from "deck.csv"."""
        return f"{Path(self.file.suggested_name(self.design)).stem}-{ending}"

    def keep_own(self) -> None:
        """Prefer this design to what another program has put in its file."""
        self._keeps_own = True
        self.file_changed.emit()

    def open(self, file: GameFile, unsaved: Design | None = None) -> None:
        """`unsaved` is work on this file that a closed window left behind."""
        self.compiled = compile_design(file.design)
        self.file = file
        self.design = file.design
        self._keeps_own = unsaved is not None and file.changed_on_disk()
        self.selected, self.selection, self.effects = None, (), None
        self.feeling_readings, self.block_readings = {}, {}
        self.undo_stack.clear()
        for signal in (self.opened, self.file_changed, self.changed, self.rules_changed):
            signal.emit()
        self.selection_changed.emit()
        if unsaved is not None:
            self.undo_stack.push(_Edit(self, "Recover unsaved work", unsaved, ""))

    def mark_saved(self) -> None:
        self._keeps_own = False
        self.undo_stack.setClean()  # So that later typing does not merge with what was saved.
        self.file_changed.emit()

    def edit(self, label: str, design: Design, merge: str = "") -> bool:
        """Make an undoable change, or say why not. Edits in a row that share `merge` are one."""
        design = relabelled(design, self.design, self.file.design).following(self.design)
        if design == self.design:
            return True
        if not self.design.allows(design):
            self.notice.emit(LOCKED_NOTICE)
            self.changed.emit()  # Puts back whatever an editor already shows.
            return False
        self.undo_stack.push(_Edit(self, label, design, merge))
        return True

    def edit_throughout(self, change: Callable[[Design], Design]) -> None:
        """For what arrives by itself, such as ratings. Undo and Redo then leave it alone."""
        for edit in map(self.undo_stack.command, range(self.undo_stack.count())):
            if isinstance(edit, _Edit):
                edit.rewrite(change)
        if (design := change(self.design)) != self.design:
            self._set_design(design)

    def select(self, block: str | None) -> None:
        self.select_several(filter(None, [block]))

    def select_several(self, subjects: Iterable[str]) -> None:
        if (selection := tuple(dict.fromkeys(subjects))) != self.selection:
            self.selection, self.selected = selection, selection[-1] if selection else None
            self.selection_changed.emit()

    def set_effects(self, effects: "Effects | None") -> None:
        if effects != self.effects:
            self.effects = effects
            self.readings_changed.emit()

    def set_readings(
        self, feelings: Mapping[str, LabReading], blocks: Mapping[str, LabReading]
    ) -> None:
        self.feeling_readings, self.block_readings = feelings, blocks
        self.readings_changed.emit()

    def _set_design(self, design: Design) -> None:
        plays_differently = _what_plays(design) != _what_plays(self.design)
        self.design = design
        if plays_differently:
            self.compiled = compile_design(design)
        self.changed.emit()
        if plays_differently:
            self.rules_changed.emit()


def _what_plays(design: Design) -> tuple[object, ...]:
    return (
        design.blocks,
        design.answers,
        design.game,
        design.stand_in,
        design.settings,
        design.house_rules,
        design.deck,
        design.events,
        # A stand-in's label and a theme's suits follow what the file says.
        stated_players(design) if design.stand_in else None,
        look_of(design),
    )


class _Edit(QUndoCommand):
    def __init__(self, session: Session, label: str, design: Design, merge: str) -> None:
        super().__init__(label)
        self._session = session
        self._before = session.design
        self._after = design
        self._merge = merge

    def redo(self) -> None:
        self._session._set_design(self._after)

    def undo(self) -> None:
        self._session._set_design(self._before)

    def rewrite(self, change: Callable[[Design], Design]) -> None:
        self._before, self._after = change(self._before), change(self._after)

    def id(self) -> int:
        return 1 if self._merge else -1

    def mergeWith(self, other: QUndoCommand) -> bool:  # noqa: N802
        if not isinstance(other, _Edit) or other._merge != self._merge:
            return False
        self._after = other._after
        self.setObsolete(self._after == self._before)
        return True
