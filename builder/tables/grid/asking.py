"""A person's move on the grid: the cells to touch, and why any other will not do."""

from functools import lru_cache

from builder.blocks.looks import PLAIN
from builder.engine.boards import Cell
from builder.engine.words import capitalised, sentences
from builder.tables.frame import BoardMove, BoardPrompt
from builder.tables.grid.kernel import landing, moves, shapes
from builder.tables.grid.kernel import layout as at
from builder.tables.grid.kernel.arrays import as_numbers
from builder.tables.grid.notation import PASS, cells_in
from builder.tables.grid.rules import GridRules
from builder.tables.grid.state import GridState
from builder.tables.grid.words import TILES, GridWords
from builder.tables.prompts import option_id

_BARRED = {
    at.RETAKES: "You may not take straight back. Play somewhere else first.",
    at.FLIPS_NOTHING: "A piece there would flank nothing. It must turn at least one.",
    at.IS_SURROUNDED: "Your piece would be surrounded there at once.",
}
_MUST_CAPTURE = "You can capture, so you must."


@lru_cache(maxsize=4)
def question_for(rules: GridRules, seat: int, position: bytes) -> "Question":
    """Kept, since a screen asks many times a second."""
    return Question(GridState(rules, as_numbers(position), seat))


class Question:
    def __init__(self, state: GridState) -> None:
        self._state, self._words = state, GridWords(state.rules, PLAIN)
        game, pos, names = state.game, state.pos, state.legal()
        self._phase, self._places = pos[at.PHASE], moves.is_placing(game, pos)
        self._is_extra = moves.is_placing_extra(game, pos)
        self._lays_a_tile = bool(state.rules.tile) and self._places and not self._is_extra
        paths = {name: cells for name in names if (cells := cells_in(name))}
        free = moves.on_the_board(game, pos, state.work, at.MOVES, False) - at.MOVES
        self._must_capture = bool(state.rules.must_capture) and len(paths) < free
        self.pass_label = "Stop jumping" if self._phase == at.JUMPING else "Pass"
        self.text = self._text(bool(paths), PASS in names)
        usable = {c for path in paths.values() for c in (path if self._lays_a_tile else path[:1])}
        barred = ((n, cell) for n, cell in enumerate(state.names.cells) if cell not in usable)
        self.board = BoardPrompt(
            moves=[BoardMove(option=option_id(name), cells=path) for name, path in paths.items()],
            any_order=self._lays_a_tile,
            places=state.rules.colours[pos[at.MOVER]] * (self._places and not self._phase),
            falls_to=self._falls(),
            why_not={cell: why for number, cell in barred if (why := self._why_not(number))},
            how=sentences(_MUST_CAPTURE * self._must_capture, self._how()),
        )

    def _text(self, has_moves: bool, may_pass: bool) -> str:
        rules, pos = self._state.rules, self._state.pos
        colour = rules.colours[pos[at.MOVER]]
        if not has_moves:
            return f"You have no move, so you {'are out' if rules.stuck_loses else 'must pass'}."
        if self._phase == at.TAKING:
            return "You have made a row. Take any one of your rivals' pieces."
        if self._phase == at.JUMPING:
            return "Jump again, or stop." if may_pass else "You must jump again."
        if self._is_extra:
            return f"Place an extra {colour} piece ({pos[at.EXTRA]} to go)."
        does = f"place a {colour} {self._words.piece}" if self._places else f"move a {colour} piece"
        swap = "Or swap colours, and have that first move as your own."
        return sentences(
            _MUST_CAPTURE if self._must_capture else f"Your turn: {does}{', or pass' * may_pass}.",
            swap * bool(pos[at.PIE] and pos[at.MOVER] == 1),
        )

    def _how(self) -> str:
        words, rules = self._words, self._state.rules
        if self._phase == at.TAKING:
            return "Pick a rival's piece to take."
        if self._phase == at.JUMPING:
            return "Only the piece that has just jumped may go on, and only by jumping."
        if self._lays_a_tile:
            return f"You lay {TILES[rules.tile]} empty {words.cell}s. Pick them one by one."
        if self._places:
            return f"{capitalised(words.placing)}."
        moving = f"A piece moves {words.stepping(rules.steps, rules.slides)}."
        return (
            f"Pick one of your pieces, and then a dot. {moving * (not self._must_capture)}".strip()
        )

    def _falls(self) -> dict[Cell, Cell]:
        """So that a click anywhere in a column will do."""
        game, pos, names = self._state.game, self._state.pos, self._state.names.cells
        falls = {}
        drops = game[at.GRAVITY] and self._places and not (self._lays_a_tile or self._phase)
        for cell in range(game[at.SIZE] if drops else 0):
            rest = cell
            while pos[at.CELLS + rest] and pos[at.CELLS + rest] != at.HOLE:
                above = rest + self._state.rules.columns
                if above >= game[at.SIZE] or pos[at.CELLS + above] == at.HOLE:
                    break
                rest = above
            while not (pos[at.CELLS + rest] or landing.is_held_up(game, pos, rest)):
                rest = game[at.BELOW + rest]
            if rest != cell:
                falls[names[cell]] = names[rest]
        return falls

    def _why_not(self, cell: int) -> str:
        """For a cell at which no move begins."""
        game, pos = self._state.game, self._state.pos
        value = pos[at.CELLS + cell]
        if value == at.HOLE or self._phase == at.JUMPING:
            return "That is a gap in the board." * (value == at.HOLE)
        if self._phase == at.TAKING:
            return "That piece is in a row, so it is safe." * shapes.is_rival(pos, cell)
        if not self._places:
            if value and not shapes.is_rival(pos, cell):
                return _MUST_CAPTURE if self._must_capture else "That piece has nowhere to go."
            return f"You are {self._state.rules.colours[pos[at.MOVER]]}." * bool(value)
        if value:
            return (
                "That column is full." if game[at.GRAVITY] else f"That {self._words.cell} is taken."
            )
        if self._lays_a_tile:
            return _MUST_CAPTURE if self._must_capture else "No tile of yours may go there."
        barred = moves.why_barred(game, pos, self._state.work, at.move_of(at.PLACE, 0, 0, cell))
        return _BARRED.get(barred, _MUST_CAPTURE * self._must_capture)
