"""Measure blocks: claims about a game, which the lab confirms, contradicts or cannot yet decide."""

from math import inf
from typing import NamedTuple


class Threshold(NamedTuple):
    metric: str
    at_least: float = -inf
    at_most: float = inf


class Measure(NamedTuple):
    wording: str
    """With a place for the bound of each threshold."""
    thresholds: tuple[Threshold, ...]
    """All must hold."""

    @property
    def claim(self) -> str:
        bounds = (bound for each in self.thresholds for bound in each[1:] if abs(bound) < inf)
        return self.wording.format(*bounds)


def _claim(wording: str, *thresholds: Threshold) -> Measure:
    return Measure(wording, thresholds)


MEASURES = {
    "mostly-chance": _claim(
        "Luck decides: a steady bot's edge over random ones is at most {:.0%}.",
        Threshold("sense", at_most=0.25),
    ),
    "skill-with-luck-tempering": _claim(
        "Better play pays, but not every time: a steady bot's edge over random ones is at least "
        "{:.0%}, and an expert's over steady ones at most {:.0%}.",
        Threshold("sense", at_least=0.25),
        Threshold("mastery", at_most=0.6),
    ),
    "mostly-skill": _claim(
        "The better player wins: an expert bot's edge over steady ones is at least {:.0%}.",
        Threshold("mastery", at_least=0.5),
    ),
    "fun-chance": _claim(
        "Anyone can win: a steady bot's edge over random ones is at most {:.0%}.",
        Threshold("sense", at_most=0.5),
    ),
    "fun-skill-mastery": _claim(
        "Each step up pays: a steady bot's edge over random ones is at least {:.0%}, and an "
        "expert's over steady ones at least {:.0%}.",
        Threshold("sense", at_least=0.4),
        Threshold("mastery", at_least=0.15),
    ),
    "fun-challenge": _claim(
        "Careless play is punished: a steady bot's edge over random ones is at least {:.0%}.",
        Threshold("sense", at_least=0.6),
    ),
    "fun-competition": _claim(
        "It is a fair fight that skill wins: no seat or team is more than {:.0%} ahead of "
        "another in wins, nor any place in the turn order more than {:.0%}, and a steady bot's "
        "edge over random ones is at least {:.0%}.",
        Threshold("seat_gap", at_most=0.15),
        Threshold("deal_gap", at_most=0.15),
        Threshold("sense", at_least=0.25),
    ),
    "fun-tension": _claim(
        "It stays open, and play decides it: the winner goes ahead for good at least {:.0%} of "
        "the way through, and a steady bot's edge over random ones is at least {:.0%}.",
        Threshold("settled", at_least=0.55),
        Threshold("sense", at_least=0.25),
    ),
    "fun-hope-of-success": _claim(
        "Falling behind is not the end: at least {:.0%} of wins are comebacks.",
        Threshold("comebacks", at_least=0.15),
    ),
    "fun-triumph": _claim(
        "Wins are hard won: at least {:.0%} are comebacks, the winner is settled at least {:.0%} "
        "of the way through, and a steady bot's edge over random ones is at least {:.0%}.",
        Threshold("comebacks", at_least=0.1),
        Threshold("settled", at_least=0.45),
        Threshold("sense", at_least=0.25),
    ),
    "fun-cooperation": _claim(
        "Partners need each other: one who plays at random costs a side at least {:.0%} of its "
        "wins.",
        Threshold("partner_effect", at_least=0.3),
    ),
    "fun-excitement": _claim(
        "It moves fast: a seat waits at most {} seconds between its moves, and has at least {} "
        "choices each time.",
        Threshold("idle_seconds", at_most=6),
        Threshold("choices", at_least=2),
    ),
    "fun-flow": _claim(
        "There is always something to weigh: at most {} seconds between a seat's moves, and "
        "from {} to {} choices each time.",
        Threshold("idle_seconds", at_most=10),
        Threshold("choices", at_least=3, at_most=8),
    ),
    "fun-easy-fun": _claim(
        "It is light: at most {} choices per decision, and a usual match of at most {} minutes.",
        Threshold("choices", at_most=6),
        Threshold("minutes_median", at_most=20),
    ),
}
