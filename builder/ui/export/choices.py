"""The left side of the export dialog: what to make, and how."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QLocale, QSize, Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QListWidget, QListWidgetItem, QWidget

from builder.art.icons import icon
from builder.export.request import FORMATS, MOST_PEOPLE, ExportRequest, Format, Kind, Paper
from builder.ui import theme
from builder.ui.fields import ChoiceField, Number
from builder.ui.session import Session
from builder.ui.widgets import Label, column

FORMAT_NAMES = {
    Format.PDF: "PDF",
    Format.HTML: "Web page",
    Format.MARKDOWN: "Markdown",
    Format.CSV: "Spreadsheet",
}
_KINDS = {
    Kind.DESIGN: ("Design file", "file", "Markdown that opens here and in boardgameBuilder."),
    Kind.RULEBOOK: ("Rulebook", "book", "The game as it stands, with a worked example."),
    Kind.REPORT: ("Playtest report", "lab", "What bots found and what people said, with charts."),
    Kind.KIT: (
        "Print-and-play kit",
        "deal",
        "Rules, any cards and tokens, score sheet and feedback form.",
    ),
    Kind.CARDS: (
        "Card pictures",
        "look",
        "A folder with a PNG of each card and of the back, and sheets for virtual tabletops.",
    ),
    Kind.DECK: (
        "Deck spreadsheet",
        "spreadsheet",
        "A CSV file with a row for each card, to edit and import again.",
    ),
}
_PAPERS = {Paper.A4: "A4", Paper.LETTER: "Letter"}
_USUAL_BATCH = 400
_BATCHES = {games: f"{games:,}" for games in (100, _USUAL_BATCH, 1000, 4000)}
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "VE")


class ExportChoices(QWidget):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._preferences = preferences = session.preferences
        letter = QLocale.territoryToCode(QLocale.system().territory()) in _LETTER_COUNTRIES
        paper = Paper.LETTER if preferences.recall("export-on-letter", letter) else Paper.A4
        self.request = ExportRequest(
            Kind.DESIGN, Format.MARKDOWN, paper, preferences.four_colour_deck, games=_USUAL_BATCH
        )
        self.kinds = _kind_list()
        self._about = Label(role="muted", wrap=True)
        self._form = QFormLayout()
        self._formats = {
            kind: self._choice("Format", "format", {f: FORMAT_NAMES[f] for f in formats})
            for kind, formats in FORMATS.items()
            if len(formats) > 1
        }
        self._paper = self._choice("Paper", "paper", _PAPERS)
        self._games = self._choice("Bot matches", "games", _BATCHES)
        seats = session.compiled.rules.players
        self._people = Number(
            "People", seats, MOST_PEOPLE, lambda n: self._set("people", n if n > seats else None)
        )
        self._people.setSpecialValueText("One table")
        self._people.setKeyboardTracking(False)
        self._form.addRow("People", self._people)
        self._backs = self._switch("Card backs, printed two-sided", "backs")
        self._full = self._switch("Expert bots and exploits (slower)", "full")
        self.setLayout(column(self.kinds, self._about, 6, self._form, None, spacing=10))
        self.kinds.currentRowChanged.connect(self._pick_kind)
        self.kinds.setCurrentRow(0)

    def _choice(self, label: str, field: str, options: dict[Any, str]) -> ChoiceField:
        choice = ChoiceField(label, options, partial(self._set, field))
        self._form.addRow(label, choice)
        return choice

    def _switch(self, label: str, field: str) -> QCheckBox:
        switch = QCheckBox(label)
        switch.setAccessibleName(label)
        switch.toggled.connect(partial(self._set, field))
        self._form.addRow(switch)
        return switch

    def _pick_kind(self, place: int) -> None:
        kind = list(_KINDS)[place]
        self._set_request(replace(self.request, kind=kind, format=FORMATS[kind][0]))

    def _set(self, field: str, value: Any) -> None:
        if value != getattr(self.request, field):
            self._set_request(replace(self.request, **{field: value}))
        if field == "paper":
            self._preferences.remember("export-on-letter", value is Paper.LETTER)

    def _set_request(self, request: ExportRequest) -> None:
        self.request = request
        self._about.setText(_KINDS[request.kind][2])
        for kind, choice in self._formats.items():
            choice.show_value(request.format)
            self._form.setRowVisible(choice, kind is request.kind)
        self._paper.show_value(request.paper)
        self._games.show_value(request.games)
        self._form.setRowVisible(self._paper, request.format is Format.PDF)
        for kind, fields in (
            (Kind.REPORT, (self._games, self._full)),
            (Kind.KIT, (self._people, self._backs)),
        ):
            for field in fields:
                self._form.setRowVisible(field, request.kind is kind)
        self.changed.emit()


def _kind_list() -> QListWidget:
    kinds = QListWidget()
    kinds.setProperty("role", "bare")
    kinds.setAccessibleName("What to export")
    kinds.setFont(theme.font(14, bold=True))
    kinds.setIconSize(QSize(28, 20))
    for name, glyph, _ in _KINDS.values():
        item = QListWidgetItem(icon(glyph, theme.colours().accent, 0.4), name, kinds)
        item.setSizeHint(QSize(0, 42))
    kinds.setFixedHeight(42 * len(_KINDS) + 4)
    return kinds
