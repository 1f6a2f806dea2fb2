"""How much a traitor dares in a deal, judged from the tally and the blame that all can see."""

from builder.engine.facts import ROLE, TASKS_SO_FAR, TASKS_SPOILED
from builder.engine.goals import goal_of
from builder.engine.goals.together import CommonTasks
from builder.engine.phases.tasks import tasks_to_be_saved
from builder.engine.view import View

BOLD, WARY = 70, 110
"""How much it minds a blame chip, where 100 is as much as it wants a failure. So when it is wary
it spoils a task only if the blame will fall on others."""


def is_traitor(view: View, seat: int) -> bool:
    return view.fact(ROLE, seat) == "traitor"


def caution(view: View, seat: int) -> int:
    """It is bold when one more chip would not make it a suspect, or when it has nothing to lose."""
    rules, goal = view.rules, goal_of(view.rules)
    assert isinstance(goal, CommonTasks)
    done, failed = view.fact(TASKS_SO_FAR, None, (0, 0))
    own, *others = (view.fact(TASKS_SPOILED, each, 0) for each in rules.seats_from(seat))
    stays_hidden = own + 1 < max(others)
    is_last_chance = done + 1 >= goal.needed
    no_vote_can_save = done + own + goal.fatal - failed < tasks_to_be_saved(rules)
    return BOLD if stays_hidden or is_last_chance or no_vote_can_save else WARY


def spoils_own_task(view: View, seat: int) -> bool:
    return is_traitor(view, seat) and caution(view, seat) == BOLD
