"""The current card: its picture, the choosers of its look, and its sentence."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from builder.art.cards import CARD_ASPECT
from builder.art.vector import centred
from builder.ui.cards.grid import Grid
from builder.ui.cards.pickers import Pick, Picker, colour_picker, symbol_picker
from builder.ui.cards.rule import CardRule, rule_on
from builder.ui.cards.sheets import EventSheet
from builder.ui.design.pages.own_rule import standing
from builder.ui.design.pages.parts import aside, caption
from builder.ui.design.pages.rule_editor import RuleEditor
from builder.ui.house_rules.sentence_button import SentenceButton
from builder.ui.live_column import LiveColumn, Recipe
from builder.ui.notes import Offer, note
from builder.ui.widgets import Button, Panel, Stretched, column, page, row, scrolling

_ADVICE = {
    "card": "A rule of its own, in which it is “this card”.",
    "event": "An effect by itself happens when the card is turned. A whole rule lasts the round.",
}
_USUAL_EVENT = "The table plays this effect itself. You can rename the card or change its copies."
_SHARE_OF_HEIGHT, _LEAST_HEIGHT, _MOST_HEIGHT = 0.41, 200, 420


class Picture(QWidget):
    def __init__(self, grid: Grid) -> None:
        super().__init__()
        self._grid = grid
        self.setAccessibleName("The card")
        grid.editor.drafted.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        cells, sheet = self._grid.cells, self._grid.sheet
        card = self._grid.editor.draft(self._grid.currentIndex().row())
        width = min(self.width(), self.height() / CARD_ASPECT) - 2
        box = centred(QRectF(self.rect()).center(), QSizeF(width, width * CARD_ASPECT))
        with QPainter(self) as painter:
            if card == sheet.kind():
                cells.art.draw_back(painter, box)
            else:
                sentence = getattr(card, sheet.sentence_column)
                cells.art.draw_face(painter, box, sheet.face(card), sentence)


class CardPanel(Panel):
    def __init__(self, grid: Grid) -> None:
        super().__init__()
        self._grid = grid
        self.picture = Picture(grid)
        self._rule = LiveColumn()
        self._choosers = {
            name: Button(f"{name.capitalize()}…", partial(self.choose, name))
            for name in _PICKERS
            if name in grid.sheet.columns
        }
        choosers = row(None, *self._choosers.values(), None)
        inside = column(self.picture, choosers, Stretched(self._rule), margin=14)
        self.setLayout(column(scrolling(page(inside))))
        self.setMinimumWidth(250)
        grid.moved.connect(self._follow)
        grid.cells.followed.connect(self._follow)

    def choose(self, name: str) -> None:
        """For all the selected rows."""
        grid = self._grid
        grid.sheet.session.command_coming.emit()
        cells = [(at, name) for at in grid.selected_rows()]

        def pick(text: str) -> None:
            grid.cells.put(f"Choose a {name}", dict.fromkeys(cells, text))

        now = grid.cells.text((grid.currentIndex().row(), name))
        _PICKERS[name](self, now, pick).open_under(self._choosers[name])

    def _follow(self) -> None:
        grid = self._grid
        rule = rule_on(grid.sheet, grid.currentIndex().row())
        is_a_card = rule.row != grid.sheet.kind()
        for button in self._choosers.values():
            button.setEnabled(is_a_card and not rule.session.design.locked)
        self._rule.describe(list(_about(rule)) if is_a_card else [])
        self.picture.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = round(self.height() * _SHARE_OF_HEIGHT)
        self.picture.setFixedHeight(max(_LEAST_HEIGHT, min(_MOST_HEIGHT, height)))


_PICKERS: dict[str, Callable[[QWidget, str, Pick], Picker]] = {
    "symbol": symbol_picker,
    "colour": colour_picker,
}


def _about(rule: CardRule) -> Iterator[Recipe]:
    sheet = rule.sheet
    yield caption(f"Its {sheet.sentence_column}")
    if isinstance(sheet, EventSheet) and sheet.usual_effect(rule.row):
        own = Offer("Write my own effect", rule.reword, ("",))
        yield partial(note, "note", "One of the usual events", _USUAL_EVENT, own)
        return
    yield partial(RuleEditor, rule)
    if rule.text.strip():
        yield from standing(rule)
        return
    yield aside(_ADVICE[sheet.source])
    yield from (partial(_ready_rule, rule, sentence) for sentence in rule.ready())


def _ready_rule(rule: CardRule, sentence: str) -> QWidget:
    return SentenceButton((sentence,), partial(rule.reword, sentence))
