"""Work to a brief: screen many versions of a design, then confirm the best on fresh deals."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial

from builder.document import Design
from builder.engine.chance import derive_seed
from builder.games.changes import Changes
from builder.lab.brief import Brief
from builder.lab.candidates import Candidate, Suggestions
from builder.lab.differences import Change, Spread, changes_between, with_arrows
from builder.lab.edits import Versions
from builder.lab.ladder import SKILL
from builder.lab.metrics import Figures, at_pace
from builder.lab.pace import pace_of
from builder.lab.screening import Entry, Screening, distinct
from builder.lab.study import Plan, Study, Watch, play, unwatched
from builder.lab.styles import in_style, styles_that_matter
from builder.lab.trials import Duel
from builder.lab.workers import Workers

FINALISTS, SINGLE_BLOCKS = 5, 4
COSTS = ("skill", "minutes")
_REPORT_EVERY_S = 0.7
_STYLES_ONE_IN, _FEWEST_IN_A_STYLE = 12, 40


def suggest(
    design: Design,
    brief: Brief,
    plan: Plan,
    workers: Workers | None = None,
    watch: Watch = unwatched,
    report: Callable[[Suggestions], object] = lambda _: None,
    *,
    with_blocks: bool = False,
) -> Suggestions:
    """`report` is given the best so far, now and then. What is returned rests on fresh matches
    alone: the luck that made a version a finalist is not counted again. `with_blocks` also confirms
    the best single changes of a block, and measures what each finalist costs in skill."""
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
    blocks = search.best_blocks(SINGLE_BLOCKS) if with_blocks else []
    finalists = list(dict.fromkeys((search.usual, *search.leaders(FINALISTS), *blocks)))
    fresh = replace(plan, seed=derive_seed(plan.seed, "finalists") % 10**9, stops_early=False)
    duels = dict.fromkeys((*brief.duels(with_gates=True), *[SKILL] * with_blocks))
    usual, *ranked = _Final(brief, fresh, pace, workers, watch).confirm(finalists, duels)
    singles = [each for each in ranked if _is_one_block(each)]
    ranked = distinct(sorted(ranked, key=lambda each: each.rank), _outcome)
    meeting = [each for each in ranked if not each.faults]
    singles.sort(key=lambda each: -each.worst)
    return Suggestions(
        brief, search.tried, usual, tuple(meeting or ranked)[:FINALISTS], tuple(singles), fresh
    )


def _outcome(candidate: Candidate) -> object:
    brief, figures = candidate.brief, candidate.figures
    return figures["minutes"], brief.level(figures), brief.gap(figures)


def _is_one_block(candidate: Candidate) -> bool:
    return len(candidate.edits) == 1 and not candidate.edits[0].setting


class _Final:
    def __init__(
        self, brief: Brief, plan: Plan, pace: float, workers: Workers, watch: Watch
    ) -> None:
        self._brief, self._plan, self._workers, self._watch = brief, plan, workers, watch
        self._paced = partial(at_pace, pace=pace)

    def confirm(self, entries: Sequence[Entry], duels: Iterable[Duel]) -> list[Candidate]:
        """The first is the design as it is."""
        brief, studies = self._brief, [Study(each.compiled.rules, self._plan) for each in entries]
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

    def _gains_by_style(self, studies: Sequence[Study]) -> list[dict[str, Change]]:
        """On fewer matches, and with the usual bots' duels."""
        games = max(self._plan.games // _STYLES_ONE_IN, min(self._plan.games, _FEWEST_IN_A_STYLE))
        small = replace(self._plan, games=games)
        names = [
            styles_that_matter(studies[0], each) * bool(self._brief.feelings) for each in studies
        ]
        names[0] = list(dict.fromkeys(name for each in names for name in each))
        styled = {
            (at, name): Study(study.rules, in_style(small, name))
            for at, study in enumerate(studies)
            for name in names[at]
        }
        parts = [part for study in styled.values() for part in study.batch(duels=())]
        play("Trying the best in every style of bot", parts, self._workers, self._watch)

        @cache
        def spread(at: int, name: str) -> Spread:
            duels = studies[at].figures()
            return Spread.of(styled[at, name]).seen_as(lambda own: self._paced({**duels, **own}))

        return [
            {
                name: changes_between(spread(0, name), spread(at, name), self._aim)["aim"]
                for name in each
            }
            for at, each in enumerate(names)
        ]


def _costs(figures: Figures) -> Figures:
    return {name: figures[name] for name in COSTS if name in figures}
