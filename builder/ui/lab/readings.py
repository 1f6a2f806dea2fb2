"""The lab's results, as the shelf and the measure blocks show them."""

from builder.catalog import FEELINGS
from builder.document import Design
from builder.lab.feelings import INDICATORS, ONLY_PEOPLE, TARGET, out_of_100, outcome_of, word_for
from builder.lab.playtests import people_on
from builder.lab.results import Results
from builder.ui.session import LabReading


def feeling_readings(design: Design, results: Results | None) -> dict[str, LabReading]:
    rated, readings = people_on(design).ratings, {}
    for feeling in FEELINGS:
        people = f"\n\nPeople: {rated[feeling].as_rating()}." if feeling in rated else ""
        if feeling in ONLY_PEOPLE:
            word = f"people: {rated[feeling].mean:.1f}" if people else "ask people"
            readings[feeling] = LabReading(word, ONLY_PEOPLE[feeling] + people)
        elif results and (level := results.feelings.get(feeling)):
            detail = (
                f"The bots' indicator, out of 100, is {out_of_100(level)}. It is on target from "
                f"{TARGET * 100:.0f}.\n\n{INDICATORS[feeling].formula}{people}"
            )
            readings[feeling] = LabReading(
                word_for(level.value), detail, level.value, outcome_of(level)
            )
    return readings


def block_readings(results: Results | None) -> dict[str, LabReading]:
    return {
        block: LabReading(verdict.word, verdict.evidence, None, verdict.outcome)
        for block, verdict in (results.verdicts if results else {}).items()
    }
