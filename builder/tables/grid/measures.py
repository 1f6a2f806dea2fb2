"""What the lab measures at the grid."""

from collections.abc import Sequence
from operator import attrgetter

from builder.tables.grid.notation import PASS, SWAP
from builder.tables.grid.rules import GridRules
from builder.tables.grid.table import GridTable
from builder.tables.measures import (
    PERCENT,
    BoardMap,
    Counts,
    Habit,
    PlayedRound,
    TableMeasures,
    TableMetric,
    on_cell,
)

_MOVE = GridTable.move_kind


def _count(rules: GridRules, games: Sequence[PlayedRound], counts: Counts) -> None:
    events = [event for game in games for event in game.events]
    if rules.has_captures:
        captured = sum(len(e.data["cells"]) for e in events if e.type in ("capture", "flip"))
        counts.count("captured", captured, len(games))
        counts.show("captured", captured)
    if rules.pie:
        counts.count("colours_swapped", sum(e.type == "colours" for e in events), len(games))
    # The maps are of first games, in which the same seat always begins.
    first = games[0]
    moves = [event for event in first.events if event.type in ("place", "step")]
    landed = [event.data.get("at") or event.data["to"] for event in moves]
    counts.count("board_used", len(set(landed)), rules.room)
    for cell in set(landed):
        counts.count(on_cell("played", cell), 1)
    if moves and not moves[0].data["seat"]:
        owner = next((e.data["first"] for e in first.events if e.type == "colours"), 0)
        counts.count(on_cell("openings", landed[0]), owner in first.end["won"])


MEASURES = TableMeasures(
    events=frozenset({"place", "step", "capture", "flip", "colours"}),
    count=_count,
    metrics={
        "board_used": TableMetric(
            "Board used",
            PERCENT,
            "The share of the cells that a piece lands on in a game.",
            "A game uses {} of the board.",
        ),
        "captured": TableMetric("Captured", "pieces", "The pieces taken or turned in a game."),
        "colours_swapped": TableMetric(
            "Colours swapped",
            PERCENT,
            "The share of games in which the second player takes over the first move.",
            "The second player swaps in {} of games.",
        ),
    },
    maps={
        "openings": BoardMap(
            "Which openings win",
            "How often the first move's colour won, by where that move landed.",
            of_all_matches=False,
            names_best=True,
        ),
        "played": BoardMap(
            "Where pieces land", "The share of games in which a piece landed on each cell."
        ),
    },
    plan=lambda rules: rules.plan,
    habits=(
        Habit("always swap colours", {_MOVE: SWAP}, is_possible=attrgetter("pie")),
        Habit("always pass", {_MOVE: PASS}, is_possible=attrgetter("passing")),
    ),
    optional_moves={"pie": lambda move: move == SWAP},
    telling={"end": 3, "capture": 3, "flip": 3, "crown": 3, "colours": 3, "count": 0},
)
