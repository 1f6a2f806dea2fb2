"""A sentence whose slots are menus, with a button for each part that could be added."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from builder.art.palette import mix
from builder.house_rules.menus import Menus
from builder.house_rules.phrase import Path, Phrase
from builder.house_rules.saying import Piece
from builder.house_rules.slot_choices import SlotChoices
from builder.ui import theme
from builder.ui.flow import FlowLayout
from builder.ui.house_rules import prose
from builder.ui.house_rules.slot_menu import SlotMenu
from builder.ui.painting import pen, rounded
from builder.ui.widgets import Button, Panel, clear, column, height_for_width, is_enter, page

_PIXELS = 15
_MARGIN = 2
_HUES = {"who": 0, "cards": 1, "name": 1, "number": 2, "thing": 2, "moment": 4, "condition": 6}
"""Places in the palette's series. Any other slot has the accent."""
_ADDITIONS = {
    "condition": "if…",
    "and_condition": "and if…",
    "and_effect": "and…",
    "may": "may",
    "each": "for each…",
    "price": "at a price",
    "who": "who…",
}
_Key = Qt.Key
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


class SentenceWords(QWidget):
    """One stop for Tab. The arrow keys go from slot to slot."""

    opened = Signal(object, QRect, str)
    """A piece's menu is wanted: where on the screen, and with what typed into it."""
    emptied = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[Piece] = []
        self._slots: list[int] = []
        self._current = 0
        self._hovered: int | None = None
        self.setAccessibleName("Sentence")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setSizePolicy(height_for_width())

    def show_pieces(self, pieces: list[Piece]) -> None:
        was = self.pieces[self._current].path if self.pieces else ()
        self.pieces, self._slots, self._hovered = pieces, prose.menu_pieces(pieces), None
        self._current = max(at for at in self._slots if at <= max(self._current, self._slots[0]))
        self.go_to(was)
        self.updateGeometry()

    def go_to(self, path: Path) -> None:
        """That slot, or else the first within it."""
        within = [at for at in self._slots if self.pieces[at].path[: len(path)] == path]
        exact = [at for at in within if self.pieces[at].path == path]
        self._make_current(next(iter((*exact, *within)), self._current))

    def box_of(self, index: int) -> QRect:
        """Of a piece's last words."""
        return [run.box for run in self._runs(self.width()) if run.piece == index][-1].toRect()

    def _make_current(self, index: int) -> None:
        self._current, piece = index, self.pieces[index]
        self.setAccessibleDescription(f"{piece.slot.label}: {piece.text}")
        self.update()

    def _runs(self, width: int) -> list[prose.Run]:
        runs = prose.runs_of(self.pieces, QFontMetricsF(theme.font(_PIXELS)), width - 2 * _MARGIN)
        return [run._replace(box=run.box.translated(_MARGIN, _MARGIN)) for run in runs]

    def heightForWidth(self, width: int) -> int:  # noqa: N802
        return round(self._runs(width)[-1].box.bottom()) + _MARGIN

    def sizeHint(self) -> QSize:
        return QSize(120, 2 * _PIXELS)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, is_live = theme.colours(), self.isEnabled()
        with QPainter(self) as painter:
            painter.setFont(theme.font(_PIXELS))
            for run in self._runs(self.width()):
                if run.piece in self._slots:
                    self._paint_slot(painter, run.box, run.piece)
                painter.setPen(pen(colours.ink if is_live else colours.muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
                painter.drawText(run.box, flags, run.text)

    def _paint_slot(self, painter: QPainter, box: QRectF, index: int) -> None:
        colours, holds = theme.colours(), self.pieces[index].slot.holds
        hue = colours.series[_HUES[holds]] if holds in _HUES else colours.accent
        hue = colours.muted if holds == "sentence" or not self.isEnabled() else hue
        is_current = index == self._current and (self.hasFocus() or self._is_open())
        wash = (0.2 if colours.dark else 0.12) + 0.12 * (index == self._hovered or is_current)
        rounded(
            painter, box, 6, mix(colours.raised, hue, wash), pen(hue, 1.6) if is_current else None
        )

    def _is_open(self) -> bool:
        return any(menu.isVisible() for menu in self.findChildren(SlotMenu))

    def _slot_at(self, point: QPointF) -> int | None:
        runs = (run for run in self._runs(self.width()) if run.piece in self._slots)
        return next((run.piece for run in runs if run.box.contains(point)), None)

    def _hover(self, index: int | None) -> None:
        self._hovered = index
        shape = Qt.CursorShape.ArrowCursor if index is None else Qt.CursorShape.PointingHandCursor
        self.setCursor(shape)
        self.update()

    def _open(self, typed: str = "") -> None:
        box = self.box_of(self._current)
        self.opened.emit(
            self.pieces[self._current], box.translated(self.mapToGlobal(QPoint())), typed
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._slot_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (index := self._slot_at(event.position())) is not None:
            self._make_current(index)
            self._open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, slots = event.key(), self._slots
        at = slots.index(self._current)
        moves = {_Key.Key_Left: at - 1, _Key.Key_Right: at + 1, _Key.Key_Home: 0, _Key.Key_End: -1}
        is_typing = event.text().isprintable() and not event.modifiers() & _COMMAND_KEYS
        if key in moves:
            self._make_current(slots[moves[_Key(key)] % len(slots)])
        elif key in (_Key.Key_Delete, _Key.Key_Backspace):
            self.emptied.emit(self.pieces[self._current])
        elif is_enter(event) or key in (_Key.Key_Space, _Key.Key_Down):
            self._open()
        elif event.text() and is_typing:
            self._open(event.text())
        else:
            super().keyPressEvent(event)


class SentenceMenus(Panel):
    """It changes only when it is shown another sentence."""

    picked = Signal(str)
    """With the whole new sentence, as it is said."""

    def __init__(self) -> None:
        self.words, self._additions = SentenceWords(), FlowLayout(spacing=4)
        self._more = page(self._additions)
        super().__init__("card", column(self.words, self._more, spacing=8, margin=9))
        self._shown: tuple[Menus, Phrase] | None = None
        self.words.opened.connect(self._open)
        self.words.emptied.connect(self._leave_out)

    def show_sentence(self, menus: Menus, sentence: Phrase) -> None:
        self._shown, pieces = (menus, sentence), menus.pieces(sentence)
        if pieces == self.words.pieces:
            return
        self.words.show_pieces(pieces)
        clear(self._additions)
        for label, piece in _additions(sentence, pieces).items():
            button = Button(f"+ {label}", role="chip")
            button.clicked.connect(partial(self._add, piece, button))
            self._additions.addWidget(button)
            button.show()
        self._more.setVisible(bool(self._additions.count()))

    def _choices(self, piece: Piece) -> SlotChoices:
        assert self._shown is not None
        return SlotChoices(*self._shown, piece)

    def _add(self, piece: Piece, button: Button) -> None:
        if len(choices := self._choices(piece).all) == 1:
            self._pick(piece, choices[0].sentence)
        else:
            self._open(piece, button.rect().translated(button.mapToGlobal(QPoint())), "")

    def _open(self, piece: Piece, anchor: QRect, typed: str) -> None:
        menu = SlotMenu(self._choices(piece), self.words)
        menu.picked.connect(partial(self._pick, piece))
        menu.open_at(anchor, typed)

    def _leave_out(self, piece: Piece) -> None:
        if sentence := self._choices(piece).left_out:
            self._pick(piece, sentence)

    def _pick(self, piece: Piece, sentence: Phrase) -> None:
        assert self._shown is not None
        self.words.setFocus()
        self.picked.emit(self._shown[0].say(sentence))
        self.words.go_to(piece.path)


def _additions(sentence: Phrase, pieces: list[Piece]) -> dict[str, Piece]:
    """By their labels. Those of a second effect or condition say so."""
    found = {}
    for piece in (each for each in pieces if not each.text):
        label = _ADDITIONS.get(piece.slot.field, piece.slot.label.lower())
        if sentence.word == "ban":
            label = {"if…": "unless…", "and if…": "and…"}.get(label, label)
        within = {"and_effect": "2nd effect", "and_condition": "2nd condition"}
        if len(piece.path) > 1 and piece.path[0] in within:
            label = f"{label} ({within[piece.path[0]]})"
        found[label] = piece
    return found
