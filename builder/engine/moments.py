"""Moments: the named points of a match at which a phase may run."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from builder.engine.decisions import Flow
from builder.engine.rules import Rules


@dataclass(frozen=True, eq=False)
class Moment:
    id: str
    words: str
    """Completes "When…"."""


MATCH_STARTS = Moment("match-starts", "the match starts")
ROUND_STARTS = Moment("round-starts", "a round starts")
DEALT = Moment("dealt", "the deal is done")
PLAY_STARTS = Moment("play-starts", "play is about to start")
PLAY_ENDS = Moment("play-ends", "play is over, and each player has their own points")
POINTS_SHARED = Moment("points-shared", "each side has added up its points")
ROUND_JUDGED = Moment("round-judged", "it is known who won the round")
ROUND_ENDS = Moment("round-ends", "a round ends, and its scores are in")
LAST_SCORING = Moment("last-scoring", "the last round has been scored")
MATCH_ENDS = Moment("match-ends", "the match is decided")

MATCH_MOMENTS = (
    MATCH_STARTS,
    ROUND_STARTS,
    DEALT,
    PLAY_STARTS,
    PLAY_ENDS,
    POINTS_SHARED,
    ROUND_JUDGED,
    ROUND_ENDS,
    LAST_SCORING,
    MATCH_ENDS,
)
"""In order. Each table adds those that come during its play."""


class Phase(NamedTuple):
    option: str
    """It runs when this option is set, and what it does is credited to the blocks that set it.
    With none, it always runs."""
    run: Callable[[Any], Flow[None] | None]
    """Takes the round."""


Phases = Mapping[Moment, tuple[Phase, ...]]


class HouseRules(Protocol):
    """What the engine needs of `builder.house_rules`."""

    def phases(self, rules: Rules) -> Phases: ...

    def contracts(self, rules: Any) -> tuple[str, ...]: ...


def phases_in_force(rules: Rules) -> Phases:
    """The table's, then the house rules'. A moment at which nothing happens is left out."""
    found = {}
    for moment, phases in rules.table.phases.items():
        if chosen := tuple(
            [phase for phase in phases if not phase.option or getattr(rules, phase.option)]
        ):
            found[moment] = chosen
    if rules.house_rules and rules.table.house_rules:
        for moment, phases in rules.table.house_rules.phases(rules).items():
            found[moment] = (*found.get(moment, ()), *phases)
    return found


def replacing(phases: tuple[Phase, ...], *own: Phase) -> tuple[Phase, ...]:
    """With a table's own phases in the places of the shared ones for the same options."""
    by_option = {phase.option: phase for phase in own}
    return tuple(by_option.get(phase.option, phase) for phase in phases)
