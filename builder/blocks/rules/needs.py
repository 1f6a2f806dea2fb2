"""Needs that several blocks share, each with the click that meets it."""

from builder.blocks.compiled import Fix
from builder.blocks.declaration import Need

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
