"""A designer's brief, and how near some figures come to it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from math import log
from statistics import fmean
from typing import Any, NamedTuple

from builder.engine.words import listed
from builder.errors import UsageError
from builder.lab.estimates import Estimate
from builder.lab.feelings import INDICATORS
from builder.lab.ladder import QUICK_DUELS
from builder.lab.metrics import GAPS, Figures, unfair_gaps
from builder.lab.trials import Duel

LONGEST_MINUTES = 600
_RANGE = re.compile(r"(\d{1,4}(?:[.,]\d+)?)\s*(?:-|–|to)\s*(\d{1,4}(?:[.,]\d+)?)")
_SELDOM_UNFINISHED, _LOOKS_UNFAIR = 0.05, 0.17


class Minutes(NamedTuple):
    low: float
    high: float

    @classmethod
    def read(cls, text: str) -> "Minutes":
        if not (found := _RANGE.fullmatch(text.strip())):
            raise UsageError(f"Give the minutes as LOW-HIGH, such as 8-12, not '{text}'.")
        return cls(*(float(each.replace(",", ".")) for each in found.groups()))

    def miss(self, minutes: float, margin: float = 0) -> float:
        """0 within the range, less a share of it at each end. It is about 0.1 for 10% outside."""
        room = margin * (self.high - self.low)
        nearest = min(max(minutes, self.low + room), self.high - room)
        return abs(log(max(minutes, 0.01) / nearest))

    def __str__(self) -> str:
        return f"{self.low:g} to {self.high:g} minutes"


@dataclass(frozen=True)
class Brief:
    feelings: tuple[str, ...] = ()
    """Only those that bots can judge."""
    minutes: Minutes | None = None
    players: int | None = None
    """None leaves them as they are. The search never changes them."""
    fair: bool = False
    pinned: frozenset[str] = frozenset()
    """Blocks and settings that must stay, besides the blocks that are pinned on the canvas."""

    def __post_init__(self) -> None:
        if not (self.feelings or self.minutes or self.fair):
            raise UsageError(
                "Suggestions need something to aim for: a length, such as --minutes 8-12, or a "
                "target feeling that bots can judge, such as --feel tense. Choose from "
                f"{', '.join(INDICATORS)}."
            )
        if self.minutes and not self.minutes.low < self.minutes.high:
            raise UsageError(f"The range of {self.minutes} must end higher than it begins.")

    def duels(self, with_gates: bool) -> list[Duel]:
        """Those that its feelings need. A first look can do without the gates."""
        needed = {
            ramp.metric
            for indicator in map(INDICATORS.__getitem__, self.feelings)
            for ramp in (*indicator.ramps, *indicator.gates * with_gates)
        }
        return [duel for duel in QUICK_DUELS if duel.name in needed]

    def felt(self, figures: Figures) -> Figures:
        return {feeling: INDICATORS[feeling].level(figures) for feeling in self.feelings}

    def level(self, figures: Figures) -> Estimate:
        """The mean of its feelings' indicators."""
        levels: Iterable[Estimate] = self.felt(figures).values() or [Estimate(0, 0, 0)]
        return Estimate(*map(fmean, zip(*levels, strict=True)))

    def gap(self, figures: Figures) -> float:
        """Between the best and the worst seat, if it asks for fairness."""
        gaps = (figures[name].value for name in GAPS if name in figures)
        return max(gaps, default=0) * self.fair

    def faults_in(self, figures: Figures) -> list[str]:
        """A length is in range only if all of its interval is."""
        faults, minutes = [], figures["minutes"]
        if self.minutes and minutes.low < self.minutes.low:
            faults.append("too short" if minutes.value < self.minutes.low else "may be too short")
        elif self.minutes and minutes.high > self.minutes.high:
            faults.append("too long" if minutes.value > self.minutes.high else "may be too long")
        if self.fair and unfair_gaps(figures):
            faults.append("unfair")
        elif self.fair and self.gap(figures) > _LOOKS_UNFAIR:
            faults.append("may be unfair")
        if figures["unfinished"].value > _SELDOM_UNFINISHED:
            faults.append("does not always end")
        return faults

    def __str__(self) -> str:
        wishes = [*self.feelings, *["fair"] * self.fair]
        parts = listed(wishes), self.minutes, self.players and f"{self.players} players"
        return ", ".join(str(each) for each in parts if each)

    def to_json(self) -> dict[str, Any]:
        return {
            "feelings": list(self.feelings),
            "minutes": self.minutes and list(self.minutes),
            "fair": self.fair,
            "pinned": sorted(self.pinned),
        }
