"""A page as Markdown."""

import re
from itertools import groupby
from typing import assert_never
from urllib.parse import quote

from builder.document.design import full_title
from builder.export.page import (
    Aside,
    Command,
    Heading,
    Items,
    Page,
    Paragraph,
    Part,
    Picture,
    RichText,
    TextTable,
    spans,
)

_ANYWHERE = re.compile(r"[\\`*_\[\]<|~#]|&(?=#?\w+;)")
_OPENS_A_BLOCK = re.compile(r"^(?=[-+=>])|^\d+(?=[.)](?: |$))")
_MARKS = {"": "", "strong": "**", "em": "*"}


def as_markdown(page: Page, pictures: str = "") -> str:
    """`pictures` names the folder, beside the file, in which its pictures are kept."""
    opening = [
        f"# {inline(full_title(page.title, page.tagline))}",
        inline(page.facts_line),
    ]
    blocks = [*opening, *(_block(part, pictures) for part in page.parts)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def inline(text: RichText) -> str:
    """One line that reads back as this text, wherever it stands."""
    pieces = []
    for style, run in groupby(spans(text), key=lambda span: span.style):
        words = _ANYWHERE.sub(r"\\\g<0>", "".join(span.text for span in run))
        mark = _MARKS[style]
        pieces.append(re.sub(r"(?s)\S(.*\S)?", rf"{mark}\g<0>{mark}", words))
    return _OPENS_A_BLOCK.sub(r"\g<0>\\", " ".join("".join(pieces).split()), count=1)


def _block(part: Part, pictures: str) -> str:
    match part:
        case Heading():
            return f"{'#' * part.level} {inline(part.text)}"
        case Paragraph():
            return inline(part.text)
        case Items(first=None):
            return "\n".join(f"- {inline(item)}" for item in part.items)
        case Items():
            numbered = enumerate(part.items, part.first or 0)
            return "\n".join(f"{number}. {inline(item)}" for number, item in numbered)
        case Aside():
            return f"> {inline(part.text)}"
        case Command():
            fence = "`" * max(3, 1 + max(map(len, re.findall("`*", part.line))))
            return f"{fence}sh\n{part.line}\n{fence}"
        case TextTable():
            head, *rows = ([inline(cell) for cell in row] for row in (part.head, *part.rows))
            lines = (head, ["---"] * len(head), *rows)
            return "\n".join(f"| {' | '.join(line)} |" for line in lines)
        case Picture():
            image = f"![{inline(part.description)}]({quote(f'{pictures}/{part.name}.png')})"
            return f"{image}\n\n{inline(part.caption)}".rstrip()
        case _:
            assert_never(part)
