"""A game on the grid, retold with a picture of each kind of thing that happened in it."""

from collections.abc import Iterator, Sequence

from builder.engine.boards import Cell, Diagram
from builder.engine.events import Event
from builder.engine.view import all_seeing_view
from builder.tables.grid.board import GridBoard
from builder.tables.grid.rules import GridRules
from builder.tables.story import Boards, Passage, Story, StoryPart

_PICTURED = ("flip", "capture", "crown")
_OPENING_TURNS = 2


class GridStory(Story):
    rules: GridRules

    @property
    def awkwardness(self) -> tuple[int, ...]:
        """Best is a game with a winner, in which every rule is seen at work."""
        return not self.end["won"], -len({(event.type, event.blocks) for event in self.events})

    def parts(self) -> Iterator[StoryPart]:
        turns, ending = self._turns(), self.of_type("end")
        colours = f"{self.who(self.rules.standing_side_of(0))} took {self.rules.colours[0]}."
        before = self.notes(
            self.events[self.place_of("set-up") + 1 : self.place_of("turn", "reveal")]
        )
        yield from self.passage("The start.", [colours, *before])
        seen: set[object] = set()
        for number, turn in enumerate(turns):
            events = [self.events[at] for at in turn if self.events[at].type != "end"]
            new = {(event.type, event.blocks) for event in events} - seen
            seen |= new
            if new or number < _OPENING_TURNS or turn is turns[-1]:
                yield from self.passage(f"Turn {number + 1}.", self.notes(events))
            if any(type_ in _PICTURED for type_, _ in new):
                start = max(at for at in range(turn[0]) if self.events[at].type == "turn")
                marked = _cells_of(events)
                pair = self._diagram(start, marked), self._diagram(turn[-1] + 1, marked)
                yield Boards(tuple(zip(("Before", "After"), pair, strict=True)))
        yield Passage("The end.", " ".join(self.notes(ending)) or "Play stopped there.")
        last = self._diagram(len(self.events), _cells_of(ending))
        yield Boards((("The last position", last),))
        if self.rules.ends_on_a_count or self.words.goal.length != 1:
            yield from self.scoring()
        else:
            yield Passage("", self._verdict() or "The game was drawn.")

    def _diagram(self, after: int, marked: tuple[Cell, ...]) -> Diagram:
        board = all_seeing_view(self.rules, self.events[:after]).table
        assert isinstance(board, GridBoard)
        return Diagram(
            self.rules.plan, {c: stone.face for c, stone in board.stones.items()}, marked
        )


def _cells_of(events: Sequence[Event]) -> tuple[Cell, ...]:
    named = (e.data.get("cells") or [e.data.get(k) for k in ("at", "from", "to")] for e in events)
    return tuple(dict.fromkeys(cell for cells in named for cell in cells if cell))
