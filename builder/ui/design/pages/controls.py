"""A row for each kind of setting, and for each of a block's questions."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QMouseEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QWidget

from builder.blocks.setting import Setting
from builder.catalog import Question
from builder.engine.faces import written_rank
from builder.engine.rules_json import to_json
from builder.engine.words import capitalised, runs_in_words
from builder.errors import BuilderError, UsageError
from builder.tables import spec_of
from builder.ui.design.pages.board_painter import BoardPainter
from builder.ui.design.pages.card_list import CardList
from builder.ui.design.pages.entry_list import entry_list
from builder.ui.design.pages.square_editor import SquarePanel
from builder.ui.design.pages.stores import Settings, Store, entry_list_of
from builder.ui.fields import ChoiceField, LineEdit, Number
from builder.ui.live_column import Recipe
from builder.ui.session import Session
from builder.ui.widgets import Button, Glyph, Label, column, row, tooltip

_SHORT_CHOICE = 12


def setting_rows(session: Session, settings: Sequence[Setting]) -> Iterator[Recipe]:
    """Lists come last, since they are long."""
    lists = []
    for setting in settings:
        if setting.matters and not setting.matters(session.compiled.rules):
            continue
        if entries := entry_list_of(session, setting.kind):
            lists.append(entries)
        else:
            yield partial(SettingRow, Settings(session), setting)
    for entries in lists:
        yield from entry_list(entries)


class SettingRow(QWidget):
    def __init__(self, store: Store, setting: Setting) -> None:
        super().__init__()
        self._store = store
        self._setting = setting
        self.editor, self._show = self._editor()
        self.editor.setAccessibleName(setting.label)
        self.editor.setAccessibleDescription(setting.help)
        self.setToolTip(tooltip(setting.help))
        verb, glyph = store.reset_action(setting) or ("Reset", "undo")
        tip = f"{verb} {setting.label.lower()}"
        self.reset = Button("", partial(self._set, None), "quiet", glyph, tip)
        self.reset.setFixedSize(24, 24)
        if setting.kind == "number":  # Tab goes from one number straight to the next.
            self.reset.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        top = row(spacing=4)
        top.addWidget(Label(setting.label, wrap=True), 1)
        top.addWidget(self.reset)
        stack = column(top, spacing=3)
        labels = setting.choices.values()
        wordy = setting.kind in ("cards", "board", "squares", "lists", "ranks") or any(
            len(label) > _SHORT_CHOICE for label in labels
        )
        (stack if wordy else top).addWidget(self.editor)
        if not wordy and setting.kind != "switch":
            self.editor.setFixedWidth(112)
        self.setLayout(stack)
        self._follow()
        store.session.changed.connect(self._follow)

    def _editor(self) -> tuple[QWidget, Callable[[Any], None]]:
        setting = self._setting
        match setting.kind:
            case "number":
                number = Number(
                    setting.label,
                    setting.low,
                    setting.high,
                    partial(self._set, merge=True),
                    setting.unit,
                )
                return number, number.show_value
            case "switch":
                switch = QCheckBox()
                switch.clicked.connect(lambda on: self._set(on))
                return switch, switch.setChecked
            case "word":
                return self._word_editor()
            case "numbers" | "lists" | "ranks":
                return self._list_editor()
            case "cards":
                cards = CardList(self._store.session, setting.label, self._set)
                return cards, cards.show_value
            case "board":
                board = BoardPainter(self._store.session, self._set)
                return board, board.show_value
            case "squares":
                squares = SquarePanel(self._store.session)
                return squares, squares.show_value
        choice = ChoiceField(setting.label, setting.choices, self._set)
        return choice, choice.show_value

    def _word_editor(self) -> tuple[QWidget, Callable[[Any], None]]:
        setting, field = self._setting, LineEdit()
        shape = QRegularExpression(rf"\S{{{setting.low},{setting.high}}}")
        field.setValidator(QRegularExpressionValidator(shape, field))

        def typed(word: str) -> None:
            if field.hasAcceptableInput():
                self._set(word.upper(), merge=True)

        def show(word: str) -> None:
            place = field.cursorPosition()
            field.setText(word)
            field.setCursorPosition(place)

        field.textEdited.connect(typed)
        return field, show

    def _list_editor(self) -> tuple[QWidget, Callable[[Any], None]]:
        """Half a list is not a list, so it is taken when the typing is done."""
        editors = spec_of(self._store.session.compiled.rules).editors
        field = LineEdit(editors.placeholders.get(self._setting.key, ""))

        def finished() -> None:
            if field.isModified():
                field.setModified(False)
                try:
                    self._set(to_json(self._setting.checked(field.text())))
                except BuilderError as refusal:
                    self._store.session.notice.emit(str(refusal))
                self._follow()

        def show(value: Any) -> None:
            checked = self._setting.checked(value)
            if self._setting.kind == "lists":
                field.setText("; ".join(", ".join(runs_in_words(each, "-")) for each in checked))
            else:
                field.setText(", ".join(written_rank(str(each)) for each in checked))
            field.setCursorPosition(0)

        field.editingFinished.connect(finished)
        return field, show

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if isinstance(self.editor, QCheckBox):
            self.editor.click()

    def _set(self, value: Any, merge: bool = False) -> None:
        self._store.write(self._setting, value, merge)

    def _follow(self) -> None:
        # If the design has just moved to another table, this row is about to go.
        with suppress(UsageError):
            self._show(self._store.read(self._setting))
        self.reset.setVisible(self._store.reset_action(self._setting) is not None)
        self.setEnabled(not self._store.session.design.locked)


class AnswerRow(QWidget):
    def __init__(self, session: Session, block: str, question: Question, live: bool) -> None:
        super().__init__()
        self._session = session
        self._block = block
        self._question = question
        options = {None: "Not decided"} | {o.id: capitalised(o.about) for o in question.options}
        self.choice = ChoiceField(capitalised(question.about), options, self._answer)
        top = row(spacing=3)
        top.addWidget(Label(capitalised(question.about), wrap=True), 1)
        if live:
            top.addWidget(Glyph("rule", "accent", 13))
        top.addWidget(Label("changes play" if live else "a note only", "small"))
        self.setLayout(column(top, self.choice, spacing=3))
        self._follow()
        session.changed.connect(self._follow)

    def _answer(self, option: str | None) -> None:
        edited = self._session.design.with_answer(self._block, self._question.id, option)
        self._session.edit("Answer a question", edited)

    def _follow(self) -> None:
        design = self._session.design
        self.choice.show_value(design.answers.get(self._block, {}).get(self._question.id))
        self.setEnabled(not design.locked)
