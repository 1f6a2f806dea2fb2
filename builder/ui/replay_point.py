"""A place in a match at which to open a replay."""

from collections.abc import Sequence
from dataclasses import dataclass

from builder.engine.log import LogLine


@dataclass(frozen=True)
class ReplayPoint:
    events: Sequence[LogLine]
    """One match's log, its `match` line first."""
    at: int = 0
    """The index in `events` of the event to stop on."""
    caption: str = ""
