"""Shows what an export of the design does to the prose, and lets the designer choose."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from builder.document.parts import DIFFERENCES, HOW_TO_PLAY
from builder.export import ProseUpdate
from builder.export.file_prose.update import ProseChange, ProseChoice
from builder.export.own_words import prose
from builder.export.page import Items, Paragraph, plain
from builder.ui import theme
from builder.ui.notes import banner
from builder.ui.session import Session
from builder.ui.text_view import TextView
from builder.ui.widgets import Label, column, tooltip

_KEEP = "Keep the prose"
_TIP = "Untick this to write How to play, Players and Time from the rules, in the export only."
_LONGEST_SHOWN = 20_000


class ProseReview(QWidget):
    chosen = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._choice: ProseChoice | None = None
        self._words = Label(wrap=True)
        self._keep = QCheckBox(_KEEP)
        self._keep.setAccessibleName(_KEEP)
        self._keep.setToolTip(tooltip(_TIP))
        self._keep.clicked.connect(self._choose)
        self.changes = TextView("What changes in the prose")
        self.setLayout(column(banner("note", self._words, self._keep), self.changes))

    def planned(self) -> ProseUpdate:
        """The update that is asked for, which is also put into words here."""
        design = self._session.design
        update = ProseUpdate(self._session.file, design, self._choice)
        self._keep.setChecked(not update.rewrites)
        self._keep.setEnabled(not design.stand_in)
        self._words.setText(_in_words(update))
        self.show_changes(())
        return update

    def show_changes(self, changes: Sequence[ProseChange]) -> None:
        self.changes.setVisible(bool(changes))
        self.changes.setHtml(_side_by_side(changes))

    def _choose(self, keep: bool) -> None:
        by_default = ProseUpdate(self._session.file, self._session.design)
        if keep != by_default.rewrites:
            self._choice = None
        else:
            self._choice = "keep" if keep else "rewrite"
        self.chosen.emit()


def _in_words(update: ProseUpdate) -> str:
    if update.design.stand_in:
        return "The playtest is a stand-in, so the prose is never rewritten."
    if update.rewrites:
        changed = "The rules have changed. " if update.is_stale else ""
        cause = changed if update.has_prose else "Your file has no prose. "
        return f"{cause}The export's How to play is written from the rules."
    if update.is_stale:
        return f"The rules have changed. The prose is kept, beside “{DIFFERENCES}”."
    if not update.design.section(HOW_TO_PLAY):
        return "Your file has no How to play. Untick the box to write one from the rules."
    return "The prose is exported as it is."


def _side_by_side(changes: Sequence[ProseChange]) -> str:
    rows = []
    for part, was, now in changes:
        name, wash = f"<b>{escape(part)}</b>", f"bgcolor='{theme.colours().line}'"
        if was:
            head = f"<td {wash} width='50%'>{name} was</td><td {wash} width='50%'>It will be</td>"
            body = f"<td>{_cell(was)}</td><td>{_cell(now) or '(left out)'}</td>"
        else:
            head = f"<td {wash} colspan='2'>{name} will be added</td>"
            body = f"<td colspan='2'>{_cell(now)}</td>"
        rows.append(f"<tr>{head}</tr><tr>{body}</tr>")
    return f"<table width='100%' cellpadding='4' cellspacing='0'>{''.join(rows)}</table>"


def _cell(markdown: str) -> str:
    lines = []
    for part in prose(markdown[:_LONGEST_SHOWN]):
        if isinstance(part, Items):
            lines += [f"• {plain(item)}" for item in part.items]
        elif isinstance(part, Paragraph):
            lines.append(plain(part.text))
    return "<br>".join(map(escape, lines))
