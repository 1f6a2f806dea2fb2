"""Personal goals on the table: your own beside the felt, and the others' by their seats."""

from collections.abc import Iterable, Iterator
from typing import Any

from builder.engine.phases.personal_goals import GOAL_MET, PersonalGoal
from builder.engine.view import View
from builder.engine.words import sentences, who
from builder.engine.zones import Tile, Zone
from builder.tables.scene import Scene
from builder.tables.things.pieces import aside, in_front_of, tile

_FACE_DOWN = Tile("Goal?", "A secret goal. It is turned up when play ends.", "flag")
_TO_COME = Tile("None yet", "Goals come after the deal.", "flag")


def zones(scene: Scene[Any]) -> Iterable[Zone]:
    return _laid(scene.view) if scene.view.rules.personal_goals else ()


def _laid(view: View) -> Iterator[Zone]:
    rules = view.rules
    goals = [view.fact(rules.table.goal_cards.fact, seat) for seat in range(rules.players)]
    if view.seat is not None and not any(goals):
        # Its place is kept, or the felt would shift in every round.
        yield aside("own-goal", "Your goal", [tile("no-goal", _TO_COME, spent=True)])
    for seat, goal in enumerate(goals if any(goals) else ()):
        if goal is None:
            yield in_front_of(seat, "goal", [tile(f"goal-{seat}", _FACE_DOWN, spent=True)])
            continue
        words, is_open = _as_it_stands(view, seat, goal), rules.personal_goals == "open"
        if seat == view.seat:
            rivals = [other for other, same in enumerate(goals) if same == goal and other != seat]
            caption = f"Your goal, against {who(*rivals)}" if is_open else "Your secret goal"
            yield aside("own-goal", caption, [tile("own-goal", words)])
        if seat != view.seat or is_open or view.fact(GOAL_MET, seat) is not None:
            yield in_front_of(seat, "goal", [tile(f"goal-{seat}", words)])


def _as_it_stands(view: View, seat: int, goal: PersonalGoal) -> Tile:
    words, met = goal.tile(view.rules), view.fact(GOAL_MET, seat)
    if met is None:
        progress, tone = goal.progress(view, seat)
        return words._replace(text=sentences(words.text, progress), tone=tone)
    if met:
        return words._replace(title=f"Met: {words.title}", emblem="star", tone="good")
    return words._replace(title=f"Missed: {words.title}", foot="Pays nothing", tone="bad")
