"""What a traitor can judge from the tally of tasks and the blame, which all can see."""

from builder.engine.facts import ROLE, TASKS_SO_FAR, TASKS_SPOILED
from builder.engine.goals import goal_of
from builder.engine.goals.together import CommonTasks
from builder.engine.phases.tasks import tasks_to_be_saved
from builder.engine.view import View


def is_traitor(view: View, seat: int) -> bool:
    return view.fact(ROLE, seat) == "traitor"


def blame_lead(view: View, seat: int) -> int:
    """How many more blame chips it has than anyone else."""
    own, *others = (view.fact(TASKS_SPOILED, each, 0) for each in view.rules.seats_from(seat))
    return own - max(others)


def can_afford_blame(view: View, seat: int) -> bool:
    """It can while no vote could save the table, or while another would still have more."""
    done, failed = view.fact(TASKS_SO_FAR, None, (0, 0))
    at_the_end = done + view.fact(TASKS_SPOILED, seat, 0) + _goal(view).fatal - failed
    return at_the_end < tasks_to_be_saved(view.rules) or blame_lead(view, seat) + 1 < 0


def table_is_about_to_win(view: View) -> bool:
    done, _ = view.fact(TASKS_SO_FAR, None, (0, 0))
    return done + 1 >= _goal(view).needed


def _goal(view: View) -> CommonTasks:
    goal = goal_of(view.rules)
    assert isinstance(goal, CommonTasks)
    return goal
