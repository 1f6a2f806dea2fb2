"""What the lab measures at the track."""

from collections import Counter
from collections.abc import Sequence
from operator import attrgetter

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
from builder.tables.track.notation import REROLL, ROLL_ON
from builder.tables.track.plan import plan_of
from builder.tables.track.rules import TrackRules
from builder.tables.track.table import TrackTable

_MOVE = TrackTable.move_kind


def _count(rules: TrackRules, games: Sequence[PlayedRound], counts: Counts) -> None:
    types = [event.type for game in games for event in game.events]
    counts.count("stuck_turns", types.count("pass"), sum(len(game.turns) for game in games))
    if rules.hits:
        counts.count("hits", types.count("hit"), len(games))
        counts.show("hits", types.count("hit"))
    # The maps are of first games, so that each match counts alike.
    events, sides = games[0].events, len(rules.colours)
    landed = Counter((e.data["seat"] % sides, e.data["at"]) for e in events if e.type == "land")
    by_square: dict[int, list[int]] = {}
    for side in range(sides):
        for square in rules.routes[side][:-1]:
            by_square.setdefault(square, []).append(min(rules.pieces, landed[side, square]))
    for square, landings in by_square.items():
        counts.count(on_cell("landed", str(square)), sum(landings), rules.pieces * len(landings))
    for square in {event.data["at"] for event in events if event.type == "hit"}:
        counts.count(on_cell("hit", str(square)), 1)


MEASURES = TableMeasures(
    events=frozenset({"land", "hit", "pass"}),
    count=_count,
    gambles={_MOVE: lambda answer: answer in (ROLL_ON, REROLL)},
    metrics={
        "stuck_turns": TableMetric(
            "Turns with no move",
            PERCENT,
            "The share of turns in which no piece can move.",
            "A player cannot move in {} of turns.",
            problem_above=0.3,
        ),
        "hits": TableMetric("Hits", "hits", "How often a piece is sent back in a game."),
    },
    maps={
        "landed": BoardMap(
            "Which squares are landed on",
            "Roughly, the chance that one piece lands there in a game. Point at a square for its "
            "number and its interval.",
            of_all_matches=False,
        ),
        "hit": BoardMap(
            "Where pieces are sent back", "The share of games with a hit on each square."
        ),
    },
    plan=plan_of,
    habits=(
        Habit("always throw on", {_MOVE: ROLL_ON}, is_possible=attrgetter("bust_throw")),
        Habit("spend every reroll at once", {_MOVE: REROLL}, is_possible=attrgetter("rerolls")),
    ),
    optional_moves={
        "bust_throw": lambda move: move == ROLL_ON,
        "rerolls": lambda move: move == REROLL,
    },
    telling={"hit": 3, "bust": 3, "step": 2, "spend": 2, "land": 0},
)
