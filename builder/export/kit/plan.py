"""The kit's front page: who sits where, and what to print."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from PySide6.QtGui import QPainter

from builder.blocks import Compiled
from builder.document import Design
from builder.document.own_text import stated_players
from builder.engine.words import counted, listed
from builder.errors import UsageError
from builder.export.file_prose.stand_in import players_set
from builder.export.page import Heading, Items, Page, Paragraph, Part, TextTable, led
from builder.export.paper.booklet import booklet
from builder.export.paper.sheets import Sheet
from builder.export.request import ExportRequest, Paper
from builder.export.supplies import Supplies

_USUAL_TABLE, _LARGEST_TABLE = 4, 12


@dataclass(frozen=True)
class KitSection:
    name: str
    sheets: Sequence[Sheet]
    copies: int = 1
    """For each table."""
    on_both_sides: bool = False
    """Its pages may back each other: they are read, or they are fronts and backs in turn."""
    two_sided: bool = False

    def for_two_sided_printing(self) -> "KitSection":
        """With blank pages, so that it shares no paper with another part or a cut-out."""
        if self.on_both_sides:
            sheets = _filling_their_paper(self.sheets)
        else:
            sheets = [side for sheet in self.sheets for side in (sheet, _blank)]
        return replace(self, sheets=sheets, two_sided=True)

    @property
    def paper(self) -> int:
        return self.copies * len(self.sheets) // (2 if self.two_sided else 1)


@dataclass(frozen=True)
class Seating:
    people: int
    players: int
    """At each table."""
    odd_table: int | None = None
    """A size that the game also allows, and at which one table would seat those left over."""

    @property
    def tables(self) -> int:
        return self.people // self.players

    @property
    def left_over(self) -> int:
        return self.people % self.players


def _blank(painter: QPainter) -> None:
    """The back of a sheet that has only a front."""


def _filling_their_paper(sheets: Sequence[Sheet]) -> list[Sheet]:
    return [*sheets, _blank] if len(sheets) % 2 else list(sheets)


def seating_for(design: Design, compiled: Compiled, people: int | None) -> Seating:
    if compiled.stand_in:
        counts = [min(n, _LARGEST_TABLE) for n in stated_players(design) or () if n] or [
            _USUAL_TABLE
        ]
        allowed = list(range(min(counts), max(counts) + 1))
        usual = min(allowed, key=lambda size: abs(size - _USUAL_TABLE))
        players = players_set(design, compiled) or usual
    else:
        setting = next(each for each in compiled.table_settings if each.key == "players")
        allowed = list(setting.choices or range(setting.low, setting.high + 1))
        players = compiled.rules.players
    people = people or players
    if people < players:
        raise UsageError(f"A table needs {players} players, so {people} people are too few.")
    left_over = people % players
    sizes = (size for size in (left_over, players + left_over) if left_over and size in allowed)
    return Seating(people, players, next(sizes, None))


def sheets_to_print(sections: Sequence[KitSection], seating: Seating) -> int:
    return seating.tables * sum(section.paper for section in sections)


def front_page(
    book: Page,
    seating: Seating,
    supplies: Supplies,
    sections: Sequence[KitSection],
    request: ExportRequest,
) -> list[Sheet]:
    """Its page numbers depend on its own length, so it is laid out until they agree."""
    length = 1
    while True:
        parts = _front_parts(seating, supplies, sections, request, length + 1)
        page = replace(book, tagline="Print-and-play kit", parts=parts)
        sheets = booklet(page, request.paper)
        if request.backs:
            sheets = _filling_their_paper(sheets)
        if len(sheets) <= length:
            return sheets + [_blank] * (length - len(sheets))
        length = len(sheets)


def _front_parts(
    seating: Seating,
    supplies: Supplies,
    sections: Sequence[KitSection],
    request: ExportRequest,
    first: int,
) -> tuple[Part, ...]:
    return (
        *_tables(seating, supplies),
        *_printing(sections, seating, request, first, supplies.is_ordinary),
        Heading("At the playtest"),
        Items(
            (
                "Let each table learn the game from the rulebook alone, and note what it misreads.",
                "Time the match. As it ends, cut each player a rating slip, then fill in the form.",
                "Afterwards, record each form in the Lab tab, to see people beside bots.",
            ),
            first=1,
        ),
    )


def _tables(seating: Seating, supplies: Supplies) -> Iterator[Part]:
    if seating.people == seating.players:
        return
    yield Heading(f"A plan for {seating.people} people")
    tables = f"{counted(seating.tables, 'table')} of {seating.players}"
    decks, dice = seating.tables * supplies.decks, sum(each.how_many for each in supplies.dice)
    gear = [counted(decks, "deck")] if decks else []
    gear += [counted(seating.tables * dice, "die", "dice")] if dice else []
    advice = "Everyone has a seat."
    if seating.left_over:
        advice = (
            f"That leaves {counted(seating.left_over, 'person', 'people')} to keep time, "
            "note misread rules, and take a seat after the first match."
        )
    if seating.odd_table:
        advice += f" Or seat them at one table of {seating.odd_table}, with a kit for that number."
    yield Paragraph(led(f"{tables}, and {listed(gear)}." if gear else f"{tables}.", advice))


def _printing(
    sections: Sequence[KitSection],
    seating: Seating,
    request: ExportRequest,
    first: int,
    is_ordinary: bool,
) -> Iterator[Part]:
    rows = []
    for section in sections:
        last = first + len(section.sheets) - 1
        pages = f"{first}–{last}" if last > first else str(first)
        counts = (seating.tables * section.copies, seating.tables * section.paper)
        rows.append((section.name, pages, *map(str, counts)))
        first = last + 1
    total = (led("In all", ""), "", "", led(str(sheets_to_print(sections, seating)), ""))
    yield Heading("What to print")
    yield TextTable(("Part", "Pages", "Copies", "Sheets"), (*rows, total))
    paper = "A4" if request.paper is Paper.A4 else "Letter"
    advice = f"Print on {paper} paper at actual size (100%), not “fit to page”."
    if any(section.name == "Deck" for section in sections):
        advice += (
            " The cards are poker size, 2½ × 3½ inches (63.5 × 88.9 mm). Use thick card, or "
            "sleeves, so that they do not show through."
        )
        advice += " An ordinary deck will do instead." if is_ordinary else ""
    if request.backs:
        advice += (
            " Print every page two-sided, flipping on the long edge. "
            "Keep the blank pages: they put each back behind its front."
        )
    yield Paragraph(advice)
