"""The canvas's scene: lanes of blocks, the board, and the wires between them."""

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QRectF, QVariantAnimation
from PySide6.QtWidgets import QGraphicsScene

from builder.ui.design import plan
from builder.ui.design.board import StepBoard
from builder.ui.design.tiles import CanvasItem, LaneItem, TileItem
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
        self.wires: dict[str, WireItem] = {}
        self.board: StepBoard
        self._drawn: object = None
        self._newcomer = ""
        self._spark = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=650)
        self._spark.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._spark.valueChanged.connect(self._move_spark)

    def rebuild(self) -> None:
        session = self._session
        tiles = plan.tiles_of(session.design, session.compiled, session.block_readings)
        subject = (tiles, session.design.name, session.compiled)
        if subject == self._drawn:  # The lab reports often, and a rebuild would end a tooltip.
            return
        self._drawn = subject
        arrived = [tile.key for tile in tiles if tile.key not in self.tiles]
        self.lanes, self.tiles, self.wires = {}, {}, {}
        self.clear()
        lanes, is_crowded = plan.arrange(tiles), plan.is_crowded(tiles)
        for lane in lanes:
            self.lanes[lane.id] = LaneItem(lane)
            for tile, box in lane.tiles:
                self.tiles[tile.key] = TileItem(tile, box)
                self.wires[tile.key] = WireItem(tile, box, lane.box.right(), is_crowded)
        self.board = StepBoard(session.design.name, session.compiled)
        for item in (*self.lanes.values(), *self.tiles.values(), *self.wires.values(), self.board):
            self.addItem(item)
        bottom = max(lanes[-1].box.bottom(), plan.MARGIN + self.board.height)
        self.setSceneRect(0, 0, plan.WIDTH, bottom + plan.MARGIN)
        if len(arrived) == 1 and not session.preferences.reduced_motion:
            self._newcomer = arrived[0]
            self._spark.start()

    def keep_board_within(self, visible: QRectF) -> None:
        """The board rides along as the lanes scroll, so a wire's far end is always in sight."""
        shown = visible.intersected(self.sceneRect())
        lowest = self.sceneRect().bottom() - plan.MARGIN - self.board.height
        top = max(plan.MARGIN, min(lowest, shown.center().y() - self.board.height / 2))
        if shown.height() < self.board.height:
            hidden = self.sceneRect().height() - shown.height()
            top = plan.MARGIN + (lowest - plan.MARGIN) * shown.top() / hidden
        self.board.setPos(QPointF(plan.WIDTH - plan.MARGIN - plan.BOARD_WIDTH, top))
        near = QRectF(0, shown.top() - _NEAR, plan.WIDTH, shown.height() + 2 * _NEAR)
        for key, socket in self.board.sockets.items():
            arriving = [wire for wire in self.wires.values() if wire.tile.socket == key]
            for index, wire in enumerate(arriving):
                # Hundreds of wires from far out of sight would hide those that can be followed.
                wire.setVisible(near.intersects(wire.box) or not wire.tile.is_own)
                if wire.isVisible():
                    wire.route(socket.plug(index, len(arriving)))

    def piece(self, subject: str | None) -> CanvasItem | None:
        return self.tiles.get(subject or "") or self.board.sockets.get(subject or "")

    def highlight(self, subject: str | None, promised: plan.Tile | None) -> None:
        """Light a subject and what it is wired to, or where a promised tile would go."""
        chosen = self.tiles.get(subject or "")
        tile = chosen.tile if chosen else promised
        socket = tile.socket if tile else subject
        for key, lane in self.lanes.items():
            lane.light(not chosen and promised is not None and key == promised.lane)
        for item in self.tiles.values():
            item.light(item is chosen)
        for key, end in self.board.sockets.items():
            end.light(key == socket)
        for key, wire in self.wires.items():
            wire.emphasise(subject in (key, wire.tile.socket), self.piece(subject) is not None)

    def _move_spark(self, along: float) -> None:
        if wire := self.wires.get(self._newcomer):
            wire.show_spark(along)
