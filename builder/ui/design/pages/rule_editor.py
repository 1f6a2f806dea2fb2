"""One rule's sentence as menus and as typed text, which stay in step. An empty one is offered the
table's ready sentences."""

from functools import partial
from uuid import uuid4

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from builder.ui.design.own_rules import RulePlace
from builder.ui.design.pages.parts import caption
from builder.ui.house_rules.pause import TypingPause
from builder.ui.house_rules.sentence import SentenceMenus
from builder.ui.house_rules.sentence_button import SentenceButton
from builder.ui.house_rules.typed import SentenceBox, SentenceEdit
from builder.ui.live_column import LiveColumn
from builder.ui.widgets import Label, column

_MANY_RULES, _MANY_CARDS = 20, 120
"""With more, compiling is too slow for each key, so the design takes the text at a pause."""
_COMING_BACK = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class RuleEditor(QWidget):
    def __init__(self, rule: RulePlace) -> None:
        super().__init__()
        self._rule = rule
        self._typing = ""
        """What the keys of one spell of typing are merged under, so that one undo takes it back."""
        self._typed: str | None = None
        self.menus = SentenceMenus()
        self.field = SentenceEdit("Type the rule", lambda: rule.menus)
        self.field.setPlaceholderText("Type a rule: When a player…")
        self._pause = TypingPause(self.field, self._take_the_text)
        self._how = Label("Click a word to change it, or type here:", "small", wrap=True)
        self._ready = LiveColumn(spacing=4, snug=True)
        self.setLayout(
            column(self.menus, self._how, SentenceBox(self.field), self._ready, spacing=6)
        )
        self.menus.hide()
        self._follow()
        self.menus.picked.connect(rule.reword)
        self.field.edited.connect(self._keyed)
        self.field.finished.connect(self._finish)
        self.field.installEventFilter(self)
        rule.session.changed.connect(self._follow)

    def _keyed(self) -> None:
        session = self._rule.session
        if (
            len(session.compiled.house_rules) > _MANY_RULES
            or len(session.design.deck) > _MANY_CARDS
        ):
            self._pause.wait()
        else:
            self._take_the_text()

    def _take_the_text(self) -> None:
        self._type(self.field.text())

    def _type(self, text: str) -> None:
        self._typing, self._typed = self._typing or uuid4().hex, text
        self._rule.reword(text, self._typing)

    def _finish(self) -> None:
        """What was typed is put in the words in which it is said back."""
        self._pause.end()
        if self._typing:
            self._type(self.field.said())
            self._typing = ""

    def _start_from(self, sentences: tuple[str, ...]) -> None:
        self._rule.start_from(sentences)
        self.menus.words.setFocus()
        around = self.parentWidget()
        while around is not None and not isinstance(around, QScrollArea):
            around = around.parentWidget()
        if around is not None:  # The sentence may have been picked far down the page.
            around.verticalScrollBar().setValue(0)

    def _follow(self) -> None:
        rule, text = self._rule, self._rule.text
        if text != self._typed:
            self._typing = ""
        is_empty = not text.strip()
        self.field.setReadOnly(rule.session.design.locked)
        self.field.show_text(text)
        is_readable = self.field.sentence is not None
        if self.field.sentence:
            self.menus.show_sentence(rule.menus, self.field.sentence)
        # In the middle of typing the last sentence stays, greyed, so that the field keeps still.
        stays = self._typing and not is_empty and not self.menus.isHidden()
        if not is_readable and self.menus.words.hasFocus():
            self.field.setFocus()
        self.menus.setEnabled(is_readable)
        for widget in (self.menus, self._how):
            widget.setVisible(bool(is_readable or stays))
        ready = rule.session.compiled.menus.ready if is_empty and rule.source == "list" else []
        offers = [partial(self._offer, sentences) for sentences in ready]
        self._ready.describe([caption("Or start from one of these"), *offers] if offers else [])
        self._ready.setVisible(bool(offers))

    def _offer(self, sentences: tuple[str, ...]) -> QWidget:
        return SentenceButton(sentences, partial(self._start_from, sentences))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QFocusEvent) and event.lostFocus()):
            return False
        # A field that is being taken off the page must not start an edit within another.
        if self.isVisible() and event.reason() not in _COMING_BACK:
            self._finish()
        return False
