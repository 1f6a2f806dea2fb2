"""The lab's results, as the target feelings and the measure blocks show them."""

from builder.catalog import FEELINGS
from builder.lab.feeling_advice import advice_on
from builder.lab.feelings import INDICATORS
from builder.lab.people import People
from builder.lab.readings import Reading
from builder.lab.results import Results
from builder.ui.session import LabReading


def feeling_readings(people: People, results: Results | None) -> dict[str, LabReading]:
    readings, levels = {}, results.feelings if results else {}
    for feeling in FEELINGS:
        reading = Reading(feeling, people.ratings.get(feeling), levels.get(feeling))
        indicator = INDICATORS.get(feeling)
        if reading.said or reading.bots or not indicator:
            parts = (
                indicator.meaning if indicator else "",
                reading.text,
                advice_on(feeling, results) if results else "",
            )
            detail = "\n\n".join(filter(None, parts))
            readings[feeling] = LabReading(
                reading.short, detail, reading.level, reading.outcome, bool(indicator)
            )
    return readings


def block_readings(results: Results | None) -> dict[str, LabReading]:
    return {
        block: LabReading(verdict.word, verdict.evidence, None, verdict.outcome)
        for block, verdict in (results.verdicts if results else {}).items()
    }
