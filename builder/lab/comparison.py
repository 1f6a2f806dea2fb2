"""A comparison of two versions on the same seeds, and which differences are more than luck."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from builder.document import Design
from builder.engine.rules import Rules
from builder.engine.words import counted
from builder.games import compile_design
from builder.lab import estimates
from builder.lab.estimates import Estimate, Key
from builder.lab.feelings import (
    FEELING,
    about_figure,
    as_metric,
    levels_of,
    measurable_feelings,
    with_feelings,
)
from builder.lab.metrics import Figures, Metric, figures_of, is_of_one_variant, metric, unfair_gaps
from builder.lab.results import Results, bot_matches, results_of
from builder.lab.study import Plan, Study, Watch, complete, unwatched
from builder.lab.workers import Workers

NO_CLEAR_CHANGE = "no clear change"
CAUTION = (
    "Among so many figures, an interval may leave out zero by luck, so a change is called only if "
    "it stands out among them all. More matches narrow the intervals."
)
_FEWEST_GROUPS = 5
_WORTH_SAYING = 0.05

FigureSource = Callable[[Figures], Figures]


class Change(NamedTuple):
    a: float
    b: float
    difference: Estimate
    luck: float
    """The chance of so large a difference if nothing had changed."""
    arrow: int = 0
    """+1 or −1 if it stands out among all that were compared with it, else 0."""

    @property
    def clear(self) -> bool:
        """Taken alone. Among twenty metrics that did not change, one usually is."""
        return self.luck < estimates.RISK

    @property
    def is_large(self) -> bool:
        """With the same deals, a change can be certain and still too small to notice."""
        size = abs(self.difference.value)
        return bool(self.arrow) and size >= _WORTH_SAYING * max(abs(self.a), abs(self.b))

    @property
    def word(self) -> str:
        return {1: "▲ up", -1: "▼ down", 0: NO_CLEAR_CHANGE}[self.arrow]

    def described(self, about: Metric) -> str:
        size = about.difference(self.difference)
        return size if self.arrow else f"{size}, {NO_CLEAR_CHANGE}"

    def to_json(self) -> dict[str, Any]:
        value, low, high = self.difference
        return {
            "a": self.a,
            "b": self.b,
            "difference": value,
            "low": low,
            "high": high,
            "clear": self.clear,
            "arrow": {1: "up", -1: "down", 0: None}[self.arrow],
        }


class Spread(NamedTuple):
    """A study's figures, and what they would be without each group of its matches."""

    whole: Figures
    left_out: Sequence[Figures]

    @classmethod
    def of(cls, study: Study) -> "Spread":
        rules, total = study.rules, study.total
        rests = [figures_of(rules, total.without(group)) for group in study.groups]
        return cls(figures_of(rules, total), rests)

    def seen_as(self, reading: FigureSource) -> "Spread":
        return Spread(reading(self.whole), [reading(rest) for rest in self.left_out])


def changes_between(a: Spread, b: Spread, reading: FigureSource = dict) -> dict[str, Change]:
    """For each figure that both have. The same group leaves both sides at once, so luck that
    they share through their deals cancels out."""
    a, b = a.seen_as(reading), b.seen_as(reading)
    return with_arrows({name: _change(name, a, b) for name in a.whole if name in b.whole})


def with_arrows(changes: Mapping[Key, Change]) -> dict[Key, Change]:
    standing = estimates.survivors({key: change.luck for key, change in changes.items()})
    return {
        key: change._replace(arrow=(1 if change.b > change.a else -1) if key in standing else 0)
        for key, change in changes.items()
    }


def _change(name: str, a: Spread, b: Spread) -> Change:
    before, after = a.whole[name], b.whole[name]
    difference = after.value - before.value
    rests = [
        second[name].value - first[name].value
        for first, second in zip(a.left_out, b.left_out, strict=True)
        if name in first and name in second
    ]
    never_or_always = before.value in (before.low, before.high) and not any((difference, *rests))
    if never_or_always or len(rests) < max(_FEWEST_GROUPS, len(a.left_out)):
        # No scatter to judge by: the bounds are as wide as both intervals, and hold zero.
        low, high = min(0, after.low - before.high), max(0, after.high - before.low)
        return Change(before.value, after.value, Estimate(difference, low, high), 1.0)
    return Change(before.value, after.value, *estimates.jackknife(difference, rests))


