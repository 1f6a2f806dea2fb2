import shutil
import subprocess
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from builder.export import as_markdown, rulebook
from builder.games import compile_design
from builder.games.changes import Changes
from builder.games.open_game import open_game

AWKWARD = (
    "```python",
    "~~~",
    "# A heading",
    "Ends in hashes ##",
    "<b>bold</b> <script>alert(1)</script>",
    "<img src='http://example.invalid/a.png'>",
    "![picture](secret.png) [link](javascript:alert(1))",
    "a | b | c",
    "=SUM(A1:A9)",
    "---",
    "> quoted",
    "&amp; &lt; $accent {spelt}",
)


def design(game="kemps", add="", remove="", answers=None, **settings):
    changes = Changes(add.split(), remove.split(), answers=answers or {}, settings=settings)
    return changes.applied_to(open_game(game).design)


def stand_in(how_to_play="1. **Move.** Roll, and hop that many stones."):
    own = replace(design("king"), title="Stepping Stones", stand_in=True, sections=(), intro="")
    return own.with_fact("Players", "2 to 3").with_section("How to play", how_to_play)


def quick_rulebook(chosen):
    return as_markdown(rulebook(chosen, compile_design(chosen)))


class Seen(HTMLParser):
    """What a browser makes of a page: its words, and its elements."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.sources, self._words = [], [], []
        self.feed(html)
        self.text = " ".join("".join(self._words).split())

    @classmethod
    def in_markdown(cls, markdown):
        return cls(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.sources += [value for name, value in attrs if name in ("src", "href")]
        self._words.append(" " * (tag not in ("strong", "em")))

    def handle_data(self, data):
        if self.lasttag != "style":
            self._words.append(data)


def poppler(tool, pdf, *arguments):
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")
    command = [tool, *arguments]
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout


def pages_of(pdf):
    """The words of each page."""
    text = poppler("pdftotext", pdf, "-raw", "-", "-").decode()
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]
