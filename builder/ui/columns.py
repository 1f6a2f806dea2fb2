"""Side-by-side panes that keep their widths between runs, and that Tab walks in reading order."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QSplitter, QWidget

from builder.ui.preferences import Preferences


class Columns(QSplitter):
    def __init__(
        self, preferences: Preferences, key: str, panes: Sequence[tuple[QWidget, int]]
    ) -> None:
        """Each pane comes with its first width. The widest takes any room to spare."""
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self._preferences = preferences
        self._key = key
        widths = [width for _, width in panes]
        for index, (pane, width) in enumerate(panes):
            self.addWidget(pane)
            self.setStretchFactor(index, width == max(widths))
        self.setSizes(widths)
        self.restoreState(preferences.recall(key, QByteArray()))
        self.splitterMoved.connect(self._remember)

    def _remember(self) -> None:
        self._preferences.remember(self._key, self.saveState())

    def focusNextPrevChild(self, forward: bool) -> bool:  # noqa: N802
        """Qt's own order is that of creation, which edits soon scramble."""
        for first, second in pairwise(tab_stops(self)):
            QWidget.setTabOrder(first, second)
        return super().focusNextPrevChild(forward)


def tab_stops(widget: QWidget) -> Iterator[QWidget]:
    """The controls inside a widget, in reading order."""
    for child in _in_reading_order(widget):
        if child.isWindow() or not child.isEnabled():
            continue
        if child.focusPolicy() & Qt.FocusPolicy.TabFocus and child.focusProxy() is None:
            yield child
        else:
            yield from tab_stops(child)


def _in_reading_order(widget: QWidget) -> list[QWidget]:
    """By place, not by layout: PySide loses track of widgets reached through layout items."""
    if (layout := widget.layout()) is not None:
        layout.activate()
    shown = (c for c in widget.children() if isinstance(c, QWidget) and c.isVisibleTo(widget))
    lines: list[list[QWidget]] = []
    for child in sorted(shown, key=QWidget.y):
        if lines and child.y() < lines[-1][0].geometry().center().y():
            lines[-1].append(child)
        else:
            lines.append([child])
    return [child for line in lines for child in sorted(line, key=QWidget.x)]
