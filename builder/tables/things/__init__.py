"""What the shared blocks put on any table. Each module turns one viewer's facts into zones."""

from typing import Any

from builder.engine.zones import Zone
from builder.tables.scene import Scene
from builder.tables.things import cards, goals, house_rules, perks, stakes, tasks, variants


def shared_things(scene: Scene[Any]) -> list[Zone]:
    families = (tasks, goals, variants, perks, stakes, cards, house_rules)
    return [zone for family in families for zone in family.zones(scene)]
