"""Choose an export, see it, and save it."""

import os
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from builder.errors import BuilderError, UsageError
from builder.export import errands
from builder.export.order import Export, Format, Kind
from builder.export.page import Page
from builder.ui.export.choices import FORMAT_NAMES, Choices
from builder.ui.export.preview import Preview
from builder.ui.export.prose_banner import ProseBanner
from builder.ui.export.runner import Runner
from builder.ui.files import choosers
from builder.ui.notes import tell
from builder.ui.session import Session
from builder.ui.widgets import Button, Label, Panel, column, row

_SETTLE_MS = 200
_AT_WORK = {
    Kind.RULEBOOK: "Bots are playing a round for the example…",
    Kind.REPORT: "Bots are playing the matches…",
    Kind.KIT: "Laying out the pages…",
}


class ExportDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Export")
        self._session = session
        self.export: Export | None = None
        self._pages: dict[tuple[object, ...], Page] = {}
        self.choices = Choices(session)
        self.preview = Preview(self._stop_or_retry)
        self.banner = ProseBanner(session)
        self.runner = Runner(self)
        self._status = Label(role="muted", wrap=True)
        self._save = Button("Save…", self.save, "primary", "export")
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._lay_out()
        self._settle.timeout.connect(self._start)
        self.runner.progressed.connect(self.preview.show_progress)
        self.runner.finished.connect(self._receive)
        self.runner.failed.connect(self._show_failure)
        self.choices.changed.connect(self._remake)
        session.changed.connect(self._start_afresh)
        self._remake()

    def _lay_out(self) -> None:
        side = Panel("panel", column(Label("Export", "title"), self.choices, spacing=12, margin=18))
        side.setFixedWidth(290)
        main = column(self.banner, spacing=8, margin=14)
        main.addWidget(self.preview, 1)
        foot = row(6, margin=12)
        foot.addWidget(self._status, 1)
        foot.addLayout(row(Button("Close", self.reject), self._save))
        whole = column(row(side, main, spacing=0), Panel("footer", foot), spacing=0)
        whole.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(whole)
        self.setMinimumSize(820, 520)
        self._save.setDefault(True)
        self.resize(1060, 650)
        self.choices.kinds.setFocus()

    def _start_afresh(self) -> None:
        self._pages.clear()
        if self.isVisible():
            self._remake()

    def _remake(self) -> None:
        self._stop()
        self._hold(None)
        kind = self.choices.order.kind
        self.banner.setVisible(kind is Kind.DESIGN)
        if kind is not Kind.DESIGN:
            known = self._page_key() in self._pages
            self.preview.show_news(_AT_WORK[Kind.KIT if known else kind], busy=True)
            self._settle.start()
            return
        try:
            self._show(
                Export(Format.MARKDOWN, self._session.file.export_bytes(self._session.design))
            )
        except BuilderError as error:
            self._show_failure(str(error))

    def _start(self) -> None:
        known = self._pages.get(self._page_key())
        self.runner.start(errands.make_with_proofs, self._session.design, self.choices.order, known)

    def _page_key(self) -> tuple[object, ...]:
        order = self.choices.order
        return (order.games, order.full) if order.kind is Kind.REPORT else ()

    def _receive(self, made: tuple[Page, Export]) -> None:
        self._pages[self._page_key()], export = made
        self._show(export)

    def _stop(self) -> None:
        self._settle.stop()
        self.runner.stop()

    def _stop_or_retry(self) -> None:
        if self.runner.busy or self._settle.isActive():
            self._stop()
            self._show_failure("Stopped.")
        else:
            self._remake()

    def _hold(self, export: Export | None) -> None:
        self.export = export
        self._save.setEnabled(export is not None)
        cautions = self._session.compiled.cautions[:1]
        self._status.setText(" ".join([export.summary, *cautions]).strip() if export else "")

    def _show(self, export: Export) -> None:
        self._hold(export)
        self.preview.show_export(export)

    def _show_failure(self, why: str) -> None:
        self.preview.show_news(why, busy=False)

    def save(self) -> None:
        export, kind = self.export, self.choices.order.kind
        if export is None:
            return
        kinds = f"{FORMAT_NAMES[export.format]} (*{export.format})"
        if not (out := choosers.to_save(self, self._suggested_path(), "Export as", kinds)):
            return
        try:
            self._spare_the_game_file(kind, out)
            export.write(out)
        except BuilderError as error:
            tell(self, "Not exported", str(error))
            return
        self._session.preferences.remember("export-folder", str(out.parent))
        self._status.setText(f"Saved {out.name} in {out.parent}.")

    def _spare_the_game_file(self, kind: Kind, out: Path) -> None:
        game = self._session.file.path
        if kind is not Kind.DESIGN and game and os.path.realpath(out) == os.path.realpath(game):
            raise UsageError(f"{out.name} is the game's own file. Give the {kind} another name.")

    def _suggested_path(self) -> Path:
        file, order = self._session.file, self.choices.order
        usual = file.path.parent if file.path and not file.is_bundled else Path.home()
        folder = Path(self._session.preferences.recall("export-folder", str(usual)))
        stem = Path(file.suggested_name(self._session.design)).stem
        return (folder if folder.is_dir() else usual) / f"{stem}-{order.kind}{order.format}"

    def done(self, result: int) -> None:
        self._stop()
        self.banner.runner.stop()
        super().done(result)
