"""A few bot matches, for a rulebook's playing time and its worked example."""

from dataclasses import dataclass
from statistics import median

from builder.document import Design
from builder.engine.events import Event
from builder.engine.rules import Rules
from builder.games import compile_design
from builder.games.matches import play_match

MOST_MATCHES = 21
_ENOUGH_EVENTS = 30_000


@dataclass(frozen=True)
class SampleMatches:
    minutes: float
    """The median, at a real table."""
    first_rounds: tuple[list[Event], ...]


def play_samples(rules: Rules, seed: int = 1) -> SampleMatches:
    lengths: list[int] = []
    first_rounds, events_seen = [], 0
    while len(lengths) < MOST_MATCHES and events_seen < _ENOUGH_EVENTS:
        match = play_match(rules, ["casual"] * rules.players, seed, len(lengths))
        end = next(place for place, event in enumerate(match.events) if event.type == "round-end")
        first_rounds.append(match.events[: end + 1])
        lengths.append(match.table_ms)
        events_seen += len(match.events)
    return SampleMatches(median(lengths) / 60_000, tuple(first_rounds))


def playing_time(design: Design) -> float:
    """In minutes."""
    return play_samples(compile_design(design).rules).minutes
