"""The target feelings: what the game is meant to feel like, beside what the bots' figures say."""

from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QWidget

from builder.art.icons import paint_icon
from builder.art.palette import mix
from builder.catalog import FEELINGS
from builder.ui import theme
from builder.ui.design import changes, subjects
from builder.ui.flow import FlowLayout
from builder.ui.painting import pen, rounded, write
from builder.ui.session import Session
from builder.ui.widgets import Button, Label, PaintedButton, Panel, column, page, tooltip

_GAUGE = 34


class FeelingChip(PaintedButton):
    def __init__(self, session: Session, feeling: str) -> None:
        super().__init__()
        self._session = session
        self._feeling = feeling
        self._name = FEELINGS[feeling].name
        self._subject = subjects.key(subjects.FEELING, feeling)
        self.setAccessibleName(f"Feeling: {self._name}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._select)
        self._read()
        session.readings_changed.connect(self._read)
        session.selection_changed.connect(self.update)

    def _select(self) -> None:
        self._session.select(self._subject)

    def _read(self) -> None:
        self._reading = self._session.feeling_readings.get(self._feeling)
        self._word = self._reading.word if self._reading else ""
        detail = self._reading.detail if self._reading else "Not measured yet."
        self.setToolTip(tooltip(detail))
        self.setAccessibleDescription(detail)
        self.updateGeometry()
        self.update()

    def _widths(self) -> tuple[int, int, int]:
        """Of the name, the gauge and the reading's word."""
        name = QFontMetrics(theme.font(12, bold=True)).horizontalAdvance(self._name) + 7
        if self._reading is None:
            return name, 0, 0
        word = QFontMetrics(theme.font(11)).horizontalAdvance(self._word) + 4
        return name, 0 if self._reading.level is None else _GAUGE + 6, word

    def sizeHint(self) -> QSize:
        return QSize(28 + sum(self._widths()) + 22, 28)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = theme.colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        lit = self.hasFocus() or self._session.selected == self._subject
        edge = pen(colours.ink, 1.6) if lit else pen(mix(colours.line, colours.brass, 0.45))
        name, gauge, word = self._widths()
        middle = box.center().y()
        with QPainter(self) as painter:
            rounded(painter, box, 13, mix(colours.raised, colours.brass, 0.12), edge)
            paint_icon(painter, "feeling", QRectF(9, middle - 7, 14, 14), colours.brass)
            write(painter, QRectF(28, 0, name, self.height()), self._name, colours.ink, 12, True)
            if self._reading and self._reading.level is not None:
                track = QRectF(28 + name, middle - 3, _GAUGE, 6)
                rounded(painter, track, 3, mix(colours.raised, colours.brass, 0.3))
                track.setWidth(max(6, _GAUGE * self._reading.level))
                rounded(painter, track, 3, colours.brass)
            if self._reading:
                place = QRectF(28 + name + gauge, 0, word, self.height())
                write(painter, place, self._word, colours.muted, 11)
            paint_icon(
                painter, "close", QRectF(box.right() - 19, middle - 6, 12, 12), colours.muted
            )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.position().x() > self.width() - 22 and self.hitButton(event.position().toPoint()):
            changes.remove(self._session, self._subject)
        else:
            super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            changes.remove(self._session, self._subject)
        else:
            super().keyPressEvent(event)


class FeelingPicker(Panel):
    """All the feelings at once. It stays open, since a game usually aims for several."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        self.buttons = {
            feeling.id: Button(
                feeling.name, partial(changes.toggle_feeling, session, feeling.id), "chip"
            )
            for feeling in FEELINGS.values()
        }
        question = Label("What should your game feel like?", "heading")
        super().__init__(
            "popup", column(question, page(FlowLayout(*self.buttons.values())), margin=14)
        )
        self.setParent(parent, Qt.WindowType.Popup)
        self._session = session
        self._follow()
        session.changed.connect(self._follow)

    def _follow(self) -> None:
        for feeling, button in self.buttons.items():
            button.setCheckable(True)
            button.setChecked(feeling in self._session.design.feelings)

    def open_under(self, anchor: QWidget) -> None:
        self.resize(400, self.heightForWidth(400))
        self.move(anchor.mapToGlobal(anchor.rect().bottomLeft()))
        self.show()
        next(iter(self.buttons.values())).setFocus()


class FeelingsRow(QWidget):
    menu_wanted = Signal(str, QPoint)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._chips: list[FeelingChip] = []
        self._shown: tuple[str, ...] = ()
        self.picker = FeelingPicker(session, self)
        self.add = Button("Pick a feeling", self.pick, "chip", "plus")
        self._flow = FlowLayout(Label("Feels like", "heading"), self.add)
        self.setLayout(self._flow)
        self._follow()
        session.changed.connect(self._follow)

    def foot_of(self, feeling: str) -> QPoint:
        """On the screen, just under its chip."""
        chip = self._chips[self._shown.index(feeling)]
        return chip.mapToGlobal(QPoint(chip.width() // 2, chip.height()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        for feeling, chip in zip(self._shown, self._chips, strict=True):
            if chip.geometry().contains(event.pos()):
                self.menu_wanted.emit(subjects.key(subjects.FEELING, feeling), event.globalPos())

    def pick(self) -> None:
        self.picker.open_under(self)

    def _follow(self) -> None:
        feelings = self._session.design.feelings
        if feelings == self._shown:
            return
        for widget in (*self._chips, self.add):
            self._flow.removeWidget(widget)
        for chip in self._chips:
            chip.hide()
            chip.deleteLater()
        self._shown = feelings
        self._chips = [FeelingChip(self._session, feeling) for feeling in feelings]
        for widget in (*self._chips, self.add):
            self._flow.addWidget(widget)
