"""The menu of one slot of a sentence: a list under a line that searches it."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from builder.house_rules.menus import LEAVE_OUT, Choice
from builder.house_rules.slot_choices import SlotChoices
from builder.ui import theme
from builder.ui.fields import LineEdit
from builder.ui.widgets import Button, Label, Panel, column, is_enter, page, row

_WIDTH, _NUMBER_WIDTH = 284, 170
_TALLEST_LIST = 312
_BESIDE_THE_WORDS = 54
"""The margins, the padding and the scroll bar."""
_Key = Qt.Key
_STEPS = {_Key.Key_Up: -1, _Key.Key_Down: 1, _Key.Key_PageUp: -10, _Key.Key_PageDown: 10}


class SlotMenu(Panel):
    picked = Signal(object)
    """With the whole new sentence."""

    def __init__(self, choices: SlotChoices, parent: QWidget) -> None:
        self.search, self.list = LineEdit(choices.prompt), QListWidget()
        self._advice = Label("", "small", wrap=True)
        title = Label(choices.piece.slot.label.upper(), "caption")
        groups = dict.fromkeys(each.group for each in choices.all if each.group)
        jumps = (Button(group, partial(self._go_to, group), "chip") for group in groups)
        self._groups = page(row(*jumps, None, spacing=4))
        self._has_groups = len(groups) > 1
        parts = column(
            title, self.search, self._groups, self.list, self._advice, None, spacing=6, margin=8
        )
        super().__init__("popup", parts)
        self.setParent(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._choices, self._parts = choices, parts
        self.setFixedWidth(_NUMBER_WIDTH if choices.is_number else _WIDTH)
        self._rows: dict[int, Choice] = {}
        """Without the headings."""
        self._owner, self._anchor = parent, QRect()
        self._is_above: bool | None = None
        self.search.setAccessibleName(choices.piece.slot.label)
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._fill)
        self.list.setAccessibleName("Choices")
        self.list.setProperty("role", "menu")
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
                self._add_row(choice.group.upper(), 11, True, is_heading=True)
            group, self._rows[self.list.count()] = choice.group, choice
            self._add_row(choice.label, 13, choice.sentence == self._choices.sentence)
        now = (at for at, each in self._rows.items() if each.sentence == self._choices.sentence)
        first = next(iter(self._rows), -1)
        self.list.setCurrentRow(first if typed.strip() else next(now, first))
        self.list.setVisible(bool(found))
        self._groups.setVisible(self._has_groups and not typed.strip())
        self._advice.setText(self._choices.advice(typed))
        self._advice.setVisible(bool(self._advice.text()))
        self._place()

    def _add_row(self, text: str, pixels: int, bold: bool, is_heading: bool = False) -> None:
        item, room = QListWidgetItem(text, self.list), self.width() - _BESIDE_THE_WORDS
        item.setFont(theme.font(pixels, bold))
        box = QFontMetrics(item.font()).boundingRect(0, 0, room, 0, Qt.TextFlag.TextWordWrap, text)
        item.setSizeHint(QSize(room, box.height() + 8))
        if is_heading:
            item.setFlags(Qt.ItemFlag.NoItemFlags)
            item.setForeground(QColor(theme.colours().muted))

    def _go_to(self, group: str) -> None:
        first = next(at for at, choice in self._rows.items() if choice.group == group)
        self.list.setCurrentRow(first)
        self.list.scrollToItem(self.list.item(first - 1), QListWidget.ScrollHint.PositionAtTop)

    def _place(self) -> None:
        width, rows = self.width(), map(self.list.item, range(self.list.count()))
        self.list.setFixedHeight(min(_TALLEST_LIST, sum(each.sizeHint().height() for each in rows)))
        self._parts.invalidate()
        wrapping = self._parts.totalHeightForWidth(width) if self._parts.hasHeightForWidth() else 0
        self.setFixedHeight(wrapping or self._parts.totalSizeHint().height())
        screen, anchor = self.screen().availableGeometry(), self._anchor
        if self._is_above is None:  # Decided once, or it would jump about as the list shrinks.
            self._is_above = anchor.bottom() + self.height() > screen.bottom()
        top = anchor.top() - self.height() - 2 if self._is_above else anchor.bottom() + 3
        right = min(screen.right(), self._owner.window().geometry().right() - 4)
        left = max(screen.left(), min(anchor.left(), right - width))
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
