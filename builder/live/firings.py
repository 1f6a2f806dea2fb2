"""How often each block and house rule was seen at work, for the lights beside the table."""

from collections import Counter

from builder.engine.events import Event
from builder.engine.rules import Rules


class Firings:
    """One firing may have several events: they come at one instant, and no two say the same."""

    def __init__(self, rules: Rules) -> None:
        self._own = {rule.id for rule in rules.house_rules}
        self._counts: Counter[str] = Counter()
        self._scored: dict[str, set[int]] = {}
        """By block, the rounds in which it scored."""
        self._said: dict[str, set[str]] = {}
        """For each that is at work now, what it has told everyone."""
        self._ms = 0

    @property
    def counts(self) -> dict[str, int]:
        """A round's score lines are one time at most."""
        counts, scored = self._counts, self._scored
        return {**counts, **{b: max(counts[b], len(scored[b])) for b in sorted(scored)}}

    def see(self, event: Event, comment: str, round_number: int) -> None:
        if event.type == "score":
            for block in event.blocks:
                self._scored.setdefault(block, set()).add(round_number)
            return
        # A house rule may wait for an answer halfway, and one that is declined has not fired.
        is_own = not self._own.isdisjoint(event.blocks)
        if is_own and event.type == "choice":
            return
        is_later = event.ms != self._ms and not is_own and (event.blocks or comment)
        if is_later or event.type in ("turn", "round-start"):
            self._said.clear()
        if event.blocks or comment:
            self._ms = event.ms
        told = comment if event.seen_by is None else ""
        for block in event.blocks:
            if block not in self._said or told in self._said[block]:
                self._counts[block] += 1
                self._said[block] = set()
            if told:
                self._said[block].add(told)
