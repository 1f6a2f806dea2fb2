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
from builder.engine.words import listed
from builder.lab.estimates import Estimate
from builder.lab.metrics import OUT_OF_100, Figures, Metric, metric
from builder.lab.verdicts import Outcome
from builder.paths import RESOURCES
from builder.tables.measures import PERCENT

_Value = TypeVar("_Value")

FEELING = "feeling: "
"""Starts an indicator's name where it stands among the metrics."""
_NO_BREAK = "\u00a0"
LANDMARKS = RESOURCES / "landmarks.json"
TARGET = 0.5
"""A chosen feeling is on target from here up."""
CANNOT_TELL = Estimate(0, 0, 1)
"""The level of a feeling none of whose metrics arises in the game."""
_AS_GOOD_AS_FULL = 0.9


class Ramp(NamedTuple):
    """Scores a metric from `least` at `none` to 1 at `full`."""

    metric: str
    none: float
    full: float
    weight: int = 1
    least: float = 0
    is_needed: bool = False
    """If so, it scores 0 where its metric does not arise. Any other is then left out."""

    def applies_to(self, figures: Figures) -> bool:
        return self.is_needed or self.metric in figures

    def score(self, figures: Figures) -> Estimate:
        def scored(value: float) -> float:
            share = min(1, max(0, (value - self.none) / (self.full - self.none)))
            return self.least + (1 - self.least) * share

        return figures.get(self.metric, Estimate(self.none, self.none, self.none)).through(scored)

    def __str__(self) -> str:
        about = metric(self.metric)
        unit = about.unit if about.unit == PERCENT else f" {about.unit}".rstrip()
        ends = f"{about.number(self.none)} → {about.number(self.full)}{unit}".replace(".0", "")
        extras = f", never under {self.least * 100:.0f}" * bool(self.least)
        extras += f", counted {self.weight} times" * (self.weight > 1)
        return f"{about.label.lower()} ({ends.replace(' ', _NO_BREAK)}{extras})"


CHOICE = Ramp("choices", 1, 1.5)
AGENCY = (Ramp("sense", 0.05, 0.3), CHOICE)
"""Whether play matters at all. It keeps a coin flip from scoring as tense or clever."""
TIME_TO_THINK = Ramp("hurried", 1, 0, least=0.3)
STILL_OPEN = Ramp("draws", 0.9, 0.3, least=0.3)


@dataclass(frozen=True)
class Indicator:
    meaning: str
    ramps: tuple[Ramp, ...]
    gates: tuple[Ramp, ...] = ()

    def level(self, figures: Figures) -> Estimate:
        """Its bounds take every metric at its own bound at once, so they are on the wide side."""
        ramps = [ramp for ramp in self.ramps if ramp.applies_to(figures)]
        if not ramps:
            return CANNOT_TELL
        scores, weights = (ramp.score(figures) for ramp in ramps), [ramp.weight for ramp in ramps]
        means = (fmean(each, weights) for each in zip(*scores, strict=True))
        gates = [gate.score(figures) for gate in self.gates if gate.applies_to(figures)]
        return Estimate(*map(prod, zip(means, *gates, strict=True)))

    def weakest(self, figures: Figures) -> Ramp | None:
        """The part that holds it back most."""

        def at_best(ramp: Ramp) -> float:
            return self.level({**figures, ramp.metric: Estimate(*[ramp.full] * 3)}).value

        # A gate that is shut hides what every other part would bring, so it comes first.
        parts = [ramp for ramp in (*self.gates, *self.ramps) if ramp.applies_to(figures)]
        lacking = [ramp for ramp in parts if ramp.score(figures).value < _AS_GOOD_AS_FULL]
        return max(lacking, key=lambda r: (at_best(r), -r.score(figures).value), default=None)

    @property
    def formula(self) -> str:
        ramps = listed(map(str, self.ramps))
        text = f"The mean of {ramps}" if len(self.ramps) > 1 else ramps.capitalize()
        return text + "".join(f", times {gate}" for gate in self.gates) + "."


