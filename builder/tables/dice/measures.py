"""What the lab measures at the dice table."""

from collections.abc import Sequence
from operator import attrgetter

from builder.tables.dice.notation import BANK, KEEP, ROLL
from builder.tables.dice.rules import DiceRules
from builder.tables.dice.table import DiceTable
from builder.tables.measures import (
    PERCENT,
    Counts,
    Habit,
    MetricByVariant,
    PlayedRound,
    TableMeasures,
    TableMetric,
)


def _count(rules: DiceRules, games: Sequence[PlayedRound], counts: Counts) -> None:
    ends = [event for game in games for event in game.events]
    banks = [event.data for event in ends if event.type == "bank"]
    counts.count("banked", sum(each["points"] for each in banks), len(banks))
    if rules.pushes:
        busts = len(ends) - len(banks)
        counts.count("busts", busts, len(banks) if rules.boxes else len(ends))
        counts.show("busts", busts)
    if rules.boxes:
        counts.count("crossed_out", sum(not each["points"] for each in banks), len(banks))
        for each in banks:
            counts.count(f"box_{each['box']}", each["points"])


MEASURES = TableMeasures(
    events=frozenset({"bank", "bust"}),
    count=_count,
    gambles={DiceTable.move_kind: lambda answer: answer == ROLL},
    metrics={
        "busts": TableMetric(
            "Busts", PERCENT, "The share of turns that end in a bust.", "{} of turns end in a bust."
        ),
        "banked": TableMetric("Banked at a time", "points", "The mean that a turn banks."),
        "crossed_out": TableMetric(
            "Boxes crossed out",
            PERCENT,
            "The share of boxes that are filled for no points.",
            "{} of boxes score nothing.",
        ),
    },
    by_variant={
        "box": MetricByVariant(
            "Points for",
            "points",
            "The mean that this box scores.",
            lambda rules: [box.id for box in rules.boxes],
            "The box that brings most is {most}, with {high}, and least {least}, with {low}.",
            "What each box brings",
            "The mean points, with its zeros. A box near 0 is one that players use to skip a turn.",
        )
    },
    headlines=("busts", "crossed_out"),
    habits=(
        Habit(
            "always bank at once", {DiceTable.move_kind: BANK}, is_possible=lambda r: not r.boxes
        ),
        Habit(
            "never bank until it wins",
            {DiceTable.move_kind: ROLL},
            is_possible=attrgetter("adds_throws"),
        ),
    ),
    optional_moves={
        "pushes": lambda move: move == ROLL,
        "keeps": lambda m: m.startswith((KEEP, ROLL)),
    },
    telling={"bust": 3, "bank": 3, "roll": 2},
)
