"""A tally: whole-number sums over matches. They add exactly, however a batch is split."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from operator import add, mul, sub
from typing import Any, NamedTuple, Self

LENGTH_STEP_S = 5


class Sums(NamedTuple):
    """All that a ratio and its interval need, where each match gives a top and a bottom."""

    matches: int = 0
    top: int = 0
    bottom: int = 0
    top_squared: int = 0
    product: int = 0
    bottom_squared: int = 0

    @classmethod
    def of(cls, pairs: Sequence[tuple[int, int]]) -> Self:
        tops, bottoms = zip(*pairs, strict=True)
        products = (map(mul, *two) for two in ((tops, tops), (tops, bottoms), (bottoms, bottoms)))
        return cls(len(pairs), sum(tops), sum(bottoms), *map(sum, products))


_NO_SUMS = Sums()


class Example(NamedTuple):
    """A match that shows something. The greatest is kept: the strongest, then the earliest."""

    strength: int
    earliness: int
    round: int

    @property
    def match(self) -> int:
        return -self.earliness


@dataclass
class Tally:
    ratios: dict[str, Sums] = field(default_factory=dict)
    examples: dict[str, Example] = field(default_factory=dict)
    winners: Counter[tuple[int, ...]] = field(default_factory=Counter)
    winners_in_order: Counter[tuple[int, ...]] = field(default_factory=Counter)
    """The same, with seats counted from the first dealer, or with no cards the first player."""
    lengths: Counter[int] = field(default_factory=Counter)
    """Matches by their time at a real table, in steps of LENGTH_STEP_S."""
    scores: Counter[int] = field(default_factory=Counter)
    fired: Counter[str] = field(default_factory=Counter)
    """Events, by each block that caused them."""
    questions: Counter[str] = field(default_factory=Counter)
    """The decisions that were asked, by kind."""
    traits: Counter[str] = field(default_factory=Counter)
    """Matches, by each trait of the bots' style that had a say in them."""

    @property
    def matches(self) -> int:
        return self.winners.total()

    @classmethod
    def of(cls, parts: Iterable["Tally"]) -> Self:
        whole = cls()
        for part in parts:
            whole.add(part)
        return whole

    def add(self, other: "Tally") -> None:
        for name, sums in other.ratios.items():
            self.ratios[name] = Sums(*map(add, self.ratios.get(name, _NO_SUMS), sums))
        for name, example in other.examples.items():
            self.keep(name, example)
        for mine, theirs in zip(self._counters, other._counters, strict=True):
            mine.update(theirs)

    def keep(self, name: str, example: Example) -> None:
        if name not in self.examples or example > self.examples[name]:
            self.examples[name] = example

    def without(self, part: "Tally") -> "Tally":
        rest = Tally.of([self])
        for name, sums in part.ratios.items():
            rest.ratios[name] = Sums(*map(sub, rest.ratios[name], sums))
        for mine, theirs in zip(rest._counters, part._counters, strict=True):
            mine.subtract(theirs)
        return rest

    @property
    def _counters(self) -> tuple[Counter[Any], ...]:
        return (
            self.winners,
            self.winners_in_order,
            self.lengths,
            self.scores,
            self.fired,
            self.questions,
            self.traits,
        )
