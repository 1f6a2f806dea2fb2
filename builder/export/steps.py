"""The compiled sentences, gathered under the headings that people read."""

import re
from itertools import groupby
from typing import NamedTuple

from builder.blocks import Compiled, Sentence, Step
from builder.blocks.looks import Look
from builder.blocks.wording import Words
from builder.engine.cards import RANK_NAMES, SUIT_NAMES
from builder.export.page import Text, led

_HOUSE_RULE = "House rule (not simulated):"
_TITLES = {
    Step.DEAL: "The deal",
    Step.CALL: "Calling",
    Step.SCORE: "Scoring",
    Step.END: "The end",
}


class ToldStep(NamedTuple):
    step: Step
    title: str
    sentences: tuple[Sentence, ...]

    @property
    def texts(self) -> tuple[Text, ...]:
        return tuple(s.text if s.simulated else led(_HOUSE_RULE, s.text) for s in self.sentences)


def told_steps(compiled: Compiled) -> list[ToldStep]:
    return [
        ToldStep(step, _TITLES.get(step, step.label), tuple(sentences))
        for step, sentences in groupby(compiled.sentences, key=lambda sentence: sentence.step)
    ]


def words_of(compiled: Compiled) -> Words:
    return Words(compiled.rules, compiled.look)


def who_plays(compiled: Compiled) -> str:
    """What follows the number of players."""
    rules = compiled.rules
    return {
        "teams": f"in {len(rules.standing_sides())} teams",
        "together": "all on one side",
        "dealer-alone": "the dealer against the rest",
    }.get(rules.sides, "each for themselves")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def themed(text: str, look: Look) -> str:
    """The engine's words for suits and court cards, changed to the theme's."""
    names = {SUIT_NAMES[suit]: name for suit, name in look.suit_names.items()}
    names |= {RANK_NAMES[rank]: name for rank, name in look.court_names.items()}
    return re.sub(rf"\b({'|'.join(names)})(?=s?\b)", lambda found: names[found[0]], text)
