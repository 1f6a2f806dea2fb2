"""A game on a board, retold with a picture of each kind of thing that happened in it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar

from builder.engine.boards import Cell, Diagram
from builder.engine.events import Event
from builder.tables.story import Boards, Passage, Story, StoryPart

_OPENING_TURNS = 2


class BoardStory(Story, ABC):
    pictured: ClassVar[tuple[str, ...]] = ()
    """The types of event whose first turn is shown before and after."""

    @property
    @abstractmethod
    def first_colour(self) -> str: ...

    @property
    @abstractmethod
    def is_counted(self) -> bool:
        """Whether a game ends with points to add up."""

    @abstractmethod
    def diagram(self, after: int) -> Diagram:
        """After so many of the round's events."""

    @abstractmethod
    def cells_of(self, events: Sequence[Event]) -> tuple[Cell, ...]:
        """Those to mark in a picture of these events."""

    @property
    def awkwardness(self) -> tuple[int, ...]:
        """Best is a game with a winner, in which every rule is seen at work."""
        return not self.end["won"], -len({(event.type, event.blocks) for event in self.events})

    def parts(self) -> Iterator[StoryPart]:
        turns, ending = self._turns(), self.of_type("end")
        colours = f"{self.who(self.rules.standing_side_of(0))} took {self.first_colour}."
        before = self.notes(self.events[self.place_of("round") : self.place_of("turn", "reveal")])
        yield from self.passage("The start.", [colours, *before])
        seen: set[object] = set()
        for number, turn in enumerate(turns):
            events = [self.events[at] for at in turn if self.events[at].type != "end"]
            new = {(event.type, event.blocks) for event in events} - seen
            seen |= new
            if new or number < _OPENING_TURNS or turn is turns[-1]:
                yield from self.passage(f"Turn {number + 1}.", self.notes(events))
            if any(type_ in self.pictured for type_, _ in new):
                start = max(at for at in range(turn[0]) if self.events[at].type == "turn")
                pair = self._marked(start, events), self._marked(turn[-1] + 1, events)
                yield Boards(tuple(zip(("Before", "After"), pair, strict=True)))
        yield from self.passage("The end.", self.notes(ending))
        yield Boards((("The last position", self._marked(len(self.events), ending)),))
        if self.is_counted or self.words.goal.length != 1:
            yield from self.scoring()
        else:
            yield Passage("", self._verdict() or "The game was drawn.")

    def _marked(self, after: int, events: Sequence[Event]) -> Diagram:
        return self.diagram(after)._replace(marked=self.cells_of(events))
