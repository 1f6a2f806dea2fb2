"""The narrative: the designer's account of play, in which @ tags a block or a feeling."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QColor, QKeyEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QCompleter, QWidget

from builder.art.palette import mix
from builder.document import Design, tag_names, tags
from builder.ui import theme
from builder.ui.fields import TextField
from builder.ui.flow import FlowLayout
from builder.ui.live_column import Recipe
from builder.ui.notes import note
from builder.ui.rules.sheet import RulesSheet
from builder.ui.session import Session
from builder.ui.widgets import Button, Label, page

_MOST_MARKED = 500
_COMPLETERS_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab, Qt.Key.Key_Escape)


def _narrative(design: Design) -> str:
    return design.narrative


def _with_narrative(design: Design, text: str) -> Design:
    return replace(design, narrative=text)


class NarrativeField(TextField):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Narrative", _narrative, _with_narrative, lines=10)
        self.setPlaceholderText("Tell how a game goes. Type @ to tag a block or a feeling.")
        self._names = QStringListModel(self)
        self.completer = QCompleter(self._names, self)
        self.completer.setWidget(self)
        self.completer.activated.connect(self._complete)
        self._mark_tags()
        session.changed.connect(self._mark_tags)
        session.preferences.changed.connect(self._mark_tags)

    def insert_tag(self, name: str) -> None:
        if not self.isReadOnly():
            self.insertPlainText(f"@{name} ")
            self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        popup = self.completer.popup()
        assert popup is not None
        if popup.isVisible() and event.key() in _COMPLETERS_KEYS:
            event.ignore()
            return
        super().keyPressEvent(event)
        cursor = self.textCursor()
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        _, at, begun = cursor.selectedText().rpartition("@")
        names = tag_names(self._session.design)
        if not (at and event.text()) or begun in names:
            popup.hide()
            return
        self._names.setStringList(names)
        self.completer.setCompletionPrefix(begun)
        self.completer.complete(self.cursorRect().adjusted(0, 0, 240, 0))
        popup.setCurrentIndex(self.completer.completionModel().index(0, 0))

    def _complete(self, name: str) -> None:
        self.insertPlainText(name.removeprefix(self.completer.completionPrefix()))

    def _mark_tags(self) -> None:
        colours, design = theme.colours(), self._session.design
        marks = []
        for tag in tags(design)[:_MOST_MARKED]:
            look = QTextCharFormat()
            look.setFontStrikeOut(tag.stale)
            look.setBackground(
                QColor(mix(colours.raised, colours.danger if tag.stale else colours.accent, 0.18))
            )
            marks.append(self.mark(tag.start, tag.end, look))
        self.setExtraSelections(marks)


class NarrativeSheet(RulesSheet):
    def contents(self) -> Iterator[Recipe]:
        design = self.session.design
        yield partial(Label, "How our game plays", "heading")
        yield partial(NarrativeField, self.session)
        stale = dict.fromkeys(design.narrative[t.start : t.end] for t in tags(design) if t.stale)
        if stale:
            yield partial(note, "caution", "Not on the canvas", ", ".join(stale))
        if names := tag_names(design):
            yield partial(Label, "Click one to tag it", "small")
            yield partial(self._tag_buttons, tuple(names))

    def _tag_buttons(self, names: tuple[str, ...]) -> QWidget:
        return page(
            FlowLayout(*(Button(f"@{name}", partial(self._tag, name), "chip") for name in names))
        )

    def _tag(self, name: str) -> None:
        if field := self.findChild(NarrativeField):
            field.insert_tag(name)
