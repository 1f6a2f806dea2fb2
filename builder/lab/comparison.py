"""A comparison of two versions on the same seeds, and its gist in three sentences."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from builder.bots.style import STYLES, bots_of
from builder.catalog import FEELINGS
from builder.document import Design
from builder.engine.rules import Rules
from builder.engine.words import capitalised, counted, listed
from builder.games import compile_design
from builder.lab.differences import NO_CLEAR_CHANGE, WORTH_SAYING, Change, Spread, changes_between
from builder.lab.feelings import (
    CANNOT_TELL,
    FEELING,
    INDICATORS,
    about_figure,
    levels_of,
    with_feelings,
)
from builder.lab.metrics import Metric, at_pace, is_of_one_variant, metric, unfair_gaps
from builder.lab.pace import pace_of
from builder.lab.people import people_on
from builder.lab.playtests import HIGHEST_RATING
from builder.lab.results import Results, bot_matches, results_of
from builder.lab.study import Plan, Study, Watch, complete, unwatched
from builder.lab.styles import Dissent, dissent_on, in_style, styles_that_matter
from builder.lab.workers import Workers

CAUTION = (
    "Among so many figures, an interval may leave out zero by luck, so a change is called only if "
    "it stands out among them all. More matches narrow the intervals."
)
UNUSED = (
    "Every match ended with the same scores as before: bots do not use this change, so only "
    "people can judge it."
)
_REPEATS = ("minutes_", "own_gambles", "shuffles", "first_step", "third_step", "last_step")
_MOST_NAMED, _FEWEST_ALIKE = 2, 6


class Side(NamedTuple):
    results: Results
    spread: Spread

    @property
    def at_its_pace(self) -> Spread:
        return self.spread.seen_as(partial(at_pace, pace=self.results.pace.factor))


@dataclass(frozen=True)
class Comparison:
    a: Results
    b: Results
    metrics: Mapping[str, Change]
    feelings: Mapping[str, Change]
    targets: tuple[str, ...]
    """The feelings that the second version aims for."""
    styles: Mapping[str, Mapping[str, Change]] = field(default_factory=dict)
    """By style, the `changes`. Empty unless they were asked for."""

    @classmethod
    def of(cls, a: Side, b: Side, design: Design) -> "Comparison":
        """`design` is the second version."""
        both = a.at_its_pace, b.at_its_pace
        felt = changes_between(*both, levels_of)
        for feeling, change in felt.items():
            if CANNOT_TELL in (a.results.feelings.get(feeling), b.results.feelings.get(feeling)):
                felt[feeling] = change.unknown()
        return cls(a.results, b.results, changes_between(*both), felt, design.feelings)

    @property
    def changes(self) -> dict[str, Change]:
        return with_feelings(self.metrics, self.feelings)

    def rows(self) -> list[tuple[Metric, Change, str]]:
        """The target feelings come first, and then what changed. Each has a word on the styles."""
        changes, targets = self.changes, {FEELING + feeling for feeling in self.targets}
        names = sorted(changes, key=lambda name: (name not in targets, not changes[name].arrow))
        return [(about_figure(name), changes[name], self._across_styles(name)) for name in names]

    @property
    def headlines(self) -> dict[str, Change]:
        """The large changes, less those that only repeat or break down another."""
        return {
            name: change
            for name, change in self.metrics.items()
            if change.is_large and not (name.startswith(_REPEATS) or is_of_one_variant(name))
        }

    @property
    def gist(self) -> list[str]:
        return list(filter(None, (self._how_it_feels(), self._what_moved(), self._fairness())))

    @property
    def summary(self) -> str:
        return " ".join(filter(None, (*self.gist, self.of_styles)))

    @property
    def method(self) -> str:
        fewest, most = sorted((self.a.games, self.b.games))
        if fewest < most:
            return f"From {fewest:,} and {bot_matches(most)}."
        return f"From {bot_matches(most)} of each."

    @property
    def of_styles(self) -> str:
        if not self.styles:
            return ""
        names = (*(FEELING + feeling for feeling in self._felt()), *self.headlines)
        dissents = [str(each) for name in names if (each := self._dissent(name))]
        if dissents:
            return f"It depends on the bots: {'; '.join(dissents[:_MOST_NAMED])}."
        return f"This holds for all {len(self.styles)} styles of bot."

    def _dissent(self, name: str) -> Dissent | None:
        return dissent_on(name, self.changes[name], self._by_style(name))

    def _by_style(self, name: str) -> dict[str, Change]:
        return {style: each[name] for style, each in self.styles.items() if name in each}

    def _across_styles(self, name: str) -> str:
        if dissent := self._dissent(name):
            step = about_figure(name).step(dissent.theirs.difference.value)
            return f"{step} for {bots_of(dissent.style)}"
        return "holds for all" if self.styles else ""

    def _felt(self) -> list[str]:
        """The targets that bots can judge. With no target, the feelings that moved most."""
        size = {f: abs(c.difference.value) for f, c in self.feelings.items() if c.arrow}
        moved = sorted((f for f in size if size[f] >= WORTH_SAYING), key=lambda f: -size[f])
        return [f for f in self.targets if f in self.feelings] or moved[:_MOST_NAMED]

    def _how_it_feels(self) -> str:
        """A target is answered for even if it did not move, and by people if they rated both."""
        before, after = self.a.people.ratings, self.b.people.ratings
        is_edited = self.a.compiled.rules != self.b.compiled.rules
        rated = [f for f in self.targets or after if f in before and f in after and is_edited]
        by_people = [
            f"{FEELINGS[f].name} {before[f].mean:.1f}, then {after[f].mean:.1f}" for f in rated
        ]
        felt = {f: self.feelings[f] for f in self._felt() if f not in rated}
        by_bots = [
            f"{feeling} {_verb(change)} from {change.a * 100:.0f} to {change.b * 100:.0f}"
            for feeling, change in felt.items()
            if change.arrow
        ]
        if still := [feeling for feeling, change in felt.items() if not change.arrow]:
            by_bots.append(f"{listed(still)} {'show' if still[1:] else 'shows'} {NO_CLEAR_CHANGE}")
        parts = [f"out of {HIGHEST_RATING}, people rated {listed(by_people)}"] * bool(rated)
        parts += [f"for bots, {listed(by_bots)}"] * bool(by_bots)
        return capitalised("; ".join(parts)) + "." * bool(parts)

    def _what_moved(self) -> str:
        a, b = self.a, self.b
        is_alike = a.checksum == b.checksum and a.games >= _FEWEST_ALIKE and any(a.mean_scores)
        if is_alike and a.compiled.rules != b.compiled.rules:
            return UNUSED
        moved = [_how_it_moved(name, change) for name, change in self._largest().items()]
        if rest := sum(bool(change.arrow) for change in self.metrics.values()) - len(moved):
            others = counted(rest, "more figure" if moved else "figure")
            moved.append(f"{others} moved" if moved else f"{others} moved a little")
        return f"{capitalised(listed(moved))}." if moved else "No figure clearly changed."

    def _largest(self) -> dict[str, Change]:
        """The length, then those behind a target, then the greatest against its own interval."""
        behind = {
            ramp.metric for f in self.targets if f in INDICATORS for ramp in INDICATORS[f].ramps
        }
        moved = self.headlines
        names = sorted(
            moved, key=lambda name: (name != "minutes", name not in behind, moved[name].luck)
        )
        if "minutes" in moved:
            names = [name for name in names if name not in ("rounds", "turns")]
        return {name: moved[name] for name in names[:_MOST_NAMED]}

    def _fairness(self) -> str:
        figures = self.b.metrics
        if "seat_gap" not in figures:
            return ""
        for name in unfair_gaps(figures):
            label, gap = metric(name).label.lower(), metric(name).described(figures[name])
            return f"The seats are not fair: the {label} is {gap}."
        return "No seat has a clear edge."

    def to_json(self) -> dict[str, Any]:
        def as_json(name: str, change: Change) -> dict[str, Any]:
            styles = {style: each.difference.value for style, each in self._by_style(name).items()}
            holds = {"styles": styles, "holds": not self._dissent(name)} if self.styles else {}
            return {**change.to_json(), **holds}

        return {
            "games": self.b.games,
            "seed": self.b.plan.seed,
            "stand_in": self.a.compiled.stand_in or self.b.compiled.stand_in,
            "warnings": list(dict.fromkeys(self.a.caveats + self.b.caveats)),
            "summary": self.summary,
            "metrics": {name: as_json(name, each) for name, each in self.metrics.items()},
            "feelings": {f: as_json(FEELING + f, each) for f, each in self.feelings.items()},
        }


def _how_it_moved(name: str, change: Change) -> str:
    before, after = map(metric(name).amount, (change.a, change.b))
    how = "slightly" if before == after else f"from {before} to {after}"
    return f"{metric(name).label.lower()} {_verb(change)} {how}"


def _verb(change: Change) -> str:
    return "rose" if change.arrow > 0 else "fell"


def compare(
    a: Design,
    b: Design,
    plan: Plan,
    workers: Workers | None = None,
    watch: Watch = unwatched,
    report: Callable[[Comparison], object] = lambda _: None,
    *,
    known: Sequence[Study] = (),
    in_every_style: bool = False,
) -> Comparison:
    """Batches of this plan that are already `known` are not played again. `report` is given the
    comparison for the usual bots before the other styles play."""
    workers, rules = workers or Workers(), [compile_design(each).rules for each in (a, b)]
    is_one_game = a.game == b.game
    pace = pace_of(b, workers, watch)
    facts = (
        (
            people_on(replace(a, played=b.played or a.played) if is_one_game else a),
            pace if is_one_game else pace_of(a, workers, watch),
        ),
        (people_on(b), pace),
    )

    def played(plan: Plan, known: Sequence[Study] = ()) -> list[Study]:
        studies: dict[Rules, Study] = {study.rules: study for study in known}
        new = {each: Study(each, plan) for each in rules if each not in studies}
        complete(new.values(), workers, watch)
        return [(studies | new)[each] for each in rules]

    def compared(studies: list[Study]) -> Comparison:
        first, second = (
            Side(results_of(compile_design(design), study, *of_people), Spread.of(study))
            for design, study, of_people in zip((a, b), studies, facts, strict=True)
        )
        return Comparison.of(first, second, b)

    usual = compared(studies := played(plan, known))
    if not in_every_style:
        return usual
    report(usual)
    others = {name: compared(played(in_style(plan, name))) for name in styles_that_matter(*studies)}
    return replace(usual, styles={name: others.get(name, usual).changes for name in STYLES})
