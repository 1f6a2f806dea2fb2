"""Work to a brief: screen many versions of a design, then confirm the best on fresh deals."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from builder.document import Design
from builder.engine.chance import derive_seed
from builder.games.changes import Changes
from builder.lab.brief import Brief
from builder.lab.candidates import Candidate, Suggestions
from builder.lab.differences import Spread, changes_between, with_arrows
from builder.lab.edits import Versions
from builder.lab.ladder import SKILL
from builder.lab.metrics import Figures, at_pace
from builder.lab.pace import pace_of
from builder.lab.screening import Entry, Screening
from builder.lab.study import Plan, Study, Watch, play, unwatched
from builder.lab.styles import in_style, styles_that_matter
from builder.lab.workers import Workers

FINALISTS, SINGLE_BLOCKS = 6, 3
COSTS = ("skill", "minutes")
_REPORT_EVERY_S = 0.7
_STYLES_ONE_IN = 4


def suggest(
    design: Design,
    brief: Brief,
    plan: Plan,
    workers: Workers | None = None,
    watch: Watch = unwatched,
    report: Callable[[Suggestions], object] = lambda _: None,
) -> Suggestions:
    """`report` is given the best so far, now and then. What is returned rests on fresh matches
    alone: the luck that made a version a finalist is not counted again."""
    workers, pace = workers or Workers(), pace_of(design, workers, watch).factor
    if brief.players:
        design = Changes(settings={"players": brief.players}).applied_to(design)
    search = Screening(brief, Versions(design, brief.pinned), plan, pace, workers, watch)
    due = 0.0

    def report_leaders(is_due: bool = False) -> None:
        nonlocal due
        if (is_due or time.monotonic() >= due) and (leaders := search.leaders(FINALISTS)):
            usual, *best = (
                Candidate(brief, e.edits, e.compiled, e.figures) for e in (search.usual, *leaders)
            )
            report(Suggestions(brief, search.tried, usual, tuple(best)))
            due = time.monotonic() + _REPORT_EVERY_S

    search.on_progress = report_leaders
    search.run()
    report_leaders(is_due=True)
    blocks = search.best_blocks(SINGLE_BLOCKS)
    finalists = list(dict.fromkeys((search.usual, *search.leaders(FINALISTS), *blocks)))
    fresh = replace(plan, seed=derive_seed(plan.seed, "finalists") % 10**9, stops_early=False)
    usual, *ranked = _Final(brief, fresh, pace, workers, watch).confirm(finalists)
    singles = [each for each in ranked if _is_one_block(each)]
    ranked.sort(key=lambda each: each.rank)
    meeting = [each for each in ranked if not each.faults]
    singles.sort(key=lambda each: -each.worst)
    return Suggestions(
        brief, search.tried, usual, tuple(meeting or ranked)[:FINALISTS], tuple(singles), fresh
    )


def _is_one_block(candidate: Candidate) -> bool:
    return len(candidate.edits) == 1 and not candidate.edits[0].setting


class _Final:
    def __init__(
        self, brief: Brief, plan: Plan, pace: float, workers: Workers, watch: Watch
    ) -> None:
        self._brief, self._plan, self._workers, self._watch = brief, plan, workers, watch
        self._paced = partial(at_pace, pace=pace)

    def confirm(self, entries: Sequence[Entry]) -> list[Candidate]:
        """The first is the design as it is."""
        brief, studies = self._brief, [Study(each.compiled.rules, self._plan) for each in entries]
        duels = dict.fromkeys((SKILL, *brief.duels(with_gates=True)))
        parts = [part for study in studies for part in study.batch(duels=duels)]
        play("Confirming the best on fresh deals", parts, self._workers, self._watch)
        spreads = [Spread.of(study).seen_as(self._paced) for study in studies]
        usual, styles = spreads[0], self._gains_by_style(studies)
        gains = {
            at: changes_between(usual, each, self._aim)["aim"] for at, each in enumerate(spreads)
        }
        gains |= with_arrows({at: gain for at, gain in gains.items() if at})
        return [
            Candidate(
                brief,
                entry.edits,
                entry.compiled,
                spread.whole,
                gains[at],
                changes_between(usual, spread, brief.felt),
                changes_between(usual, spread, _costs),
                styles[at],
            )
            for at, (entry, spread) in enumerate(zip(entries, spreads, strict=True))
        ]

    def _aim(self, figures: Figures) -> Figures:
        return {"aim": self._brief.level(figures)}

    def _gains_by_style(self, studies: Sequence[Study]) -> list[dict[str, float]]:
        """On fewer matches, and with the usual bots' duels."""
        small = replace(self._plan, games=self._plan.duel_size(_STYLES_ONE_IN))
        names = [
            styles_that_matter(studies[0], each) if self._brief.feelings else [] for each in studies
        ]
        names[0] = list(dict.fromkeys(name for each in names for name in each))
        styled = [
            {name: Study(study.rules, in_style(small, name)) for name in styles}
            for study, styles in zip(studies, names, strict=True)
        ]
        parts = [
            part for each in styled for study in each.values() for part in study.batch(duels=())
        ]
        play("Trying the best in every style of bot", parts, self._workers, self._watch)

        def level(at: int, name: str) -> float:
            figures = {**studies[at].figures(), **styled[at][name].figures()}
            return self._brief.level(self._paced(figures)).value

        return [
            {n: level(at, n) - level(0, n) for n in each} if at else {}
            for at, each in enumerate(styled)
        ]


def _costs(figures: Figures) -> Figures:
    return {name: figures[name] for name in COSTS if name in figures}
