"""A sweep: one batch for each combination of some settings' values, all on the same seeds."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Any, NamedTuple

from builder.blocks import Setting
from builder.document import Design, json_text
from builder.document.errors import Fault
from builder.errors import UsageError
from builder.games import compile_design
from builder.games.changes import Changes
from builder.lab.results import Results, results_of
from builder.lab.study import Plan, Study, Watch, complete, unwatched
from builder.lab.workers import Workers

MOST_ROWS = 200


class SweepRow(NamedTuple):
    settings: Mapping[str, Any]
    results: Results


@dataclass(frozen=True)
class Sweep:
    varied: Mapping[str, Sequence[Any]]
    rows: tuple[SweepRow, ...]
    """The last setting varies fastest."""

    @property
    def figures(self) -> list[str]:
        return list({name: 0 for row in self.rows for name in row.results.figures})

    @property
    def caveats(self) -> list[str]:
        unused = [
            f"No block on the canvas uses the setting '{key}', so it changes nothing."
            for key in self.varied
            if not any(key in row.results.compiled.settings for row in self.rows)
        ]
        return unused + list({text: 0 for row in self.rows for text in row.results.caveats})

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


def values_worth_trying(setting: Setting, now: Any) -> list[Any]:
    match setting.kind:
        case "number" if setting.high - setting.low < 6:
            return list(range(setting.low, setting.high + 1))
        case "number":
            usual = now or min(setting.high, max(setting.low, 4))
            near = {now, *(round(usual * factor) for factor in (0.5, 0.75, 1, 1.5, 2))}
            return sorted({min(max(each, setting.low), setting.high) for each in near})
        case "word":
            lengths = range(max(setting.low, 2), min(setting.high, len(now) + 2) + 1)
            return [(now + "X" * length)[:length] for length in lengths]
        case "switch":
            return [False, True]
        case _:
            return list(setting.choices)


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
    versions = [compile_design(Changes(settings=each).applied_to(design)) for each in combinations]
    studies = [Study(compiled.rules, plan) for compiled in versions]
    complete(studies, workers or Workers(), watch)
    return Sweep(varied, tuple(map(SweepRow, combinations, map(results_of, versions, studies))))
