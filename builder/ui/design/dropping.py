"""What dropping a dragged tile does, and the hint that says so while it is held."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtWidgets import QWidget

from builder.ui.design import arranging, changes, own_rules, shelf, subjects
from builder.ui.design.arrangement import WIDE_TILE
from builder.ui.design.board import Socket
from builder.ui.design.canvas import Canvas
from builder.ui.design.drag import BlockDrag
from builder.ui.design.plan import HOUSE_LANE, SHELF_LANE
from builder.ui.design.tiles import TileItem
from builder.ui.design.words import quoted
from builder.ui.session import Session

_SHORTEST_DRAG = 24
"""So short a drag does not take the lanes away."""
_HELD_AT = QPointF(24, 22)


class Drop(NamedTuple):
    hint: str = ""
    act: Callable[[], object] = lambda: None
    shift: QPointF | None = None
    """How far the selection would move."""


class Dropping:
    def __init__(self, session: Session, drag: BlockDrag, canvas: Canvas, palette: QWidget) -> None:
        self._session, self._drag, self._canvas, self._palette = session, drag, canvas, palette
        drag.moved.connect(self._show)
        drag.dropped.connect(lambda pointer: self._drop_at(pointer).act())

    def _show(self, pointer: QPoint) -> None:
        hint, _, shift = self._drop_at(pointer)
        self._drag.show_hint(hint)
        pieces = self._canvas.pieces
        pieces.shift(pieces.moving, shift or QPointF())
        pieces.lanes[SHELF_LANE].light(self._is_on_the_shelf(pointer))

    def _drop_at(self, pointer: QPoint) -> Drop:
        assert self._drag.tile is not None
        key, session = self._drag.tile.key, self._session
        if self._drag.source is not self._canvas:
            return self._from_the_palette(key, pointer)
        if _holds(self._palette, pointer):
            return Drop("Let go to remove it", self._canvas.remove_selection)
        if not _holds(self._canvas, pointer):
            return Drop("Drop it on the palette to remove it")
        kind, name = subjects.split(key)
        if kind == subjects.SHELF:
            if shelf.is_on(session.design, name) or self._is_on_the_shelf(pointer):
                return Drop("Drop it on the palette to remove it")
            return Drop("Let go to turn it on", partial(shelf.switch, session, name))
        shelvable = shelf.fit_for_it(session.design, session.selection)
        if shelvable and self._is_on_the_shelf(pointer):
            return Drop("Let go to put it on the shelf", partial(shelf.put, session, shelvable))
        return self._for_a_house_rule(key, pointer) or self._move(pointer)

    def _from_the_palette(self, block: str, pointer: QPoint) -> Drop:
        session = self._session
        if self._is_on_the_shelf(pointer):
            return Drop("Let go to put it on the shelf", partial(shelf.put, session, [block]))
        if block in session.design.blocks:
            return Drop("Already on the canvas")
        rival = session.design.displaced_by(block)
        purpose = f"to replace {quoted(rival)}" if rival else "to add it"
        if not _holds(self._canvas, pointer):
            return Drop(f"Drop on the canvas {purpose}")
        return Drop(f"Let go {purpose}", partial(self._place, block, pointer))

    def _place(self, block: str, pointer: QPoint) -> None:
        canvas, places = self._canvas, dict(self._session.design.canvas.places)
        if places:
            canvas.hold_still()
            boxes = {
                **canvas.pieces.boxes,
                block: QRectF(0, 0, WIDE_TILE, 1).translated(
                    self._on_the_canvas(pointer) - _HELD_AT
                ),
            }
            places |= {key: arranging.place_of(box) for key, box in boxes.items()}
        changes.place(self._session, block, canvas, places)
        canvas.setFocus()

    def _for_a_house_rule(self, key: str, pointer: QPoint) -> Drop | None:
        session, canvas = self._session, self._canvas
        rule = None if session.selection[1:] else own_rules.rule_at(session, key)
        if rule is None or rule.source != "list":
            return None
        match canvas.piece_at(canvas.viewport().mapFromGlobal(pointer)):
            case Socket(key=end, label=label) if subjects.split(end)[0] == subjects.STEP:
                if rule.row.plays:
                    return Drop("Its sentence decides its step")
                return Drop(
                    f"Let go to wire it to {label}", partial(rule.rewire, subjects.split(end)[1])
                )
            case TileItem(tile=tile) if tile.lane == HOUSE_LANE and tile.key != key:
                place = int(subjects.split(tile.key)[1])
                return Drop(f"Let go to make it rule {place + 1}", partial(rule.move_to, place))
        return None

    def _move(self, pointer: QPoint) -> Drop:
        by = self._on_the_canvas(pointer) - self._on_the_canvas(self._drag.began_at)
        has_lanes = not self._session.design.canvas.places
        moves_a_tile = not self._canvas.pieces.boxes.keys().isdisjoint(self._session.selection)
        if has_lanes and moves_a_tile and by.manhattanLength() < _SHORTEST_DRAG:
            return Drop(shift=by)
        return Drop(act=partial(self._canvas.move_selection, by), shift=by)

    def _on_the_canvas(self, pointer: QPoint) -> QPointF:
        return self._canvas.mapToScene(self._canvas.viewport().mapFromGlobal(pointer))

    def _is_on_the_shelf(self, pointer: QPoint) -> bool:
        shelf = self._canvas.pieces.lanes[SHELF_LANE].box
        return _holds(self._canvas, pointer) and shelf.contains(self._on_the_canvas(pointer))


def _holds(widget: QWidget, pointer: QPoint) -> bool:
    return widget.rect().contains(widget.mapFromGlobal(pointer))
