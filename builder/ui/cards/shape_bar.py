"""The deck's suits, ranks and jokers, as three fields that each change many rows at once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QGridLayout, QMenu, QWidget

from builder.decks import shape
from builder.decks.shape import Axis
from builder.document import HouseRule
from builder.engine.faces import MOST_CARDS
from builder.errors import UsageError
from builder.ui.cards.cell_editor import cancels_typing
from builder.ui.cards.sheets import DeckSheet
from builder.ui.fields import NO_LIMIT, LineEdit, Number, qt_length
from builder.ui.widgets import Button, Label, literal, row, tooltip

_JOKERS_ARE_WILD = "Jokers are wild."
_EXAMPLES = {"suit": "lions, owls, foxes", "rank": "1-10, elder"}
_MOST_IN_A_MENU = 30


def set_names(sheet: DeckSheet, axis: Axis, label: str, names: Sequence[str]) -> bool:
    try:
        return sheet.write(label, *shape.with_names(sheet.rows, axis, names))
    except UsageError as refusal:
        sheet.session.notice.emit(str(refusal))
        return False


class NameList(LineEdit):
    """Half a list would drop cards, so it is taken when the typing is done."""

    def __init__(self, sheet: DeckSheet, axis: Axis) -> None:
        super().__init__(f"Such as: {_EXAMPLES[axis]}")
        self._sheet, self._axis = sheet, axis
        self._known = ""
        self.setMaxLength(NO_LIMIT)
        self.setAccessibleName(f"{axis.capitalize()}s")
        self.setToolTip(tooltip(f"Add, rename or remove {axis}s here, and press Enter."))
        self.editingFinished.connect(self._take)
        sheet.session.command_coming.connect(self._take)

    def follow(self) -> None:
        self.setReadOnly(self._sheet.session.design.locked)
        names = shape.as_list(shape.names_on(self._sheet.rows, self._axis))
        if names != self._known:
            self._known = names
            self._revert()

    def start_renaming(self, name: str) -> None:
        names = shape.names_on(self._sheet.rows, self._axis)
        before = shape.as_list(names[: names.index(name)]) + ", " * (name != names[0])
        self.setFocus()
        self.setSelection(qt_length(before), qt_length(shape.as_list([name])))

    def start_adding(self) -> None:
        self.setFocus()
        self.end(False)
        self.insert(", " * bool(self.text()))

    def _revert(self) -> None:
        self.setText(self._known)
        self.setCursorPosition(0)

    def _take(self) -> None:
        if self.isModified():
            self.setModified(False)
            names = shape.names_in(self.text())
            if not names or set_names(self._sheet, self._axis, f"Change the {self._axis}s", names):
                self._revert()

    def event(self, event: QEvent) -> bool:
        if not (cancels_typing(event) and self.text() != self._known):
            return super().event(event)
        event.accept()
        if event.type() == QEvent.Type.KeyPress:
            self._revert()
        return True


class ShapeBar(QWidget):
    def __init__(self, sheet: DeckSheet) -> None:
        super().__init__()
        self._sheet = sheet
        self.suits, self.ranks = NameList(sheet, "suit"), NameList(sheet, "rank")
        self.jokers = Number("Jokers", 0, MOST_CARDS, self._set_jokers)
        self.jokers.setKeyboardTracking(False)
        self.jokers.setFixedWidth(64)
        self.add_jokers = Button("Add 2 jokers", partial(self._set_jokers, 2), glyph="plus")
        self.make_wild = Button("Make them wild", self._make_jokers_wild)
        self._jokers_label = Label("Jokers", "muted")
        self._are_wild = Label("Jokers are wild.", "muted")
        self.low_ranks = QMenu(self)
        self.low_ranks.aboutToShow.connect(self._list_low_ranks)
        drop = Button("Drop low ranks", glyph="down")
        drop.setMenu(self.low_ranks)
        add_suit = Button("Add a suit", self.suits.start_adding, glyph="plus")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(6)
        grid.setColumnStretch(1, 1)
        for line, (field, button) in enumerate(((self.suits, add_suit), (self.ranks, drop))):
            grid.addWidget(Label(field.accessibleName(), "muted"), line, 0)
            grid.addWidget(field, line, 1)
            grid.addWidget(button, line, 2)
        jokers = row(self._jokers_label, self.jokers, self.add_jokers)
        grid.addLayout(jokers, 0, 3)
        grid.addLayout(row(self.make_wild, self._are_wild), 1, 3)
        grid.setColumnMinimumWidth(3, self.make_wild.sizeHint().width())
        sheet.session.command_coming.connect(self.jokers.interpretText)

    def follow(self) -> None:
        session, count = self._sheet.session, shape.jokers_in(self._sheet.rows)
        self.setEnabled(not session.design.locked)
        self.suits.follow()
        self.ranks.follow()
        self.jokers.show_value(count)
        for widget in (self._jokers_label, self.jokers):
            widget.setVisible(count > 0)
        self.add_jokers.setVisible(count == 0)
        rules, menus = session.compiled.rules, session.compiled.menus
        are_wild = any(rules.deck.face[card].is_joker for card in rules.wild_cards)
        are_dealt = count > 0 and not session.compiled.deck_fault
        self._are_wild.setVisible(are_wild)
        self.make_wild.setVisible(
            are_dealt and not are_wild and not menus.faults(menus.read(_JOKERS_ARE_WILD))
        )

    def _set_jokers(self, count: int) -> None:
        sheet = self._sheet
        merge = "jokers" if shape.jokers_in(sheet.rows) else ""
        if not merge:
            sheet.session.command_coming.emit()
        sheet.write("Change the jokers", shape.with_jokers(sheet.rows, count), merge=merge)

    def _make_jokers_wild(self) -> None:
        session = self._sheet.session
        session.command_coming.emit()
        rules = (*session.design.house_rules, HouseRule(_JOKERS_ARE_WILD, plays=True))
        if session.edit("Make jokers wild", replace(session.design, house_rules=rules)):
            session.notice.emit(f"House rule {len(rules)} is on the canvas: {_JOKERS_ARE_WILD}")

    def _list_low_ranks(self) -> None:
        self._sheet.session.command_coming.emit()
        ranks = shape.names_on(self._sheet.rows, "rank")
        self.low_ranks.clear()
        for at, lowest in enumerate(ranks[1:_MOST_IN_A_MENU], 1):
            drop = partial(set_names, self._sheet, "rank", "Drop low ranks", ranks[at:])
            self.low_ranks.addAction(literal(f"Keep {lowest} and higher"), drop)
        if self.low_ranks.isEmpty():
            self.low_ranks.addAction("There are no lower ranks to drop").setEnabled(False)
