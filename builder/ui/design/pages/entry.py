"""The page of one entry of a list setting, such as a contract. The table supplies its rows."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from builder.blocks import Setting
from builder.document import Design
from builder.tables.editors import EntryRow, KeyAdder, MemberList
from builder.ui.design.pages.controls import SettingRow
from builder.ui.design.pages.parts import adder, caption, card, page_head, reorder_offers
from builder.ui.design.pages.stores import EntryList, OneEntry
from builder.ui.fields import LineField
from builder.ui.live_column import Recipe
from builder.ui.notes import Offer, buttons


def page(entries: EntryList, index: int) -> Iterator[Recipe]:
    session, editor, count = entries.session, entries.editor, len(entries.read())
    store = OneEntry(entries, index)
    place = f"{editor.noun.capitalize()} {index + 1} of {count}"
    yield partial(page_head, "score", "accent", place, store.entry.name, session)
    yield partial(card, "rule", "Its rule", editor.rule(store.entry, session.compiled))
    yield partial(_name, store)
    for row in editor.rows(store.entry, session.compiled):
        yield from _recipes(store, row)
    yield caption("In the list")
    moves = reorder_offers(index, count, _move, entries, index)
    if count > 1:
        yield partial(buttons, *moves, Offer("Remove", _remove, (entries, index), "trash"))
    back = f"All the {editor.setting.label.lower()}"
    yield partial(buttons, Offer(back, EntryList.go_back, (entries,), "left"))


def _recipes(store: OneEntry, row: EntryRow) -> Iterator[Recipe]:
    match row:
        case str():
            yield caption(row)
        case Setting():
            yield partial(SettingRow, store, row)
        case KeyAdder():
            yield partial(_key_adder, store, row)
        case MemberList():
            for member, label in row.members.items():
                yield partial(buttons, Offer(label, _toggle, (store, row.field, member), "trash"))
            yield partial(_member_adder, store, row)


def _name(store: OneEntry) -> QWidget:
    def write(design: Design, name: str) -> Design:
        return store.changed(name=name) if name.strip() and name.isprintable() else design

    editor = store.entries.editor
    label = f"Name of the {editor.noun}"
    field = LineField(store.session, label, lambda _: store.entry.name, write)
    field.setMaxLength(editor.longest_name)
    return field


def _key_adder(store: OneEntry, row: KeyAdder) -> QWidget:
    def add(key: str) -> None:
        before = getattr(store.entry, row.field)
        store.edit(row.field, {**before, key: before.get(key) or row.value})

    return adder(row.label, row.choices, add)


def _member_adder(store: OneEntry, row: MemberList) -> QWidget:
    return adder(row.label, row.choices, partial(_toggle, store, row.field))


def _toggle(store: OneEntry, field: str, member: str) -> None:
    before = getattr(store.entry, field)
    others = tuple(each for each in before if each != member)
    store.edit(field, others if member in before else (*before, member))


def _move(entries: EntryList, index: int, to: int) -> None:
    moved, what = entries.read(), entries.editor.setting.label.lower()
    moved.insert(to, moved.pop(index))
    if entries.session.edit(f"Reorder the {what}", entries.design_with(moved)):
        entries.select(to)


def _remove(entries: EntryList, index: int) -> None:
    kept = entries.read()
    del kept[index]
    if entries.session.edit(f"Remove {entries.an_entry}", entries.design_with(kept)):
        entries.go_back()
