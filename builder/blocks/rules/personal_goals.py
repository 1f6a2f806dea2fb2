"""Blocks that give each player a goal of their own."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import Feature, Rule
from builder.blocks.rules.goals import ENDING, USUAL_ROUNDS
from builder.blocks.rules.needs import RIVALS
from builder.blocks.wording import Words


def _open_goals(w: Words) -> str:
    return (
        "From the dealer's left, each two neighbours draw one goal between them, face up: "
        f"{w.open_goal}. It pays on top of the usual score."
    )


RULES = (
    Rule(
        "hidden-personal-goal",
        Step.END,
        ENDING,
        uses=(Feature.PERSONAL_GOALS,),
        also_says={
            Step.BEFORE_PLAY: "Every player draws a secret goal, worth a stake: {secret_goal}.",
            Step.SCORE: "{only_goals}",
        },
        sets={"goal": "most", "personal_goals": "secret"},
        settings=(USUAL_ROUNDS,),
        needs=(RIVALS,),
    ),
    Rule(
        "set-your-own-goal",
        Step.END,
        ENDING,
        uses=(Feature.PERSONAL_GOALS,),
        also_says={
            Step.BEFORE_PLAY: "Having seen your cards, secretly choose what you will {goal_menu}.",
            Step.SCORE: "{only_goals}",
        },
        sets={"goal": "most", "personal_goals": "chosen"},
        settings=(USUAL_ROUNDS,),
        needs=(RIVALS,),
    ),
    Rule(
        "conflicting-goals",
        Step.BEFORE_PLAY,
        _open_goals,
        uses=(Feature.PERSONAL_GOALS,),
        sets={"personal_goals": "open"},
        needs=(RIVALS,),
    ),
)
