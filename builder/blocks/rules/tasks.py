"""Blocks under which the table has a common task, and perhaps a traitor."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import Feature, Options, Rule, TableSentence
from builder.blocks.rules.goals import (
    ENDING,
    LIVES,
    TIME_LIMIT,
    lives_in_words,
    rounds_setting,
)
from builder.blocks.rules.needs import A_WINNER
from builder.blocks.setting import number
from builder.blocks.wording import Words

TASK_SIZE = number("task_size", "Size of the task", 2, 1, 12)
"""A table with a task gives it its own label and range."""
ONE_SIDE: Options = {"sides": "together", "common_task": True}


def _task(w: Words) -> str:
    return w.task if w.rules.common_task else ""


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


SENTENCES = (TableSentence(Step.BEFORE_PLAY, _task, closes_step=True),)
RULES = (
    Rule(
        "shared-objective",
        Step.END,
        ENDING,
        uses=(Feature.TASK,),
        sets={"goal": "tasks", **ONE_SIDE},
        settings=(rounds_setting(7), number("tasks_needed", "Tasks to do", 5, 1, 100), TASK_SIZE),
    ),
    Rule(
        "cooperative-survival",
        Step.END,
        ENDING,
        uses=(Feature.TASK,),
        also_says={Step.SCORE: lives_in_words},
        sets={"goal": "survival", **ONE_SIDE},
        settings=(rounds_setting(8), LIVES, TASK_SIZE, TIME_LIMIT),
        answers={
            "failure": {
                "instant": {"lives": 1},
                "accumulating": {"lives": 3},
                "timer": {"against_the_clock": True, "time_limit_min": 30},
            }
        },
    ),
    Rule(
        "keep-the-game-going",
        Step.END,
        ENDING,
        uses=(Feature.TASK,),
        sets={"goal": "streak", **ONE_SIDE},
        settings=(TASK_SIZE,),
    ),
    Rule(
        "cannot-be-won",
        Step.END,
        "In each {round} {harder_task}. {goal.ending}",
        uses=(Feature.TASK,),
        sets={"goal": "doomed", **ONE_SIDE},
        settings=(TASK_SIZE,),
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
