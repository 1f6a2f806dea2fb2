"""Each feeling's indicator on its scale, beside the bundled games and what people said."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from builder.art.palette import mix
from builder.catalog import FEELINGS, GAMES
from builder.lab.estimates import Estimate
from builder.lab.feeling_advice import advice_on
from builder.lab.feelings import CANNOT_TELL, INDICATORS, ONLY_PEOPLE, TARGET, landmarks
from builder.lab.people import people_on
from builder.lab.readings import Reading
from builder.ui import theme
from builder.ui.lab.page import LabPage
from builder.ui.painting import pen, rounded, write
from builder.ui.session import Session
from builder.ui.widgets import (
    Button,
    Label,
    LayoutPart,
    Panel,
    Stretched,
    column,
    page,
    row,
    scrolling,
)

_ABOUT = (
    "Bots feel nothing: the dot is a hint drawn from their play, with its 95% interval, and the "
    "darker half is on target. Once people have rated this version, go by their square."
)
_KEY = "(a → b) scores a figure from 0 at a to 100 at b."
_INSET = 26


class FeelingScale(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._marks: list[tuple[float, str]] = []
        self._level: Estimate | None = None
        self._rating: float | None = None
        self.setMinimumSize(300, 40)

    def show_level(self, reading: Reading, marks: Mapping[str, float]) -> None:
        self._level = None if reading.bots == CANNOT_TELL else reading.bots
        self._rating = reading.said.level if reading.said else None
        self._marks = sorted((value, name) for name, value in marks.items())
        self.setAccessibleName(", ".join(f"{n} {value * 100:.0f}" for value, n in self._marks))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            rounded(painter, self._span(0, 1, 6), 3, colours.line)
            rounded(painter, self._span(TARGET, 1, 6), 3, mix(colours.line, colours.muted, 0.45))
            if level := self._level:
                rounded(
                    painter, self._span(*level[1:], 10), 5, mix(colours.raised, colours.brass, 0.5)
                )
            for value, _ in self._marks:
                painter.setPen(pen(colours.muted))
                painter.drawLine(QLineF(self._x(value), 14, self._x(value), 22))
            for box, text in self._names():
                write(painter, box, text, colours.muted, 11, align=Qt.AlignmentFlag.AlignCenter)
            if level:
                dot = self._span(level.value, level.value, 14).adjusted(-7, 0, 7, 0)
                rounded(painter, dot, 7, colours.brass, pen(colours.raised, 2))
            if self._rating is not None:
                square = self._span(self._rating, self._rating, 16).adjusted(-8, 0, 8, 0)
                rounded(painter, square, 3, colours.accent, pen(colours.raised, 2))

    def _names(self) -> list[tuple[QRectF, str]]:
        """Games whose names would overlap share a label."""
        metrics, placed = QFontMetricsF(theme.font(11)), list[tuple[QRectF, str]]()

        def box(centre: float, text: str) -> QRectF:
            width = metrics.horizontalAdvance(text) + 6
            return QRectF(min(max(0, centre - width / 2), self.width() - width), 23, width, 15)

        for value, text in self._marks:
            place = box(self._x(value), text)
            while placed and placed[-1][0].right() > place.left():
                earlier, names = placed.pop()
                text = f"{names}, {text}"
                place = box(earlier.united(place).center().x(), text)
            placed.append((place, text))
        return placed

    def _x(self, level: float) -> float:
        return _INSET + level * (self.width() - 2 * _INSET)

    def _span(self, low: float, high: float, height: float) -> QRectF:
        return QRectF(self._x(low), 11 - height / 2, self._x(high) - self._x(low), height)


class _Row(Panel):
    def __init__(self, session: Session, feeling: str) -> None:
        self._people, self._bots = Label(wrap=True), Label(role="muted", wrap=True)
        self._advice = Label(role="small", wrap=True)
        self._scale = FeelingScale()
        name = FEELINGS[feeling].name
        self._aim = Button("Aim for it", self._toggle, "chip", tip="Make it a target feeling")
        self._aim.setAccessibleName(f"Aim for {name}")
        self._aim.setCheckable(True)
        self._aim.setFixedWidth(84)
        self._title = Label(role="heading")
        left = page(column(self._title, self._people, self._bots, None, spacing=1))
        left.setFixedWidth(270)
        scale = Stretched(self._scale, 4)
        explanation = Stretched(column(*self._explanation(session, feeling), spacing=3), 5)
        super().__init__("card", row(4, left, scale, explanation, self._aim, margin=10, spacing=12))
        self._session, self._feeling = session, feeling

    def _explanation(self, session: Session, feeling: str) -> list[LayoutPart]:
        if not (indicator := INDICATORS.get(feeling)):
            return [None]
        name, formula = FEELINGS[feeling].name, Label(f"{indicator.formula} {_KEY}", "small", True)
        formula.hide()
        how = Button(
            "How is this measured?", lambda: formula.setVisible(formula.isHidden()), "chip"
        )
        how.setCheckable(True)
        how.setAccessibleName(f"How is {name} measured?")
        more = Button("Raise it…", partial(session.suggestions_requested.emit, feeling), "chip")
        more.setAccessibleName(f"Find changes that make it more {name}")
        return [Label(indicator.meaning, wrap=True), self._advice, row(more, how, None), formula]

    def show_state(self, reading: Reading, advice: str) -> None:
        chosen = self._feeling in self._session.design.feelings
        self._aim.setChecked(chosen)
        self._aim.setText("Target" if chosen else "Aim for it")
        # The whole library would crowd the scale.
        known = landmarks().get(self._feeling, {})
        shown = (g.name for g in GAMES.values() if g.stands_in or g.id == self._session.design.game)
        self._scale.show_level(reading, {name: known[name] for name in shown if name in known})
        aim = f": {reading.aim}" if chosen and reading.level is not None else ""
        self._title.setText(FEELINGS[self._feeling].name.capitalize() + aim)
        self._people.setText(reading.of_people)
        self._people.setVisible(reading.said is not None)
        self._bots.setText(reading.of_bots)
        self._advice.setText(advice)

    def _toggle(self) -> None:
        design, name = self._session.design, FEELINGS[self._feeling].name
        if self._feeling in design.feelings:
            self._session.edit(f"Remove “{name}”", design.without_feeling(self._feeling))
        else:
            self._session.edit(f"Add “{name}”", design.with_feeling(self._feeling))


class FeelingsPage(LabPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._rows = {feeling: _Row(session, feeling) for feeling in FEELINGS}
        self._list = column(Label(_ABOUT, "muted", True), *self._rows.values(), None, margin=14)
        self._list.setSpacing(6)
        self.setLayout(column(scrolling(page(self._list))))

    def refresh(self) -> None:
        results, rated = self.monitor.results, people_on(self.session.design).ratings
        for feeling, line in self._rows.items():
            level = results.feelings.get(feeling) if results else None
            advice = advice_on(feeling, results) if results else ""
            line.show_state(Reading(feeling, rated.get(feeling), level), advice)

    def showEvent(self, event: QShowEvent) -> None:
        """Targets come first, but no row moves while it is being looked at."""
        order = dict.fromkeys((*self.session.design.feelings, *INDICATORS, *ONLY_PEOPLE))
        for place, feeling in enumerate(order, 1):
            self._list.insertWidget(place, self._rows[feeling])
        super().showEvent(event)
