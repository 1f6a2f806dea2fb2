"""A round of a turn table, retold by the turns in which a rule is first seen at work."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, NamedTuple

from builder.engine.boards import Cell, Diagram
from builder.engine.events import Event
from builder.engine.turns import BoardRules
from builder.engine.view import all_seeing_view
from builder.tables.story import Boards, Passage, Story, StoryPart


class ToldTurn(NamedTuple):
    number: int
    """From 1."""
    places: Sequence[int]
    """Among the round's events, those that have something to say."""
    firsts: set[str]
    """The types of event in it that no earlier turn had, or not from the same blocks."""


def kinds_in(events: Iterable[Event]) -> set[tuple[str, tuple[str, ...]]]:
    return {(event.type, event.blocks) for event in events}


class TurnStory(Story):
    opening_turns: ClassVar[int] = 2

    def told_turns(self) -> Iterator[ToldTurn]:
        """The opening, each turn with something new in it, and the last."""
        turns, seen = self.turns(), kinds_in(())
        for number, turn in enumerate(turns, 1):
            new = kinds_in(self.events[at] for at in turn) - seen
            seen |= new
            if new or number <= self.opening_turns or number == len(turns):
                yield ToldTurn(number, turn, {type_ for type_, _ in new})

    def ending(self, has_points: bool) -> Iterator[StoryPart]:
        if has_points:
            yield from self.scoring()
        else:
            yield Passage("", self.verdict() or f"The {self.words.round} was drawn.")


class BoardStory(TurnStory, ABC):
    """With a picture of each kind of thing that happened on the board."""

    pictured: ClassVar[tuple[str, ...]] = ()
    """The types of event whose first turn is shown before and after."""

    rules: BoardRules

    @property
    @abstractmethod
    def is_counted(self) -> bool:
        """Whether a game ends with points to add up."""

    @abstractmethod
    def diagram(self, board: Any) -> Diagram:
        """Of the table's `TableBoard`."""

    @abstractmethod
    def cells_of(self, events: Sequence[Event]) -> tuple[Cell, ...]:
        """Those to mark in a picture of these events."""

    @property
    def awkwardness(self) -> tuple[int, ...]:
        """Best is a game with a winner, in which every rule is seen at work."""
        return not self.end["won"], -len(kinds_in(self.events))

    def parts(self) -> Iterator[StoryPart]:
        colours = f"{self.who(self.rules.standing_side_of(0))} took {self.rules.colours[0]}."
        before = self.notes(self.events[self.place_of("round") : self.place_of("turn", "reveal")])
        yield from self.passage("The start.", [colours, *before])
        for number, places, firsts in self.told_turns():
            events = [self.events[at] for at in places if self.events[at].type != "end"]
            yield from self.passage(f"Turn {number}.", self.notes(events))
            if firsts.intersection(self.pictured):
                start = max(at for at in range(places[0]) if self.events[at].type == "turn")
                pair = self._marked(start, events), self._marked(places[-1] + 1, events)
                yield Boards(tuple(zip(("Before", "After"), pair, strict=True)))
        ending = self.of_type("end")
        yield from self.passage("The end.", self.notes(ending))
        yield Boards((("The last position", self._marked(len(self.events), ending)),))
        yield from self.ending(self.is_counted or self.words.goal.length != 1)

    def _marked(self, after: int, events: Sequence[Event]) -> Diagram:
        """After so many of the round's events."""
        board = all_seeing_view(self.rules, self.events[:after]).table
        return self.diagram(board)._replace(marked=self.cells_of(events))
