"""Trials: the ways in which the lab seats bots, and the job that a worker does."""

import time
from dataclasses import dataclass, replace
from math import lcm
from typing import NamedTuple
from zlib import crc32

from builder.bots import Bot, Player
from builder.bots.style import USUAL, Style
from builder.engine.goals import scale_of
from builder.engine.log import as_text, lines_of
from builder.engine.match import Match
from builder.engine.rules import Rules
from builder.engine.view import View
from builder.games.matches import play_quickly, seat_bots
from builder.lab.observer import BY_CHANCE, Observer, is_a_draw, table_won
from builder.lab.tally import Tally
from builder.tables import spec_of

DRAWN, SCORES = " drawn", " scores"
"""They end the names of a duel's share of draws, and of a checksum of how its matches ended."""
_WIN = lcm(*range(1, 13))
"""So that the sides in a draw can share it in whole numbers."""


@dataclass(frozen=True)
class Styled:
    """A player: the table's bot of this level, in this style."""

    level: str
    style: Style = USUAL

    def __call__(self, view: View, seed: int) -> Bot:
        bot = spec_of(view.rules).bots.make(self.level, view, seed)
        bot.adopt(self.style)
        return bot


@dataclass(frozen=True)
class MainTrial:
    """The batch itself: the same bots in the same seats, and everything counted."""

    players: tuple[str, ...]
    logged: bool = False
    style: Style = USUAL
    name = "matches"

    def seated(self, rules: Rules, index: int) -> tuple[Player, ...]:
        if self.style == USUAL:
            return self.players
        return tuple(Styled(level, self.style) for level in self.players)

    def play(self, rules: Rules, seed: int, index: int, observer: Observer) -> str:
        runner = seat_bots(Match(rules, seed, index), self.seated(rules, index), not self.logged)
        match = runner.finish()
        observer.watch(index, match.events)
        observer.count(self.name + SCORES, _checksum(match))
        observer.note_traits({trait for bot in runner.bots for trait in bot.traits_used})
        return as_text(lines_of(match, bots=self.players)) if self.logged else ""


@dataclass(frozen=True)
class Duel:
    """One side, a different one each match, is taken by a challenger. Only wins are counted."""

    name: str
    challenger: Player
    others: Player
    whole_side: bool = True
    quickly: bool = True

    def in_style(self, style: Style) -> "Duel":
        def styled(player: Player) -> Player:
            if not isinstance(player, Styled):
                return player
            return replace(player, style=player.style.over(style))

        return replace(self, challenger=styled(self.challenger), others=styled(self.others))

    def seated(self, rules: Rules, index: int) -> tuple[Player, ...]:
        side = _side_for(rules, index)
        seats = side if self.whole_side else side[-1:]
        return tuple(self.challenger if s in seats else self.others for s in range(rules.players))

    def play(self, rules: Rules, seed: int, index: int, observer: Observer) -> str:
        match = seat_bots(
            Match(rules, seed, index), self.seated(rules, index), self.quickly
        ).finish()
        ending = match.events[-1].data
        observer.count(self.name + SCORES, _checksum(match))
        sides = len(rules.standing_sides())
        if sides > 1:
            winners = [seat for seat in ending["winners"] if seat < sides]
            drawn = not ending["unfinished"] and is_a_draw(rules, len(winners))
            sharers = winners or (range(sides) if drawn else ())
            each = _WIN // len(sharers) if drawn else _WIN
            won, chance = (
                each * (_side_for(rules, index)[0] in sharers),
                each * len(sharers) // sides,
            )
            observer.count(self.name + DRAWN, drawn)
            observer.show(self.name + DRAWN, drawn, index=index)
        else:
            # With no rivals, it races a table of the others with the same luck.
            usual = play_quickly(rules, (self.others,) * rules.players, seed, index)
            ours, theirs = _how_far(match), _how_far(usual)
            won, chance = (1 + (ours > theirs) - (ours < theirs)) * _WIN // 2, _WIN // 2
        observer.count(self.name, won, _WIN)
        observer.count(self.name + BY_CHANCE, chance, _WIN)
        observer.show(self.name, won, index=index)
        return ""


Trial = MainTrial | Duel


def _checksum(match: Match) -> int:
    ending = match.events[-1].data
    return crc32(repr((match.index, ending["scores"], ending["winners"])).encode())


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


class JobResult(NamedTuple):
    tally: Tally
    log: str
    seconds: float


def run_job(job: Job) -> JobResult:
    began, observer = time.perf_counter(), Observer(job.rules)
    log = "".join(job.trial.play(job.rules, job.seed, index, observer) for index in job.indices)
    return JobResult(observer.finish(), log, time.perf_counter() - began)
