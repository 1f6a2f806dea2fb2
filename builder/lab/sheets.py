"""Figures as CSV, in the form that spreadsheets open rightly."""

import csv
import io
from collections.abc import Iterable, Sequence

from builder.lab.comparison import Comparison
from builder.lab.results import Results
from builder.lab.sweep import Sweep, value_text

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    # Excel needs the byte order mark for anything but ASCII, and scripts trip over it.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")


def _cell(value: object) -> object:
    """Text stays text: a spreadsheet would run what starts like a formula."""
    if isinstance(value, str) and value.startswith(_FORMULA_STARTS):
        return f"'{value}"
    return round(value, 6) if isinstance(value, float) else value


def results_csv(results: Results) -> bytes:
    rows = [(name, *estimate) for name, estimate in results.figures.items()]
    return as_csv([("metric", "value", "low", "high"), *rows])


def comparison_csv(comparison: Comparison) -> bytes:
    rows = [{"metric": name, **change.to_json()} for name, change in comparison.changes.items()]
    return as_csv([list(rows[0]), *(list(row.values()) for row in rows)])


def sweep_csv(sweep: Sweep) -> bytes:
    names = sweep.figures
    columns = [f"{name}{end}" for name in names for end in ("", "_low", "_high")]
    rows = [
        [
            *(value if type(value) is int else value_text(value) for value in settings.values()),
            results.games,
            *(cell for name in names for cell in results.figures.get(name, ("", "", ""))),
        ]
        for settings, results in sweep.rows
    ]
    return as_csv([[*sweep.varied, "games", *columns], *rows])
