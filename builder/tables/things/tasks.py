"""Role cards, the tally of tasks, blame and the vote, as things on the table."""

from collections.abc import Iterable, Iterator
from typing import Any

from builder.engine.facts import ROLE, TASKS_SO_FAR, TASKS_SPOILED
from builder.engine.goals import goal_of
from builder.engine.goals.together import CommonTasks, Doomed, Survival
from builder.engine.phases.tasks import UNMASKING, VOTES, WHY_FAILED
from builder.engine.view import View
from builder.engine.words import counted, sentences
from builder.engine.zones import Piece, Tile, Zone
from builder.tables.scene import Scene
from builder.tables.things.pieces import aside, chips, in_front_of, tile

ROLE_CARDS = {
    "traitor": Tile("Traitor", "Make the table fail, and do not get caught.", "sword", tone="bad"),
    "loyal": Tile("Loyal", "Do the tasks, and watch for a traitor.", "shield", tone="good"),
}
_DONE, _FAILED = Tile("", emblem="star", tone="good"), Tile("", emblem="bolt", tone="bad")
_LONGEST_TRACK = 12


def zones(scene: Scene[Any]) -> Iterable[Zone]:
    view = scene.view
    if not view.rules.common_task:
        return
    if view.seat is not None and (role := view.fact(ROLE, view.seat)):
        yield aside("role", "Your secret role", [tile("own role", ROLE_CARDS[role])])
    yield from _tracks(view)
    for seat in range(view.rules.players if view.rules.traitor else 0):
        yield in_front_of(seat, "suspicion", _suspicion(view, seat))


def outcome(scene: Scene[Any]) -> str:
    """For the reveal: why the task failed, or after a match who the traitor was."""
    view: View = scene.view
    rules, why = view.rules, view.fact(WHY_FAILED, None, "")
    done, failed = view.fact(TASKS_SO_FAR, None, (0, 0))
    if done and failed and isinstance(goal_of(rules), Doomed):
        why = sentences(why, f"The run to beat is {counted(done, 'task')}.")
    if not rules.common_task or rules.sides == "together":
        return view.fact(UNMASKING) or why
    # Where sides keep their own scores, the verdict is about those, and not about the task.
    if failed >= rules.failures_allowed and goal_of(rules).has_winners:
        return sentences(why, f"That was failure number {failed}, so everyone lost.")
    verdicts = (e.data["text"] for e in scene.events if e.data.get("fact") == TASKS_SO_FAR.name)
    return sentences(*verdicts, why)


def _tracks(view: View) -> Iterator[Zone]:
    rules, goal = view.rules, goal_of(view.rules)
    done, failed = view.fact(TASKS_SO_FAR, None, (0, 0))
    if isinstance(goal, CommonTasks) and rules.sides == "together":
        needed, fatal = 0 if isinstance(goal, Survival) else goal.needed, goal.fatal
        # A goal that one of the two cannot end puts that number beyond the last round.
        yield _track("Tasks done", _DONE, done, needed if needed <= rules.max_rounds else 0)
        yield _track("Failed", _FAILED, failed, fatal if fatal <= rules.max_rounds else 0)
    else:
        yield _track("Tasks failed", _FAILED, failed, goal.has_winners * rules.failures_allowed)


def _track(name: str, token: Tile, count: int, limit: int) -> Zone:
    """A token for each so far, and a faint one for each space up to the limit, if there is one."""
    spaces = max(count, limit, 1)
    tokens = [
        tile(f"{name} {at}", token if at < count else token._replace(tone=""), spent=at >= count)
        for at in range(spaces if spaces <= _LONGEST_TRACK else 0)
    ]
    caption = f"{name}: {count} of {limit}" if limit >= max(1, count) else f"{name}: {count}"
    return aside(name.lower().replace(" ", "-"), caption, tokens or [chips(name, count)])


def _suspicion(view: View, seat: int) -> Iterator[Piece]:
    """All that points at a seat: its blame, the votes against it, and a traitor's card."""
    is_shown = seat != view.seat or view.fact(UNMASKING) is not None
    if is_shown and view.fact(ROLE, seat) == "traitor":
        yield tile("the traitor", ROLE_CARDS["traitor"])
    if blame := view.fact(TASKS_SPOILED, seat):
        yield chips(f"blame {seat}", blame, "blame")
    votes = view.fact(VOTES, None, ())
    if voters := tuple(voter for voter, vote in enumerate(votes) if vote == seat):
        yield tile(f"votes {seat}", Tile(counted(len(voters), "vote"), "", "eye"), markers=voters)
