"""Choose an export, see it, and save it."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QFileDialog, QLayout, QWidget

from builder.document import GameFile
from builder.errors import BuilderError, UsageError
from builder.export import Opened, export_jobs
from builder.export.deck_sheet import deck_sheet
from builder.export.page import Page
from builder.export.request import Export, Format, Kind, format_of
from builder.ui.export.choices import FORMAT_NAMES, ExportChoices
from builder.ui.export.preview import ExportPreview
from builder.ui.export.prose_review import ProseReview
from builder.ui.export.runner import Runner
from builder.ui.files import choosers
from builder.ui.notes import tell
from builder.ui.session import Session
from builder.ui.widgets import Button, Label, Panel, Stretched, column, row

_DELAY_MS = 200
_PROGRESS = {
    Kind.DESIGN: "Timing the game…",
    Kind.RULEBOOK: "Bots are playing a round for the example…",
    Kind.REPORT: "Bots are playing the matches…",
    Kind.KIT: "Laying out the pages…",
    Kind.CARDS: "Drawing the cards…",
}


class ExportDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Export")
        self._session = session
        self.export: Export | None = None
        self._source: GameFile | None = None
        self._pages: dict[tuple[object, ...], Page] = {}
        self._minutes: float | None = None
        self.choices = ExportChoices(session)
        self.preview = ExportPreview(self._stop_or_retry)
        self.review = ProseReview(session)
        self.runner = Runner(self)
        self._status = Label(role="muted", wrap=True)
        self._save = Button("Save…", self.save, "primary", "export")
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._lay_out()
        self._delay.timeout.connect(self._start)
        self.runner.progressed.connect(self.preview.show_progress)
        self.runner.finished.connect(self._receive)
        self.runner.failed.connect(self._show_failure)
        self.choices.changed.connect(self._remake)
        self.review.chosen.connect(self._remake)
        session.changed.connect(self._start_afresh)
        self._remake()

    def _lay_out(self) -> None:
        side = Panel("panel", column(Label("Export", "title"), self.choices, spacing=12, margin=18))
        side.setFixedWidth(290)
        self._main = column(self.review, Stretched(self.preview, 2), margin=14)
        foot = row(6, Stretched(self._status), Button("Close", self.reject), self._save, margin=12)
        whole = column(row(side, self._main, spacing=0), Panel("footer", foot), spacing=0)
        whole.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(whole)
        self.setMinimumSize(820, 520)
        self._save.setDefault(True)
        self.resize(1060, 650)
        self.choices.kinds.setFocus()

    def _start_afresh(self) -> None:
        self._pages.clear()
        self._minutes = None
        if self.isVisible():
            self._remake()

    def _remake(self) -> None:
        self._stop()
        self._set_export(None)
        kind = self.choices.request.kind
        self.review.setVisible(kind is Kind.DESIGN)
        self._main.setStretchFactor(self.review, 0)
        if kind is Kind.DESIGN:
            self._make_the_design()
        elif kind is Kind.DECK:
            self._make_the_deck()
        else:
            known = self._page() is not None
            self.preview.show_message(_PROGRESS[Kind.KIT if known else kind], busy=True)
            self._delay.start()

    def _make_the_design(self) -> None:
        """There is nothing to save until the whole rewrite is ready."""
        update = self.review.planned()
        if update.needs_timing and self._minutes is None:
            self.preview.show_message(_PROGRESS[Kind.DESIGN], busy=True)
            self._delay.start()
            return
        try:
            design = update.result(self._minutes if update.needs_timing else None)
            self._show(Export(Format.MARKDOWN, self._session.file.export_bytes(design)))
        except BuilderError as error:
            self._show_failure(str(error))
            return
        self._source = update.source_of(design)
        if changes := update.changes(design):
            self.review.show_changes(changes)
            self._main.setStretchFactor(self.review, 3 if update.is_stale or update.rewrites else 0)

    def _make_the_deck(self) -> None:
        try:
            self._show(deck_sheet(self._session.design))
        except BuilderError as error:
            self._show_failure(str(error))

    def _start(self) -> None:
        design, request = self._session.design, self.choices.request
        if request.kind is Kind.DESIGN:
            self.runner.start(export_jobs.time_the_game, design)
        elif request.kind is Kind.CARDS:
            self.runner.start(export_jobs.draw_the_cards, design, request)
        else:
            request = replace(request, opened=Opened.of(self._session.file))
            self.runner.start(export_jobs.make_with_previews, design, request, self._page())

    def _page(self) -> Page | None:
        has_one = self.choices.request.kind in (Kind.RULEBOOK, Kind.REPORT, Kind.KIT)
        return self._pages.get(self._page_key()) if has_one else None

    def _page_key(self) -> tuple[object, ...]:
        request = self.choices.request
        return (request.games, request.full) if request.kind is Kind.REPORT else ()

    def _receive(self, made: tuple[Page, Export] | Export | float) -> None:
        if isinstance(made, tuple):
            self._pages[self._page_key()], export = made
            self._show(export)
        elif isinstance(made, Export):
            self._show(made)
        else:
            self._minutes = made
            self._remake()

    def _stop(self) -> None:
        self._delay.stop()
        self.runner.stop()

    def _stop_or_retry(self) -> None:
        if self.runner.busy or self._delay.isActive():
            self._stop()
            self._show_failure("Stopped.")
        else:
            self._remake()

    def _set_export(self, export: Export | None) -> None:
        self.export = export
        self._save.setEnabled(export is not None)
        page = self._page()
        cautions = [*(page.warnings if page else ()), *self._session.compiled.cautions[:1]]
        self._status.setText(" ".join([export.summary, *cautions]).strip() if export else "")

    def _show(self, export: Export) -> None:
        self._set_export(export)
        self.preview.show_export(export)

    def _show_failure(self, why: str) -> None:
        self.preview.show_message(why, busy=False)

    def save(self) -> None:
        export, kind = self.export, self.choices.request.kind
        if export is None or not (out := self._chosen_path(export.format)):
            return
        source = self._source if kind is Kind.DESIGN else None
        try:
            self._refuse_the_game_file(kind, out)
            written = self._as_named(export, out).write(out, source)
        except BuilderError as error:
            tell(self, "Not exported", str(error))
            return
        self._session.preferences.remember("export-folder", str(out.parent))
        self._status.setText(" ".join([f"Saved {out.name} in {out.parent}.", *written.warnings]))

    def _as_named(self, export: Export, out: Path) -> Export:
        """The format follows the extension that was typed, as the command's does."""
        request, page = self.choices.request, self._page()
        format_ = format_of(request.kind, out)
        if format_ is export.format or page is None:
            return export
        from builder.export.render import render  # It is slow to load.

        return render(page, self._session.design, replace(request, format=format_))

    def _chosen_path(self, format_: Format) -> Path | None:
        suggested = self._suggested_path()
        if format_ is not Format.FOLDER:
            kinds = f"{FORMAT_NAMES[format_]} (*{format_})"
            return choosers.to_save(self, suggested, "Export as", kinds)
        title = f"Choose where to put the folder “{suggested.name}”"
        if not (chosen := QFileDialog.getExistingDirectory(self, title, str(suggested.parent))):
            return None
        return Path(chosen) if Path(chosen).name == suggested.name else Path(chosen, suggested.name)

    def _refuse_the_game_file(self, kind: Kind, out: Path) -> None:
        if kind is not Kind.DESIGN and self._session.file.is_at(out):
            raise UsageError(f"{out.name} is the game's own file. Give the {kind} another name.")

    def _suggested_path(self) -> Path:
        session, request = self._session, self.choices.request
        folder = Path(session.preferences.recall("export-folder", str(session.folder)))
        name = session.file_name(f"{request.kind}{request.format}")
        return (folder if folder.is_dir() else session.folder) / name

    def done(self, result: int) -> None:
        self._stop()
        super().done(result)
