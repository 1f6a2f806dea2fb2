"""A row for each kind of setting, and for each of a block's questions."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from builder.blocks.setting import Setting
from builder.catalog import Question
from builder.ui.design import changes
from builder.ui.design.contracts import ContractList
from builder.ui.design.words import capital
from builder.ui.fields import Choice, Number
from builder.ui.live_column import Recipe
from builder.ui.session import Session
from builder.ui.widgets import Button, Glyph, Label, column, row, tooltip

_SHORT_CHOICE = 12


def setting_rows(session: Session, settings: Iterable[Setting]) -> Iterator[Recipe]:
    for setting in settings:
        yield partial(ContractList if setting.kind == "contracts" else SettingRow, session, setting)


class SettingRow(QWidget):
    def __init__(self, session: Session, setting: Setting) -> None:
        super().__init__()
        self._session = session
        self._setting = setting
        self.editor, self._show = self._editor()
        self.editor.setAccessibleName(setting.label)
        self.editor.setAccessibleDescription(setting.help)
        self.setToolTip(tooltip(setting.help))
        self.reset = Button(
            "", partial(self._set, None), "quiet", "undo", f"Reset {setting.label.lower()}"
        )
        self.reset.setFixedSize(24, 24)
        top = row(spacing=4)
        top.addWidget(Label(setting.label, wrap=True), 1)
        top.addWidget(self.reset)
        stack = column(top, spacing=3)
        wordy = any(len(label) > _SHORT_CHOICE for label in setting.choices.values())
        (stack if wordy else top).addWidget(self.editor)
        if not wordy and setting.kind != "switch":
            self.editor.setFixedWidth(112)
        self.setLayout(stack)
        self._follow()
        session.changed.connect(self._follow)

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
        choice = Choice(setting.label, setting.choices, self._set)
        return choice, choice.show_value

    def _word_editor(self) -> tuple[QWidget, Callable[[Any], None]]:
        setting, field = self._setting, QLineEdit()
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

    def _set(self, value: Any, merge: bool = False) -> None:
        changes.set_setting(self._session, self._setting.key, self._setting.label, value, merge)

    def _follow(self) -> None:
        key, session = self._setting.key, self._session
        self._show(session.compiled.settings.get(key, self._setting.default))
        self.reset.setVisible(key in session.design.settings)
        self.setEnabled(not session.design.locked)


class AnswerRow(QWidget):
    def __init__(self, session: Session, block: str, question: Question, live: bool) -> None:
        super().__init__()
        self._session = session
        self._block = block
        self._question = question
        options = {None: "Not decided"} | {o.id: capital(o.about) for o in question.options}
        self.choice = Choice(capital(question.about), options, self._answer)
        top = row(spacing=3)
        top.addWidget(Label(capital(question.about), wrap=True), 1)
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