# fmt: off
INDICATORS = {
    "excited": Indicator(
        "Things happen quickly, you must be quick too, and it is not over until the end.",
        (Ramp("idle_seconds", 10, 3), Ramp("hurried", 0, 1), Ramp("settled", 0.2, 0.8)), (CHOICE,)),
    "clever": Indicator(
        "There is plenty to choose from and time to choose, and the better idea wins.",
        (Ramp("skill", 0, 0.5, 2), Ramp("sense", 0.3, 1), Ramp("choices", 1.5, 8)),
        (*AGENCY, TIME_TO_THINK, STILL_OPEN)),
    "tense": Indicator(
        "It stays open until late, whoever is behind can still win, and your moves decide it.",
        (Ramp("settled", 0.2, 0.85), Ramp("comebacks", 0, 0.5)), (*AGENCY, STILL_OPEN)),
    "together": Indicator(
        "You cannot win without a partner who plays well.",
        (Ramp("partner_effect", 0, 1, is_needed=True),), (CHOICE,)),
    "sneaky": Indicator(
        "You have something to hide, and somebody may catch you at it or fall for a bluff.",
        (Ramp("secrets", 0, 0.9, 2), Ramp("caught", 0, 0.3, 3)), (CHOICE,)),
    "lucky": Indicator(
        "The cards or the dice have the last word, so that anyone can win.",
        (Ramp("sense", 1, 0), Ramp("skill", 0.8, 0)), (Ramp("shuffles", 0, 1, least=0.2),)),
    "in charge": Indicator(
        "What happens is down to your own moves, and a lead that you earn holds.",
        (Ramp("sense", 0.3, 1), Ramp("skill", 0, 0.6), Ramp("upsets", 0.6, 0)), AGENCY),
    "surprised": Indicator(
        "The lead keeps changing hands, and whoever is last often wins the next round.",
        (Ramp("upsets", 0, 0.6), Ramp("lead_changes", 0, 4)),
        (Ramp("shuffles", 0, 1, least=0.5),)),
    "thoughtful": Indicator(
        "There are several moves to weigh, and time to weigh them.",
        (Ramp("choices", 1, 6, 2), Ramp("skill", 0, 0.5), Ramp("minutes_median", 0, 10)),
        (*AGENCY, TIME_TO_THINK, STILL_OPEN)),
    "fast": Indicator(
        "You hardly wait for your next move, and a match is soon over.",
        (Ramp("idle_seconds", 12, 3), Ramp("minutes_median", 40, 0), Ramp("hurried", 0, 1))),
    "careful": Indicator(
        "A careless move costs you, and there is time to avoid one.",
        (Ramp("skill", 0, 0.5, 2), Ramp("setbacks", 0, 0.6)), (*AGENCY, TIME_TO_THINK)),
    "daring": Indicator(
        "You are often offered a risk, and often take it.",
        (Ramp("own_gambles", 0, 0.5),), (CHOICE,)),
}
# fmt: on
ONLY_PEOPLE = {
    "silly": "Only people can judge this: bots do not laugh.",
    "unfair-in-a-fun-way": "Only people can judge this: bots can find unfairness, but not the fun.",
    "friendly": "Only people can judge this: bots have no manners to measure.",
}


def as_metric(feeling: str) -> Metric:
    """So that an indicator can be written as the metrics are."""
    label = f"Feels {FEELINGS[feeling].name}"
    return Metric(label, "Feelings", OUT_OF_100, INDICATORS[feeling].meaning)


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


def word_for(level: Estimate) -> str:
    """It agrees with `outcome_of`."""
    if level == CANNOT_TELL:
        return "cannot tell"
    words = {"met": "high", "open": "middling", "missed": "some"}
    return "low" if level.value < TARGET * 0.6 and level.high < TARGET else words[outcome_of(level)]


def outcome_of(level: Estimate) -> Outcome:
    return "met" if level.low >= TARGET else "missed" if level.high < TARGET else "open"


def out_of_100(level: Estimate) -> str:
    return f"{level.value * 100:.0f} ({level.low * 100:.0f} to {level.high * 100:.0f})"


@cache
def landmarks() -> dict[str, dict[str, float]]:
    """By feeling, the level of each bundled game, as scripts/landmarks.py measured it."""
    levels: dict[str, dict[str, float]] = json.loads(LANDMARKS.read_text("utf-8"))["levels"]
    return levels
