"""The parts of the report that bots' matches fill in."""

from collections.abc import Iterator
from itertools import groupby

from builder.art.charts import as_png
from builder.catalog import BLOCKS, FEELINGS
from builder.document import Design
from builder.engine.words import counted, listed
from builder.export.page import (
    PICTURE_WIDTH,
    Heading,
    Items,
    Paragraph,
    Part,
    Picture,
    RichText,
    TextTable,
    led,
)
from builder.lab.feeling_advice import advice_on
from builder.lab.feelings import CANNOT_TELL, INDICATORS, ONLY_PEOPLE, TARGET, out_of_100, word_for
from builder.lab.metrics import metric
from builder.lab.plots import Chart, charts_of
from builder.lab.readings import Reading
from builder.lab.results import Results

_CHART_HEIGHT = 240
_TONES = {"problem": "To look into", "fact": "How it plays", "good": "Working well"}


def findings(results: Results) -> Iterator[Part]:
    levels = listed(dict.fromkeys(results.plan.bots))
    matches = counted(results.games, "match", "matches")
    yield Paragraph(
        f"{levels.capitalize()} bots played {matches} at a table of "
        f"{results.compiled.rules.players}. A figure is the bots' unless it says “people”, and "
        "the brackets after it hold its 95% interval.",
        "lede",
    )
    yield Heading("Findings")
    for tone, found in groupby(results.findings, key=lambda finding: finding.tone):
        yield Heading(_TONES[tone], 3)
        yield Items(tuple(finding.text for finding in found))


def charts(results: Results) -> Iterator[Part]:
    yield Heading("Charts")
    for name, chart in charts_of(results).items():
        png = as_png(chart, width=PICTURE_WIDTH, height=_CHART_HEIGHT)
        yield Picture(name, _in_words(chart), png, PICTURE_WIDTH, chart.caption)


def _in_words(chart: Chart) -> str:
    points = zip(chart.categories, *chart.series.values(), strict=True)
    values = (f"{name}: {point.value:.0f}" for name, point in points if point)
    return f"{chart.title}, in {chart.unit}. {'; '.join(values)}."


def feelings(design: Design, results: Results) -> Iterator[Part]:
    """The targets first, then whatever else people rated. With no target, every feeling."""
    shown = dict.fromkeys((*(design.feelings or FEELINGS), *results.people.ratings))
    yield Heading("Feelings: target against measured")
    targets = (
        f"A target is met from {TARGET * 100:.0f} up, or once people have rated it, from 3 of 5."
    )
    yield Paragraph(
        "Bots feel nothing: their indicator, from 0 to 100, is a hint drawn from the figures. "
        + (targets if design.feelings else "No target feeling has been chosen yet.")
    )
    rows = tuple(_feeling(Reading.of(each, results), each in design.feelings) for each in shown)
    yield TextTable(("Feeling", "Target", "People", "Bots' indicator"), rows)
    for feeling in design.feelings:
        how = (
            ONLY_PEOPLE.get(feeling)
            or f"{INDICATORS[feeling].meaning} {advice_on(feeling, results)}"
        )
        yield Paragraph(led(f"{FEELINGS[feeling].name.capitalize()}.", how), "small")


def _feeling(reading: Reading, wanted: bool) -> tuple[RichText, ...]:
    name, level = FEELINGS[reading.feeling].name, reading.bots or CANNOT_TELL
    return (
        led(name, "") if wanted else name,
        reading.aim if wanted else "not a target",
        reading.said.as_rating() if reading.said else "not rated",
        "only people can judge"
        if level == CANNOT_TELL
        else f"{word_for(level)}, {out_of_100(level)}",
    )


def claims(results: Results) -> Iterator[Part]:
    if results.verdicts:
        yield Heading("What the blocks claim")
        yield Items(
            tuple(
                led(f"{BLOCKS[block].name.capitalize()}: {v.word}.", f"{v.claim} {v.evidence}")
                for block, v in results.verdicts.items()
            )
        )


def house_rules(results: Results) -> Iterator[Part]:
    if results.house_rules:
        yield Heading("House rules")
        rows = tuple(
            (rule.wire.name, rule.wire.text, f"{rule.how_often} {rule.foresight}")
            for rule in results.house_rules
        )
        yield TextTable(("Rule", "What it says", "In play"), rows, shares=(20, 46, 34))


def figures(results: Results) -> Iterator[Part]:
    yield Heading("All the bots' figures")
    described = [(metric(name), estimate) for name, estimate in results.metrics.items()]
    for topic in dict.fromkeys(about.topic for about, _ in described):
        rows = tuple(
            (about.label, led(about.amount(e.value), f"({about.interval(e)})"), about.definition)
            for about, e in described
            if about.topic == topic
        )
        yield TextTable((topic, "Figure", "What it is"), rows, shares=(22, 26, 52))
