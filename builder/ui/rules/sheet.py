"""The base of the Rules tab's pages. Each is brought up to date only while it can be seen."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from builder.ui.live_column import LiveColumn, Recipe
from builder.ui.notes import Offer
from builder.ui.session import Session
from builder.ui.widgets import Button, Label, page, row

_Item = TypeVar("_Item")
_AT_A_TIME = 25


class RulesSheet(LiveColumn):
    def __init__(self, session: Session) -> None:
        super().__init__(margin=16)
        self.session = session
        self._most = _AT_A_TIME
        session.changed.connect(self.refresh)

    def contents(self) -> Iterable[Recipe]:
        raise NotImplementedError

    def refresh(self) -> None:
        if self.isVisible():
            self.describe(list(self.contents()))

    def some(self, items: Sequence[_Item]) -> Sequence[_Item]:
        """A file may hold thousands, and each one shown is a widget."""
        return items[: self._most]

    def more(self, items: Sequence[object]) -> Iterator[Recipe]:
        if len(items) > self._most:
            yield partial(Button, f"Show more of the {len(items)}", self._show_more)

    def _show_more(self) -> None:
        self._most += _AT_A_TIME
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()


def headed(heading: str, aside: str = "", remove: Offer | None = None) -> QWidget:
    line = row(Label(heading[:70], "heading"), Label(aside, "small"), None)
    line.setContentsMargins(0, 8, 0, 0)
    if remove:
        line.addWidget(Button("", remove.take, "quiet", "trash", remove.label))
    return page(line)
