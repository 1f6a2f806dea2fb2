"""What house rules note, and the kinds of question that they ask."""

from builder.engine.facts import Fact, Known

COUNTERS = Fact[dict[str, int]]("counters", Known.TO_ALL, lasting=True)
"""For each seat, how many it has of each of the designer's counters."""
HOUSE_POT = Fact[dict[str, int]]("house-pot", Known.TO_ALL, lasting=True)
"""By thing, what rules have given to the pot."""
USED = Fact[list[int]]("used", Known.TO_ALL, lasting=True)
"""`about` a "Once a…" rule's id, for each seat: the round and the turn of its last use."""

MAY, CHOOSE_PLAYER = "house-may", "house-player"
"""Their `about` holds the `rule`'s id, the `effect`'s place in it (0 or 1), and the seat that is
`they`. That of a choice of player also holds the `part` that it will have: "who" or "other"."""
