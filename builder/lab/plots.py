"""The lab's charts, as plain data. `builder.art.charts` draws them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from builder.engine.boards import Cell, Plan
from builder.engine.words import sentences
from builder.lab.board_maps import FEWEST_GAMES
from builder.lab.estimates import Estimate, wilson
from builder.lab.feelings import about_figure
from builder.lab.ladder import STEPS
from builder.lab.metrics import OUT_OF_100, as_share, by_variant, metric, variant_of
from builder.lab.results import Results, bot_matches
from builder.lab.shares import Share
from builder.lab.sweep import Sweep
from builder.tables import spec_of
from builder.tables.measures import PERCENT

_MOST_BARS = 14
_BAR_MINUTES = (0.25, 0.5, 1, 2, 5, 10, 20, 30, 60, 120, 600)
_WHISKERS = "Whiskers are 95% intervals."


class Chart(NamedTuple):
    title: str
    caption: str
    categories: tuple[str, ...]
    series: Mapping[str, tuple[Estimate | None, ...]]
    """By name, a point for each category. One series needs no name."""
    unit: str = PERCENT
    across: str = ""
    """What the categories are."""
    joined: bool = False
    """Lines through the points, in place of bars."""
    reference: float | None = None
    source: str = ""
    """Whose figures they are, for a picture that leaves the lab."""
    plan: Plan | None = None
    """With one, the categories are cells, and are shaded on that board."""

    @property
    def by_cell(self) -> dict[Cell, tuple[float, float, float]]:
        points = zip(self.categories, *self.series.values(), strict=True)
        return {cell: point for cell, point in points if point}


def charts_of(results: Results) -> dict[str, Chart]:
    charts = {**dict(_maps(results)), "length": _lengths(results)}
    if results.by_seat:
        kind = results.by_seat[0].label.split()[0].lower()
        charts["seats"] = _wins(f"Wins by {kind}", results.by_seat)
        charts["turn-order"] = _wins(
            f"Wins from the {results.in_order[0].label.lower()}", results.in_order
        )
    ladder = {label: name for name, label in STEPS.items()}
    caption = "Each bot thinks more than the last. 0% is no better than chance; 100% always wins."
    charts["skill"] = _bars("What each step up in skill is worth", caption, results, ladder)
    measures = spec_of(results.compiled.rules).measures
    for name, own in measures.charts.items():
        bars = {metric(each).label: each for each in own.metrics}
        charts[name] = _bars(own.title, own.caption, results, bars)
    for name, family in measures.by_variant.items():
        bars = {variant_of(each): each for each in by_variant(name, results.metrics)}
        charts[name] = _bars(family.chart_title, family.chart_caption, results, bars)
    source = _source(results)
    return {name: each._replace(source=source) for name, each in charts.items() if each.categories}


def _maps(results: Results) -> Iterator[tuple[str, Chart]]:
    rules = results.compiled.rules
    measures = spec_of(rules).measures
    for name, about in ((name, measures.maps[name]) for name in results.maps):
        cells, caption = results.maps[name], ""
        if about.names_best:
            best = max(cells, key=lambda cell: cells[cell].low)
            caption = (
                f"Allowing for luck, the best so far is {best}: {as_share(cells[best])}. A cell "
                f"is blank if fewer than {FEWEST_GAMES} games began there."
            )
        if measures.kinds:
            highest = sorted(cells, key=cells.__getitem__, reverse=True)[:_MOST_BARS]
            caption = sentences(_WHISKERS, "These are the highest." * (len(highest) < len(cells)))
            cells = {kind: share for kind, share in cells.items() if kind in highest}
        points, plan = tuple(map(_scaled, cells.values())), measures.plan and measures.plan(rules)
        caption = sentences(about.caption, caption)
        yield name, Chart(about.title, caption, tuple(cells), {"": points}, plan=plan or None)


def _source(results: Results, each: str = "") -> str:
    return " ".join((f"From {bot_matches(results.games)}{each}.", *results.caveats))


def _scaled(estimate: Estimate, unit: str = PERCENT) -> Estimate:
    return (
        estimate.through(lambda value: value * 100) if unit in (PERCENT, OUT_OF_100) else estimate
    )


def _bars(title: str, caption: str, results: Results, names: Mapping[str, str]) -> Chart:
    shown = {label: name for label, name in names.items() if name in results.metrics}
    unit = next((metric(name).unit for name in shown.values()), "")
    points = tuple(_scaled(results.metrics[name], unit) for name in shown.values())
    return Chart(title, f"{caption} {_WHISKERS}", tuple(shown), {"": points}, unit)


def _wins(title: str, shares: tuple[Share, ...]) -> Chart:
    labels, points = tuple(s.label for s in shares), tuple(_scaled(s.wins) for s in shares)
    even = sum(point.value for point in points) / len(points)
    caption = f"The dashed line is an even share. {_WHISKERS}"
    return Chart(title, caption, labels, {"": points}, reference=even)


def _lengths(results: Results) -> Chart:
    span = max(results.lengths) - min(results.lengths)
    width = next((w for w in _BAR_MINUTES if span / w < _MOST_BARS), int(span) // _MOST_BARS + 1)
    counts: Counter[int] = Counter()
    for minutes, matches in results.lengths.items():
        counts[int(minutes // width)] += matches
    bars = range(min(counts), max(counts) + 1)
    points = tuple(_scaled(wilson(counts[bar] / results.games, results.games)) for bar in bars)
    caption = f"The share of matches, by their estimated time at a real table. {_WHISKERS}"
    across = "minutes" if width == 1 else f"minutes, in steps of {width}"
    starts = tuple(f"{bar * width:g}" for bar in bars)
    return Chart("How long a match takes", caption, starts, {"": points}, across=across)


def sweep_chart(sweep: Sweep, name: str) -> Chart:
    """The first setting runs across, with a line for each value of the others."""
    about, (across, *others) = about_figure(name), sweep.varied
    label = sweep.labels[across]
    lines = [
        sweep.labelled(dict(zip(others, each, strict=True)))
        for each in product(*(sweep.varied[key] for key in others))
    ]
    figures = [row.results.figures.get(name) for row in sweep.rows]
    points = [_scaled(figure, about.unit) if figure else None for figure in figures]
    return Chart(
        f"{about.label}, by {label[0].lower()}{label[1:]}",
        f"{about.definition} {_WHISKERS}",
        tuple(sweep.in_words(across, value) for value in sweep.varied[across]),
        {line: tuple(points[at :: len(lines)]) for at, line in enumerate(lines)},
        about.unit,
        label,
        joined=True,
        source=_source(sweep.rows[0].results, " for each point"),
    )
