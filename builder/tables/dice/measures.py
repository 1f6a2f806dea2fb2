"""What the lab measures at the dice table."""

from collections.abc import Sequence

from builder.tables.dice.rules import BANK, ROLL, DiceRules
from builder.tables.dice.table import DiceTable
from builder.tables.measures import PERCENT, Counts, Habit, PlayedRound, TableMeasures, TableMetric


def _count(rules: DiceRules, games: Sequence[PlayedRound], counts: Counts) -> None:
    ends = [event for game in games for event in game.events]
    banked = [event.data["points"] for event in ends if event.type == "bank"]
    counts.count("busts", len(ends) - len(banked), len(ends))
    counts.count("banked", sum(banked), len(banked))
    counts.show("busts", len(ends) - len(banked))


MEASURES = TableMeasures(
    events=frozenset({"bank", "bust"}),
    count=_count,
    gambles={DiceTable.move_kind: lambda answer: answer == ROLL},
    metrics={
        "busts": TableMetric(
            "Busts", PERCENT, "The share of turns that end in a bust.", "{} of turns end in a bust."
        ),
        "banked": TableMetric("Banked at a time", "points", "The mean that a turn banks."),
    },
    headlines=("busts",),
    habits=(
        Habit("always bank at once", {DiceTable.move_kind: BANK}),
        Habit("never bank until it wins", {DiceTable.move_kind: ROLL}),
    ),
    telling={"bust": 3, "bank": 3, "roll": 2},
)
