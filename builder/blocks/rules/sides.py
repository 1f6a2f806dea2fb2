"""Blocks that say who plays with whom."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import Feature, Rule
from builder.blocks.rules.goals import ONE_SIDE, TASK_SIZE
from builder.blocks.rules.needs import A_WINNER, EVEN_PLAYERS
from builder.blocks.setting import number
from builder.blocks.wording import Words


def _teams(w: Words) -> str:
    count, size = len(w.rules.standing_sides()), w.rules.team_size
    seating = "Partners sit opposite" if size == 2 else "Teammates sit evenly round the table"
    return f"Form {count} teams of {size}. {seating}, and share a score."


def _cooperative(w: Words) -> str:
    rules = w.rules
    talk = "Nobody may hint at their cards."
    if rules.face_up == "all":
        talk = "All hands are face up."
    elif rules.show_a_card:
        talk = f"Your one hint in each {w.round} is to show everyone a card before play."
    return f"The whole table plays as one side. {talk}"


def _traitor(w: Words) -> str:
    roles = {
        "yes": "Deal secret role cards, of which one is the traitor.",
        "later": f"Before the third {w.round}, deal secret role cards: one is the traitor.",
        "maybe": "Deal secret role cards from twice as many as needed, with one traitor in them.",
    }
    return f"The table plays as one side. {roles[w.rules.traitor]}"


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
    Rule(
        "fully-cooperative",
        Step.SET_UP,
        _cooperative,
        uses=(Feature.TASK, Feature.HANDS),
        sets={**ONE_SIDE, "show_a_card": True},
        settings=(TASK_SIZE,),
        answers={
            "communication": {
                "full": {"face_up": "all", "show_a_card": False},
                "silent": {"show_a_card": False},
            }
        },
    ),
    Rule(
        "semi-cooperative",
        Step.SET_UP,
        lambda w: (
            "Everyone keeps their own score, but the table also has a task. "
            f"If it fails {w.count('failures_allowed', 'time')}, everyone loses."
        ),
        uses=(Feature.TASK,),
        sets={"sides": "alone", "common_task": True},
        settings=(
            number("failures_allowed", "Failures that sink all", 3, 1, 50),
            TASK_SIZE,
        ),
    ),
    Rule(
        "traitor",
        Step.SET_UP,
        _traitor,
        uses=(Feature.TASK,),
        also_says={
            Step.END: "If the table wins, the traitor loses. If it loses, everyone votes in "
            "secret for a suspect: if the traitor gets most votes the others win after all, "
            "and otherwise the traitor alone wins.",
        },
        sets={**ONE_SIDE, "traitor": "yes"},
        settings=(TASK_SIZE,),
        answers={"knowledge": {when: {"traitor": when} for when in ("later", "maybe")}},
        needs=(A_WINNER,),
    ),
)
