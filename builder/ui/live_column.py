"""A column of widgets that is described afresh after each edit, yet keeps those that are the same.

So a field holds its focus and its cursor while the words around it change.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QApplication, QWidget

from builder.ui.columns import tab_stops
from builder.ui.widgets import column

Recipe = partial[Any]
"""Two recipes with the same function and arguments make the same widget."""


class LiveColumn(QWidget):
    """A snug one is only as tall as what it holds, and takes no room when empty."""

    def __init__(self, spacing: int = 8, margin: int = 0, snug: bool = False) -> None:
        super().__init__()
        self.setProperty("role", "page")
        self._column = column(spacing=spacing)
        self._margin = margin
        if not snug:
            self._column.addStretch(1)
        self.setLayout(self._column)
        self._shown: list[tuple[object, QWidget]] = []

    def describe(self, recipes: Sequence[Recipe]) -> None:
        self._column.setContentsMargins(*[self._margin if recipes else 0] * 4)
        spare, self._shown = self._shown, []
        focused = QApplication.focusWidget()
        stops = list(tab_stops(self)) if focused and self.isAncestorOf(focused) else []
        for recipe in recipes:
            key = (recipe.func, recipe.args, recipe.keywords)
            same = next((entry for entry in spare if entry[0] == key), None)
            if same:
                spare.remove(same)
            self._shown.append(same or (key, recipe()))
        for _, widget in spare:
            self._column.removeWidget(widget)
            widget.hide()
            widget.deleteLater()
        for index, (_, widget) in enumerate(self._shown):
            if self._column.indexOf(widget) != index:
                self._column.insertWidget(index, widget)
                widget.show()
        if focused in stops and focused not in (now := list(tab_stops(self))) and now:
            now[min(stops.index(focused), len(now) - 1)].setFocus()
