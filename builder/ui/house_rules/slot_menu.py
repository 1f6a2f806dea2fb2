"""The menu of one slot of a sentence: a list under a line that searches it."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from builder.house_rules.menus import LEAVE_OUT, Choice
from builder.ui import theme
from builder.ui.fields import LineEdit
from builder.ui.house_rules.choices import SlotChoices
from builder.ui.widgets import Label, Panel, column, is_enter

_WIDTH, _NUMBER_WIDTH = 284, 170
_TALLEST_LIST = 330
_Key = Qt.Key
_STEPS = {_Key.Key_Up: -1, _Key.Key_Down: 1, _Key.Key_PageUp: -10, _Key.Key_PageDown: 10}


class SlotMenu(Panel):
    picked = Signal(object)
    """With the whole new sentence."""

    def __init__(self, choices: SlotChoices, parent: QWidget) -> None:
        self.search, self.list = LineEdit(choices.prompt), QListWidget()
        self._advice = Label("", "small", wrap=True)
        title = Label(choices.piece.slot.label.upper(), "caption")
        parts = column(title, self.search, self.list, self._advice, None, spacing=6, margin=8)
        super().__init__("popup", parts)
        self.setParent(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._choices = choices
        self._rows: dict[int, Choice] = {}
        """Without the headings."""
        self._anchor = QRect()
        self._is_above: bool | None = None
        self.search.setAccessibleName(choices.piece.slot.label)
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._fill)
        self.list.setAccessibleName("Choices")
        self.list.setProperty("role", "bare")
        self.list.setStyleSheet("QListView::item { padding: 4px 8px; }")
        self.list.setWordWrap(True)
        self.list.setMouseTracking(True)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.itemEntered.connect(self._point_at)
        self.list.itemClicked.connect(self._pick)
        self.list.currentTextChanged.connect(self.search.setAccessibleDescription)

    def open_at(self, anchor: QRect, typed: str = "") -> None:
        """`anchor` is in the screen's coordinates."""
        self._anchor = anchor
        self.ensurePolished()
        self._fill("")
        self.search.setText(typed)
        self.show()
        self.search.setFocus()
        self.list.scrollToItem(self.list.currentItem(), QListWidget.ScrollHint.PositionAtCenter)

    def _fill(self, typed: str) -> None:
        self.list.clear()
        self._rows, group = {}, ""
        found = self._choices.matching(typed)
        # Under a thousand cards, nobody would find it.
        for choice in sorted(found, key=lambda each: each.label != LEAVE_OUT):
            if choice.group not in ("", group):
                self.list.addItem(_heading(choice.group))
            group, self._rows[self.list.count()] = choice.group, choice
            item = QListWidgetItem(choice.label, self.list)
            item.setFont(theme.font(bold=choice.sentence == self._choices.sentence))
        now = (row for row, each in self._rows.items() if each.sentence == self._choices.sentence)
        first = next(iter(self._rows), -1)
        self.list.setCurrentRow(first if typed.strip() else next(now, first))
        self.list.setVisible(bool(found))
        self._advice.setText(self._choices.advice(typed))
        self._advice.setVisible(bool(self._advice.text()))
        self._place()

    def _place(self) -> None:
        width = _NUMBER_WIDTH if self._choices.is_number else _WIDTH
        self.list.resize(width - 16, _TALLEST_LIST)
        self.list.viewport().resize(self.list.size() - QSize(10, 0))
        self.list.doItemsLayout()
        last = self.list.visualItemRect(self.list.item(self.list.count() - 1))
        wanted = last.bottom() + self.list.verticalScrollBar().value() + 4
        self.list.setFixedHeight(min(_TALLEST_LIST, wanted))
        self.setFixedSize(width, max(self.heightForWidth(width), self.minimumSizeHint().height()))
        screen, anchor = self.screen().availableGeometry(), self._anchor
        if self._is_above is None:  # Decided once, or it would jump about as the list shrinks.
            self._is_above = anchor.bottom() + self.height() > screen.bottom()
        top = anchor.top() - self.height() - 2 if self._is_above else anchor.bottom() + 3
        left = max(screen.left(), min(anchor.left(), screen.right() - width))
        self.move(QPoint(left, max(screen.top(), top)))

    def _point_at(self, item: QListWidgetItem) -> None:
        if self.list.row(item) in self._rows:
            self.list.setCurrentItem(item)

    def _pick(self, item: QListWidgetItem | None) -> None:
        if item and (choice := self._rows.get(self.list.row(item))):
            self.close()
            self.picked.emit(choice.sentence)

    def _step(self, by: int) -> None:
        if rows := list(self._rows):
            at = rows.index(self.list.currentRow()) + by
            self.list.setCurrentRow(rows[max(0, min(at, len(rows) - 1))])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if is_enter(event) or event.key() == _Key.Key_Tab:
            self._pick(self.list.currentItem())
        elif event.key() in _STEPS:
            self._step(_STEPS[_Key(event.key())])
        else:
            return False
        return True


def _heading(text: str) -> QListWidgetItem:
    item = QListWidgetItem(text.upper())
    item.setFlags(Qt.ItemFlag.NoItemFlags)
    item.setFont(theme.font(11, bold=True))
    item.setForeground(QColor(theme.colours().muted))
    return item
