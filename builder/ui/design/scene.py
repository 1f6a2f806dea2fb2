"""The canvas's scene: tiles and notes, the board, and the wires between them."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QRectF, QVariantAnimation
from PySide6.QtWidgets import QGraphicsScene

from builder.document.canvas import SHELF_PLACE
from builder.ui.design import plan, subjects
from builder.ui.design.arrangement import BOARD_WIDTH, MARGIN, WIDTH, Arrangement, arrange
from builder.ui.design.board import StepBoard
from builder.ui.design.tiles import CanvasItem, LaneItem, NoteItem, TileItem
from builder.ui.design.wires import WireItem
from builder.ui.session import Session

_NEAR = 200


class CanvasScene(QGraphicsScene):
    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._session = session
        self.lanes: dict[str, LaneItem] = {}
        self.tiles: dict[str, TileItem] = {}
        self.notes: dict[str, NoteItem] = {}
        self.wires: dict[str, WireItem] = {}
        self.board: StepBoard
        self.arrangement: Arrangement
        self.bounds = QRectF()
        self._drawn: object = None
        self._just_added = ""
        self._dot = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=650)
        self._dot.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._dot.valueChanged.connect(self._move_dot)

    @property
    def selectable(self) -> dict[str, TileItem | NoteItem]:
        return {**self.tiles, **self.notes}

    @property
    def boxes(self) -> dict[str, QRectF]:
        """Of the tiles that can be moved by hand, which those on the shelf cannot."""
        return {key: self.tiles[key].box for key in self.wires}

    @property
    def places(self) -> dict[str, QRectF]:
        """Of those tiles, the notes and the shelf."""
        notes = {key: item.box for key, item in self.notes.items()}
        return {**self.boxes, **notes, SHELF_PLACE: self.lanes[plan.SHELF_LANE].box}

    @property
    def movable(self) -> list[str]:
        return [*self.wires, *self.notes]

    @property
    def moving(self) -> list[str]:
        """The selected things that a drag or a key would move."""
        return [key for key in self._session.selection if key in self.wires or key in self.notes]

    def rebuild(self, room: float) -> None:
        session, design = self._session, self._session.design
        tiles = plan.tiles_of(design, session.compiled, session.block_readings)
        tiles = [replace(tile, effect=self._effect_of(tile)) for tile in tiles]
        shelved = list(plan.shelf_tiles(design, session.compiled))
        arranged = arrange(tiles, shelved, design.canvas, room)
        subject = (arranged, design.name, session.compiled)
        if subject == self._drawn:  # The lab reports often, and a rebuild would end a tooltip.
            return
        self._drawn, self.arrangement = subject, arranged
        arrived = [tile.key for tile in tiles if tile.key not in self.tiles]
        self._make_items()
        self.bounds = QRectF(0, 0, WIDTH, 2 * MARGIN + self.board.height)
        for box in (*arranged.boxes, QRectF(arranged.board_left, MARGIN, BOARD_WIDTH, 1)):
            self.bounds |= box.adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN)
        if len(arrived) == 1 and not session.preferences.reduced_motion:
            self._just_added = arrived[0]
            self._dot.start()

    def _effect_of(self, tile: plan.Tile) -> str:
        effects = self._session.effects
        moved = effects.clear(tile.credited) if effects else {}
        steps = (f"{name} {change.difference.value * 100:+.0f}" for name, change in moved.items())
        return next(steps, "").replace("-", "−")

    def _make_items(self) -> None:
        arranged = self.arrangement
        self.lanes, self.tiles, self.notes, self.wires = {}, {}, {}, {}
        self.clear()
        self.lanes = {lane.id: LaneItem(lane) for lane in arranged.lanes}
        in_lanes = ((*each, lane.box.right()) for lane in arranged.lanes for each in lane.tiles)
        for tile, box, clear_of in (
            *((t, box, box.right()) for t, box in arranged.loose),
            *in_lanes,
        ):
            self.tiles[tile.key] = TileItem(tile, box)
            if tile.socket:
                self.wires[tile.key] = WireItem(tile, box, clear_of, arranged.is_crowded)
        for at, (note, box) in enumerate(arranged.notes):
            key = subjects.key(subjects.NOTE, at)
            self.notes[key] = NoteItem(key, note.text, box)
        self.board = StepBoard(self._session.design.name, self._session.compiled)
        for item in (
            *self.lanes.values(),
            *self.selectable.values(),
            *self.wires.values(),
            self.board,
        ):
            self.addItem(item)

    def shift(self, keys: Collection[str], by: QPointF) -> None:
        """Only for show, while they are dragged."""
        for key, item in self.selectable.items():
            if (offset := by * (key in keys)) != item.pos():
                item.setPos(offset)
                item.setZValue(2 if key in keys and not by.isNull() else key in self.notes)
                if key in self.wires:
                    self.wires[key].follow(item.box.translated(offset))

    def keep_board_within(self, visible: QRectF) -> None:
        """The board follows as the lanes scroll, so a wire's far end is always in sight."""
        bounds, height = self.bounds, self.board.height
        shown, highest = visible.intersected(bounds), bounds.top() + MARGIN
        lowest = bounds.bottom() - MARGIN - height
        top = max(highest, min(lowest, shown.center().y() - height / 2))
        if shown.height() < height:
            hidden = bounds.height() - shown.height()
            top = highest + (lowest - highest) * (shown.top() - bounds.top()) / hidden
        self.board.setPos(QPointF(self.arrangement.board_left, top))
        near = QRectF(
            bounds.left(), shown.top() - _NEAR, bounds.width(), shown.height() + 2 * _NEAR
        )
        for key, socket in self.board.sockets.items():
            arriving = [wire for wire in self.wires.values() if wire.tile.socket == key]
            for index, wire in enumerate(sorted(arriving, key=lambda wire: wire.box.top())):
                # Hundreds of wires from far out of sight would hide those that can be followed.
                wire.setVisible(near.intersects(wire.box) or not wire.tile.is_own)
                if wire.isVisible():
                    wire.route(socket.end_of_wire(index, len(arriving)))

    def piece(self, subject: str | None) -> CanvasItem | None:
        return self.selectable.get(subject or "") or self.board.sockets.get(subject or "")

    def highlight(
        self, selection: Sequence[str], previewed: plan.Tile | None, is_faint: bool
    ) -> None:
        """Light the selection and what it is wired to, or where a previewed tile would go."""
        chosen = [self.tiles[key].tile for key in selection if key in self.tiles]
        sockets = {*selection, *(tile.socket for tile in chosen or filter(None, [previewed]))}
        for key, lane in self.lanes.items():
            lane.light(not chosen and previewed is not None and key == previewed.lane)
        for key, item in self.selectable.items():
            item.light(key in selection)
        for key, end in self.board.sockets.items():
            end.light(key in sockets)
        is_faint |= any(self.piece(key) for key in selection if key not in self.notes)
        for key, wire in self.wires.items():
            wire.emphasise(key in selection or wire.tile.socket in selection, is_faint)

    def _move_dot(self, along: float) -> None:
        if wire := self.wires.get(self._just_added):
            wire.show_dot(along)
