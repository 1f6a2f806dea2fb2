"""When a match is over, and who has won it."""

from collections.abc import Iterable
from typing import NamedTuple

from builder.engine.rules import Rules
from builder.engine.standings import Standings


class Result(NamedTuple):
    winners: frozenset[int] = frozenset()
    losers: frozenset[int] = frozenset()
    unfinished: bool = False


def task_quota(rules: Rules, rounds: int) -> tuple[int, int]:
    """For a table that plays as one: the tasks that win, and the failures that lose."""
    never = rules.max_rounds + 1
    match rules.goal:
        case "race" | "loser":
            return len(rules.word), len(rules.word)
        case "lives" | "survival":
            needed = max(1, rounds - rules.lives + 1)
            return needed, never if rules.against_the_clock else rules.lives
        case "streak" | "doomed":
            return never, 1
        case _:
            by_score = -(-rules.target_score // rules.stake)
            needed = min(rounds, rules.tasks_needed or by_score or rounds // 2 + 1)
            return needed, rounds - needed + 1


def result_after(
    standings: Standings, played: int, rounds: int, out_of_time: bool
) -> Result | None:
    """None while the match goes on. `rounds` is its length, for the goals that have one."""
    rules = standings.rules
    if rules.goal == "none":
        result = Result() if played >= rounds or out_of_time else None
    elif rules.sides == "together":
        result = _together(standings, played, rounds, out_of_time)
    elif rules.common_task and standings.tasks_failed >= rules.failures_allowed:
        result = _won_by(rules, ())
    else:
        result = _between_rivals(standings, played, rounds, out_of_time)
    if result is None and played >= rules.max_rounds:
        return Result(unfinished=True)
    return result


def _together(standings: Standings, played: int, rounds: int, out_of_time: bool) -> Result | None:
    rules, done, failed = standings.rules, standings.tasks_done, standings.tasks_failed
    needed, fatal = task_quota(rules, rounds)
    if rules.goal == "streak":
        return Result() if failed or out_of_time else None
    must_last = rules.goal in ("lives", "survival") and not rules.against_the_clock
    if failed >= fatal:
        won = False
    elif played >= rounds if must_last else done >= needed:
        won = True
    elif out_of_time:
        won = done > failed and rules.goal != "doomed" and not rules.against_the_clock
    else:
        return None
    return _won_by(rules, range(rules.players) if won else ())


def _between_rivals(
    standings: Standings, played: int, rounds: int, out_of_time: bool
) -> Result | None:
    rules, scores = standings.rules, standings.scores
    match rules.goal:
        case "race" | "loser":
            spelt = {seat for seat, letters in enumerate(scores) if letters >= len(rules.word)}
            if spelt:
                others = set(range(rules.players)) - spelt
                return _won_by(rules, spelt if rules.goal == "race" else others)
            over = False
        case "lives":
            if len(standings.out) == rules.players:
                return _won_by(rules, standings.just_out)
            over = sum(map(len, standings.ranked())) == 1
        case "best-of":
            over = played >= rounds or max(scores) > rounds // 2
        case _ if rules.target_score:
            # In either direction, so that a game of penalties or of rewards alone still ends.
            over = max(map(abs, scores)) >= rules.target_score
        case _:
            over = played >= rounds
    if not (over or out_of_time):
        return None
    return _won_by(rules, (seat for side in standings.ranked()[0] for seat in side))


def _won_by(rules: Rules, seats: Iterable[int]) -> Result:
    winners = frozenset(seats)
    return Result(winners, frozenset(range(rules.players)) - winners)
