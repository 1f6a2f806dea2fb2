"""The canvas: what the pointer and the keys do on it."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QRubberBand

from builder.ui.design import arranging, changes, clipboard, own_rules, plan, shelf, subjects
from builder.ui.design.board import Socket
from builder.ui.design.canvas_view import CanvasView
from builder.ui.design.drag import BlockDrag
from builder.ui.design.tiles import LaneItem, NoteItem, TileItem, switch_of
from builder.ui.session import Session

_Key, _With, _Standard = Qt.Key, Qt.KeyboardModifier, QKeySequence.StandardKey
_NUDGES = {
    _Key.Key_Left: QPointF(-12, 0),
    _Key.Key_Right: QPointF(12, 0),
    _Key.Key_Up: QPointF(0, -12),
    _Key.Key_Down: QPointF(0, 12),
}


class Canvas(CanvasView):
    lane_picked = Signal(str)
    entered = Signal()
    """The designer wants to go into the inspector."""
    menu_wanted = Signal(QPoint, QPointF)
    """Where on the screen, and where on the canvas."""

    def __init__(
        self, session: Session, drag: BlockDrag, foot_of_chip: Callable[[str], QPoint]
    ) -> None:
        super().__init__(session, foot_of_chip)
        self._drag = drag
        self._band = QRubberBand(QRubberBand.Shape.Rectangle, self.viewport())
        self._band.hide()
        self._band_began: tuple[QPointF, tuple[str, ...]] | None = None
        self._pressed = ""
        drag.ended.connect(lambda: self.pieces.shift((), QPointF()))

    def add_note(self, at: QPointF | None = None) -> None:
        if at is not None:
            self.hold_still()
        arranging.add_note(self._session, at)
        self.entered.emit()

    def paste(self, at: QPointF | None = None) -> None:
        clipboard.paste(self._session, at)

    def tidy(self) -> None:
        arranging.tidy(self._session)
        self.reset_zoom()

    def select_all(self) -> None:
        self._session.select_several(self.pieces.movable)

    def move_selection(self, by: QPointF, merge: str = "") -> None:
        self.hold_still()
        arranging.move(self._session, self.pieces.places, self.pieces.moving, by, merge)

    def enter(self) -> None:
        session = self._session
        item = self.pieces.tiles.get(session.selected or "")
        if not (item and item.tile.lane == plan.CARDS_LANE):
            self.entered.emit()
        elif rule := own_rules.rule_at(session, session.selected):
            changes.show_cards(session, rule.source, rule.place)
        else:
            changes.show_cards(session, "card", -1)

    def remove_selection(self) -> None:
        session = self._session
        if session.selection[1:]:
            arranging.remove(session, session.selection)
        elif session.selected:
            changes.remove(session, session.selected)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        session, point = self._session, event.position().toPoint()
        adds = bool(event.modifiers() & (_With.ShiftModifier | _With.ControlModifier))
        is_left, self._pressed = event.button() == Qt.MouseButton.LeftButton, ""
        match self.piece_at(point):
            case TileItem(tile=plan.Tile(key=key)) | NoteItem(key=key) if adds and is_left:
                others = (each for each in session.selection if each in self.pieces.selectable)
                session.select_several(
                    [k for k in others if k != key] + [key] * (key not in session.selection)
                )
            case TileItem(tile=tile, box=box) if (
                is_left
                and tile.is_on is not None
                and switch_of(box).adjusted(-8, -10, 8, 10).contains(self.mapToScene(point))
            ):
                session.select(tile.key)
                shelf.switch(session, subjects.split(tile.key)[1])
            case TileItem(tile=tile):
                self._begin_drag(tile, event)
            case NoteItem(key=key):
                self._begin_drag(plan.Tile(key, plan.HOUSE_LANE, "Note", "", ""), event)
            case Socket(key=key):
                session.select(key)
            case LaneItem(lane=lane) if is_left and not lane.tiles and lane.id != plan.SHELF_LANE:
                self.lane_picked.emit(lane.id)
            case _:
                session.select_several(session.selection if adds else ())
                self._band_began = (self.mapToScene(point), session.selection) if is_left else None

    def _begin_drag(self, tile: plan.Tile, event: QMouseEvent) -> None:
        """Any others that are selected come along, unless it turns out to be only a click."""
        if tile.key not in self._session.selection:
            self._session.select(tile.key)
        self._pressed = tile.key if event.button() == Qt.MouseButton.LeftButton else ""
        self._drag.begin(self, tile, event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._band_began:
            corner, before = self._band_began
            band = QRect(self.mapFromScene(corner), event.position().toPoint()).normalized()
            self._band.setGeometry(band)
            self._band.show()
            area, items = self.mapToScene(band).boundingRect(), self.pieces.selectable
            self._session.select_several(
                (*before, *(k for k in items if area.intersects(items[k].box)))
            )
        elif not self._drag.follow(event):
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._band.hide()
        if self._pressed and not self._drag.has_moved:
            self._session.select(self._pressed)
        self._band_began, self._pressed = None, ""
        self._drag.let_go(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        match self.piece_at(point):
            case TileItem(tile=tile) if tile.is_on is not None:
                self.mousePressEvent(event)  # A quick second click on its switch counts too.
            case TileItem() | NoteItem():
                self.enter()
            case None:
                self.add_note(self.mapToScene(point))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        point, item = event.pos(), self.pieces.selectable.get(self._session.selected or "")
        if item and event.reason() == QContextMenuEvent.Reason.Keyboard:
            point = self.mapFromScene(item.box.center())
        self.menu_wanted.emit(self.viewport().mapToGlobal(point), self.mapToScene(point))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        session = self._session
        commands: dict[QKeySequence.StandardKey, Callable[[], object]] = {
            _Standard.SelectAll: self.select_all,
            _Standard.Copy: lambda: clipboard.copy(session),
            _Standard.Cut: lambda: clipboard.cut(session),
            _Standard.Paste: self.paste,
        }
        if command := next((do for keys, do in commands.items() if event.matches(keys)), None):
            command()
        elif event.key() in _NUDGES:
            self._follow_arrow(_Key(event.key()), event.modifiers())
        else:
            self._follow_key(event)

    def _follow_key(self, event: QKeyEvent) -> None:
        session = self._session
        match event.key():
            case _Key.Key_Delete | _Key.Key_Backspace:
                self.remove_selection()
            case _Key.Key_Return | _Key.Key_Enter:
                self.enter()
            case _Key.Key_Space:
                for name in subjects.names_of(subjects.SHELF, session.selection):
                    shelf.switch(session, name)
            case _Key.Key_S if not event.modifiers():
                shelf.put(session, shelf.fit_for_it(session.design, session.selection))
            case _Key.Key_N if not event.modifiers():
                self.add_note()
            case _Key.Key_Escape:
                self._pressed = ""
                self._drag.cancel()
                session.select(None)
            case _:
                super().keyPressEvent(event)

    def _follow_arrow(self, key: Qt.Key, held: Qt.KeyboardModifier) -> None:
        by = 1 if key in (_Key.Key_Down, _Key.Key_Right) else -1
        if held & _With.ControlModifier:
            self.move_selection(_NUDGES[key], f"nudge {self._session.selection}")
        elif key in (_Key.Key_Left, _Key.Key_Right):
            self._cross(to_board=by > 0)
        elif held & _With.AltModifier:
            self._reorder(by)
        else:
            self._step(by, adds=bool(held & _With.ShiftModifier))

    def _step(self, by: int, adds: bool) -> None:
        session, items = self._session, self.pieces.selectable
        in_order = sorted(items, key=lambda key: (items[key].box.top(), items[key].box.left()))
        sockets = self.pieces.board.sockets
        keys = list(sockets) if session.selected in sockets else in_order
        start = keys.index(session.selected) if session.selected in keys else (-1 if by > 0 else 0)
        key = keys[(start + by) % len(keys)]
        kept = [each for each in session.selection if adds and each in items and each != key]
        session.select_several((*kept, key))

    def _reorder(self, by: int) -> None:
        rule = own_rules.rule_at(self._session, self._session.selected)
        if rule and rule.source == "list":
            rule.move_to(rule.place + by)

    def _cross(self, to_board: bool) -> None:
        """Follow a wire from its block to its socket, or back."""
        selected, wires = self._session.selected, self.pieces.wires
        if to_board and selected not in self.pieces.board.sockets:
            wire = wires.get(selected or "")
            self._session.select(wire.tile.socket if wire else subjects.key(subjects.STEP, "play"))
        elif not to_board and selected not in self.pieces.selectable:
            wired = (key for key, wire in wires.items() if wire.tile.socket == selected)
            self._session.select(next(wired, next(iter(wires))))
