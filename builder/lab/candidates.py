"""What a search found: versions of the design, each with its figures against the brief."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from builder.blocks import Compiled
from builder.bots.style import bots_of
from builder.document import Design
from builder.engine.words import capitalised, listed
from builder.games.changes import Changes
from builder.lab.brief import Brief
from builder.lab.differences import Change
from builder.lab.edits import Edits, as_changes
from builder.lab.feelings import as_metric, out_of_100
from builder.lab.metrics import Figures, metric, unfair_gaps
from builder.lab.results import bot_matches, estimates_as_json
from builder.lab.screening import EACH_EDIT_COSTS
from builder.lab.study import Plan

_WORTH_MENTIONING = 0.02


@dataclass(frozen=True)
class Candidate:
    brief: Brief
    edits: Edits
    compiled: Compiled
    figures: Figures
    gain: Change | None = None
    """In the mean of the brief's feelings. Like the rest, it comes only with the fresh matches."""
    feelings: Mapping[str, Change] = field(default_factory=dict)
    costs: Mapping[str, Change] = field(default_factory=dict)
    styles: Mapping[str, Change] = field(default_factory=dict)
    """The gain in each style of bot that makes a difference."""

    @property
    def title(self) -> str:
        texts = (edit.in_words(self.compiled) for edit in self.edits)
        return (
            capitalised(listed(text[0].lower() + text[1:] for text in texts))
            if self.edits
            else "As it is"
        )

    @property
    def rules(self) -> str:
        """What its new blocks do."""
        wires = [self.compiled.wires[edit.add] for edit in self.edits if edit.add]
        return " ".join(wire.brief or wire.text for wire in wires)

    @property
    def changes(self) -> Changes:
        players = Changes(settings={"players": self.brief.players} if self.brief.players else {})
        return players.then(as_changes(self.edits))

    def applied_to(self, design: Design) -> Design:
        return self.changes.applied_to(design)

    @property
    def faults(self) -> list[str]:
        return self.brief.faults_in(self.figures)

    @property
    def worst_style(self) -> str:
        """Of those in which it clearly gains less. By luck alone some style always comes last."""
        usual = self.gain.difference.value if self.gain else 0
        gains = {style: change.difference for style, change in self.styles.items()}
        worse = (style for style, gain in gains.items() if gain.high < usual - _WORTH_MENTIONING)
        return min(worse, key=gains.__getitem__, default="")

    @property
    def worst(self) -> float:
        gain = self.styles.get(self.worst_style, self.gain)
        return gain.difference.value if gain else 0

    @property
    def rank(self) -> tuple[float, ...]:
        """Lower is better."""
        minutes = self.brief.minutes
        miss = minutes.miss(self.figures["minutes"].value) if minutes else 0
        costs = EACH_EDIT_COSTS * len(self.edits) + self.brief.gap(self.figures) / 4
        return bool(self.faults), round(miss, 1), costs - self.worst

    def feeling(self, feeling: str) -> str:
        # With one feeling, its mark must be the verdict's.
        change = self.feelings.get(feeling) if self.brief.feelings[1:] else self.gain
        arrow = change.arrow if change else 0
        return (
            out_of_100(self.brief.felt(self.figures)[feeling]) + {1: " ▲", -1: " ▼", 0: ""}[arrow]
        )

    @property
    def length(self) -> str:
        return metric("minutes").amount(self.figures["minutes"].value)

    @property
    def fairness(self) -> str:
        if "seat_gap" not in self.figures:
            return "no rivals"
        return "unfair" if unfair_gaps(self.figures) else "no clear edge"

    @property
    def verdict(self) -> str:
        """Against the design as it is, and in its worst style if that is much worse."""
        faults = f"{', '.join(self.faults).capitalize()}. " * bool(self.faults)
        if not (self.gain and self.brief.feelings and self.edits):
            return faults.rstrip() or ("In range." if self.brief.minutes else "")
        about, gain = as_metric(self.brief.feelings[0]), self.gain.difference
        word = {1: "A clear gain", -1: "A clear loss", 0: "No clear change"}[self.gain.arrow]
        if not self.gain.arrow and gain.low > 0:
            word = "Perhaps a gain, though one of so many may be lucky"
        text = f"{faults}{word}: {about.difference(gain)}"
        if style := self.worst_style:
            text += f", but {about.difference(self.styles[style].difference)} for {bots_of(style)}"
        return f"{text}."

    def to_json(self, given: Changes) -> dict[str, Any]:
        return {
            "text": self.title,
            "flags": given.then(self.changes).flags(),
            "minutes": self.figures["minutes"].value,
            "faults": self.faults,
            "gain": self.gain and self.gain.to_json(),
            "worst": self.worst,
            "styles": {style: change.difference.value for style, change in self.styles.items()},
            "feelings": {name: change.to_json() for name, change in self.feelings.items()},
            "costs": {name: change.to_json() for name, change in self.costs.items()},
            "metrics": estimates_as_json(self.figures),
        }


@dataclass(frozen=True)
class Suggestions:
    brief: Brief
    tried: int
    as_it_is: Candidate
    candidates: tuple[Candidate, ...]
    """The best first. Any that miss the brief are here only if all do."""
    blocks: tuple[Candidate, ...] = ()
    """The best single changes of a block, whether or not they meet the rest of the brief."""
    plan: Plan | None = None
    """Of the finalists' batches, whose seed is not the one that picked them. None until then."""

    @property
    def method(self) -> str:
        if not self.plan:
            return (
                f"The best so far of {self.tried} changes, from a few matches each. They are not "
                "confirmed: every figure is rough, and the luckiest look better than they are."
            )
        return (
            f"{self.tried} changes and sets of changes were tried for: {self.brief}. The best were "
            f"played again with fresh luck, {bot_matches(self.plan.games)} each, and are ranked by "
            "their worst style of bot. Feelings are bots' indicators out of 100, and brackets hold "
            "95% intervals."
        )

    @property
    def advice(self) -> str:
        if not self.plan:
            usual, *others = (self.brief.level(e.figures).value for e in self.everyone)
            is_best = not self.as_it_is.faults and all(each <= usual for each in others)
            return "None beats your design so far." * is_best
        if not self.candidates:
            return "No change was found that bots play differently. Is everything pinned?"
        if all(each.faults for each in self.candidates):
            return "None meets the whole brief, so these are the nearest. Use one and search again."
        if self.brief.feelings and not any(
            each.gain and each.gain.arrow > 0 for each in self.candidates
        ):
            text = "None is a clear gain, so their order may be luck. More matches would tell."
            return (
                "Your design misses the brief, and these meet it. " * bool(self.as_it_is.faults)
                + text
            )
        return ""

    @property
    def everyone(self) -> tuple[Candidate, ...]:
        return self.as_it_is, *self.candidates

    def to_json(self, given: Changes | None = None) -> dict[str, Any]:
        """`given` made the design that was searched from, and leads each candidate's flags."""
        given = given or Changes()
        return {
            "feelings": list(self.brief.feelings),
            "brief": self.brief.to_json(),
            "stand_in": self.as_it_is.compiled.stand_in,
            "tried": self.tried,
            "games": self.plan and self.plan.games,
            "finalists_seed": self.plan and self.plan.seed,
            "as_it_is": self.as_it_is.to_json(given),
            "candidates": [each.to_json(given) for each in self.candidates],
            "suggestions": [
                {"add": each.edits[0].add, "remove": each.edits[0].remove, **each.to_json(given)}
                for each in self.blocks
            ],
        }
