"""Which of a prompt's moves on a board fit the cells that have been touched so far."""

from collections.abc import Sequence

from builder.engine.boards import Cell
from builder.tables.frame import BoardMove, BoardPrompt


def moves_through(board: BoardPrompt, touched: Sequence[Cell]) -> list[BoardMove]:
    if board["any_order"]:
        return [move for move in board["moves"] if set(touched) <= set(move["cells"])]
    return [move for move in board["moves"] if move["cells"][: len(touched)] == list(touched)]


def next_cells(board: BoardPrompt, touched: Sequence[Cell]) -> set[Cell]:
    paths = (move["cells"] for move in moves_through(board, touched))
    if board["any_order"]:
        return {cell for path in paths for cell in path}.difference(touched)
    return {path[len(touched)] for path in paths if path[len(touched) :]}


def only_piece(board: BoardPrompt) -> list[Cell]:
    """If just one piece can move, it is picked up unasked."""
    firsts = next_cells(board, ())
    moves_a_piece = not board["any_order"] and all(m["cells"][1:] for m in board["moves"])
    return list(firsts) if len(firsts) == 1 and moves_a_piece else []
