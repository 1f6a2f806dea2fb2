"""What house rules note, and the kinds of question that they ask."""

from functools import cache

from builder.engine.facts import Fact, Known

COUNTERS = Fact[dict[str, int]]("counters", Known.TO_ALL, lasting=True)
"""For each seat, how many it has of each of the designer's counters."""
HOUSE_POT = Fact[dict[str, int]]("house-pot", Known.TO_ALL, lasting=True)
"""By thing, what rules have given to the pot."""

MAY, CHOOSE_PLAYER = "house-may", "house-player"
"""Their `about` holds the `rule`'s id, the `effect`'s place in it (0 or 1), and the seat that is
`they`. That of a choice of player also holds the `part` that it will have: "who" or "other"."""


@cache
def last_use(rule_id: str) -> Fact[list[int]]:
    """Of a "Once a…" rule, for each seat: the round and the turn."""
    return Fact(f"used-{rule_id}", Known.TO_ALL, lasting=True)
