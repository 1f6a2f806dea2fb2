"""One sheet's page: its commands over its grid, beside the current card."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from builder.decks import shape
from builder.ui.cards import status, transfer
from builder.ui.cards.card_panel import CardPanel
from builder.ui.cards.grid import FILL_KEYS, Grid
from builder.ui.cards.model import SheetModel
from builder.ui.cards.shape_bar import ShapeBar, set_names
from builder.ui.cards.sheets import AnySheet, DeckSheet
from builder.ui.columns import Columns
from builder.ui.live_column import LiveColumn
from builder.ui.widgets import Button, Label, Stretched, column, literal, page, row

_Standard = QKeySequence.StandardKey


class SheetPage(QWidget):
    def __init__(self, sheet: AnySheet, switch: QWidget) -> None:
        super().__init__()
        self.sheet = sheet
        self.grid = grid = Grid(SheetModel(sheet))
        self.panel = CardPanel(grid)
        self.shape = ShapeBar(sheet) if isinstance(sheet, DeckSheet) else None
        self.summary = Label("", "heading")
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.status = LiveColumn(spacing=4, snug=True)
        self._back = self._button(f"Back to the usual {sheet.noun}", self._go_back, "undo")
        top = row(
            switch,
            6,
            Stretched(self.summary),
            self._button("Import…", partial(transfer.ask_to_import, self, sheet), "open"),
            self._button("Save as CSV…", partial(transfer.ask_to_export, self, sheet), "export"),
            spacing=4,
        )
        commands = row(
            self._button("Add a card", grid.add_row, "plus"),
            self._button("Duplicate", grid.duplicate_rows, "deal"),
            self._button("Delete", grid.delete_rows, "trash"),
            None,
            self._back,
            spacing=2,
        )
        above = (top, self.shape, commands) if self.shape else (top, commands)
        left = column(*above, Stretched(grid), self.status, spacing=6, margin=12)
        panes = ((page(left), 974), (self.panel, 304))
        self.setLayout(column(Columns(sheet.session.preferences, "cards-columns", panes)))
        grid.cells.followed.connect(self._follow)
        for widget in (grid, grid.verticalHeader()):
            widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            widget.customContextMenuRequested.connect(partial(self._pop_up, widget.viewport()))

    def _button(self, text: str, do: Callable[[], object], glyph: str) -> Button:
        def press() -> None:
            self.sheet.session.command_coming.emit()
            do()

        return Button(text, press, "quiet", glyph)

    def _go_back(self) -> None:
        self.sheet.write(f"Go back to the usual {self.sheet.noun}", self.sheet.usual)

    def _follow(self) -> None:
        self.summary.setText(self.sheet.summary())
        self._back.setVisible(bool(self.sheet.own))
        if self.shape:
            self.shape.follow()
        self.status.describe(list(status.lines(self.grid)))

    def _pop_up(self, viewport: QWidget, point: QPoint) -> None:
        grid, menu = self.grid, QMenu(self)
        if (at := grid.rowAt(point.y())) >= 0 and at not in grid.selected_rows():
            grid.select_rows([at])
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for text, do, keys in (
            ("Cut", grid.cut, QKeySequence(_Standard.Cut)),
            ("Copy", grid.copy, QKeySequence(_Standard.Copy)),
            ("Paste", grid.paste, QKeySequence(_Standard.Paste)),
            ("Fill down", grid.fill_down, QKeySequence(FILL_KEYS)),
        ):
            menu.addAction(f"{text}\t{keys.toString(keys.SequenceFormat.NativeText)}", do)
        menu.addSeparator()
        menu.addAction("Insert a row above", grid.insert_row)
        menu.addAction("Duplicate rows", grid.duplicate_rows)
        menu.addAction("Delete rows", grid.delete_rows)
        self._add_suit_commands(menu)
        menu.popup(viewport.mapToGlobal(point))

    def _add_suit_commands(self, menu: QMenu) -> None:
        sheet, grid = self.sheet, self.grid
        if not (self.shape and isinstance(sheet, DeckSheet)):
            return
        if key := shape.key_of(sheet.row(grid.currentIndex().row()), "suit"):
            places = [at for at, card in enumerate(sheet.rows) if shape.key_of(card, "suit") == key]
            name = sheet.rows[places[0]].suit.strip()
            others = [each for each in shape.names_on(sheet.rows, "suit") if each != name]
            menu.addSeparator()
            for verb, do in (
                ("Select", partial(grid.select_rows, places)),
                ("Rename", partial(self.shape.suits.start_renaming, name)),
                ("Remove", partial(set_names, sheet, "suit", "Remove a suit", others)),
            ):
                menu.addAction(literal(f"{verb} the suit “{' '.join(name[:30].split())}”"), do)
