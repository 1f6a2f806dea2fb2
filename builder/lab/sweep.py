"""A sweep: one batch for each combination of some settings' values, all on the same seeds."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Any, NamedTuple

from builder.document import Design, json_text
from builder.document.errors import Fault
from builder.engine.words import counted, listed
from builder.errors import UsageError
from builder.games import compile_design
from builder.games.settings import setting_in
from builder.lab.feelings import CANNOT_TELL, FEELING, about_figure, out_of_100, target_figures
from builder.lab.metrics import count_of_length
from builder.lab.pace import pace_of
from builder.lab.results import Results, results_of
from builder.lab.study import Plan, Study, Watch, complete, unwatched
from builder.lab.varying import is_setting, label_of, with_values
from builder.lab.workers import Workers

MOST_ROWS = 200
_USUAL_FIGURES = ("comebacks", "lead_changes", "skill")


class SweepRow(NamedTuple):
    settings: Mapping[str, Any]
    results: Results

    def cell(self, name: str) -> str:
        figure = self.results.figures.get(name)
        if figure is None or (name.startswith(FEELING) and figure == CANNOT_TELL):
            return "–"
        return (
            out_of_100(figure) if name.startswith(FEELING) else about_figure(name).described(figure)
        )


@dataclass(frozen=True)
class Sweep:
    varied: Mapping[str, Sequence[Any]]
    rows: tuple[SweepRow, ...]
    """The last setting varies fastest."""
    labels: Mapping[str, str]
    """Of what is varied."""

    @property
    def figures(self) -> list[str]:
        return list({name: 0 for row in self.rows for name in row.results.figures})

    @property
    def caveats(self) -> list[str]:
        unused = [
            f"No block on the canvas uses the setting '{key}', so it changes nothing."
            for key in self.varied
            if is_setting(key)
            and not any(key in row.results.compiled.settings for row in self.rows)
        ]
        rows_with: defaultdict[str, list[SweepRow]] = defaultdict(list)
        for row in self.rows:
            for text in dict.fromkeys(row.results.caveats):
                rows_with[text].append(row)
        return unused + [self._where(rows) + text for text, rows in rows_with.items()]

    def in_words(self, key: str, value: Any) -> str:
        compiled = self.rows[0].results.compiled
        return setting_in(compiled, key).in_words(value) if is_setting(key) else value_text(value)

    def labelled(self, values: Mapping[str, Any]) -> str:
        return ", ".join(f"{self.labels[k]}: {self.in_words(k, v)}" for k, v in values.items())

    def worth_showing(self, design: Design) -> list[str]:
        """The targets, length and fairness; then the usual figures, with those that move first."""
        length = count_of_length(self.rows[0].results.compiled.rules)
        others = sorted((*_USUAL_FIGURES, length), key=lambda name: not self.moves(name))
        names = (*target_figures(design), "minutes", "seat_gap", "table_wins", *others)
        return [name for name in names if name in self.figures]

    def moves(self, name: str) -> bool:
        """Whether the intervals of this figure lie apart in some two rows."""
        known = [each for row in self.rows if (each := row.results.figures.get(name))]
        return bool(known) and max(each.low for each in known) > min(each.high for each in known)

    def _where(self, rows: Sequence[SweepRow]) -> str:
        """Empty for all of them."""
        if len(rows) == len(self.rows):
            return ""
        for key in self.varied:
            values = dict.fromkeys(value_text(row.settings[key]) for row in rows)
            if len(rows) == sum(value_text(row.settings[key]) in values for row in self.rows):
                return f"With {key} at {listed(values, 'or')}: "
        first = ", ".join(f"{key} at {value_text(v)}" for key, v in rows[0].settings.items())
        others = f", and in {counted(len(rows) - 1, 'other row')}" if rows[1:] else ""
        return f"With {first}{others}: "

    def to_json(self) -> dict[str, Any]:
        rows = [{"settings": dict(row.settings), **row.results.to_json()} for row in self.rows]
        return {
            "varied": dict(self.varied),
            "stand_in": any(row.results.compiled.stand_in for row in self.rows),
            "warnings": self.caveats,
            "rows": rows,
        }


def values_in(text: str) -> list[Any]:
    """Values with commas between them. Each is JSON, else text."""
    try:
        return list(json_text.parse(f"[{text}]"))
    except Fault:
        pieces = [piece.strip() for piece in text.split(",")]
        if len(pieces) == 1:
            return pieces
        return [value for piece in pieces for value in values_in(piece)]


def value_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def sweep(
    design: Design,
    varied: Mapping[str, Sequence[Any]],
    plan: Plan,
    workers: Workers | None = None,
    watch: Watch = unwatched,
) -> Sweep:
    for key, values in varied.items():
        if not values:
            raise UsageError(f"Give '{key}' some values to try, with commas between them.")
    if (rows := prod(map(len, varied.values()))) > MOST_ROWS:
        raise UsageError(f"That is {rows:,} combinations, and a sweep takes {MOST_ROWS} at most.")
    combinations = [dict(zip(varied, each, strict=True)) for each in product(*varied.values())]
    versions = [compile_design(with_values(design, each)) for each in combinations]
    studies = [Study(compiled.rules, plan) for compiled in versions]
    complete(studies, workers or Workers(), watch)
    pace = pace_of(design, workers, watch)
    results = (results_of(*each, pace=pace) for each in zip(versions, studies, strict=True))
    played = map(SweepRow, combinations, results)
    return Sweep(varied, tuple(played), {key: label_of(key, design, versions[0]) for key in varied})