@dataclass(frozen=True)
class Comparison:
    a: Results
    b: Results
    metrics: Mapping[str, Change]
    feelings: Mapping[str, Change]
    targets: tuple[str, ...]
    """The feelings that the second version aims for, of those that bots can judge."""

    @classmethod
    def of(
        cls, a: Results, before: Spread, b: Results, after: Spread, design: Design
    ) -> "Comparison":
        """`design` is the second version."""
        felt = changes_between(before, after, levels_of)
        return cls(a, b, changes_between(before, after), felt, measurable_feelings(design))

    @property
    def changes(self) -> dict[str, Change]:
        return with_feelings(self.metrics, self.feelings)

    def rows(self) -> list[tuple[Metric, Change]]:
        """The target feelings come first, and then what changed."""
        changes, targets = self.changes, {FEELING + feeling for feeling in self.targets}
        names = sorted(changes, key=lambda name: (name not in targets, not changes[name].arrow))
        return [(about_figure(name), changes[name]) for name in names]

    @property
    def headlines(self) -> dict[str, Change]:
        """The large changes, less those that only repeat or break down another."""
        return {
            name: change
            for name, change in self.metrics.items()
            if change.is_large and not (name.startswith("minutes_") or is_of_one_variant(name))
        }

    @property
    def summary(self) -> str:
        return " ".join(filter(None, (self._what_moved(), self._how_it_feels(), self._fairness())))

    def _what_moved(self) -> str:
        moved = [
            f"{metric(name).label.lower()} {'rose' if change.arrow > 0 else 'fell'} from "
            f"{metric(name).amount(change.a)} to {metric(name).amount(change.b)}"
            for name, change in self.headlines.items()
        ]
        if rest := sum(bool(change.arrow) for change in self.metrics.values()) - len(moved):
            moved.append(f"{counted(rest, 'lesser figure')} moved")
        return f"In {bot_matches(self.b.games)} of each: {'; '.join(moved) or NO_CLEAR_CHANGE}."

    def _how_it_feels(self) -> str:
        """A target feeling is answered for even if it did not move."""
        moved = (
            feeling
            for feeling, change in self.feelings.items()
            if change.arrow and abs(change.difference.value) >= _WORTH_SAYING
        )
        felt = [
            f"{feeling} {self.feelings[feeling].described(as_metric(feeling))}"
            for feeling in dict.fromkeys((*self.targets, *moved))
        ]
        return f"Feeling indicators, of 100: {'; '.join(felt)}." if felt else ""

    def _fairness(self) -> str:
        figures = self.b.metrics
        if "seat_gap" not in figures:
            return ""
        unfair = unfair_gaps(figures)
        gaps = " and ".join(
            f"the {metric(name).label.lower()} is now {metric(name).described(figures[name])}"
            for name in unfair or ["seat_gap"]
        )
        return f"{'One' if unfair else 'No'} side is clearly ahead: {gaps}."

    def to_json(self) -> dict[str, Any]:
        return {
            "games": self.b.games,
            "seed": self.b.plan.seed,
            "stand_in": self.a.compiled.stand_in or self.b.compiled.stand_in,
            "warnings": list(dict.fromkeys(self.a.caveats + self.b.caveats)),
            "summary": self.summary,
            "metrics": {name: change.to_json() for name, change in self.metrics.items()},
            "feelings": {name: change.to_json() for name, change in self.feelings.items()},
        }


def compare(
    a: Design,
    b: Design,
    plan: Plan,
    workers: Workers | None = None,
    watch: Watch = unwatched,
    known: Sequence[Study] = (),
) -> Comparison:
    """Batches of this plan that are already `known` are not played again."""
    studies = list(known)

    def study_of(rules: Rules) -> Study:
        if all(study.rules != rules for study in studies):
            studies.append(Study(rules, plan))
        return next(study for study in studies if study.rules == rules)

    first, second = compile_design(a), compile_design(b)
    before, after = study_of(first.rules), study_of(second.rules)
    complete(studies[len(known) :], workers or Workers(), watch)
    return Comparison.of(
        results_of(first, before), Spread.of(before), results_of(second, after), Spread.of(after), b
    )
