"""The game in three sentences: how it goes, and what a player aims for."""

from builder.blocks import Compiled
from builder.export.page import Span, Text
from builder.export.steps import words_of

_AIMS = {
    "most": "to finish with the most points",
    "fewest": "to finish with the fewest points",
    "lowest": "to finish with the lowest score",
    "race": "to be the first to spell {spelt}",
    "loser": "to avoid spelling {spelt}",
    "lives": "to be the last {side} with a life left",
    "best-of": "to win the most {round}s",
    "none": "simply to play",
}


def idea_of(compiled: Compiled) -> Text:
    words = words_of(compiled)
    if words.on_swap:
        play = (
            "A match is played in rounds. In each, you try to make a set by swapping cards "
            "with the middle, a row of four on the table."
        )
    else:
        play = (
            "A match is played in deals, and each deal in tricks. "
            "A trick is one card from each player, and its winner captures those cards."
        )
    together = "to do the table's task, together"
    if words.rules.traitor:
        together += ", unless you are the traitor, who wants it to fail"
    aim = together if words.together else _AIMS[words.rules.goal].format_map(words)
    return Span(f"{play} "), Span(f"Your aim is {aim}.", "strong")
