"""Needs that several blocks share, each with the click that meets it."""

from builder.blocks.compiled import Fix
from builder.blocks.declaration import Need
from builder.engine.phases.card_kinds import MOST_KINDS
from builder.engine.rules import Rules

RIVALS = Need(
    lambda rules: rules.sides != "together",
    "It needs rival sides, and here the whole table plays as one.",
    Fix("Play as rival teams, for points", add=("team-vs-team", "most-points")),
)
PARTNERS = Need(
    lambda rules: rules.sides in ("teams", "together"),
    "It needs partners, and here everyone plays alone.",
    Fix("Add “team vs team”", add=("team-vs-team",), settings={"players": None}),
)
EVEN_PLAYERS = Need(
    lambda rules: rules.players % 2 == 0 and rules.players > 2,
    "It needs an even number of players, and at least four.",
    Fix("Play with four", settings={"players": 4}),
)
SEVERAL_PLAYERS = Need(
    lambda rules: rules.players > 1,
    "It needs more than one player.",
    Fix("Play with two", settings={"players": 2}),
)
A_WINNER = Need(
    lambda rules: rules.goal not in ("streak", "doomed", "none"),
    "It needs a goal that can be both won and lost.",
    Fix("Use “shared objective”", add=("shared-objective",)),
)


def kinds_to_name(block: str, with_suits: bool = True) -> tuple[Need, ...]:
    """For a block under which a player names a rank, or perhaps a suit."""
    fix = Fix.removing(block)
    noun = "ranks and suits" if with_suits else "ranks"

    def count(rules: Rules) -> int:
        return len(rules.deck.ranks) + with_suits * len(rules.deck.suits)

    too_many = (
        f"A player chooses among the deck's {noun}, and there are more than {MOST_KINDS}. "
        "A card that has no rank counts as one."
    )
    return (
        Need(lambda rules: count(rules) <= MOST_KINDS, too_many, fix),
        Need(lambda rules: count(rules) > 1, f"It needs a deck with several {noun}.", fix),
    )
