"""The forms on which people say how a playtest went: on the screen, or at real tables."""

from dataclasses import replace

from PySide6.QtCore import QDate
from PySide6.QtWidgets import (
    QDateEdit,
    QDialog,
    QLineEdit,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from builder.catalog import FEELINGS
from builder.errors import BuilderError
from builder.lab.playtest_sheet import Column, table_from
from builder.lab.playtests import (
    FIELDS,
    RATING_SCALE,
    PlaytestRecord,
    TableRecord,
    questions_for,
    versions_on_offer,
)
from builder.ui.lab.monitor import Monitor
from builder.ui.lab.picker import LabPicker
from builder.ui.ratings import RatingButtons, rating_grid
from builder.ui.session import Session
from builder.ui.widgets import Button, Label, Stretched, column, named, row, scrolling


class _TableForm(QWidget):
    def __init__(self, session: Session, on_screen: bool) -> None:
        super().__init__()
        self.setProperty("role", "page")
        self._fields: dict[Column, QLineEdit | RatingButtons] = {}
        form = column(margin=0 if on_screen else 12, spacing=10)
        if not on_screen:
            facts = ("table", "players", "minutes", "rounds", "winner")
            form.addLayout(row(*(self._line(("field", key), FIELDS[key]) for key in facts)))
        each = "" if on_screen else " Give a rating for each person, such as 4 5 3."
        form.addWidget(Label(f"Rate any of these: {RATING_SCALE}.{each}", "muted", True))
        names = {f: FEELINGS[f].name.capitalize() for f in session.design.feelings or FEELINGS}
        ratings = (
            self._line(("feeling", feeling), name, RatingButtons(name) if on_screen else None)
            for feeling, name in names.items()
        )
        form.addLayout(rating_grid(ratings))
        for block, question in questions_for(session.compiled).items():
            form.addLayout(self._line(("block", block), question))
        for key in ("misread", "notes"):
            form.addLayout(self._line(("field", key), FIELDS[key]))
        form.addStretch(1)
        self.setLayout(form)

    def table(self) -> TableRecord:
        return table_from({key: field.text() for key, field in self._fields.items()})

    def _line(self, key: Column, label: str, field: RatingButtons | None = None) -> QVBoxLayout:
        self._fields[key] = field or named(QLineEdit(), label)
        return column(Label(label, wrap=True), self._fields[key], spacing=3)


class PlaytestForm(QDialog):
    """It stays open until what was typed can be read, so nothing is lost to a slip."""

    def __init__(self, session: Session, parent: QWidget, on_screen: bool) -> None:
        super().__init__(parent)
        title = "How did it feel?" if on_screen else "Record a playtest"
        self.setWindowTitle(title)
        self.playtest: PlaytestRecord | None = None
        self._session, self._on_screen = session, on_screen
        self._forms: list[_TableForm] = []
        self._tabs = QTabWidget()
        self._date = named(QDateEdit(QDate.currentDate()), FIELDS["date"])
        self._date.setDisplayFormat("yyyy-MM-dd")
        earlier = Monitor.of(session).earlier
        before = earlier.design if earlier else None
        self._versions = versions_on_offer(session.design, session.file.design, before)
        self._version = LabPicker("Version played", {label: label for label in self._versions})
        self._fault = Label(role="danger", wrap=True)
        keep = Button("Keep it", self._keep, "primary")
        keep.setDefault(True)
        form = column(Label(title, "title"), margin=20, spacing=10)
        if on_screen:
            # A game in progress keeps its rules through an edit, so it may not be the design.
            if len(self._versions) > 1:
                form.addLayout(row(Label("You played"), self._version, None))
            self._forms.append(_TableForm(session, on_screen))
            form.addWidget(scrolling(self._forms[0]), 1)
        else:
            more = Button("Add a table", self._add_table, glyph="plus")
            form.addLayout(
                row(Label("On"), self._date, Label("we played"), self._version, None, more)
            )
            form.addWidget(self._tabs, 1)
            self._add_table()
        form.addLayout(row(Stretched(self._fault), Button("Cancel", self.reject), keep))
        form.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(form)
        self.setMinimumSize(620, 260)
        self.resize(720, min(620, self._forms[0].sizeHint().height() + (180 if on_screen else 220)))

    def _add_table(self) -> None:
        self._forms.append(_TableForm(self._session, on_screen=False))
        place = self._tabs.addTab(scrolling(self._forms[-1]), f"Table {len(self._forms)}")
        self._tabs.setCurrentIndex(place)

    def _keep(self) -> None:
        tables = []
        for place, form in enumerate(self._forms):
            try:
                table = form.table()
            except BuilderError as fault:
                self._tabs.setCurrentIndex(place)
                self._fault.setText(str(fault))
                return
            tab_number = str(place + 1) if self._forms[1:] else ""
            tables.append(replace(table, name=table.name or tab_number))
        if not (filled := tuple(table for table in tables if not table.is_blank)):
            self._fault.setText("Nothing is filled in yet.")
            return
        day, version = self._date.date().toString("yyyy-MM-dd"), self._versions[self._version.value]
        self.playtest = PlaytestRecord(version, day, filled, self._on_screen)
        self.accept()
