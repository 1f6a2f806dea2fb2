"""A study: a batch of matches on one set of rules, its duels, and how they are run."""

from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple

from builder.bots import levels_per_seat
from builder.bots.style import USUAL, Style
from builder.engine.rules import Rules
from builder.errors import UsageError
from builder.lab.exploit_bots import exploit_bots_for
from builder.lab.ladder import MASTERY, QUICK_DUELS, SLOW_STEPS
from builder.lab.metrics import FAIR_WITHIN, Figures, figures_of, possible_gap
from builder.lab.tally import Tally
from builder.lab.trials import Duel, Job, MainTrial, Trial, run_job
from builder.lab.workers import Workers

GROUPS = 20
"""A batch is tallied in so many runs of matches. Their scatter gives a difference its interval."""


_JOB_SECONDS = 0.1
"""Long enough to hide the cost of sending a job, and short enough to cancel at once."""
_SMALLEST_DUEL = 60
_FEWEST_GROUPS = 8
_NARROW = {"comebacks": 0.14, "settled": 0.1, "table_wins": 0.14}
"""The widest intervals with which a batch may stop early."""
_NARROW_MINUTES = 0.1
"""As a share of the length."""


@dataclass(frozen=True)
class Plan:
    games: int = 1000
    seed: int = 1
    bots: tuple[str, ...] = ("casual",)
    """One level, or one for each seat."""
    full: bool = False
    """Also seat the expert and the exploit bots, which takes several times as long."""
    style: Style = USUAL
    stops_early: bool = False
    """Once the intervals are narrow. It never stops for a sign of a problem, since that would
    find one in many a sound game."""

    def __post_init__(self) -> None:
        if type(self.games) is not int or self.games < 1:
            raise UsageError(f"A batch needs at least 1 game, not {self.games!r}.")

    def duel_size(self, one_in: int) -> int:
        return max(self.games // one_in, min(self.games, _SMALLEST_DUEL))


class BatchPart(NamedTuple):
    study: "Study"
    trial: Trial
    group: int
    indices: range


class Progress(NamedTuple):
    stage: str
    done: int
    total: int


Watch = Callable[[Progress], object]
"""Told after every few matches. It pauses the work by blocking, and cancels it by raising."""


def unwatched(_: Progress) -> None:
    pass


class Study:
    def __init__(self, rules: Rules, plan: Plan) -> None:
        self.rules, self.plan = rules, plan
        self.players = tuple(levels_per_seat(plan.bots, rules.players))
        self.groups = [Tally() for _ in range(min(GROUPS, plan.games))]
        self.total = Tally()
        self.trials: dict[str, Trial] = {}
        self.stopped_early = False

    def batch(self, logged: bool = False, duels: Iterable[Duel] = QUICK_DUELS) -> list[BatchPart]:
        """The matches and the quick duels, dealt out so that all their figures grow together."""
        parts = self._parts(MainTrial(self.players, logged, self.plan.style), self.plan.games)
        has_partners = len(self.rules.standing_sides()[0]) > 1
        for duel in duels:
            if self.is_ranked and (duel.whole_side or has_partners):
                parts += self.duel(duel, self.plan.duel_size(10))
        return sorted(parts, key=lambda part: part.group)

    def up_to(self, games: int, duels: Iterable[Duel]) -> list[BatchPart]:
        """For a search that adds to a study as it goes: the matches that it still lacks."""
        missing = range(self.total.matches, games)
        trials = dict.fromkeys(part.trial for part in self.batch(duels=duels))
        return [BatchPart(self, trial, 0, missing) for trial in trials if missing]

    def expert(self) -> list[BatchPart]:
        """And the rest of the ladder."""
        sizes = {MASTERY: self.plan.duel_size(4)} | dict.fromkeys(
            SLOW_STEPS, self.plan.duel_size(10)
        )
        return [part for duel in sizes if self.is_ranked for part in self.duel(duel, sizes[duel])]

    def duel(self, duel: Duel, games: int) -> list[BatchPart]:
        return self._parts(duel.in_style(self.plan.style), games)

    def exploit_bots(self, only: Container[str] | None = None) -> list[BatchPart]:
        """Which of them have anything to try is known only after the batch."""
        bots = exploit_bots_for(self.rules) if self.is_ranked else []
        duels = [
            Duel(bot.name, bot, "casual")
            for bot in bots
            if (only is None or bot.name in only)
            and bot.has_something_to_try(self.rules, self.total)
        ]
        return [part for duel in duels for part in self._parts(duel, self.plan.duel_size(4))]

    def snapshot(self) -> "Study":
        """A copy that later matches do not change."""
        still = copy(self)
        still.total, still.trials = Tally.of([self.total]), dict(self.trials)
        still.groups = [Tally.of([group]) for group in self.groups]
        return still

    def figures(self) -> Figures:
        return figures_of(self.rules, self.total)

    def goes_on_to(self, group: int) -> bool:
        """Asked as the results of a group come in, so it is the same for any number of workers."""
        is_between_groups = group < len(self.groups) and not self.groups[group].ratios
        may_stop = self.plan.stops_early and group >= _FEWEST_GROUPS and not self.is_whole
        if may_stop and is_between_groups and _are_narrow(self.figures()):
            self.groups, self.stopped_early = self.groups[:group], True
        return group < len(self.groups)

    @property
    def is_whole(self) -> bool:
        return self.stopped_early or self.total.matches >= self.plan.games

    @property
    def has_begun_every_duel(self) -> bool:
        return all(
            each.name in self.total.ratios for each in QUICK_DUELS if each.name in self.trials
        )

    @property
    def is_ranked(self) -> bool:
        return self.rules.goal != "none"

    def _parts(self, trial: Trial, games: int) -> list[BatchPart]:
        self.trials[trial.name] = trial
        count = len(self.groups)
        runs = (range(games * g // count, games * (g + 1) // count) for g in range(count))
        return [BatchPart(self, trial, group, run) for group, run in enumerate(runs) if run]


def _are_narrow(figures: Figures) -> bool:
    widest = {**_NARROW, "minutes": _NARROW_MINUTES * figures["minutes"].value}
    widths = ((figures[name], most) for name, most in widest.items() if name in figures)
    return possible_gap(figures) <= FAIR_WITHIN and all(
        f.high - f.low <= most for f, most in widths
    )


def complete(
    studies: Iterable[Study],
    workers: Workers,
    watch: Watch = unwatched,
    log: Callable[[str], object] | None = None,
) -> None:
    """Play all that the studies' plans ask for."""
    studies = list(studies)
    batches = [part for study in studies for part in study.batch(log is not None)]
    play("Playing", batches, workers, watch, log)
    full = [study for study in studies if study.plan.full]
    play("Seating the expert", [p for study in full for p in study.expert()], workers, watch)
    play("Trying exploits", [p for study in full for p in study.exploit_bots()], workers, watch)


def play(
    stage: str,
    parts: list[BatchPart],
    workers: Workers,
    watch: Watch = unwatched,
    log: Callable[[str], object] | None = None,
) -> None:
    sent: deque[BatchPart] = deque()
    sizes: dict[tuple[Study, str], int] = {}

    def jobs() -> Iterator[Job]:
        for part in parts:
            study, left = part.study, part.indices
            while left and part.group < len(study.groups):
                size = sizes.get((study, part.trial.name), 1)
                sent.append(part._replace(indices=left[:size]))
                yield Job(study.rules, part.trial, study.plan.seed, left[:size])
                left = left[size:]

    done, total = 0, sum(len(part.indices) for part in parts)
    # An expert's match is slow, and what has been sent to a worker cannot be called back.
    ahead = 1 if parts and parts[0].trial.name == MASTERY.name else 2
    for result in workers.results(run_job, jobs(), ahead):
        study, trial, group, indices = sent.popleft()
        if not study.goes_on_to(group):
            continue
        study.groups[group].add(result.tally)
        study.total.add(result.tally)
        if log:
            log(result.log)
        fits = len(indices) * _JOB_SECONDS / max(result.seconds, 1e-4)
        sizes[study, trial.name] = max(1, round(fits))
        done += len(indices)
        watch(Progress(stage, done, total))
