"""What can change from round to round at the swap table: the target, and the event cards."""

from builder.engine.phases.variants import HIGH_STAKES, SPOTLIGHT, UPHEAVAL, EventCard, Variant
from builder.engine.zones import Tile
from builder.tables.swap.sets import TARGET_NAMES

_TARGETS = {
    "matching": ("Four cards of one rank.", "Slow", 1),
    "running": ("Four ranks in a row, in any suits.", "Very quick", 4),
    "diverse": ("Four ranks in a row, each of a different suit.", "Quick", 3),
    "suited": ("Four ranks in a row, all of one suit.", "Slow", 2),
}
"""The more hands make a set, the more the deal decides the round."""

VARIANTS = {
    kind: Variant(Tile(TARGET_NAMES[kind].capitalize(), text, foot=pace), swing)
    for kind, (text, pace, swing) in _TARGETS.items()
}
EVENT_CARDS = (
    HIGH_STAKES,
    EventCard(
        "windfall",
        "Windfall",
        "twos are wild, and each stands for any card",
        {"wild_twos": True},
        fits=lambda rules: not set(rules.deck.of_kind("2")).issubset(rules.wild),
    ),
    SPOTLIGHT._replace(effect=f"{SPOTLIGHT.effect}, and cannot be stop-called"),
    UPHEAVAL,
    EventCard(
        "rush",
        "Rush",
        "each middle is cleared after five seconds, even if not everyone has passed",
        {"clear_after_s": 5},
    ),
    EventCard(
        "rationing",
        "Rationing",
        "each player may swap only five times, and counts their swaps aloud",
        {"swap_budget": 5},
    ),
)
