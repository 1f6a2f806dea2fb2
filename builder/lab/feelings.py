"""An indicator for each feeling, from the bots' figures. It is a hint, never a person's feeling."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from math import prod
from statistics import fmean
from typing import NamedTuple, TypeVar

from builder.catalog import FEELINGS
from builder.document import Design
from builder.lab.estimates import Estimate
from builder.lab.metrics import OUT_OF_100, Figures, Metric, metric
from builder.lab.verdicts import Outcome
from builder.paths import RESOURCES

_Value = TypeVar("_Value")

FEELING = "feeling: "
"""Starts an indicator's name where it stands among the metrics."""
_NO_BREAK = "\u00a0"
LANDMARKS = RESOURCES / "landmarks.json"
TARGET = 0.5
"""A chosen feeling is on target from here up."""


class Ramp(NamedTuple):
    """Scores a metric from 0 at `none` to 1 at `full`. One that does not arise scores 0."""

    metric: str
    none: float
    full: float

    def score(self, figures: Figures) -> Estimate:
        figure = figures.get(self.metric, Estimate(self.none, self.none, self.none))
        return figure.through(lambda v: min(1, max(0, (v - self.none) / (self.full - self.none))))

    def __str__(self) -> str:
        about = metric(self.metric)
        ends = f"{about.number(self.none)} → {about.amount(self.full)}".replace(".0", "")
        return f"{about.label.lower()} ({ends.replace(' ', _NO_BREAK)})"


AGENCY = (Ramp("skill", 0.1, 0.4), Ramp("choices", 1, 2))
"""Whether play matters at all. It keeps a coin flip from scoring as tense or clever."""


@dataclass(frozen=True)
class Indicator:
    ramps: tuple[Ramp, ...]
    gates: tuple[Ramp, ...] = ()

    def level(self, figures: Figures) -> Estimate:
        """Its bounds take every metric at its own bound at once, so they are on the wide side."""
        means = map(fmean, zip(*(ramp.score(figures) for ramp in self.ramps), strict=True))
        gates = [gate.score(figures) for gate in self.gates]
        return Estimate(*map(prod, zip(means, *gates, strict=True)))

    @property
    def formula(self) -> str:
        ramps = " and ".join(map(str, self.ramps))
        text = f"The mean of {ramps}" if len(self.ramps) > 1 else ramps.capitalize()
        return text + "".join(f", times {gate}" for gate in self.gates) + "."


INDICATORS = {
    "excited": Indicator((Ramp("idle_seconds", 10, 3), Ramp("settled", 0.3, 0.9)), AGENCY[1:]),
    "clever": Indicator((Ramp("skill", 0.3, 1), Ramp("choices", 2, 12)), AGENCY),
    "tense": Indicator((Ramp("settled", 0.3, 0.9), Ramp("comebacks", 0, 0.4)), AGENCY),
    "together": Indicator((Ramp("partner_effect", 0, 1),), AGENCY[1:]),
    "sneaky": Indicator((Ramp("secrets", 0, 1),), AGENCY[1:]),
    "lucky": Indicator((Ramp("skill", 1, 0), Ramp("upsets", 0, 0.6))),
    "in charge": Indicator((Ramp("skill", 0.3, 1), Ramp("upsets", 0.6, 0)), AGENCY),
    "surprised": Indicator((Ramp("upsets", 0, 0.6), Ramp("lead_changes", 0, 4))),
    "thoughtful": Indicator((Ramp("choices", 1, 6), Ramp("idle_seconds", 3, 10)), AGENCY),
    "fast": Indicator((Ramp("idle_seconds", 12, 3), Ramp("minutes_median", 40, 5))),
    "careful": Indicator((Ramp("setbacks", 0, 1),), AGENCY),
    "daring": Indicator((Ramp("gambles", 0, 0.6),), AGENCY[1:]),
}
ONLY_PEOPLE = {
    "silly": "Only people can judge this: bots do not laugh.",
    "unfair-in-a-fun-way": "Only people can judge this: bots can find unfairness, but not the fun.",
    "friendly": "Only people can judge this: bots have no manners to measure.",
}


def as_metric(feeling: str) -> Metric:
    """So that an indicator can be written as the metrics are."""
    label = f"Feels {FEELINGS[feeling].name}"
    return Metric(label, "Feelings", OUT_OF_100, INDICATORS[feeling].formula)


def with_feelings(metrics: Mapping[str, _Value], felt: Mapping[str, _Value]) -> dict[str, _Value]:
    return {**metrics, **{FEELING + feeling: value for feeling, value in felt.items()}}


def about_figure(name: str) -> Metric:
    """For any name that `with_feelings` gives."""
    return as_metric(name.removeprefix(FEELING)) if name.startswith(FEELING) else metric(name)


def measurable_feelings(design: Design) -> tuple[str, ...]:
    return tuple(feeling for feeling in design.feelings if feeling in INDICATORS)


def target_figures(design: Design) -> list[str]:
    return [FEELING + feeling for feeling in measurable_feelings(design)]


def levels_of(figures: Figures) -> dict[str, Estimate]:
    return {feeling: indicator.level(figures) for feeling, indicator in INDICATORS.items()}


def word_for(level: float) -> str:
    return "low" if level < TARGET * 0.6 else "some" if level < TARGET else "high"


def outcome_of(level: Estimate) -> Outcome:
    return "met" if level.low >= TARGET else "missed" if level.high < TARGET else "open"


def out_of_100(level: Estimate) -> str:
    return f"{level.value * 100:.0f} ({level.low * 100:.0f} to {level.high * 100:.0f})"


@cache
def landmarks() -> dict[str, dict[str, float]]:
    """By feeling, the level of each bundled game, as scripts/landmarks.py measured it."""
    levels: dict[str, dict[str, float]] = json.loads(LANDMARKS.read_text("utf-8"))["levels"]
    return levels
