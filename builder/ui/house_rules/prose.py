"""Where the words of a sentence lie, when it wraps like prose and its slots have a little room."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF

from builder.engine.words import capitalised
from builder.house_rules.saying import Piece

PADDING = 4
_HEIGHT, _LEADING = 25, 29
_GAP = 4


class Run(NamedTuple):
    """As much of a piece as is on one line."""

    text: str
    box: QRectF
    piece: int
    """Its index."""


def menu_pieces(pieces: Sequence[Piece]) -> list[int]:
    """The indexes of those that open a menu: the first words of each slot."""
    first: dict[tuple[str, ...], int] = {}
    for index, piece in enumerate(pieces):
        if piece.text.strip(", "):
            first.setdefault(piece.path, index)
    return list(first.values())


def runs_of(pieces: Sequence[Piece], metrics: QFontMetricsF, width: float) -> list[Run]:
    runs, slots = list[Run](), menu_pieces(pieces)
    width -= metrics.horizontalAdvance(",") + 1  # A comma never starts a line.

    def put(text: str, index: int, padding: float, gap: float) -> None:
        last = runs[-1].box if runs else QRectF(-gap, 0, 0, _HEIGHT)
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width - 2 * padding)
        box = QRectF(last.right() + gap, last.top(), 0, _HEIGHT)
        box.setWidth(metrics.horizontalAdvance(text) + 2 * padding)
        if gap and box.left() and box.right() > width:
            box.moveTo(0, last.top() + _LEADING)
        runs.append(Run(text, box, index))

    for index, piece in enumerate(pieces):
        text, padding = piece.text if runs else capitalised(piece.text), PADDING * (index in slots)
        if text.startswith(","):
            put(",", -1, 0, 0)
        for word in text.removeprefix(",").split():
            if runs and runs[-1].piece == index:
                longer, box = f"{runs[-1].text} {word}", QRectF(runs[-1].box)
                box.setWidth(metrics.horizontalAdvance(longer) + 2 * padding)
                if box.right() <= width:
                    runs[-1] = Run(longer, box, index)
                    continue
                if padding and box.left() > width / 2:  # A slot is broken only to fill a line.
                    put(f"{runs.pop().text} {word}", index, padding, _GAP)
                    continue
            put(word, index, padding, _GAP)
    put(".", -1, 0, 0)
    return runs
