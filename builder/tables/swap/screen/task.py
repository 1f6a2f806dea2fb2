"""The common task on the swap table: the middles left, the sets called, and who backed a call."""

from collections.abc import Iterable, Iterator

from builder.engine.words import counted, listed
from builder.engine.zones import Piece, Tile, Zone
from builder.tables.frame import RoundTerms
from builder.tables.swap.board import SwapView
from builder.tables.swap.facts import MAY_NOT_CALL, TASK_MIDDLES
from builder.tables.swap.screen.story import SwapScene
from builder.tables.swap.sets import SET_SIZE
from builder.tables.swap.tasks import BACKED, SET_CALLED, right_calls, task_calls
from builder.tables.things.pieces import in_front_of, tile

_ANSWERS = {
    True: Tile("Backed", "Backed the last call.", "star"),
    False: Tile("Refused", "Would not back the last call.", "shield"),
}
_NO_CALLS = Tile("No calls", "Nobody backed their call: no more this round.", "bell", tone="bad")


def zones(scene: SwapScene) -> Iterable[Zone]:
    view = scene.view
    if not view.rules.common_task:
        return
    for seat in range(view.rules.players):
        if cards := view.fact(SET_CALLED, seat):
            names = listed(map(view.rules.deck.short_name, cards))
            shown = f"{names}: counted for the task. No more swaps."
            called = tile(f"set called {seat}", Tile("Counted", shown, "tower", tone="good"))
            yield in_front_of(seat, "set-called", [called])
        if view.rules.seconded_calls:
            yield in_front_of(seat, "backing", _backing(view, seat))


def terms(scene: SwapScene, usual: RoundTerms) -> RoundTerms:
    """The round's terms, with the task first among them."""
    view = scene.view
    middles = view.fact(TASK_MIDDLES) if view.rules.common_task else None
    if middles is None:
        return usual
    middle = view.table.middles[scene.anchor]
    left = middle.stock // SET_SIZE
    if middle.last_chance_until is not None:
        when = "now or never"
    elif not middle.dealt:
        when = f"within {counted(middles, 'middle')}"
    else:
        when = f"with {counted(left, 'middle')} to come" if left else "on this last middle"
    # An older log has the task as a badge too.
    rest = [line for line in usual["lines"] if not line.startswith("Task:")]
    calls = right_calls(task_calls(view.rules))
    made = sum(bool(view.fact(SET_CALLED, seat)) for seat in range(view.rules.players))
    if made and not scene.round_over:
        calls += f" ({made} made)"
    return {**usual, "lines": [f"Task: {calls}, {when}.", *rest]}


def _backing(view: SwapView, seat: int) -> Iterator[Piece]:
    if view.fact(MAY_NOT_CALL, seat):
        yield tile(f"no calls {seat}", _NO_CALLS)
    if (backed := view.fact(BACKED, seat)) is not None:
        yield tile(f"backing {seat}", _ANSWERS[backed])
