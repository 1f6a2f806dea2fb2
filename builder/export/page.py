"""A page: what a rulebook or a report says, before it has a format. Every string is plain text."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from builder.blocks.looks import Look
from builder.engine.boards import Diagram
from builder.export.printed_deck import PrintedDeck
from builder.tables.frame import FramePiece
from builder.tables.paper import Cover

PICTURE_WIDTH = 660
"""In CSS pixels: the most that fits between the margins of a sheet."""


class Span(NamedTuple):
    text: str
    style: Literal["", "strong", "em"] = ""


RichText = str | tuple[Span, ...]


def spans(text: RichText) -> tuple[Span, ...]:
    return (Span(text),) if isinstance(text, str) else text


def plain(text: RichText) -> str:
    return "".join(span.text for span in spans(text))


def led(lead: str, text: str) -> RichText:
    """Text that opens in bold."""
    return Span(lead, "strong"), Span(f" {text}")


@dataclass(frozen=True)
class Heading:
    text: str
    level: Literal[2, 3] = 2


@dataclass(frozen=True)
class Paragraph:
    text: RichText
    role: Literal["", "lede", "small"] = ""


@dataclass(frozen=True)
class Items:
    items: tuple[RichText, ...]
    first: int | None = None
    """The number of the first item, or None for bullets."""


@dataclass(frozen=True)
class Aside:
    text: RichText


@dataclass(frozen=True)
class Command:
    line: str


@dataclass(frozen=True)
class TextTable:
    head: tuple[str, ...]
    rows: tuple[tuple[RichText, ...], ...]
    shares: tuple[int, ...] = field(default=(), kw_only=True)
    """Each column's percentage of the width, where tables should line up."""


class ShownZone(NamedTuple):
    label: str
    pieces: tuple[FramePiece, ...]
    seat: int | None = None


@dataclass(frozen=True)
class ZoneTable(TextTable):
    """What lies on the table, in words. Formats with pictures draw it instead."""

    zones: tuple[ShownZone, ...]


@dataclass(frozen=True)
class BoardTable(TextTable):
    """Positions on a board, in words. Formats with pictures draw them instead."""

    diagrams: tuple[Diagram, ...]

    @classmethod
    def of(cls, captioned: Sequence[tuple[str, Diagram]]) -> Self:
        rows = tuple((caption, _stones_in_words(diagram)) for caption, diagram in captioned)
        return cls(("The board", "Pieces"), rows, tuple(diagram for _, diagram in captioned))


def _stones_in_words(diagram: Diagram) -> str:
    stones = sorted(diagram.stones)
    cells = {face: [cell for cell, each in stones if each == face] for _, face in stones}
    return "; ".join(f"{face}: {', '.join(cells[face])}" for face in sorted(cells)) or "none"


@dataclass(frozen=True)
class Picture:
    name: str
    """The stem of its file, where it is kept beside the page."""
    description: str
    png: bytes
    width: int
    """In CSS pixels, which is less than the image holds."""
    caption: str = ""


Part = Heading | Paragraph | Items | Aside | Command | TextTable | Picture


@dataclass(frozen=True)
class Page:
    title: str
    tagline: str
    facts: tuple[str, ...]
    """A few words each, to stand under the title."""
    parts: tuple[Part, ...]
    look: Look
    cover: Cover | None = None
    """The pieces on its banner. A stand-in has none: its own are unknown."""
    warnings: tuple[str, ...] = ()
    """For whoever exports it."""
    cards: PrintedDeck = field(default_factory=PrintedDeck)
    """Those of its cover and its pictures."""

    @property
    def facts_line(self) -> str:
        return " · ".join(self.facts)
