"""Blocks that say who plays with whom."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import Feature, Rule
from builder.blocks.rules.needs import EVEN_PLAYERS
from builder.blocks.wording import Words


def _teams(w: Words) -> str:
    count, size = len(w.rules.standing_sides()), w.rules.team_size
    seating = "Partners sit opposite" if size == 2 else "Teammates sit evenly round the table"
    return f"Form {count} teams of {size}. {seating}, and share a score."


RULES = (
    Rule(
        "direct-confrontation",
        Step.SET_UP,
        lambda w: "Everyone plays for themselves." if w.rules.players > 1 else "You play alone.",
        sets={"sides": "alone"},
        default_for=("sides",),
        opens_step=True,
    ),
    Rule(
        "team-vs-team",
        Step.SET_UP,
        _teams,
        sets={"sides": "teams"},
        answers={"team-size": {"small": {"team_size": 3}, "large": {"team_size": 4}}},
        needs=(EVEN_PLAYERS,),
        opens_step=True,
    ),
    Rule(
        "one-against-the-rest",
        Step.SET_UP,
        "In each {round} the dealer plays alone against all the others. {one_against_the_rest}",
        uses=(Feature.ROUNDS,),
        sets={"sides": "dealer-alone"},
    ),
)
