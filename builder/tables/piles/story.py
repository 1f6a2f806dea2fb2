"""A round at the piles table, retold with pictures of its start, its middle and its end."""

from collections.abc import Iterator

from builder.tables.story import Passage, Snapshot, Story, StoryPart

_SHOWN = {"middle": "The pile", "laid": "Laid down"}
_OPENING_TURNS = 3


class PilesStory(Story):
    @property
    def awkwardness(self) -> tuple[int, ...]:
        """Best is a short round with a winner, in which every rule is seen at work."""
        seen = {(event.type, event.blocks) for event in self.events if event.type != "reshuffle"}
        return not self.end["won"], -len(seen), len(self.events)

    def parts(self) -> Iterator[StoryPart]:
        begins, turns = self.place_of("turn", "reveal"), self._turns()
        yield Passage("The players.", self.seating())
        yield from self.the_deal(begins)
        yield Snapshot(begins, _SHOWN)
        seen, last = set[object](), -1
        for number, turn in enumerate(turns):
            events = [self.events[at] for at in turn]
            new = {(event.type, event.blocks) for event in events} - seen
            seen |= new
            if new or number < _OPENING_TURNS or turn is turns[-1]:
                lead = f"Turn {number + 1}." if number == last + 1 else f"Later, turn {number + 1}."
                yield from self.passage(lead, self.notes(events))
                last = number
        yield Snapshot(self.place_of("reveal"), _SHOWN)
        if self.words.goal.is_one_win:
            yield Passage("", self._verdict() or "The round was drawn.")
        else:
            yield from self.scoring()
