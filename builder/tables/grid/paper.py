"""The grid on paper: its board, its pieces, and a position for its cover."""

import sys
from collections import Counter
from itertools import product
from random import Random

from builder.engine.boards import PLACE_OF, BoardPlan, Diagram, colour_of, king
from builder.tables.grid.kernel import layout as at
from builder.tables.grid.kernel.arrays import start_of, stones_in
from builder.tables.grid.routines import RUN
from builder.tables.grid.rules import GridRules
from builder.tables.grid.start import starting_stones
from builder.tables.grid.state import GridState
from builder.tables.grid.story import GridStory
from builder.tables.grid.words import GridWords
from builder.tables.paper import Cover, PosterText, StonesNeeded
from builder.tables.turns.paper import TurnPaper

_TILE_SIZES = {"": 1, "three": 3, "block": 4}
_MOST_MOVES_FOR_A_COVER = 26
_FELT = "#35604f"


class GridPaper(TurnPaper):
    cover = Cover(
        _FELT,
        board=Diagram(
            BoardPlan(5, 4),
            (
                *product(("b2", "c3", "d2", "c1"), ["black"]),
                *product(("c2", "b3", "d4"), ["white"]),
            ),
        ),
        players=((6, "happy"), (2, "sad")),
    )
    poster = PosterText(
        "Place or move pieces on a board that you paint.", "Like Reversi and draughts"
    )
    story = GridStory

    rules: GridRules
    words: GridWords

    def idea(self) -> str:
        does = {"place": "placing", "move": "moving"}.get(self.rules.play, "placing and moving")
        return f"You take turns {does} pieces on a board."

    def own_cover(self) -> Cover:
        """A game that has just got going, played at random but near the centre."""
        rules, rng = self.rules, Random(3)
        state = GridState(rules, start_of(rules, 0), 0)
        game, pos, work, cells = state.game, state.pos, state.work, rules.plan.cells

        def from_the_centre(move: int) -> float:
            column, row = PLACE_OF[cells[at.target_of(move)]]
            return abs(2 * column + 1 - rules.columns) + abs(2 * row + 1 - rules.rows)

        shown = stones_in(rules, pos)
        for _ in range(
            min(_MOST_MOVES_FOR_A_COVER, len(cells) // 2 - 1) // (1 + (rules.play == "move"))
        ):
            legal = work[at.MOVES : RUN.legal(game, pos, work, at.MOVES)]
            few = rng.sample(list(legal), min(len(legal), 1 + len(legal) // 12))
            RUN.make(game, pos, work, min(few, key=from_the_centre))
            if RUN.winners_of(game, pos, work):
                break
            shown = stones_in(rules, pos)
        return self.cover._replace(board=Diagram(rules.plan, tuple(shown.items())))

    def board(self) -> Diagram:
        return Diagram(self.rules.plan, tuple(starting_stones(self.rules).items()))

    def stones(self) -> list[StonesNeeded]:
        rules, colours = self.rules, self.rules.colours
        # A piece that is taken off is not used again, so more may be needed than fit.
        room = sys.maxsize if rules.removes_pieces else rules.room
        at_the_start = Counter(map(colour_of, starting_stones(rules).values()))
        placed = rules.pieces_each * _TILE_SIZES.get(rules.tile, 2) * (rules.play != "move")
        if not (rules.removes_pieces or rules.passing or rules.house_rules or rules.flips):
            placed = min(
                placed, -(-(room - at_the_start.total()) // len(colours)) + 3 * bool(rules.tile)
            )
        own = {c: min(room, at_the_start[c] + placed + rules.extra_pieces) for c in colours}
        if rules.flips:
            own = dict.fromkeys(colours, min(room, sum(own.values())))
        if rules.flips and len(colours) == 2 and not rules.promotes:
            return [StonesNeeded(own[colours[0]], *colours)]
        return [StonesNeeded(own[c], c, king(c) * rules.promotes) for c in colours if own[c]]


PAPER = GridPaper
