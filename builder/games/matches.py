"""Matches, with their table's own bots in the seats."""

from collections.abc import Sequence
from concurrent.futures import Executor

from builder.bots import MatchRunner, Player
from builder.engine.match import Match
from builder.engine.rules import Rules
from builder.tables import spec_of


def runner_for(
    match: Match, players: Sequence[Player], executor: Executor | None = None
) -> MatchRunner:
    return MatchRunner(match, players, spec_of(match.rules).bots, executor)


def _of_bots(match: Match, players: Sequence[Player]) -> MatchRunner:
    if load := spec_of(match.rules).bots.load:
        load()
    return runner_for(match, players)


def play_match(rules: Rules, players: Sequence[Player], seed: int = 1, index: int = 0) -> Match:
    """Match `index` of the batch `seed`, played to its end by bots."""
    return _of_bots(Match(rules, seed, index), players).finish()


def play_quickly(rules: Rules, players: Sequence[Player], seed: int = 1, index: int = 0) -> Match:
    """The same match, but the table may leave events out: it can be measured, and not logged."""
    match, table_bots = Match(rules, seed, index), spec_of(rules).bots
    runner = _of_bots(match, players)
    if table_bots.speed_up:
        table_bots.speed_up(match, runner.bots)
    return runner.finish()
