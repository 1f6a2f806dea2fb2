"""What letting go of a dragged tile would do, in words while it is held and then in deed."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtWidgets import QWidget

from builder.ui.design import arranging, changes, own_rules, subjects
from builder.ui.design.arrangement import WIDE_TILE
from builder.ui.design.board import Socket
from builder.ui.design.canvas import Canvas
from builder.ui.design.drag import BlockDrag
from builder.ui.design.plan import HOUSE_LANE, SHELF_LANE
from builder.ui.design.tiles import TileItem
from builder.ui.design.words import quoted
from builder.ui.session import Session

_A_SLIP = 24
"""So short a drag does not take the lanes away."""
_HELD_AT = QPointF(24, 22)


class Landing(NamedTuple):
    hint: str = ""
    act: Callable[[], object] = lambda: None
    shift: QPointF | None = None
    """How far the selection would move."""


class Dropping:
    def __init__(self, session: Session, drag: BlockDrag, canvas: Canvas, palette: QWidget) -> None:
        self._session, self._drag, self._canvas, self._palette = session, drag, canvas, palette
        drag.moved.connect(self._show)
        drag.dropped.connect(lambda pointer: self._landing(pointer).act())

    def _show(self, pointer: QPoint) -> None:
        hint, _, shift = self._landing(pointer)
        self._drag.show_hint(hint)
        pieces, selection = self._canvas.pieces, self._session.selection
        movable = [key for key in selection if key in pieces.boxes or key in pieces.notes]
        pieces.shift(movable, shift or QPointF())
        pieces.lanes[SHELF_LANE].light(self._is_on_the_shelf(pointer))

    def _landing(self, pointer: QPoint) -> Landing:
        assert self._drag.tile is not None
        key, session = self._drag.tile.key, self._session
        if self._drag.source is not self._canvas:
            return self._from_the_palette(key, pointer)
        if _holds(self._palette, pointer):
            return Landing("Let go to remove it", self._canvas.remove_selection)
        if not _holds(self._canvas, pointer):
            return Landing("Drop it on the palette to remove it")
        kind, block = subjects.split(key)
        if kind == SHELF_LANE:
            if block in session.design.blocks or self._is_on_the_shelf(pointer):
                return Landing("Drop it on the palette to remove it")
            return Landing("Let go to turn it on", partial(arranging.switch, session, block))
        placed = arranging.placed_among(session, session.selection)
        if placed and self._is_on_the_shelf(pointer):
            return Landing(
                "Let go to put it on the shelf", partial(arranging.shelve, session, placed)
            )
        return self._for_a_house_rule(key, pointer) or self._move(pointer)

    def _from_the_palette(self, block: str, pointer: QPoint) -> Landing:
        session = self._session
        if self._is_on_the_shelf(pointer):
            return Landing(
                "Let go to put it on the shelf", partial(arranging.shelve, session, [block])
            )
        if block in session.design.blocks:
            return Landing("Already on the canvas")
        rival = session.design.displaced_by(block)
        purpose = f"to replace {quoted(rival)}" if rival else "to add it"
        if not _holds(self._canvas, pointer):
            return Landing(f"Drop on the canvas {purpose}")
        return Landing(f"Let go {purpose}", partial(self._place, block, pointer))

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

    def _for_a_house_rule(self, key: str, pointer: QPoint) -> Landing | None:
        session, canvas = self._session, self._canvas
        rule = None if session.selection[1:] else own_rules.rule_at(session, key)
        if rule is None or rule.source != "list":
            return None
        match canvas.piece_at(canvas.viewport().mapFromGlobal(pointer)):
            case Socket(key=end, label=label) if subjects.split(end)[0] == subjects.STEP:
                if rule.row.plays:
                    return Landing("Its sentence decides its step")
                return Landing(
                    f"Let go to wire it to {label}", partial(rule.rewire, subjects.split(end)[1])
                )
            case TileItem(tile=tile) if tile.lane == HOUSE_LANE and tile.key != key:
                place = int(subjects.split(tile.key)[1])
                return Landing(f"Let go to make it rule {place + 1}", partial(rule.move_to, place))
        return None

    def _move(self, pointer: QPoint) -> Landing:
        by = self._on_the_canvas(pointer) - self._on_the_canvas(self._drag.began_at)
        has_lanes = not self._session.design.canvas.places
        moves_a_tile = not self._canvas.pieces.boxes.keys().isdisjoint(self._session.selection)
        if has_lanes and moves_a_tile and by.manhattanLength() < _A_SLIP:
            return Landing(shift=by)
        return Landing(act=partial(self._canvas.move_selection, by), shift=by)

    def _on_the_canvas(self, pointer: QPoint) -> QPointF:
        return self._canvas.mapToScene(self._canvas.viewport().mapFromGlobal(pointer))

    def _is_on_the_shelf(self, pointer: QPoint) -> bool:
        shelf = self._canvas.pieces.lanes[SHELF_LANE].box
        return _holds(self._canvas, pointer) and shelf.contains(self._on_the_canvas(pointer))


def _holds(widget: QWidget, pointer: QPoint) -> bool:
    return widget.rect().contains(widget.mapFromGlobal(pointer))
