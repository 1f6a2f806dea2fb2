"""What everyone at the grid can see of the game, which is all of it."""

from typing import NamedTuple

from builder.engine.boards import Cell, colour_of, king
from builder.engine.events import Event
from builder.engine.view import TableBoard, View, Views
from builder.tables.grid.rules import GridRules


class Stone(NamedTuple):
    face: str
    number: int
    """It keeps this wherever it goes."""


class GridBoard(TableBoard):
    def __init__(self, rules: GridRules) -> None:
        self._colours = rules.colours
        self.first = 0
        """The side that plays the first colour."""
        self.stones: dict[Cell, Stone] = {}
        self.left = dict.fromkeys(rules.colours, rules.pieces_each)
        """By colour, the pieces still to place."""
        self.points: list[int] = []
        """By side, in a game that counts them."""
        self.out: set[str] = set()
        self._numbered = 0

    def colour_of(self, seat: int) -> str:
        return self._colours[(seat - self.first) % len(self._colours)]

    def fold(self, event: Event, views: Views) -> None:
        data = event.data
        match event.type:
            case "place":
                colour = self.colour_of(data["seat"])
                self.left[colour] = data["left"]
                self._put(data["at"], colour)
            case "count":
                self.points = data["points"]
            case "out":
                self.out.add(self.colour_of(data["seat"]))
            case "colours":
                self.first = data["first"]
            case "set-up":
                self.first = data["first"]
                for cell, face in data["stones"].items():
                    self._put(cell, face)
            case _:
                self._change_stones(event)

    def _change_stones(self, event: Event) -> None:
        data, stones = event.data, self.stones
        match event.type:
            case "step":
                stones[data["to"]] = stones.pop(data["from"])
            case "flip":
                for cell in data["cells"]:
                    face, number = stones[cell]
                    turned = face.replace(colour_of(face), self.colour_of(data["seat"]))
                    stones[cell] = Stone(turned, number)
            case "capture":
                for cell in data["cells"]:
                    del stones[cell]
            case "crown":
                face, number = stones[data["at"]]
                stones[data["at"]] = Stone(king(face), number)

    def _put(self, cell: Cell, face: str) -> None:
        self._numbered += 1
        self.stones[cell] = Stone(face, self._numbered)


class GridView(View):
    board_type = GridBoard
    rules: GridRules
    table: GridBoard
