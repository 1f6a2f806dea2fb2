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


def seat_bots(match: Match, players: Sequence[Player], quickly: bool = False) -> MatchRunner:
    """If `quickly`, the table may leave events out: the match can be measured, and not logged."""
    table_bots = spec_of(match.rules).bots
    if table_bots.load:
        table_bots.load()
    runner = runner_for(match, players)
    if quickly and table_bots.speed_up:
        table_bots.speed_up(match, runner.bots)
    return runner


def play_match(rules: Rules, players: Sequence[Player], seed: int = 1, index: int = 0) -> Match:
    """Match `index` of the batch `seed`, played to its end by bots."""
    return seat_bots(Match(rules, seed, index), players).finish()


def play_quickly(rules: Rules, players: Sequence[Player], seed: int = 1, index: int = 0) -> Match:
    return seat_bots(Match(rules, seed, index), players, quickly=True).finish()
