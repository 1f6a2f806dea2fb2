"""The tricks table's own blocks."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import TRICKS, GameDefaults, Rule, TableRule
from builder.blocks.rules.goals import MATCH_SETTINGS
from builder.blocks.setting import number

DEFAULTS = GameDefaults(
    {"table": "tricks", "stake": 25, "word": "KING"},
    (number("players", "Players", 4, 3, 6), *MATCH_SETTINGS),
    lambda options: {"rounds": options.get("rounds") or 4},
)
TABLE_RULES = (TableRule(TRICKS, Step.DEAL, "Deal the cards evenly."),)
RULES = (
    Rule(
        "trick-taking",
        TRICKS,
        Step.PLAY,
        "Follow suit if you can. The highest card of the suit led wins the trick.",
        sets={"table": "tricks"},
        default_for=("table",),
    ),
)
