"""Small widgets that every tab shares. Text given to them is always shown as typed."""

from collections.abc import Callable
from html import escape
from typing import Literal, NamedTuple, TypeVar

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from builder.art.icons import icon, paint_icon
from builder.ui import theme

TextRole = Literal["", "display", "title", "heading", "caption", "muted", "small", "danger"]
ButtonRole = Literal["", "primary", "quiet", "chip", "tab"]
PanelRole = Literal[
    "panel", "header", "footer", "card", "note", "caution", "alarm", "toast", "popup"
]


class Stretched(NamedTuple):
    """A part of a row or a column that takes a share of the spare room."""

    part: QWidget | QLayout
    share: int = 1


LayoutPart = QWidget | QLayout | Stretched | int | None
"""In a row or a column, a number is that much space and None is a stretch."""

_Box = TypeVar("_Box", bound=QBoxLayout)
_Widget = TypeVar("_Widget", bound=QWidget)


def tooltip(text: str) -> str:
    """Text for `setToolTip`: it wraps, and is never read as markup."""
    return f"<qt>{escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def literal(text: str) -> str:
    """Text for a button or a menu, where an ampersand would mark a shortcut."""
    return text.replace("&", "&&")


def named(widget: _Widget, name: str) -> _Widget:
    """For a screen reader."""
    widget.setAccessibleName(name)
    return widget


def announce(widget: QWidget) -> None:
    """Has a screen reader say its name and description now."""
    from PySide6.QtGui import QAccessible, QAccessibleEvent  # Too slow to load at the start.

    QAccessible.updateAccessibility(QAccessibleEvent(widget, QAccessible.Event.Alert))


def run_dialog(dialog: QDialog) -> bool:
    """Whether it was accepted. It can be read until control returns to the event loop."""
    is_accepted = bool(dialog.exec())
    dialog.deleteLater()
    return is_accepted


def height_for_width(across: QSizePolicy.Policy = QSizePolicy.Policy.Preferred) -> QSizePolicy:
    policy = QSizePolicy(across, QSizePolicy.Policy.Preferred)
    policy.setHeightForWidth(True)
    return policy


class Label(QLabel):
    def __init__(self, text: str = "", role: TextRole = "", wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        if wrap:
            self.setMinimumWidth(40)  # Or one very long word would widen everything around it.


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class PaintedButton(QAbstractButton):
    """A base for buttons that draw themselves. Enter presses one, as Space does."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.click()
        else:
            super().keyPressEvent(event)


class Button(QPushButton):
    """`glyph` names an icon, which follows the theme. With no text, `tip` names the button."""

    def __init__(
        self,
        text: str = "",
        on_click: Callable[[], object] | None = None,
        role: ButtonRole = "",
        glyph: str = "",
        tip: str = "",
    ) -> None:
        super().__init__(literal(text))
        self.setProperty("role", role)
        self.setAccessibleName(text or tip)
        self.setToolTip(tooltip(tip))
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.set_glyph(glyph)
        if glyph and not text:
            self.setFixedSize(30, 30)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def rename(self, text: str) -> None:
        self.setText(literal(text))
        self.setAccessibleName(text)

    def set_glyph(self, glyph: str) -> None:
        self.setProperty("glyph", glyph)
        if glyph:
            colours = theme.colours()
            primary = self.property("role") == "primary"
            gap = 0.25 if self.text() else 0
            self.setIcon(icon(glyph, colours.on_accent if primary else colours.muted, gap))
            self.setIconSize(QSize(round(16 * (1 + gap)), 16))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):  # Qt would pass it on, and a dialog would press another button.
            self.click()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self.set_glyph(self.property("glyph"))
        super().changeEvent(event)


class Glyph(QWidget):
    """An icon. `colour` names a colour of the palette, or a group."""

    def __init__(self, name: str, colour: str = "muted", size: int = 18) -> None:
        super().__init__()
        self._name = name
        self._colour = colour
        self.setFixedSize(QSize(size, size))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        colour = colours.groups.get(self._colour) or getattr(colours, self._colour)
        with QPainter(self) as painter:
            paint_icon(painter, self._name, QRectF(self.rect()), colour)


class Panel(QFrame):
    def __init__(self, role: PanelRole = "panel", layout: QLayout | None = None) -> None:
        super().__init__()
        self.setProperty("role", role)
        if layout is not None:
            self.setLayout(layout)


class EmptyState(QWidget):
    """Says why there is nothing here, and what to do next."""

    def __init__(self, glyph: str, title: str, advice: str, *buttons: QWidget) -> None:
        super().__init__()
        words = [Label(title, "heading", wrap=True), Label(advice, "muted", wrap=True)]
        for label in words:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        picture = row(None, Glyph(glyph, size=36), None)
        self.setLayout(column(None, picture, *words, row(None, *buttons, None), None, margin=16))


def row(*parts: LayoutPart, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: LayoutPart, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def _filled(box: _Box, parts: tuple[LayoutPart, ...], spacing: int, margin: int) -> _Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for each in parts:
        part, share = each if isinstance(each, Stretched) else (each, 0)
        if part is None:
            box.addStretch(1)
        elif isinstance(part, int):
            box.addSpacing(part)
        elif isinstance(part, QLayout):
            box.addLayout(part, share)
        else:
            box.addWidget(part, share)
    return box


def page(layout: QLayout) -> QWidget:
    """A see-through widget around a layout."""
    widget = QWidget()
    widget.setProperty("role", "page")
    widget.setLayout(layout)
    return widget


def scrolling(content: QWidget | None = None) -> QScrollArea:
    """A frameless area that scrolls up and down only. Give it a `page`."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    if content is not None:
        area.setWidget(content)
    return area


def clear(layout: QLayout) -> None:
    """Remove and delete everything in a layout."""
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            clear(inner)
