"""Figures as CSV, in the form that spreadsheets open rightly."""

from collections.abc import Mapping, Sequence

from builder.document.spreadsheet import as_csv
from builder.lab.comparison import Comparison
from builder.lab.house_rules import unforeseen, unforeseen_notice
from builder.lab.results import Results, stand_in_notice
from builder.lab.sweep import Sweep, value_text


def _labelled(rows: Sequence[Sequence[object]], batches: Mapping[str, Results]) -> bytes:
    """A stand-in's sheet has one more column, and so has one with rules that bots cannot foresee.
    They come last, so that every other cell stays put.

    Each key of `batches` goes before its notice.
    """
    designs = {lead: each.compiled for lead, each in batches.items()}
    columns = {
        "stand_in": [lead + stand_in_notice(c) for lead, c in designs.items() if c.stand_in],
        "unforeseen": [lead + unforeseen_notice(c) for lead, c in designs.items() if unforeseen(c)],
    }
    notices = {heading: " ".join(texts) for heading, texts in columns.items() if texts}
    return as_csv([(*rows[0], *notices), *((*row, *notices.values()) for row in rows[1:])])


def results_csv(results: Results) -> bytes:
    rows = [(name, *estimate) for name, estimate in results.figures.items()]
    return _labelled([("metric", "value", "low", "high"), *rows], {"": results})


def comparison_csv(comparison: Comparison) -> bytes:
    rows = [{"metric": name, **change.to_json()} for name, change in comparison.changes.items()]
    sides = {"A: ": comparison.a, "B: ": comparison.b}
    return _labelled([list(rows[0]), *(list(row.values()) for row in rows)], sides)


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
    return _labelled([[*sweep.varied, "games", *columns], *rows], {"": sweep.rows[0].results})
