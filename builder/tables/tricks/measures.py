"""What the lab measures at the tricks table: the swing of each contract, and habits to try."""

from collections.abc import Sequence

from builder.engine.decisions import NO, NO_SEAT, YES
from builder.tables.measures import (
    FIRST_OPTION,
    Counts,
    Habit,
    MetricByVariant,
    PlayedRound,
    TableMeasures,
)
from builder.tables.tricks.facts import BLACK_QUEENS_HELD
from builder.tables.tricks.rules import TrickRules

_DOUBLES = ("redouble", "use-double")


def _count(rules: TrickRules, deals: Sequence[PlayedRound], counts: Counts) -> None:
    for deal in deals:
        deal.moves += deal.reveal.get("plays", 0)
        deal.options += deal.reveal.get("options", 0)
    if len(rules.standing_sides()) == 1:
        return
    swings: dict[str, tuple[int, int]] = {}
    for number, deal in enumerate(deals, 1):
        changes, name = deal.end["changes"], f"swing_{deal.end['terms']}"
        swing, (before, played) = max(changes) - min(changes), swings.get(name, (0, 0))
        swings[name] = (before + swing, played + 1)
        counts.show(name, swing, number)
    for name, (total, played) in swings.items():
        counts.count(name, total, played)


_SWING = MetricByVariant(
    "Swing",
    "points",
    "The best score of a deal under this contract, less the worst.",
    lambda rules: (contract.id for contract in rules.contracts),
    "“{most}” swings the score most, by {high} a deal, and “{least}” least, by {low}.",
    "The swing of each contract",
    "The best score of a deal less the worst.",
)

MEASURES = TableMeasures(
    count=_count,
    gambles={
        **dict.fromkeys(_DOUBLES, lambda answer: answer == YES),
        "double-rival": lambda answer: answer != NO_SEAT,
    },
    secret_facts=frozenset({BLACK_QUEENS_HELD.name}),
    by_variant={"swing": _SWING},
    habits=(
        Habit("always double", {**dict.fromkeys(_DOUBLES, YES), "double-rival": FIRST_OPTION}),
        Habit("never double", {**dict.fromkeys(_DOUBLES, NO), "double-rival": NO_SEAT}),
        Habit("always predict no tricks", {"predict": FIRST_OPTION}),
    ),
    prizes=("court_points", "set_stakes", "run_points", "region_stakes"),
    play_starts=frozenset({"play"}),
    telling={"trump": 3, "trick": 3, "play": 3},
)
