"""The differences between two batches on the same seeds, and which are more than luck."""

from collections.abc import Callable, Mapping, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from builder.lab import estimates
from builder.lab.estimates import Estimate, Key
from builder.lab.metrics import Figures, Metric, figures_of
from builder.lab.study import Study

NO_CLEAR_CHANGE = "no clear change"
_FEWEST_GROUPS = 5
WORTH_SAYING = 0.05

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
        return bool(self.arrow) and size >= WORTH_SAYING * max(abs(self.a), abs(self.b))

    @property
    def word(self) -> str:
        return {1: "▲ up", -1: "▼ down", 0: NO_CLEAR_CHANGE}[self.arrow]

    def unknown(self) -> "Change":
        """For a figure from 0 to 1 that one side cannot give."""
        return Change(self.a, self.b, self.difference._replace(low=-1, high=1), 1)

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
    standing = estimates.significant({key: change.luck for key, change in changes.items()})
    return {
        key: change._replace(arrow=(1 if change.b > change.a else -1) if key in standing else 0)
        for key, change in changes.items()
    }


def _change(name: str, a: Spread, b: Spread) -> Change:
    before, after = a.whole[name], b.whole[name]
    difference = after.value - before.value
    fewest, most = sorted((len(a.left_out), len(b.left_out)))
    # A batch that stopped early is the same without a group that it never played.
    pairs = (
        (one or a.whole, other or b.whole) for one, other in zip_longest(a.left_out, b.left_out)
    )
    rests = [
        second[name].value - first[name].value
        for first, second in pairs
        if name in first and name in second
    ]
    never_or_always = before.value in (before.low, before.high) and not any((difference, *rests))
    if never_or_always or len(rests) < max(_FEWEST_GROUPS, most):
        # No scatter to judge by: the bounds are as wide as both intervals, and hold zero.
        low, high = min(0, after.low - before.high), max(0, after.high - before.low)
        return Change(before.value, after.value, Estimate(difference, low, high), 1.0)
    return Change(before.value, after.value, *estimates.jackknife(difference, rests, fewest))
