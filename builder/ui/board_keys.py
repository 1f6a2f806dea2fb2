"""Walking over a board's cells with the arrow keys."""

from PySide6.QtCore import Qt

from builder.engine.boards import PLACE_OF, BoardPlan, Cell, cell_name

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


def moved_by(plan: BoardPlan, cell: Cell, across: int, up: int) -> Cell:
    """Off one edge, it comes back on the opposite one."""
    column, row = PLACE_OF[cell]
    return cell_name((column + across) % plan.columns, (row + up) % plan.rows)
