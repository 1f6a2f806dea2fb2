"""The palette: every block in the catalogue, to search, to read about and to drag to the canvas."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QTreeWidget, QTreeWidgetItem

from builder.blocks import Connection
from builder.catalog import BLOCKS, GAMES, GROUPS
from builder.engine.words import capitalised
from builder.ui.design import changes, search
from builder.ui.design.drag import BlockDrag
from builder.ui.design.palette_rows import PaletteEntry, PaletteRows, entry_at
from builder.ui.design.plan import Tile
from builder.ui.design.words import CONNECTIONS
from builder.ui.fields import LineEdit
from builder.ui.session import Session
from builder.ui.widgets import Button, EmptyState, Panel, column, row

_FILTERS = {None: "All"} | CONNECTIONS
_FIRST_OPEN = "victory-condition"
_Key = Qt.Key


class BlockList(QTreeWidget):
    menu_wanted = Signal(str, QPoint)

    def __init__(self, session: Session, drag: BlockDrag) -> None:
        super().__init__()
        self._session = session
        self._drag = drag
        self.setAccessibleName("Blocks")
        self.setProperty("role", "bare")
        self.setHeaderHidden(True)
        self.setIndentation(0)
        self.setMouseTracking(True)
        self.setExpandsOnDoubleClick(False)
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(PaletteRows(session, self))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def use_current(self) -> None:
        item = self.currentItem()
        if item is not None and (entry := entry_at(self.currentIndex())):
            changes.place(self._session, entry.block, self)
        elif item is not None:
            item.setExpanded(not item.isExpanded())

    def show_current(self) -> None:
        if entry := entry_at(self.currentIndex()):
            self._session.select(entry.block)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        super().mousePressEvent(event)
        if entry := entry_at(index):
            self.show_current()
            block = BLOCKS[entry.block]
            self._drag.begin(
                self, Tile(block.id, block.group, block.name, "", "", entry.connection), event
            )
        elif index.isValid():
            self.use_current()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._drag.follow(event):
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self._drag.let_go(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if entry_at(self.indexAt(event.position().toPoint())):
            self.use_current()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if entry := entry_at(self.currentIndex()):
            self.menu_wanted.emit(entry.block, event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space):
            self.use_current()
        elif event.key() == _Key.Key_Escape:
            self._drag.cancel()
            self._session.select(None)
        else:
            super().keyPressEvent(event)
            self.show_current()


class BlockPalette(Panel):
    def __init__(self, session: Session, drag: BlockDrag) -> None:
        super().__init__()
        self._session = session
        self._table = ""
        self._only: Connection | None = None
        self._was_open: set[str] | None = None
        self._order: object = None
        self._best_part = ""
        self.search = LineEdit(f"Search {len(BLOCKS)} blocks")
        self.search.setClearButtonEnabled(True)
        self.search.setAccessibleName("Search the blocks")
        self.search.textChanged.connect(self._search)
        self.search.installEventFilter(self)
        self.filters = self._filter_buttons()
        self.list = BlockList(session, drag)
        self.groups = {
            key: QTreeWidgetItem(self.list, [group.label]) for key, group in GROUPS.items()
        }
        self.items: dict[str, QTreeWidgetItem] = {}
        everything = Button("Show all blocks", self._show_all)
        self._nothing = EmptyState(
            "search",
            "No block matches",
            "Try another word, or write your idea as a house rule.",
            everything,
        )
        opens = {
            "deck": ("Edit the deck", "deal", partial(changes.show_cards, session, "card", -1)),
            "event cards": (
                "Edit the event cards",
                "deal",
                partial(changes.show_cards, session, "event", -1),
            ),
            "settings": ("Players, board and settings", "set-up", partial(session.select, None)),
        }
        self.parts = {
            part: Button(text, do, glyph=glyph) for part, (text, glyph, do) in opens.items()
        }
        top = column(
            self.search, row(*self.filters.values(), spacing=3), *self.parts.values(), margin=10
        )
        self.house_rule = Button(
            "Write a house rule", glyph="pencil", tip="A rule of your own (Ctrl+R)"
        )
        foot = Panel("footer", column(self.house_rule, margin=8))
        parts = column(top, spacing=0)
        for filling in (self.list, self._nothing):
            parts.addWidget(filling, 1)
        parts.addWidget(foot)
        self.setLayout(parts)
        self.setMinimumWidth(236)
        self._follow()
        self.groups[_FIRST_OPEN].setExpanded(True)
        session.rules_changed.connect(self._follow)
        session.opened.connect(self._show_all)

    def _filter_buttons(self) -> dict[Connection | None, Button]:
        group, buttons = QButtonGroup(self), {}
        for connection, label in _FILTERS.items():
            worded = connection in (None, Connection.RULE)
            button = Button(
                label if worded else "",
                partial(self._filter_by, connection),
                "chip",
                "" if worded else str(connection),
                label,
            )
            if not worded:
                button.setFixedSize(28, 25)
            button.setCheckable(True)
            button.setChecked(connection is None)
            group.addButton(button)
            buttons[connection] = button
        return buttons

    def open_group(self, group: str) -> None:
        self._show_all()
        for key, item in self.groups.items():
            item.setExpanded(key == group)
        self.list.setCurrentItem(self._members(group)[0])
        self.list.scrollToItem(self.groups[group], QTreeWidget.ScrollHint.PositionAtTop)
        self.list.setFocus()
        self.list.show_current()

    def _members(self, group: str) -> list[QTreeWidgetItem]:
        return [item for block, item in self.items.items() if BLOCKS[block].group == group]

    def _follow(self) -> None:
        table = GAMES[self._session.compiled.game].table
        if table != self._table:
            self._table = table
            self._fill()
        self.list.viewport().update()

    def _fill(self) -> None:
        """Within a group, the blocks that play at this table come first."""
        entries = [PaletteEntry(block, self._table) for block in BLOCKS]
        for group in self.groups.values():
            group.takeChildren()
        self.items = {}
        for entry in sorted(entries, key=lambda each: list(Connection).index(each.connection)):
            block = BLOCKS[entry.block]
            item = QTreeWidgetItem(self.groups[block.group], [capitalised(block.name)])
            item.setData(0, Qt.ItemDataRole.UserRole, entry)
            about = f"{CONNECTIONS[entry.connection]}. {block.means}"
            item.setData(0, Qt.ItemDataRole.AccessibleDescriptionRole, about)
            self.items[block.id] = item
        self._order = None if self.search.text() else (list(GROUPS), list(self.items))
        self._filter()

    def _filter_by(self, connection: Connection | None) -> None:
        self._only = connection
        self._filter()

    def _show_all(self) -> None:
        self.search.clear()
        self.filters[None].click()

    def _search(self, text: str) -> None:
        """The best match is shown in the inspector, before Enter places it."""
        self._filter()
        if text.strip() and self.list.isVisible() and not self._best_part:
            self.list.show_current()

    def _filter(self) -> None:
        labels = [setting.label for setting in self._session.compiled.table_settings]
        query = search.corrected(self.search.text().strip(), self._table)
        scores = search.blocks_for(query, self._table) if query else dict.fromkeys(self.items, 0)
        for block, item in self.items.items():
            if self._only not in (None, item.data(0, Qt.ItemDataRole.UserRole).connection):
                scores.pop(block, None)
        self._sort(scores)
        for block, item in self.items.items():
            item.setHidden(block not in scores)
        self._open_groups(searching=bool(query))
        parts = search.parts_for(query, labels)
        for part, button in self.parts.items():
            button.setVisible(part in parts)
        best = max(parts, key=parts.__getitem__, default="")
        self._best_part = best if best and parts[best] >= max(scores.values(), default=0) else ""
        self.list.setVisible(bool(scores))
        self._nothing.setVisible(not scores)
        if query and scores:
            self.list.setCurrentItem(self.items[max(scores, key=scores.__getitem__)])
            self.list.scrollToTop()

    def _sort(self, scores: Mapping[str, int]) -> None:
        """The best answers come first. With no search, all are in their usual order."""
        is_searched = any(scores.values())
        best = sorted(scores, key=lambda block: -scores[block]) if is_searched else []
        blocks = list(dict.fromkeys((*best, *self.items)))
        groups = (
            list(dict.fromkeys(BLOCKS[b].group for b in blocks)) if is_searched else list(GROUPS)
        )
        if (groups, blocks) == self._order:
            return
        self._order, was_open = (groups, blocks), self._open_now()
        for group in self.groups.values():
            group.takeChildren()
            self.list.takeTopLevelItem(self.list.indexOfTopLevelItem(group))
        self.list.addTopLevelItems([self.groups[key] for key in groups])
        for block in blocks:
            self.groups[BLOCKS[block].group].addChild(self.items[block])
        for key in was_open:
            self.groups[key].setExpanded(True)

    def _open_now(self) -> set[str]:
        return {key for key, item in self.groups.items() if item.isExpanded()}

    def _open_groups(self, searching: bool) -> None:
        """A search opens every group; afterwards they are as they were."""
        if searching and self._was_open is None:
            self._was_open = self._open_now()
        for key, item in self.groups.items():
            shown = sum(not member.isHidden() for member in self._members(key))
            item.setData(0, Qt.ItemDataRole.UserRole, (key, shown))
            item.setHidden(not shown)
            if self._was_open is not None:
                item.setExpanded(searching or key in self._was_open)
        if not searching:
            self._was_open = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The search box drives the list, so a block is three keys away: find, type, Enter."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() == _Key.Key_Escape:
            self.search.clear()
            self.list.keyPressEvent(event)
            return True
        steering = event.key() in (_Key.Key_Up, _Key.Key_Down, _Key.Key_Return, _Key.Key_Enter)
        if self._best_part and event.key() in (_Key.Key_Return, _Key.Key_Enter):
            self.parts[self._best_part].click()
        elif steering and self.list.isVisible():
            self._best_part = ""
            self.list.keyPressEvent(event)
        return steering
