"""The designer's own words, as parts of a page.

Lists and emphasis are kept. Anything else that Markdown could mean stays as it was typed.
"""

from collections.abc import Iterator
from functools import cache
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from builder.document import Design
from builder.document.game_file import UNTITLED
from builder.export.file_prose.mark import MARK
from builder.export.page import Items, Paragraph, Part, RichText, Span


def title_of(design: Design) -> tuple[str, str]:
    """The name and the tagline."""
    return design.name.strip() or UNTITLED, design.tagline


def prose(markdown: str) -> Iterator[Part]:
    for block in SyntaxTreeNode(_parser().parse(MARK.sub("", markdown))).children:
        if block.type == "paragraph":
            yield Paragraph(_text(block))
        else:
            first = int(block.attrs.get("start", 1)) if block.type == "ordered_list" else None
            yield Items(tuple(map(_text, block.children)), first)


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("zero").enable(["list", "emphasis", "escape", "newline"])


def _text(block: SyntaxTreeNode) -> RichText:
    """A list within an item runs on in that item."""
    found: list[Span] = []
    for line in (node for node in block.walk() if node.type == "inline"):
        if found:
            found.append(Span(" • " if line.level > block.level + 2 else " "))
        found += _spans(line, "")
    return tuple(found)


def _spans(node: SyntaxTreeNode, style: Literal["", "strong", "em"]) -> Iterator[Span]:
    for child in node.children:
        if child.type in ("strong", "em"):
            yield from _spans(child, style or ("em" if child.type == "em" else "strong"))
        else:
            yield Span(" " if child.type.endswith("break") else child.content, style)
