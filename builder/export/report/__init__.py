"""The playtest report: what bots found, what people said, and how to get it again."""

from collections.abc import Iterator

from builder.blocks import Compiled
from builder.catalog import BLOCKS, FEELINGS, GROUPS
from builder.decks import summary
from builder.document import Design
from builder.engine.words import counted
from builder.export.own_words import title_of
from builder.export.page import Aside, Heading, Items, Page, Paragraph, Part, TextTable, led
from builder.export.printed_deck import played_deck
from builder.export.report import bots, people
from builder.export.report.recipe import recipe
from builder.export.steps import cover_of
from builder.lab.results import Results


def report(design: Design, results: Results) -> Page:
    said = results.people
    facts = (
        counted(results.games, "bot match", "bot matches"),
        f"{counted(said.tables, 'table')} of people" if said.tables else "no people yet",
        f"seed {results.plan.seed}",
    )
    parts = (
        *map(Aside, results.caveats),
        *bots.findings(results),
        *bots.house_rules(results),
        *bots.feelings(design, results),
        *bots.claims(results),
        *bots.charts(results),
        *people.beside_bots(results, said),
        *people.records(design, results.compiled),
        *people.part_tests(design),
        *_the_design(design, results.compiled),
        *_history(design),
        *bots.figures(results),
        *recipe(design, results),
    )
    look, cover = results.compiled.look, cover_of(results.compiled)
    cards = played_deck(design, results.compiled)
    return Page(title_of(design)[0], "Playtest report", facts, parts, look, cover, cards=cards)


def _the_design(design: Design, compiled: Compiled) -> Iterator[Part]:
    rows = [
        (group.label, ", ".join(names))
        for group in GROUPS.values()
        if (names := [BLOCKS[b].name for b in design.blocks if BLOCKS[b].group == group.id])
    ]
    if design.feelings:
        rows.append(("Target feelings", ", ".join(FEELINGS[f].name for f in design.feelings)))
    if design.deck:
        rows.append((f"Deck{', not simulated' * bool(compiled.deck_fault)}", summary(design.deck)))
    if events := compiled.rules.own_events:
        rows.append(("Event cards", ", ".join(event.name for event in events)))
    rows += [(f"{w.name}{', not simulated' * (not w.plays)}", w.text) for w in compiled.house_rules]
    rows += [("House rule, not simulated", r.text) for r in design.house_rules if not r.plays]
    yield Heading("The design")
    if rows:
        yield TextTable(("Part", "Chosen"), tuple(rows))
    else:
        yield Paragraph("The canvas is empty, so the table's defaults were played.")


def _history(design: Design) -> Iterator[Part]:
    yield Heading("Version history")
    if design.history:
        yield Items(tuple(led(f"{entry.label}.", entry.narration) for entry in design.history))
    else:
        yield Paragraph("No version has been recorded yet. Iterate, in the Lab tab, records one.")
