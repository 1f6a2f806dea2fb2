"""Verdicts: whether the figures bear out the claim of a measure block."""

from typing import Literal, NamedTuple

from builder.blocks.measures import MEASURES, Threshold
from builder.engine.words import capitalised
from builder.lab.ladder import MASTERY, SENSE
from builder.lab.metrics import Figures, contest, metric
from builder.lab.study import Study

Outcome = Literal["met", "missed", "open"]
WORDS: dict[Outcome, str] = {"missed": "not yet", "open": "undecided", "met": "confirmed"}
"""Of several outcomes, the first here prevails."""
_CHALLENGERS = {SENSE.name: "a steady side among random ones", MASTERY.name: "the expert"}


class Verdict(NamedTuple):
    outcome: Outcome
    claim: str
    evidence: str

    @property
    def word(self) -> str:
        return WORDS[self.outcome]


def verdict_on(block: str, study: Study, figures: Figures) -> Verdict:
    """A threshold is settled only when the whole interval lies on one side of it."""
    measure = MEASURES[block]
    checks = [_check(threshold, study, figures) for threshold in measure.thresholds]
    outcomes = {outcome for outcome, _ in checks}
    outcome = next(each for each in WORDS if each in outcomes)
    evidence = "; ".join(dict.fromkeys(text for _, text in checks))
    return Verdict(outcome, measure.claim, f"{capitalised(evidence)}.")


def _check(threshold: Threshold, study: Study, figures: Figures) -> tuple[Outcome, str]:
    name, least, most = threshold
    about, figure = metric(name), figures.get(name)
    if figure is None:
        if name == MASTERY.name and study.is_ranked and name not in study.total.ratios:
            return "open", "the expert has not been seated yet"
        if not study.is_whole:
            return "open", f"{about.label.lower()} is still being measured"
        return "missed", f"“{about.label.lower()}” does not arise in this game"
    text = f"{about.label.lower()}: {about.described(figure)}"
    if name in _CHALLENGERS and (duel := contest(study.total, name)):
        text = (
            f"{_CHALLENGERS[name]} wins {duel.wins.value:.0%} against {duel.chance:.0%} by "
            f"chance, an edge of {about.described(figure)}"
        )
    if study.total.matches < 2 or not study.is_whole:
        return "open", text
    if figure.high < least or figure.low > most:
        return "missed", text
    return "met" if least <= figure.low and figure.high <= most else "open", text
