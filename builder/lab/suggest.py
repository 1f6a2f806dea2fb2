"""Suggestions: single block changes, ranked by how far they move the chosen feelings."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any, NamedTuple

from builder.blocks import Compiled, Standing
from builder.catalog import BLOCKS
from builder.document import Design
from builder.engine.chance import derive_seed
from builder.engine.words import listed
from builder.errors import UsageError
from builder.games import compile_design, place_block
from builder.games.declared import RULES
from builder.games.stand_in import relabelled
from builder.lab.comparison import Change, Spread, changes_between, with_arrows
from builder.lab.estimates import Estimate
from builder.lab.feelings import INDICATORS, as_metric, levels_of, measurable_feelings
from builder.lab.metrics import Figures, figures_of, metric
from builder.lab.results import bot_matches
from builder.lab.study import PARTNER, SKILL, Plan, Study, Watch, play, unwatched
from builder.lab.workers import Workers

FINALISTS = 6
COSTS = ("skill", "minutes")
_SCREENING_ONE_IN, _SMALLEST_SCREENING = 40, 16


class Edit(NamedTuple):
    add: str | None = None
    remove: str | None = None
    """With `add`, the block that it replaces."""

    def applied_to(self, design: Design) -> Design:
        if self.add:
            return relabelled(place_block(design, self.add), design)
        return relabelled(design.without_block(self.remove or ""), design)

    def __str__(self) -> str:
        new, old = (BLOCKS[block].name if block else "" for block in self)
        if new and old:
            return f"Replace “{old}” with “{new}”"
        return f"Add “{new}”" if new else f"Remove “{old}”"


class SuggestedEdit(NamedTuple):
    edit: Edit
    rule: str
    """What the block that comes or goes does at this table."""
    gain: Change
    """In the mean of the chosen feelings' indicators."""
    feelings: Mapping[str, Change]
    costs: Mapping[str, Change]

    @property
    def effect(self) -> str:
        moves = (f"{n} {as_metric(n).difference(c.difference)}" for n, c in self.feelings.items())
        verdict = {1: "A clear gain", -1: "A clear loss", 0: "No clear change"}[self.gain.arrow]
        return f"{verdict}: {', '.join(moves)}."

    @property
    def cost(self) -> str:
        return " ".join(
            f"{metric(name).label}: {change.described(metric(name))}."
            for name, change in self.costs.items()
        )

    def to_json(self) -> dict[str, Any]:
        return {
            **self.edit._asdict(),
            "text": str(self.edit),
            "gain": self.gain.to_json(),
            "feelings": {name: change.to_json() for name, change in self.feelings.items()},
            "costs": {name: change.to_json() for name, change in self.costs.items()},
        }


@dataclass(frozen=True)
class Suggestions:
    feelings: tuple[str, ...]
    tried: int
    plan: Plan
    """Of the finalists' batches, whose seed is not the one that picked them."""
    ranked: tuple[SuggestedEdit, ...]
    stand_in: bool = False

    @property
    def method(self) -> str:
        return (
            f"{self.tried} single changes were tried for {listed(self.feelings)}. The best were "
            f"played again with fresh luck, {bot_matches(self.plan.games)} each. Indicators run "
            "from 0 to 100, and brackets hold 95% intervals."
        )

    @property
    def advice(self) -> str:
        if any(each.gain.arrow > 0 for each in self.ranked):
            return ""
        return "None is a clear gain, so their order may be luck. More matches can tell them apart."

    def to_json(self) -> dict[str, Any]:
        return {
            "feelings": list(self.feelings),
            "stand_in": self.stand_in,
            "tried": self.tried,
            "games": self.plan.games,
            "finalists_seed": self.plan.seed,
            "suggestions": [each.to_json() for each in self.ranked],
        }


def edits_to_try(design: Design) -> dict[Edit, Compiled]:
    """Those that change the play, at the same table, and leave every other block working."""
    before = compile_design(design)
    played = [replace(before.rules, sources={})]
    found = {}
    for edit in _single_edits(design, before):
        after = compile_design(edit.applied_to(design))
        rules, wanted = replace(after.rules, sources={}), {*_working(before), edit.add}
        broken = wanted - {*_working(after), edit.remove, None}
        if not broken and after.game == before.game and rules not in played:
            played.append(rules)
            found[edit] = after
    return found


def _single_edits(design: Design, compiled: Compiled) -> Iterator[Edit]:
    for block in RULES[compiled.rules.table.id]:
        placed = block in design.blocks
        edit = Edit(remove=block) if placed else Edit(block, design.displaced_by(block))
        if edit.remove not in design.pinned:
            yield edit


def _working(compiled: Compiled) -> list[str]:
    return [block for block, wire in compiled.wires.items() if wire.standing is Standing.ACTIVE]


def suggest(
    design: Design, plan: Plan, workers: Workers | None = None, watch: Watch = unwatched
) -> Suggestions:
    """Every edit gets a small batch. The best get a full one on a fresh seed, and only that is
    reported: the luck that made them finalists is not counted again."""
    feelings = measurable_feelings(design)
    if not feelings:
        raise UsageError(
            "Suggestions need a target feeling that bots can judge, such as --feel tense. "
            f"Choose from {', '.join(INDICATORS)}."
        )
    before, edits = compile_design(design), edits_to_try(design)
    duels = (SKILL, PARTNER) if "together" in feelings else (SKILL,)

    def played(stage: str, versions: Sequence[Compiled], plan: Plan) -> list[Study]:
        studies = [Study(compiled.rules, plan) for compiled in versions]
        parts = [part for study in studies for part in study.batch(duels=duels)]
        play(stage, parts, workers or Workers(), watch)
        return studies

    def felt(figures: Figures) -> Figures:
        return {name: level for name, level in levels_of(figures).items() if name in feelings}

    def aim(figures: Figures) -> Figures:
        return {"aim": Estimate(*map(fmean, zip(*felt(figures).values(), strict=True)))}

    small = max(plan.games // _SCREENING_ONE_IN, min(plan.games, _SMALLEST_SCREENING))
    screened = played(f"Trying {len(edits)} changes", [*edits.values()], replace(plan, games=small))
    promises = _unlike(zip(edits, screened, strict=True))
    finalists = sorted(promises, key=lambda edit: -aim(promises[edit])["aim"].value)[:FINALISTS]
    fresh = replace(plan, seed=derive_seed(plan.seed, "finalists") % 10**9)
    final = played("Checking the best", [before, *(edits[edit] for edit in finalists)], fresh)
    usual, *spreads = map(Spread.of, final)
    gains = with_arrows(
        {
            edit: changes_between(usual, spread, aim)["aim"]
            for edit, spread in zip(finalists, spreads, strict=True)
        }
    )
    found = [
        SuggestedEdit(
            edit,
            (edits[edit] if edit.add else before).wires[edit.add or edit.remove or ""].text,
            gains[edit],
            changes_between(usual, spread, felt),
            changes_between(usual, spread, _costs),
        )
        for edit, spread in zip(finalists, spreads, strict=True)
    ]
    found.sort(key=lambda each: -each.gain.difference.value)
    return Suggestions(feelings, len(edits), fresh, tuple(found), design.stand_in)


def _unlike(screened: Iterable[tuple[Edit, Study]]) -> dict[Edit, Figures]:
    """Of edits that bots play just alike, the first stands for all."""
    kept: dict[Edit, Figures] = {}
    for edit, study in screened:
        if (figures := figures_of(study.rules, study.total)) not in kept.values():
            kept[edit] = figures
    return kept


def _costs(figures: Figures) -> Figures:
    return {name: figures[name] for name in COSTS if name in figures}
