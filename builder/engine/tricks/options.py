"""The options of the tricks table."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class TrickOptions:
    stop_when_nothing_scores: bool = False
