"""A board fitted into a rectangle: where its cells lie, whatever kind of board it is."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import ceil, sqrt

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from builder.art.vector import centred
from builder.engine.boards import Cell, Plan

STONE = 0.84
"""A stone's width, as a share of a cell's."""
MARK = "#ff9d1c"


class BoardShape(ABC):
    """`pitch` is the distance between neighbours in a row."""

    plan: Plan
    stone = STONE

    def __init__(self, size_in_cells: QSizeF, room: QRectF, largest_pitch: float) -> None:
        self.size_in_cells = size = size_in_cells
        self.pitch = min(largest_pitch, room.width() / size.width(), room.height() / size.height())
        self.rect = centred(room.center(), size * self.pitch)

    @abstractmethod
    def centre(self, cell: Cell) -> QPointF: ...

    @abstractmethod
    def outline(self, cell: Cell, share: float = 1) -> QPolygonF: ...

    @abstractmethod
    def draw(self, painter: QPainter, for_print: bool = False) -> None:
        """For print it spares the ink."""

    @abstractmethod
    def labels(self, gap: float) -> Iterable[tuple[QPointF, str]]:
        """What names the cells in a chart. One that lies outside the board is `gap` from it."""

    @abstractmethod
    def beside(self, cell: Cell, across: int, up: int, among: Sequence[Cell] = ()) -> Cell:
        """Where an arrow key leads. A board may keep to the cells that are of use."""

    def size_of(self, cell: Cell) -> float:
        """In cells."""
        return 1

    def comes_from(self, cell: Cell) -> QPointF | None:
        """For a new stone that falls into place."""
        return None

    @property
    def present(self) -> list[Cell]:
        return [cell for cell in self.plan.cells if cell not in self.plan.missing]

    def box(self, cell: Cell, share: float = STONE) -> QRectF:
        return centred(self.centre(cell), QSizeF(1, 1) * self.pitch * share * self.size_of(cell))

    def cell_at(self, point: QPointF) -> Cell | None:
        """A missing one too."""

        def distance(cell: Cell) -> float:
            return QLineF(self.centre(cell), point).length() / self.size_of(cell)

        nearest = min(self.plan.cells, key=distance)
        is_in_it = self.outline(nearest, 1.02).containsPoint(point, Qt.FillRule.OddEvenFill)
        return nearest if is_in_it else None

    def stone_boxes(self, cells: Sequence[Cell]) -> Iterator[QRectF]:
        """For a stone on each of these. Several on one cell lie side by side."""
        counts, laid = Counter(cells), Counter[Cell]()
        for cell in cells:
            across = ceil(sqrt(counts[cell]))
            (row, column), rows = divmod(laid[cell], across), ceil(counts[cell] / across)
            laid[cell] += 1
            step = self.pitch * min(self.stone + 0.12, 0.9 * self.size_of(cell) / across)
            size = QSizeF(1, 1) * min(self.pitch * self.stone, step * 1.12)
            shift = QPointF(column - (across - 1) / 2, row - (rows - 1) / 2) * step
            yield centred(self.centre(cell) + shift, size)
