"""Stores: where an inspector's row keeps its value, among the settings or in a list's entry."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Protocol

from builder.blocks import Setting
from builder.document import Design
from builder.tables import spec_of
from builder.tables.editors import ListEditor
from builder.ui.design import changes, subjects
from builder.ui.session import Session


class Store(Protocol):
    @property
    def session(self) -> Session: ...

    def read(self, setting: Setting) -> Any: ...

    def write(self, setting: Setting, value: Any, merge: bool = False) -> None:
        """None takes the value back."""

    def reset_action(self, setting: Setting) -> tuple[str, str] | None:
        """The verb and the icon of the button that takes the value back, if it has one."""


@dataclass(frozen=True)
class Settings:
    session: Session

    def read(self, setting: Setting) -> Any:
        return self.session.compiled.settings.get(setting.key, setting.default)

    def write(self, setting: Setting, value: Any, merge: bool = False) -> None:
        changes.set_setting(self.session, setting.key, setting.label, value, merge)

    def reset_action(self, setting: Setting) -> tuple[str, str] | None:
        return ("Reset", "undo") if setting.key in self.session.design.settings else None


@dataclass(frozen=True)
class EntryList:
    """A setting that is a list of entries, with the table's editor for it."""

    session: Session
    editor: ListEditor

    @property
    def an_entry(self) -> str:
        noun = self.editor.noun
        return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"

    def read(self) -> list[Any]:
        setting = self.editor.setting
        stored = self.session.compiled.settings.get(setting.key)
        return list(setting.checked(stored)) if stored else []

    def design_with(self, entries: Sequence[Any]) -> Design:
        stored = list(map(self.editor.to_json, entries))
        return self.session.design.with_setting(self.editor.setting.key, stored)

    def go_back(self) -> None:
        """To the page that lists them: their block's, or the game's."""
        wires, key = self.session.compiled.wires.values(), self.editor.setting.key
        owners = (wire.block for wire in wires if any(each.key == key for each in wire.settings))
        self.session.select(next(owners, None))

    def select(self, index: int) -> None:
        self.session.select(subjects.key(self.editor.setting.kind, index))


def entry_list_of(session: Session, kind: str) -> EntryList | None:
    editor = spec_of(session.compiled.rules).editors.lists.get(kind)
    return EntryList(session, editor) if editor else None


def with_unique_id(entry: Any, others: Sequence[Any]) -> Any:
    taken = {other.id for other in others}
    if entry.id not in taken:
        return entry
    ids = (f"{entry.id[:32]}-{number}" for number in count(2))
    return replace(entry, id=next(each for each in ids if each not in taken))


@dataclass(frozen=True)
class OneEntry:
    """A setting's key is a field of the entry, or a field and one of its keys, as in `cards.KH`."""

    entries: EntryList
    index: int

    @property
    def session(self) -> Session:
        return self.entries.session

    @property
    def entry(self) -> Any:
        """Undo can take the entry away just before its rows go."""
        return next(iter(self.entries.read()[self.index :]), None) or self.entries.editor.new("")

    def changed(self, **fields: Any) -> Design:
        others = self.entries.read()
        edited = replace(others.pop(self.index), **fields)
        others.insert(self.index, with_unique_id(edited, others))
        return self.entries.design_with(others)

    def edit(self, field: str, value: Any, run: str = "") -> None:
        self.session.edit(f"Edit {self.entries.an_entry}", self.changed(**{field: value}), run)

    def read(self, setting: Setting) -> Any:
        field, _, key = setting.key.partition(".")
        value = getattr(self.entry, field)
        return value.get(key, 0) if key else value

    def write(self, setting: Setting, value: Any, merge: bool = False) -> None:
        field, _, key = setting.key.partition(".")
        if key:
            mapping = {**getattr(self.entry, field), key: value}
            value = {each: kept for each, kept in mapping.items() if kept is not None}
        run = f"{self.entries.editor.noun} {self.index} {setting.key}" if merge else ""
        self.edit(field, value, run)

    def reset_action(self, setting: Setting) -> tuple[str, str] | None:
        return ("Remove", "trash") if "." in setting.key else None
