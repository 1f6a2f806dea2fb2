"""From each side's lead to its chance of winning, for the evaluators of turn tables."""

from collections.abc import Sequence
from math import exp

_NORMAL_TO_LOGISTIC = 0.59
"""A logistic curve with this scale is close to a normal one with a deviation of 1."""


def chances_of_highest(values: Sequence[float], deviation: float) -> list[float]:
    """The chance that each comes out highest, if the difference of two varies by `deviation`."""
    best, scale = max(values), _NORMAL_TO_LOGISTIC * deviation
    weights = [exp((value - best) / scale) for value in values]
    total = sum(weights)
    return [weight / total for weight in weights]
