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
from builder.engine.phases.tasks import tasks_to_be_saved
from builder.engine.words import counted, sentences

TASK_SIZE = number("task_size", "Size of the task", 2, 1, 12)
"""A table with a task gives it its own label and range."""
ONE_SIDE: Options = {"sides": "together", "common_task": True}
_AS_ONE = "The whole table plays as one side."
_TALLY = "counters, to keep the tally of tasks"


def _task(w: Words) -> str:
    return w.task if w.rules.common_task else ""


def _gist_of_task(w: Words) -> str:
    """A table's words for its task begin with a line that sums it up."""
    return _task(w).partition("\n")[0]


def _talk(w: Words) -> str:
    if not w.rules.common_task:
        return ""
    if w.rules.face_up == "all":
        return "You may talk freely, and plan the task together."
    return (
        f"Talk freely between {w.round}s. During one, nobody may say what they hold or what "
        "anyone should do, except where a rule tells them to."
    )


def _cooperative(w: Words) -> str:
    rules = w.rules
    hints = ""
    if rules.face_up == "all":
        hints = "All hands are face up."
    elif rules.show_a_card:
        hints = f"As a hint, each player shows everyone one card before play in each {w.round}."
    return sentences("The whole table plays as one side, with one task and one score.", hints)


def _semi_cooperative(w: Words) -> str:
    all_lose = (
        f"As soon as it has failed {w.count('failures_allowed', 'time')}, the match ends and "
        "everyone loses, whatever the scores."
    )
    return sentences(
        f"Everyone keeps their own score, but in each {w.round} the table also has a task, "
        "which scores nothing.",
        all_lose if w.goal.has_winners else "",
    )


def _role_cards(w: Words) -> str:
    loyal = w.rules.players * (2 if w.rules.traitor == "maybe" else 1) - 1
    when = f"Before the third {w.round}, shuffle" if w.rules.traitor == "later" else "Shuffle"
    unused = "Put the rest away unseen, so that there may be no traitor."
    return sentences(
        f"The table plays as one side. {when} the traitor's role card with "
        f"{counted(loyal, 'loyal one')}, and deal one face down to each player.",
        unused if w.rules.traitor == "maybe" else "",
        "Look at yours, and show it to nobody until the match is over. The traitor wants the "
        "table to fail, but must keep every rule of play. Anyone may claim to be loyal.",
        "Until the roles are dealt, nobody takes blame chips." * (w.rules.traitor == "later"),
        "Blame chips stay in sight for the whole match.",
    )


def _the_vote(w: Words) -> str:
    needed = tasks_to_be_saved(w.rules)
    nobody = "If there is no traitor, the table wins or loses by its tasks alone."
    return "\n".join(
        [
            sentences(
                "If the table wins, every loyal player wins and the traitor loses. If it loses, "
                "the traitor alone wins, unless a vote saves the table.",
                nobody if w.rules.traitor == "maybe" else "",
            ),
            f"- Give each player a total: their blame chips, plus one for each {w.round} in which "
            f"the table did its task. If no total is {needed} or more, there is no vote.",
            "- Otherwise everyone, the traitor too, points at another player at the same moment. "
            "Whoever has most votes is accused; a tie accuses nobody. Then show the role cards.",
            "- The loyal players win after all if they accused the traitor, and the traitor's "
            f"total is {needed} or more.",
        ]
    )


SENTENCES = (
    TableSentence(Step.SET_UP, _talk, closes_step=True, brief=""),
    TableSentence(
        Step.BEFORE_PLAY, _task, title="The task", phase="common_task", brief=_gist_of_task
    ),
)
RULES = (
    Rule(
        "shared-objective",
        Step.END,
        f"{_AS_ONE} {ENDING}",
        brief=ENDING,
        uses=(Feature.TASK,),
        sets={"goal": "tasks", **ONE_SIDE},
        settings=(rounds_setting(7), number("tasks_needed", "Tasks to do", 5, 1, 100), TASK_SIZE),
        supplies=_TALLY,
        revision=1,
    ),
    Rule(
        "cooperative-survival",
        Step.END,
        f"{_AS_ONE} {ENDING}",
        brief=ENDING,
        uses=(Feature.TASK,),
        title="The result",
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
        supplies=_TALLY,
        revision=1,
    ),
    Rule(
        "keep-the-game-going",
        Step.END,
        f"{_AS_ONE} {ENDING}",
        brief=ENDING,
        uses=(Feature.TASK,),
        sets={"goal": "streak", **ONE_SIDE},
        settings=(TASK_SIZE,),
        supplies=_TALLY,
        revision=1,
    ),
    Rule(
        "cannot-be-won",
        Step.END,
        _AS_ONE + " In each {round} {harder_task}. {goal.ending}",
        brief="The task gets harder in each {round}, until the table fails.",
        uses=(Feature.TASK,),
        sets={"goal": "doomed", **ONE_SIDE},
        settings=(TASK_SIZE,),
        supplies=_TALLY,
        revision=1,
    ),
    Rule(
        "fully-cooperative",
        Step.SET_UP,
        _cooperative,
        brief=_AS_ONE,
        uses=(Feature.TASK, Feature.HANDS),
        sets={**ONE_SIDE, "show_a_card": True},
        settings=(TASK_SIZE,),
        answers={
            "communication": {
                "full": {"face_up": "all", "show_a_card": False},
                "silent": {"show_a_card": False},
            }
        },
        supplies=_TALLY,
        revision=1,
    ),
    Rule(
        "semi-cooperative",
        Step.SET_UP,
        _semi_cooperative,
        brief=lambda w: (
            f"Score alone, but all lose after {w.count('failures_allowed', 'failed task')}."
            if w.goal.has_winners
            else "Score alone; the table also has a task."
        ),
        uses=(Feature.TASK,),
        sets={"sides": "alone", "common_task": True},
        settings=(
            number("failures_allowed", "Failures that sink all", 3, 1, 50),
            TASK_SIZE,
        ),
        supplies=_TALLY,
        revision=1,
    ),
    Rule(
        "traitor",
        Step.SET_UP,
        _role_cards,
        brief="A secret traitor wins if the table fails, unless a last vote catches them.",
        uses=(Feature.TASK,),
        also_says={Step.END: _the_vote},
        sets={**ONE_SIDE, "traitor": "yes"},
        settings=(TASK_SIZE,),
        answers={"knowledge": {when: {"traitor": when} for when in ("later", "maybe")}},
        needs=(A_WINNER,),
        supplies=f"{_TALLY}\nchips, for blame",
        revision=1,
    ),
)
