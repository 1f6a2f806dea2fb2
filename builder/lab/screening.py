"""The search for a brief: many versions get a few matches, and only the promising ones get more."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, product
from math import prod
from typing import TypeVar

from builder.blocks import Compiled
from builder.lab.brief import Brief
from builder.lab.edits import Edits, Versions
from builder.lab.metrics import GAPS, Figures, at_pace
from builder.lab.study import Plan, Progress, Study, Watch, play
from builder.lab.styles import in_style, styles_that_matter
from builder.lab.trials import SCORES, MainTrial
from builder.lab.workers import Workers

T = TypeVar("T")

EACH_EDIT_COSTS = 0.015
"""Of two versions that do as well, the one with fewer changes is better."""
_FAULT_COSTS = 0.3
_LENGTH_COSTS = {False: 0.1, True: 1.5}
"""For a miss in length, by whether it is too late for another change to mend it."""
_FINGERPRINT = (MainTrial.name + SCORES, "minutes", "secrets")
_MARGIN = 0.15
_STAGES = ((3, 3), (9, 8))
"""For each: one in how many of the single changes goes on to it, and its matches in first looks."""
_MIXED_FROM, _MIXES, _MIXES_KEPT = 8, 18, 8
_TRUSTED_AFTER = 20
"""Matches. A gain that was seen in so many is taken for half as much."""


class Entry:
    """A version, and the matches that it has had."""

    def __init__(self, edits: Edits, compiled: Compiled, plan: Plan, pace: float) -> None:
        self.edits, self.compiled, self._pace = edits, compiled, pace
        self.study = Study(compiled.rules, plan)
        self.in_other_styles: list[Study] = []
        self.first_look: object = None
        """How its first few matches ended."""
        self._figures: tuple[int, Figures] = 0, {}

    @property
    def matches(self) -> int:
        return self.study.total.matches

    @property
    def figures(self) -> Figures:
        played = sum(sums.matches for sums in self.study.total.ratios.values())
        if played != self._figures[0]:
            self._figures = played, at_pace(self.study.figures(), self._pace)
        return self._figures[1]


class Screening:
    """It counts matches and not seconds, so the same seed always gives the same finalists."""

    def __init__(
        self,
        brief: Brief,
        versions: Versions,
        plan: Plan,
        pace: float,
        workers: Workers,
        watch: Watch,
    ) -> None:
        self._brief, self._versions, self._pace = brief, versions, pace
        self._workers, self._watch = workers, watch
        self._plan = Plan(1, plan.seed, plan.bots, style=plan.style)
        self._first_look = min(max(2, plan.games // 32), 12)
        self.usual = Entry((), versions.before, self._plan, pace)
        self.singles = list(self._entries((edit,) for edit in versions.single_edits()))
        self.mixes: list[Entry] = []
        self.on_progress: Callable[[], object] = lambda: None

    def run(self) -> None:
        self._look(f"Trying {len(self.singles)} changes", [self.usual, *self.singles])
        running = self._distinct(self.singles)
        for one_in, looks in _STAGES:
            running = self._best(running, max(_MIXED_FROM, len(self.singles) // one_in), False)
            self._play(f"Trying the best {len(running)} again", [self.usual, *running], looks)
        self._try_in_other_styles(running)
        self.mixes = list(self._entries(self._promising(running), _MIXES))
        self._look(f"Trying {len(self.mixes)} sets of changes", self.mixes)
        mixes = [each for each in self._distinct([*self.singles, *self.mixes]) if each.edits[1:]]
        self._play("Trying those again", mixes, _STAGES[0][1])
        kept = self.leaders(_MIXES_KEPT)
        self._play(f"Trying the best {len(kept)} again", kept, _STAGES[1][1])
        self._try_in_other_styles(kept)

    @property
    def tried(self) -> int:
        return sum(each.matches > 0 for each in (*self.singles, *self.mixes))

    def leaders(self, count: int) -> list[Entry]:
        seen = [each for each in (*self.singles, *self.mixes) if each.matches >= self._first_look]
        return self._best(self._distinct(seen), count, True)

    def best_blocks(self, count: int) -> list[Entry]:
        blocks = [each for each in self.singles if not each.edits[0].setting]
        return self._best(self._distinct(blocks), count, not self._brief.feelings)

    def _entries(self, choices: Iterable[Edits], most: int = -1) -> Iterator[Entry]:
        for edits in choices:
            if most and (compiled := self._versions.make(edits)):
                most -= 1
                yield Entry(edits, compiled, self._plan, self._pace)

    def _look(self, stage: str, entries: Sequence[Entry]) -> None:
        self._play(stage, entries, 1)
        for entry in entries:
            entry.first_look = tuple(map(entry.study.total.ratios.get, _FINGERPRINT))

    def _play(self, stage: str, entries: Sequence[Entry], looks: int) -> None:
        def watch(progress: Progress) -> None:
            self.on_progress()
            self._watch(progress)

        games, duels = looks * self._first_look, self._brief.duels(with_gates=False)
        parts = [part for each in entries for part in each.study.up_to(games, duels)]
        play(stage, parts, self._workers, watch)

    def _try_in_other_styles(self, entries: Sequence[Entry]) -> None:
        """Those that only the change gives a say, or a habit of the bots would fill the final."""
        known, parts = styles_that_matter(self.usual.study), []
        for entry in (each for each in entries if not each.in_other_styles):
            for name in (name for name in styles_that_matter(entry.study) if name not in known):
                study = Study(entry.compiled.rules, in_style(self._plan, name))
                entry.in_other_styles.append(study)
                parts += study.up_to(entry.matches, self._brief.duels(with_gates=False))
        play("Trying other styles of bot", parts, self._workers, self._watch)

    def _best(self, entries: Iterable[Entry], count: int, is_final: bool) -> list[Entry]:
        def promise(entry: Entry) -> float:
            gain, minutes = self._gain(entry), entry.figures["minutes"].value
            gain -= self._cost_of_faults(entry)
            return self._promise(gain, minutes, len(entry.edits), is_final)

        return sorted(entries, key=promise, reverse=True)[:count]

    def _promise(self, gain: float, minutes: float, edits: int, is_final: bool) -> float:
        miss = self._brief.minutes.miss(minutes, _MARGIN) if self._brief.minutes else 0
        return gain - EACH_EDIT_COSTS * edits - _LENGTH_COSTS[is_final] * miss

    def _gain(self, entry: Entry) -> float:
        """In its worst style."""
        others = (
            at_pace(study.figures(), self._pace)
            for study in entry.in_other_styles
            if study.total.matches
        )
        worst = min(self._worth(figures) for figures in (entry.figures, *others))
        gain = worst - self._worth(self.usual.figures)
        return gain * entry.matches / (entry.matches + _TRUSTED_AFTER)

    def _worth(self, figures: Figures) -> float:
        gaps = (figures[name].low for name in GAPS if name in figures)
        return self._brief.level(figures).value - self._brief.fair * max(gaps, default=0)

    def _cost_of_faults(self, entry: Entry) -> float:
        """Nobody asked for a game that does not end, or that plays itself."""
        plays_itself = entry.compiled.rules.by_lot and "lucky" not in self._brief.feelings
        return _FAULT_COSTS * (plays_itself + min(1, 10 * entry.figures["unfinished"].value))

    def _promising(self, running: Sequence[Entry]) -> list[Edits]:
        """Pairs of the best, as if gains added up and lengths multiplied. To mend the length, any
        change may join one of the best, and any setting a pair."""
        best = self._best(running, _MIXED_FROM, False)
        sound = [each for each in self._distinct(self.singles) if not self._cost_of_faults(each)]
        groups: list[tuple[Entry, ...]] = [*combinations(best, 2)]
        if self._brief.minutes:
            settings = [each for each in sound if each.edits[0].setting]
            groups += [(*pair, each) for pair in groups for each in settings]
            groups += [*product(best, sound), *combinations(settings, 2)]
        usual = self.usual.figures["minutes"].value
        gains = {each: self._gain(each) for each in {*best, *sound}}
        lengths = {each: each.figures["minutes"].value / usual for each in gains}

        def promise(group: tuple[Entry, ...]) -> float:
            minutes = usual * prod(lengths[each] for each in group)
            return self._promise(sum(gains[each] for each in group), minutes, len(group), True)

        mixes = (
            tuple(edit for each in group for edit in each.edits)
            for group in sorted(groups, key=promise, reverse=True)
        )
        return [edits for edits in mixes if _are_apart(edits)]

    def _distinct(self, entries: Iterable[Entry]) -> list[Entry]:
        """Also leaves out any that plays as the design already does."""
        return distinct([self.usual, *entries], lambda each: each.first_look or each)[1:]


def distinct(versions: Iterable[T], outcome: Callable[[T], object]) -> list[T]:
    """Of versions that bots play just alike, the first stands for all."""
    kept: dict[object, T] = {}
    for each in versions:
        kept.setdefault(outcome(each), each)
    return list(kept.values())


def _are_apart(edits: Edits) -> bool:
    names = [name for edit in edits for name in edit.touches]
    return len(set(names)) == len(names)
