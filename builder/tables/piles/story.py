"""A round at the piles table, retold with pictures of its start, its middle and its end."""

from collections.abc import Iterator

from builder.tables.story import Passage, Snapshot, StoryPart
from builder.tables.turns.story import TurnStory, kinds_in

_SHOWN = {"middle": "The pile", "laid": "Laid down"}


class PilesStory(TurnStory):
    opening_turns = 3

    @property
    def awkwardness(self) -> tuple[int, ...]:
        """Best is a short round with a winner, in which every rule is seen at work."""
        seen = kinds_in(event for event in self.events if event.type != "reshuffle")
        return not self.end["won"], -len(seen), len(self.events)

    def parts(self) -> Iterator[StoryPart]:
        begins, last = self.place_of("turn", "reveal"), 0
        yield Passage("The players.", self.seating())
        yield from self.the_deal(begins)
        yield Snapshot(begins, _SHOWN)
        for number, places, _ in self.told_turns():
            lead = f"Turn {number}." if number == last + 1 else f"Later, turn {number}."
            yield from self.passage(lead, self.notes(self.events[at] for at in places))
            last = number
        yield Snapshot(self.place_of("reveal"), _SHOWN)
        yield from self.ending(not self.words.goal.is_one_win)
