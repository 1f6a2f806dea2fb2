"""The game in three sentences: how it goes, and what a player aims for."""

from builder.blocks import Compiled
from builder.export.page import RichText, Span
from builder.export.steps import words_of


def idea_of(compiled: Compiled) -> RichText:
    words = words_of(compiled)
    if words.rules.table.id == "swap":
        play = (
            "A match is played in rounds. In each, you try to make a set by swapping cards "
            "with the middle, a row of four on the table."
        )
    else:
        play = (
            "A match is played in deals, and each deal in tricks. "
            "A trick is one card from each player, and its winner captures those cards."
        )
    return Span(f"{play} "), Span(f"Your aim is {words.goal.purpose}.", "strong")
