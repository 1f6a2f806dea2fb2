"""The parts of the report that people fill in. Their figures are never mixed with the bots'."""

from collections.abc import Iterator

from builder.blocks import Compiled
from builder.catalog import BLOCKS, FEELINGS, PART_TESTS
from builder.document import Design
from builder.engine.words import counted
from builder.export.page import Heading, Items, Paragraph, Part, RichText, TextTable, led
from builder.lab import playtests
from builder.lab.people import PHONES_APART, People, lengths_beside_bots
from builder.lab.playtests import FIELDS, playtests_of, questions_for, version_label
from builder.lab.results import Results

_BLANK = "–"
_MATCHED = {"yes": "It felt as meant.", "partly": "It felt partly as meant.", "no": "It missed."}


def beside_bots(results: Results, people: People) -> Iterator[Part]:
    yield Heading("People beside bots")
    others = counted(people.of_other_versions, "playtest")
    left_out = f" Left out, since the rules have changed: {others}."
    if not people.of_other_versions:
        left_out = ""
    if not people.tables:
        advice = "Take the print kit to a table, then record the playtest in the Lab tab."
        yield Paragraph(f"No playtest of these rules with people is recorded.{left_out} {advice}")
        return
    players = f", with {counted(people.players, 'player')} in all" if people.players else ""
    yield Paragraph(
        f"These rules were played at {counted(people.tables, 'table')}{players}.{left_out}"
    )
    rows = tuple(lengths_beside_bots(people, results.at_the_guessed_pace))
    bots = f"Bots ({counted(results.games, 'match', 'matches')})"
    yield TextTable(("Figure", "People", bots), rows)
    if people.phone_minutes:
        yield Paragraph(PHONES_APART, "small")


def records(design: Design, compiled: Compiled) -> Iterator[Part]:
    recorded = [playtest for playtest in playtests_of(design) if playtest.tables]
    if recorded:
        yield Heading("What players said")
    for playtest in reversed(recorded):
        played = f"{version_label(playtest, design)}, {playtest.place}"
        played += f", as {playtest.letter[:1]}" * bool(playtest.letter)
        yield Heading(f"{playtest.date or 'Undated'}: {played}", 3)
        numbered = playtest.named_tables()
        head = (
            *(FIELDS[key] for key in ("table", "players", "minutes", "rounds", "winner")),
            "Ratings",
        )
        yield TextTable(head, tuple(_line(number, table) for number, table in numbered))
        remarks = (
            led(f"Table {number}. {asked}", answer)
            for number, table in numbered
            for asked, answer in _remarks(table, compiled)
            if answer
        )
        if items := tuple(remarks):
            yield Items(items)


def _line(number: str, table: playtests.TableRecord) -> tuple[RichText, ...]:
    counts = [f"{n:g}" if n else _BLANK for n in (table.players, table.minutes, table.rounds)]
    if table.bots:
        counts[0] += f", with {counted(table.bots, 'bot')}"
    ratings = (
        f"{FEELINGS[feeling].name} {', '.join(f'{rating:g}' for rating in given)}"
        for feeling, given in table.ratings.items()
    )
    return number, *counts, table.winner or _BLANK, "; ".join(ratings) or _BLANK


def _remarks(table: playtests.TableRecord, compiled: Compiled) -> Iterator[tuple[str, str]]:
    questions = questions_for(compiled)
    yield f"{FIELDS['misread']}:", table.misread
    for block, answer in table.answers.items():
        name = BLOCKS[block].name if block in BLOCKS else block
        yield questions.get(block, f"On {name}:"), answer
    yield f"{FIELDS['notes']}:", table.notes


def part_tests(design: Design) -> Iterator[Part]:
    items = []
    for test, outcome in design.tests.items():
        felt = f"It felt {', '.join(outcome.feelings)}." if outcome.feelings else ""
        change = f"To change next time: {outcome.note}" if outcome.note else ""
        told = filter(None, (felt, _MATCHED.get(outcome.match or ""), change))
        items.append(led(f"{PART_TESTS[test].name}.", " ".join(told)))
    if items:
        yield Heading("Tests of single parts")
        yield Items(tuple(items))
