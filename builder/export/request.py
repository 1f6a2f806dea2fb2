"""An export request, and the finished export."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from builder.document import GameFile, SaveFailed, keeping_replaced, write_atomically
from builder.engine.words import listed
from builder.errors import UsageError
from builder.export.file_prose.authorship import Opened
from builder.export.html import as_html
from builder.export.markdown import as_markdown
from builder.export.page import Page, Picture
from builder.export.picture_folder import NamedPicture, write_pictures

MOST_PEOPLE = 500


class Kind(StrEnum):
    DESIGN = "design"
    RULEBOOK = "rulebook"
    REPORT = "report"
    KIT = "kit"
    CARDS = "cards"
    DECK = "deck"


class Format(StrEnum):
    MARKDOWN = ".md"
    HTML = ".html"
    PDF = ".pdf"
    CSV = ".csv"
    FOLDER = ""


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


FORMATS = {
    Kind.DESIGN: (Format.MARKDOWN,),
    Kind.RULEBOOK: (Format.PDF, Format.HTML, Format.MARKDOWN),
    Kind.REPORT: (Format.HTML, Format.PDF, Format.MARKDOWN),
    Kind.KIT: (Format.PDF,),
    Kind.CARDS: (Format.FOLDER,),
    Kind.DECK: (Format.CSV,),
}
_OTHER_SPELLINGS = {".markdown": ".md", ".htm": ".html"}


def format_of(kind: Kind, out: Path) -> Format:
    if kind is Kind.CARDS:
        if out.suffix.lower() in (".png", *filter(None, Format)) and not out.is_dir():
            raise UsageError(f"The cards are written to a folder, and '{out.name}' names a file.")
        return Format.FOLDER
    suffix = _OTHER_SPELLINGS.get(out.suffix.lower(), out.suffix.lower())
    if suffix not in FORMATS[kind]:
        endings = listed(FORMATS[kind], "or")
        raise UsageError(f"A {kind} is written as {endings}, and '{out.name}' ends otherwise.")
    return Format(suffix)


@dataclass(frozen=True)
class ExportRequest:
    kind: Kind
    format: Format
    paper: Paper = Paper.A4
    four_colour: bool = False
    people: int | None = None
    """The size of a class that the kit plans for."""
    backs: bool = False
    games: int = 1000
    seed: int = 1
    bots: tuple[str, ...] = ("casual",)
    full: bool = False
    opened: Opened | None = None
    """The design's file as it was opened, which shows whose its prose is."""


class Written(NamedTuple):
    files: list[Path]
    """The export's own comes first."""
    warnings: list[str]


@dataclass(frozen=True)
class Export:
    format: Format
    content: bytes | Page | tuple[NamedPicture, ...]
    previews: tuple[bytes, ...] = ()
    """A PNG of each sheet, if they were asked for."""
    summary: str = ""

    def write(self, out: Path, source: GameFile | None = None) -> Written:
        """A design or a deck that it replaces is kept as a copy, unless that is its `source`."""
        if isinstance(self.content, tuple):
            return Written(*write_pictures(self.content, out))
        is_the_designers = isinstance(self.content, bytes) and self.format is not Format.PDF
        with keeping_replaced(out, source, only_designs=not is_the_designers) as replaced:
            files = [out]
            if isinstance(self.content, bytes):
                write_atomically(out, self.content)
            elif self.format is Format.HTML:
                write_atomically(out, _encoded(as_html(self.content)))
            else:
                files = _write_markdown(self.content, out)
        return Written(files, replaced)


def _write_markdown(page: Page, out: Path) -> list[Path]:
    folder = out.with_name(f"{out.stem}-images")
    pictures = {folder / f"{p.name}.png": p.png for p in page.parts if isinstance(p, Picture)}
    write_atomically(out, _encoded(as_markdown(page, folder.name)))
    try:
        if pictures:
            folder.mkdir(exist_ok=True)
    except OSError as error:
        raise SaveFailed(f"{folder} could not be made for the images: {error.strerror}.") from None
    for path, png in pictures.items():
        write_atomically(path, png)
    return [out, *pictures]


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")
