"""A class at a glance: how far each table has got, and the two versions' ratings."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from builder.lab.people_compared import TABLES_COUNT
from builder.room.room import Room
from builder.ui.figure_grid import FigureGrid, GridLine
from builder.ui.widgets import Label, Stretched, column


class Overview(QWidget):
    def __init__(self, watch: Callable[[int], None]) -> None:
        super().__init__()
        self.tables, self.gaps = FigureGrid("The tables"), FigureGrid("The two versions")
        self.tables.activated.connect(lambda index: watch(index.row() + 1))
        self._about_gaps = Label(role="muted", wrap=True)
        self._shown: object = None
        hint = Label("Double-click a table to watch it, or to see to its people.", "muted")
        tables, gaps = Stretched(self.tables, 3), Stretched(self.gaps, 2)
        self.setLayout(column(hint, tables, self._about_gaps, gaps, margin=12))

    def follow(self, room: Room) -> None:
        letters = dict(
            zip(room.versions, ("A: ", "B: ") if room.versions[1:] else ("",), strict=True)
        )
        lines = [
            GridLine(
                (
                    str(table.number),
                    letters[table.hosted] + table.hosted.code,
                    table.progress,
                    ", ".join(each.name + " (away)" * each.is_away for each in table.guests),
                )
            )
            for table in room.tables
        ]
        records = list(room.records.values())
        if (shown := (lines, records, room.versions)) == self._shown:
            return
        self._shown, gaps = shown, room.comparison()
        self.tables.show_lines(("Table", "Version", "How far", "People"), lines)
        self._about_gaps.setVisible(bool(room.versions[1:]))
        self._about_gaps.setText(
            f"People's ratings, from 1 to 5. {TABLES_COUNT}"
            if gaps
            else "The two versions are compared here as ratings come in. Phones are not told "
            "which they have."
        )
        self.gaps.setVisible(bool(gaps))
        cells = [GridLine(gap.cells, marked=gap.clear) for gap in gaps]
        self.gaps.show_lines(("", "A", "B", "B less A"), cells)
