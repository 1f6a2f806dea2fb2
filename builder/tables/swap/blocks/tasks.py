"""The blocks with a common task, at the swap table."""

from dataclasses import replace

from builder.blocks.compiled import Step
from builder.blocks.declaration import Rule
from builder.blocks.rules import SHARED
from builder.blocks.setting import number
from builder.engine.words import counted, sentences
from builder.tables.swap.rules import SwapRules
from builder.tables.swap.sets import SET_SIZE

HARDER = "the short stock is one middle shorter than in the last"
_TASK_SIZE = number("task_size", "Middles in the short stock", 4, 1, 12)
_SECONDS = (
    "Every call needs a second. Play stops, and all but the caller and the player whose set is "
    "called show a thumb at the same moment: up to back the call, down to refuse. One backer is "
    "enough. If there is none, no hand is shown, play goes on, and the caller may not call again "
    "in that round."
)
_BLAME = (
    "After a failed task, blame goes to these players, at most one chip each:\n"
    "- If a wrong call came before the three last seconds: the caller and every backer{lured}.\n"
    "- Otherwise: whoever has no set, but holds a card that would complete the set of another.\n"
    "- And otherwise too, for a set that is shown: all who refused a call on it, if its holder has "
    "not swapped since; or else {silent}the player opposite."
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
    middles, cards = counted(rules.task_size, "middle"), SET_SIZE * rules.task_size
    first = " in the first round" if rules.goal == "doomed" else ""
    stock = (
        f"Play with a short stock: {middles}{first}, counting the one that opens play. That is "
        f"{cards} cards, or all that there are if fewer; put the rest away unseen."
    )
    if rules.sides == "together":
        task = (
            "The task is done by a right call before it runs out. A wrong call, or none, fails it."
        )
    else:
        task = "The task is done if anyone wins the round, and fails if nobody does."
    blame = _BLAME.format(
        lured=" (but if the called player had signalled with no set, that player alone)"
        * rules.signals,
        silent="its holder, if they never signalled; or else " * rules.signals,
    )
    return f"{stock} {task}" + f"\n{blame}" * bool(rules.traitor)


RULES = (
    _with_task("shared-objective"),
    _with_task("cooperative-survival").with_answer("failure", "timer", time_limit_min=9),
    _with_task("keep-the-game-going"),
    _with_task("cannot-be-won").with_default("task_size", 8),
    _with_task("semi-cooperative"),
    _with_seconded_calls("fully-cooperative", signals=False).saying_also("There are no gestures."),
    _with_seconded_calls("traitor"),
)
