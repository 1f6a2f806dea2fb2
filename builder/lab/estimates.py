"""The statistics: estimates with 95% intervals, and tests of a difference."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import permutations
from math import atan, cos, inf, pi, sin, sqrt
from statistics import NormalDist, fmean
from statistics import variance as sample_variance
from typing import NamedTuple, TypeVar

from builder.lab.tally import Sums

Key = TypeVar("Key")

RISK = 0.05
_Z = NormalDist().inv_cdf(1 - RISK / 2)
_AS_GOOD_AS_NORMAL = 400
"""Degrees of freedom."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def through(self, function: Callable[[float], float]) -> "Estimate":
        """For a function that only rises, or only falls."""
        return Estimate(function(self.value), *sorted((function(self.low), function(self.high))))


def mean(sums: Sums) -> Estimate:
    """A ratio of sums that cannot be negative, by the delta method."""
    value = sums.top / sums.bottom
    reach = t_for(RISK, sums.matches - 1) * sqrt(_variance(sums)) if sums.matches > 1 else 0
    if not sums.top:
        # What never happened in so many matches may still happen now and then.
        return Estimate(0, 0, wilson(0, sums.matches).high * sums.matches / sums.bottom)
    return Estimate(value, max(0, value - reach), value + reach)


def share(sums: Sums) -> Estimate:
    """The rounds of one match are alike, so they count as fewer trials than they are."""
    value, variance = sums.top / sums.bottom, _variance(sums)
    trials = min(sums.bottom, value * (1 - value) / variance + 1) if variance else sums.matches
    return wilson(value, trials)


def _variance(sums: Sums) -> float:
    count, top, bottom = sums[:3]
    if count < 2:
        return 0
    scatter = (
        sums.top_squared * bottom**2
        - 2 * sums.product * top * bottom
        + sums.bottom_squared * top**2
    )
    return scatter * count / ((count - 1) * bottom**4)


def wilson(value: float, trials: float, risk: float = RISK) -> Estimate:
    z = NormalDist().inv_cdf(1 - risk / 2)
    weight = z * z / trials
    centre = (value + weight / 2) / (1 + weight)
    reach = z * sqrt((value * (1 - value) + weight / 4) / trials) / (1 + weight)
    return Estimate(value, min(value, max(0, centre - reach)), max(value, min(1, centre + reach)))


def quantile(counts: Mapping[int, int], fraction: float) -> Estimate:
    """From counts by step, where step k runs from k to k + 1. The bounds are order statistics."""
    steps = sorted(item for item in counts.items() if item[1])
    total = sum(counts.values())

    def at(rank: float) -> float:
        left = max(0, rank)
        for step, count in steps:
            if left <= count:
                return step + left / count
            left -= count
        return steps[-1][0] + 1

    rank, reach = total * fraction, _Z * sqrt(total * fraction * (1 - fraction)) + 0.5
    return Estimate(at(rank), at(rank - reach), at(rank + reach))


def widest_gap(winners: Mapping[tuple[int, ...], int], rivals: int) -> Estimate:
    """The best win share less the worst. Every pair is bounded at once (Bonferroni), since by
    luck alone some rival always comes out best."""
    total = sum(winners.values())
    z = NormalDist().inv_cdf(1 - RISK / (rivals * (rivals - 1)))
    alone = dict.fromkeys(permutations(range(rivals), 2), 0)
    for seats, count in winners.items():
        losers = [seat for seat in range(rivals) if seat not in seats]
        for winner in seats:
            for loser in losers if winner < rivals else ():
                alone[winner, loser] += count
    gaps = []
    for (one, other), count in alone.items():
        # Half a match is added to each outcome (Agresti and Min), for small batches.
        ahead, behind = (count + 0.5) / (total + 2), (alone[other, one] + 0.5) / (total + 2)
        reach = z * sqrt((ahead + behind - (ahead - behind) ** 2) / (total + 2))
        gap = (count - alone[other, one]) / total
        gaps.append((gap, ahead - behind - reach, ahead - behind + reach))
    value, low, high = map(max, zip(*gaps, strict=True))
    return Estimate(value, min(value, max(0, low)), max(value, min(1, high)))


def jackknife(value: float, left_out: Sequence[float], fewest: int = 0) -> tuple[Estimate, float]:
    """A figure's interval, from what it is without each group of matches in turn, and the
    chance of its lying so far from zero by luck. If it rests on two batches, `fewest` is the
    number of groups in the smaller."""
    groups, centre = len(left_out), fmean(left_out)
    freedom = (fewest or groups) - 1
    error = sqrt(sum((each - centre) ** 2 for each in left_out) * (groups - 1) / groups)
    reach = t_for(RISK, freedom) * error
    distance = abs(value) / error if error else inf
    luck = 1.0 if abs(value) < 1e-9 else t_tails(distance, freedom)
    return Estimate(value, value - reach, value + reach), luck


def difference(
    a: Sequence[float], b: Sequence[float], least_variance: float
) -> tuple[Estimate, float]:
    """The mean of `b` less that of `a` (Welch), and the chance of its lying so far from zero by
    luck. Each needs two values."""
    errors = [max(sample_variance(each), least_variance) / len(each) for each in (a, b)]
    spread = errors[0] ** 2 / (len(a) - 1) + errors[1] ** 2 / (len(b) - 1)
    freedom, error = int(sum(errors) ** 2 / spread + 1e-9), sqrt(sum(errors))
    value, reach = fmean(b) - fmean(a), t_for(RISK, freedom) * error
    return Estimate(value, value - reach, value + reach), t_tails(abs(value) / error, freedom)


def significant(luck: Mapping[Key, float]) -> set[Key]:
    """The differences that stand once so many have been looked at (Holm)."""
    standing = set()
    for place, name in enumerate(sorted(luck, key=luck.__getitem__)):
        if luck[name] > RISK / (len(luck) - place):
            break
        standing.add(name)
    return standing


def t_tails(t: float, freedom: int) -> float:
    """The chance that Student's t lies further from zero than this."""
    angle, odd = atan(t / sqrt(freedom)), freedom % 2
    term, series = cos(angle) if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    inside = sin(angle) * series
    return max(0.0, 1 - (2 / pi * (angle + inside) if odd else inside))


def t_for(risk: float, freedom: int) -> float:
    return _t_for(risk, min(freedom, _AS_GOOD_AS_NORMAL))


@cache
def _t_for(risk: float, freedom: int) -> float:
    low, high = 0.0, 1000.0
    while high - low > 1e-6:
        middle = (low + high) / 2
        low, high = (middle, high) if t_tails(middle, freedom) > risk else (low, middle)
    return high
