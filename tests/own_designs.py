"""King with a deck, house rules and event cards of a designer's own."""

from dataclasses import replace

from builder.document import CardRow, EventRow, HouseRule
from builder.games.open_game import open_game

DUCHESS = "Duchess <b>*of*</b> [Owls] | {0}"
HER_TEXT = "Nobody wants her."
HER_RULE = "When a player takes this card, they lose 50 points."
ACORNS = ("When a player wins a trick, they gain 1 acorn.", "Each acorn is worth 5 points.")
DECK = (
    *(CardRow(suit=s, rank=r) for s in ("Lions", "Wands", "hearts") for r in "2345JQK"),
    *(CardRow(suit="Owls", rank=rank) for rank in "2345JK"),
    CardRow(DUCHESS, "Owls", "Q", text=HER_TEXT, rule=HER_RULE),
)
EVENTS = (EventRow("Windfall", 3, "Everyone gains 10 points."), EventRow("Calm", 2))


def king_with(*sentences, **parts):
    rules = tuple(HouseRule(text, plays=True) for text in sentences)
    return replace(open_game("king").design, house_rules=rules, **parts)
