"""The opening idea: how the game goes, and what a player aims for."""

from builder.blocks import Compiled
from builder.export.page import RichText, Span
from builder.export.steps import paper_of


def idea_of(compiled: Compiled) -> RichText:
    paper = paper_of(compiled)
    aim = Span(f"Your aim is {paper.purpose()}.", "strong")
    return (Span(f"{paper.idea()} "), aim) if paper.idea() else (aim,)
