"""Trials: the ways in which the lab seats bots, and the job that a worker does."""

import time
from dataclasses import dataclass
from typing import NamedTuple

from builder.bots import Player
from builder.engine.goals import scale_of
from builder.engine.log import as_text, lines_of
from builder.engine.match import Match
from builder.engine.rules import Rules
from builder.games.matches import play_match, play_quickly
from builder.lab.observer import Observer, table_won
from builder.lab.tally import Tally

BY_CHANCE = " by chance"
"""Ends the name of the ratio that says what a challenger would win if it were no better."""


@dataclass(frozen=True)
class Regulars:
    """The batch itself: the same bots in the same seats, and everything counted."""

    players: tuple[str, ...]
    logged: bool = False
    name = "matches"

    def seated(self, rules: Rules, index: int) -> tuple[Player, ...]:
        return self.players

    def play(self, rules: Rules, seed: int, index: int, observer: Observer) -> str:
        match = (play_match if self.logged else play_quickly)(rules, self.players, seed, index)
        observer.watch(index, match.events)
        return as_text(lines_of(match, bots=self.players)) if self.logged else ""


@dataclass(frozen=True)
class Duel:
    """One side, a different one each match, is taken by a challenger. Only wins are counted."""

    name: str
    challenger: Player
    others: str
    whole_side: bool = True

    def seated(self, rules: Rules, index: int) -> tuple[Player, ...]:
        side = _side_for(rules, index)
        seats = side if self.whole_side else side[-1:]
        return tuple(self.challenger if s in seats else self.others for s in range(rules.players))

    def play(self, rules: Rules, seed: int, index: int, observer: Observer) -> str:
        match = play_quickly(rules, self.seated(rules, index), seed, index)
        sides = len(rules.standing_sides())
        if sides > 1:
            winners = match.events[-1].data["winners"]
            won = (int(_side_for(rules, index)[0] in winners), 1)
            chance = (sum(seat < sides for seat in winners), sides)
        else:
            # With no rivals, it races a table of the others with the same luck.
            usual = play_quickly(rules, (self.others,) * rules.players, seed, index)
            ours, theirs = _how_far(match), _how_far(usual)
            won, chance = (1 + (ours > theirs) - (ours < theirs), 2), (1, 2)
        observer.count(self.name, *won)
        observer.count(self.name + BY_CHANCE, *chance)
        observer.show(self.name, won[0], index=index)
        return ""


Trial = Regulars | Duel


def _side_for(rules: Rules, index: int) -> tuple[int, ...]:
    sides = rules.standing_sides()
    return sides[index % len(sides)]


def _how_far(match: Match) -> tuple[bool, int, int]:
    rules, result = match.rules, match.events[-1].data
    won = table_won(rules, result["winners"])
    if rules.goal == "first-to":
        # Alone, everyone reaches the target in the end: it is a matter of how soon.
        return won, 0, -sum(event.type == "turn" for event in match.events)
    return won, scale_of(rules).favour * result["scores"][0], 0 if won else result["rounds"]


class Job(NamedTuple):
    rules: Rules
    trial: Trial
    seed: int
    indices: range


class Done(NamedTuple):
    tally: Tally
    log: str
    seconds: float


def do(job: Job) -> Done:
    began, observer = time.perf_counter(), Observer(job.rules)
    log = "".join(job.trial.play(job.rules, job.seed, index, observer) for index in job.indices)
    return Done(observer.finish(), log, time.perf_counter() - began)
