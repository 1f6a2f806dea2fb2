"""A design as it was when it was given to the tables, and what a phone may read of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from builder.blocks import Compiled
from builder.catalog import GAMES
from builder.document import Design
from builder.document.parts import HOW_TO_PLAY, TALK_ABOUT, WHAT_YOU_NEED
from builder.export.own_words import prose, title_of
from builder.export.page import Items, Paragraph, plain
from builder.export.steps import told_steps
from builder.games import compile_design
from builder.lab.playtests import Version
from builder.room.screens import Passage

_MOST_TEXTS, _LONGEST_TEXT = 80, 2000


@dataclass(frozen=True, eq=False)
class HostedDesign:
    design: Design
    home: str
    """The game file whose lab gets its playtests, as `inbox.home_of` names it."""
    at_a_real_table: bool = False

    @cached_property
    def compiled(self) -> Compiled:
        return compile_design(self.design)

    @cached_property
    def version(self) -> Version:
        return Version.of(self.design)

    @cached_property
    def code(self) -> str:
        return self.version.code

    @cached_property
    def title(self) -> str:
        name = title_of(self.design)[0][:80]
        if self.compiled.stand_in and not self.at_a_real_table:
            return f"{name} (a stand-in, on {GAMES[self.compiled.game].name})"
        return name

    @cached_property
    def rules(self) -> list[Passage]:
        """Those that are being played. At a real table, a stand-in's are not the game's."""
        if not (self.at_a_real_table and self.compiled.stand_in):
            return [
                Passage(heading=step.title, texts=[plain(text) for text in step.texts()])
                for step in told_steps(self.compiled)
            ]
        own = [(each, self.design.section(each)) for each in (WHAT_YOU_NEED, HOW_TO_PLAY)]
        if not own[1][1]:
            own[1] = HOW_TO_PLAY, self.design.narrative or self.design.intro
        own.append(("House rules", "\n\n".join(rule.text for rule in self.design.house_rules)))
        return [Passage(heading=heading, texts=_texts(text)) for heading, text in own if text]

    def is_like(self, other: "HostedDesign") -> bool:
        """Whether a game of one is a game of the other."""
        one, two = (
            (each.version.rules, each.compiled.look, each.home, each.at_a_real_table)
            for each in (self, other)
        )
        return one == two

    def rules_new_since(self, earlier: "HostedDesign | None") -> list[str]:
        """Its paragraphs that the other lacks. With none, those that have gone."""
        if earlier is None or earlier.version.rules == self.version.rules:
            return []
        now, then = ([t for p in each.rules for t in p["texts"]] for each in (self, earlier))
        gone = [f"No longer: {each}" for each in then if each not in now]
        return [each for each in now if each not in then] or gone

    @cached_property
    def talk(self) -> list[str]:
        return _texts(self.design.section(TALK_ABOUT) or "")


def _texts(markdown: str) -> list[str]:
    def texts() -> Iterator[str]:
        for part in prose(markdown[: _MOST_TEXTS * _LONGEST_TEXT]):
            if isinstance(part, Paragraph):
                yield plain(part.text)
            elif isinstance(part, Items) and part.first is not None:
                yield from (f"{n}. {plain(item)}" for n, item in enumerate(part.items, part.first))
            elif isinstance(part, Items):
                yield from map(plain, part.items)

    return [text[:_LONGEST_TEXT] for text in texts()][:_MOST_TEXTS]
