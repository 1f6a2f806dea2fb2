"""The blocks with a common task, at the swap table."""

from dataclasses import replace

from builder.blocks.compiled import Step
from builder.blocks.declaration import Rule
from builder.blocks.rules import SHARED
from builder.blocks.setting import number
from builder.engine.words import counted, sentences
from builder.tables.swap.rules import SwapRules
from builder.tables.swap.sets import SET_SIZE
from builder.tables.swap.tasks import right_calls, task_calls, task_middles

HARDER = "the short stock is one middle shorter than in the last"
_TASK_SIZE = number(
    "task_size",
    "Middles in the short stock",
    4,
    1,
    12,
    help="For four players. A fuller table gets fewer, and may need several right calls.",
)
_SECONDS = (
    "Every call needs a second. Play stops, and all but the caller and the player whose set is "
    "called show a thumb at the same moment: up to back the call, down to refuse. One backer is "
    "enough. If there is none, no hand is shown, play goes on, and the caller may not call again "
    "in that round."
)
_SEVERAL_CALLS = (
    "After each right call but the last, the set is shown and put aside, and play goes on. Its "
    "holder swaps no more and cannot be called again, but takes part in every other way."
)
_BLAME = (
    "When a task fails, these players take a blame chip, at most one each.\n"
    "- After a wrong call made before the three last seconds: the caller and every backer{lured}. "
    "Nobody else does.\n"
    "- After any other failure: whoever has no set, but holds a card that would complete the set "
    "of another. And for each set that {uncounted}: those who refused a call on it, if its "
    "holder has not swapped since; or else {silent}the player opposite."
)


def _with_task(block: str) -> Rule:
    return SHARED[block].with_setting(_TASK_SIZE)


def _with_seconded_calls(block: str, **sets: object) -> Rule:
    rule = _with_task(block)
    return replace(
        rule,
        sets={**rule.sets, "seconded_calls": True, "caller": "partner", **sets},
        also_says={**rule.also_says, Step.CALL: _SECONDS},
        brief=lambda w: sentences(w.say(rule.brief), "Calls need a backer."),
    )


def task_in_words(rules: SwapRules) -> str:
    """Its first line is the gist."""
    within = counted(task_middles(rules), "middle") + " at first" * (rules.goal == "doomed")
    calls = task_calls(rules)
    if rules.sides == "together":
        gist = f"The table's task is {right_calls(calls)} within {within}."
        failing = "A wrong call that ends the round fails the task, and so does running out."
    else:
        gist = f"The table's task is that someone wins the round within {within}."
        failing = "If the round ends with no winner, by a wrong call or none, the task fails."
    stock = (
        f"Keep a short stock of {SET_SIZE} cards for each of those middles, the opening one "
        f"included, and put any others away unseen. {failing}"
    )
    blame = _BLAME.format(
        lured=" (but if the called player had signalled with no set, that player alone)"
        * rules.signals,
        uncounted="was not put aside" if calls > 1 else "is shown",
        silent="its holder, if they never signalled; or else " * rules.signals,
    )
    return "\n".join([gist, stock, *[_SEVERAL_CALLS] * (calls > 1), *[blame] * bool(rules.traitor)])


RULES = (
    _with_task("shared-objective"),
    _with_task("cooperative-survival").with_answer("failure", "timer", time_limit_min=9),
    _with_task("keep-the-game-going"),
    _with_task("cannot-be-won").with_default("task_size", 8),
    _with_task("semi-cooperative").with_default("task_size", 5),
    _with_seconded_calls("fully-cooperative", signals=False)
    .saying_also("There are no gestures.")
    .with_answer("communication", "full", task_size=3),
    _with_seconded_calls("traitor"),
)
