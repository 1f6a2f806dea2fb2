"""Measure blocks: claims about a game, which the lab confirms, contradicts or cannot yet decide."""

from typing import NamedTuple


class Threshold(NamedTuple):
    metric: str
    at_least: float | None = None
    at_most: float | None = None


class Measure(NamedTuple):
    claim: str
    thresholds: tuple[Threshold, ...]
    """All must hold."""


def _measure(claim: str, *thresholds: Threshold) -> Measure:
    return Measure(claim, thresholds)


MEASURES = {
    block: _measure("To be declared.")
    for block in ["mostly-chance", "skill-with-luck-tempering", "mostly-skill", "fun-chance", "fun-skill-mastery", "fun-challenge", "fun-competition", "fun-tension", "fun-hope-of-success", "fun-triumph", "fun-cooperation", "fun-excitement", "fun-flow", "fun-easy-fun"]
}
