"""The canvas's view, which handles the pointer, keys and zoom."""

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsItem, QGraphicsView, QMenu

from builder.blocks.compiled import Standing
from builder.ui import theme
from builder.ui.design import changes, own_rules, plan, subjects
from builder.ui.design.board import Socket
from builder.ui.design.drag import BlockDrag
from builder.ui.design.scene import CanvasScene
from builder.ui.design.tiles import CanvasItem, LaneItem, TileItem
from builder.ui.painting import pen, rounded
from builder.ui.session import Session

_ZOOM_STEP = 1.15
_SMALLEST, _LARGEST = 0.4, 2.5
_LEGIBLE = 0.84
_BY_KEYBOARD = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_Key = Qt.Key


class Canvas(QGraphicsView):
    lane_picked = Signal(str)
    entered = Signal()
    """The designer wants to go into the inspector."""

    def __init__(self, session: Session, drag: BlockDrag) -> None:
        super().__init__()
        self._session = session
        self._drag = drag
        self._tabbed_to = False
        self._zoom: float | None = None
        self._shows_whole = False
        self.pieces = CanvasScene(session, self)
        self.setScene(self.pieces)
        self.setAccessibleName("Canvas")
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setAcceptDrops(False)  # A dropped file is the window's business.
        self.setMinimumWidth(380)
        self._rebuild()
        session.changed.connect(self._rebuild)
        session.readings_changed.connect(self._rebuild)
        session.selection_changed.connect(self._follow_selection)
        session.opened.connect(self._start_afresh)

    def zoom_in(self) -> None:
        self._zoom_to(self.transform().m11() * _ZOOM_STEP)

    def zoom_out(self) -> None:
        self._zoom_to(self.transform().m11() / _ZOOM_STEP)

    def fit(self) -> None:
        """Show the whole design, however small that makes it."""
        self._zoom, self._shows_whole = None, True
        self._rescale()

    def _start_afresh(self) -> None:
        self._zoom, self._shows_whole = None, False
        self._rescale()
        self.verticalScrollBar().setValue(0)

    def piece_at(self, point: QPoint) -> QGraphicsItem | None:
        return next((item for item in self.items(point) if isinstance(item, CanvasItem)), None)

    def _zoom_to(self, zoom: float) -> None:
        self._zoom = max(_SMALLEST, min(_LARGEST, zoom))
        self._rescale()

    def _rescale(self) -> None:
        """Left alone, the canvas shows whole if that is legible, and otherwise scrolls down."""
        across = (self.width() - self.verticalScrollBar().sizeHint().width() - 2) / plan.WIDTH
        down = (self.height() - 2) / self.pieces.sceneRect().height()
        whole = self._shows_whole or down > _LEGIBLE
        zoom = self._zoom or min(across, down if whole else max(1, across * 0.8), 1.4)
        policy = Qt.ScrollBarPolicy
        sideways = policy.ScrollBarAsNeeded if self._zoom else policy.ScrollBarAlwaysOff
        self.setHorizontalScrollBarPolicy(sideways)
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self._place_board()

    def _place_board(self) -> None:
        self.pieces.keep_board_within(self.mapToScene(self.viewport().rect()).boundingRect())

    def _rebuild(self) -> None:
        before = set(self.pieces.tiles)
        self.pieces.rebuild()
        self._rescale()
        self._highlight()
        arrived = [key for key in self.pieces.tiles if key not in before]
        if before and arrived:
            selected = self._session.selected
            self._scroll_to(selected if selected in arrived else arrived[0])

    def _scroll_to(self, subject: str | None) -> None:
        if item := self.pieces.tiles.get(subject or ""):
            self.ensureVisible(item, 0, 20)

    def _highlight(self) -> None:
        selected = self._session.selected
        self.pieces.highlight(selected, changes.promised_tile(self._session, selected))

    def _follow_selection(self) -> None:
        self._highlight()
        self._scroll_to(self._session.selected)
        if item := self.pieces.tiles.get(self._session.selected or ""):
            self.setAccessibleDescription(f"{item.tile.title}. {item.tile.caption}")
        elif socket := self.pieces.board.sockets.get(self._session.selected or ""):
            self.setAccessibleDescription(socket.label)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._tabbed_to = event.reason() in _BY_KEYBOARD
        super().focusInEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._tabbed_to and self.hasFocus():
            with QPainter(self.viewport()) as painter:
                ring = QRectF(self.viewport().rect()).adjusted(2, 2, -2, -2)
                rounded(painter, ring, 12, None, pen(theme.colours().accent, 1.5))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._rescale()
        self._scroll_to(self._session.selected)  # The guide can appear just after a block does.

    def scrollContentsBy(self, dx: int, dy: int) -> None:  # noqa: N802
        super().scrollContentsBy(dx, dy)
        self._place_board()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._zoom_to(self.transform().m11() * _ZOOM_STEP ** (event.angleDelta().y() / 120))
        else:
            super().wheelEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        match self.piece_at(event.position().toPoint()):
            case TileItem(tile=tile):
                self._session.select(tile.key)
                if tile.standing is not Standing.GHOST and tile.lane != plan.CARDS_LANE:
                    self._drag.begin(self, tile, event)
            case Socket(key=key):
                self._session.select(key)
            case LaneItem(lane=lane) if not lane.tiles:
                self.lane_picked.emit(lane.id)
            case _:
                self._session.select(None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._drag.follow(event):
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drag.let_go(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if isinstance(self.piece_at(event.position().toPoint()), TileItem):
            self._enter()

    def _enter(self) -> None:
        session = self._session
        item = self.pieces.tiles.get(session.selected or "")
        if not (item and item.tile.lane == plan.CARDS_LANE):
            self.entered.emit()
        elif rule := own_rules.rule_at(session, session.selected):
            changes.show_cards(session, rule.source, rule.place)
        else:
            changes.show_cards(session, "card", -1)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        session = self._session
        item = self.pieces.tiles.get(session.selected or "")
        if item is None or item.tile.standing is Standing.GHOST:
            return
        tile, key, menu = item.tile, item.tile.key, QMenu(self)
        if tile.credited:
            menu.addAction("Show me", lambda: changes.show_me(session, tile.credited))
        if not tile.is_own:
            pin = "Unpin" if tile.pinned else "Pin"
            menu.addAction(pin, lambda: changes.toggle_pin(session, key))
        if tile.lane == plan.CARDS_LANE:
            menu.addAction("Open in the Cards tab", self._enter)
        else:
            menu.addAction("Remove", lambda: changes.remove(session, key))
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        session = self._session
        match event.key():
            case _Key.Key_Up | _Key.Key_Down if event.modifiers() & Qt.KeyboardModifier.AltModifier:
                self._reorder(1 if event.key() == _Key.Key_Down else -1)
            case _Key.Key_Up | _Key.Key_Down:
                self._step(1 if event.key() == _Key.Key_Down else -1)
            case _Key.Key_Left | _Key.Key_Right:
                self._cross(to_board=event.key() == _Key.Key_Right)
            case _Key.Key_Delete | _Key.Key_Backspace if session.selected:
                changes.remove(session, session.selected)
            case _Key.Key_Return | _Key.Key_Enter:
                self._enter()
            case _Key.Key_Escape:
                self._drag.cancel()
                session.select(None)
            case _:
                super().keyPressEvent(event)

    def _step(self, by: int) -> None:
        selected = self._session.selected
        on_board = selected in self.pieces.board.sockets
        keys = list(self.pieces.board.sockets if on_board else self.pieces.tiles)
        start = keys.index(selected) if selected in keys else (-1 if by > 0 else 0)
        self._session.select(keys[(start + by) % len(keys)])

    def _reorder(self, by: int) -> None:
        rule = own_rules.rule_at(self._session, self._session.selected)
        if rule and rule.source == "list":
            rule.move_to(rule.place + by)

    def _cross(self, to_board: bool) -> None:
        """Follow a wire from its block to its socket, or back."""
        selected, tiles = self._session.selected, self.pieces.tiles
        if to_board and selected not in self.pieces.board.sockets:
            item = tiles.get(selected or "")
            self._session.select(item.tile.socket if item else subjects.key(subjects.STEP, "play"))
        elif not to_board and selected not in tiles:
            wired = (key for key, item in tiles.items() if item.tile.socket == selected)
            self._session.select(next(wired, next(iter(tiles))))
