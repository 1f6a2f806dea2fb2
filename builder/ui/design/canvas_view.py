"""How the canvas is shown: its zoom, its scrolling, and the links that are drawn over it."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QApplication, QGraphicsItem, QGraphicsView

from builder.ui import theme
from builder.ui.design import changes, subjects
from builder.ui.design.arrangement import MARGIN, WIDTH
from builder.ui.design.link_lines import paint_effect, paint_feeling_line, paint_link
from builder.ui.design.scene import CanvasScene
from builder.ui.design.tiles import CanvasItem
from builder.ui.painting import pen, rounded
from builder.ui.session import Session

_ZOOM_STEP = 1.15
_SMALLEST, _LARGEST, _LARGEST_UNASKED = 0.4, 2.5, 1.4
_LEGIBLE = 0.8
_SLACK = 1.15
"""How much wider than the view a canvas may grow by hand before it is zoomed out."""
_DOTS_APART = 24
_BY_KEYBOARD = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class CanvasView(QGraphicsView):
    def __init__(self, session: Session, foot_of_chip: Callable[[str], QPoint]) -> None:
        super().__init__()
        self._session, self._foot_of_chip = session, foot_of_chip
        self._tabbed_to = self._shows_whole = self._shows_links = False
        self._zoom: float | None = None
        self._held_zoom, self._kept_in_sight = 0.0, QRectF()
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
        session.opened.connect(self.reset_zoom)

    def zoom_in(self) -> None:
        self._zoom_to(self.transform().m11() * _ZOOM_STEP)

    def zoom_out(self) -> None:
        self._zoom_to(self.transform().m11() / _ZOOM_STEP)

    def fit(self) -> None:
        """Show the whole design, however small that makes it."""
        self._zoom, self._shows_whole, self._kept_in_sight = None, True, QRectF()
        self._rescale()

    def reset_zoom(self) -> None:
        self._zoom, self._shows_whole, self._kept_in_sight = None, False, QRectF()
        self._rescale()
        self.verticalScrollBar().setValue(self.verticalScrollBar().minimum())

    def hold_still(self) -> None:
        """Before a move by hand, which would otherwise change the zoom under the pointer."""
        self._held_zoom, self._kept_in_sight = self.transform().m11(), self.in_sight

    def show_links(self, shown: bool) -> None:
        self._shows_links = shown
        self._session.links_wanted.emit(shown)
        self._highlight()

    @property
    def in_sight(self) -> QRectF:
        return self.mapToScene(self.viewport().rect().adjusted(1, 1, -1, -1)).boundingRect()

    def piece_at(self, point: QPoint) -> QGraphicsItem | None:
        """Whatever is being dragged is looked through."""
        pieces = (item for item in self.items(point) if isinstance(item, CanvasItem))
        return next((each for each in pieces if each.zValue() < 2), None)

    def _zoom_to(self, zoom: float) -> None:
        self._zoom = max(_SMALLEST, min(_LARGEST, zoom))
        self._rescale()

    @property
    def _across(self) -> int:
        return self.width() - self.verticalScrollBar().sizeHint().width() - 2

    def _rescale(self) -> None:
        """Left alone, the canvas shows whole if that is legible, and otherwise scrolls down."""
        bounds = self.pieces.bounds
        across, down = self._across / bounds.width(), (self.height() - 2) / bounds.height()
        whole = self._shows_whole or down > _LEGIBLE
        fitting = min(across, down if whole else max(1, across * 0.8), _LARGEST_UNASKED)
        hides_the_board = bounds.right() - MARGIN > self._kept_in_sight.right()
        if self._held_zoom > across * _SLACK or hides_the_board:
            self._held_zoom = 0
            self._kept_in_sight = self._kept_in_sight if self._zoom else QRectF()
        unasked = self._held_zoom or (fitting if self._shows_whole else max(fitting, _SMALLEST))
        zoom = self._zoom or unasked
        policy = Qt.ScrollBarPolicy
        sideways = policy.ScrollBarAsNeeded if zoom > across else policy.ScrollBarAlwaysOff
        self.setHorizontalScrollBarPolicy(sideways)
        bar = self.verticalScrollBar()
        stays_at_the_top = not (self._zoom or self._held_zoom) and bar.value() == bar.minimum()
        self.pieces.setSceneRect(bounds | self._kept_in_sight)
        self.setTransform(QTransform.fromScale(zoom, zoom))
        if stays_at_the_top:
            bar.setValue(bar.minimum())
        self.pieces.keep_board_within(self.in_sight)

    def _rebuild(self) -> None:
        before = set(self.pieces.selectable)
        self.pieces.rebuild((self.height() - 2) / min(1.1, max(_SMALLEST, self._across / WIDTH)))
        self._rescale()
        self._highlight()
        arrived = [key for key in self.pieces.selectable if key not in before]
        if before and arrived:
            selected = self._session.selected
            is_switched = subjects.split(selected)[0] == subjects.SHELF
            self._scroll_to(selected if selected in arrived or is_switched else arrived[0])

    def _scroll_to(self, subject: str | None) -> None:
        if item := self.pieces.selectable.get(subject or ""):
            self.ensureVisible(item, 0, 20)

    def _highlight(self) -> None:
        session = self._session
        previewed = changes.previewed_tile(session, session.selected)
        is_faint = self._shows_links or subjects.split(session.selected)[0] == subjects.FEELING
        self.pieces.highlight(session.selection, previewed, is_faint)
        self.viewport().update()

    def _follow_selection(self) -> None:
        self._highlight()
        selected = self._session.selected or ""
        if not self.viewport().underMouse() or not QApplication.mouseButtons():
            self._scroll_to(selected)
        if item := self.pieces.tiles.get(selected):
            self.setAccessibleDescription(f"{item.tile.title}. {item.tile.caption}")
        elif note := self.pieces.notes.get(selected):
            self.setAccessibleDescription(f"Note: {note.text}")
        elif socket := self.pieces.board.sockets.get(selected):
            self.setAccessibleDescription(socket.label)

    def links_shown(self) -> list[tuple[str, str, str]]:
        """Each with the keys of its ends. A feeling comes first, and its kind is "moves"."""
        session, selection = self._session, set(self._session.selection)
        if not (selection or self._shows_links):
            return []
        keys = {item.tile.credited or key: key for key, item in self.pieces.tiles.items()}
        links: list[tuple[str, str, str]] = [
            (keys[one], kind, keys[other])
            for one, kind, other, _ in session.links
            if one in keys and other in keys
        ]
        for id_, key in keys.items():
            moved = session.effects.clear(id_) if session.effects else {}
            links += [
                (subjects.key(subjects.FEELING, f), "moves", key)
                for f in moved
                if f in session.design.feelings
            ]
        return [link for link in links if self._shows_links or not selection.isdisjoint(link[::2])]

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:  # noqa: N802
        """Dots, once there are no lanes to show the way."""
        super().drawBackground(painter, rect)
        if self.pieces.arrangement.loose and self.transform().m11() >= _SMALLEST:
            shown, step = self.in_sight.toRect(), _DOTS_APART
            across = range(shown.left() // step * step, shown.right(), step)
            down = range(shown.top() // step * step, shown.bottom(), step)
            painter.setPen(pen(theme.colours().line, 2))
            painter.drawPoints([QPointF(x, y) for x in across for y in down])

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:  # noqa: N802
        boxes = {key: item.box.translated(item.pos()) for key, item in self.pieces.tiles.items()}
        for one, kind, other in sorted(self.links_shown(), key=lambda link: link[1] != "moves"):
            if kind != "moves":
                paint_link(painter, kind, boxes[one], boxes[other], boxes.values())
            elif boxes[other].top() > self.in_sight.top():
                feeling = subjects.split(one)[1]
                chip = self.mapToScene(self.viewport().mapFromGlobal(self._foot_of_chip(feeling)))
                chip.setY(self.in_sight.top() - 1)
                paint_feeling_line(
                    painter, chip, boxes[other], self._session.design.feelings.index(feeling)
                )
        for key, item in self.pieces.tiles.items():
            if item.tile.effect:
                paint_effect(painter, item.tile.effect, boxes[key])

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
        self._rebuild()
        self._scroll_to(self._session.selected)  # The guide can appear just after a block does.

    def scrollContentsBy(self, dx: int, dy: int) -> None:  # noqa: N802
        super().scrollContentsBy(dx, dy)
        self.pieces.keep_board_within(self.in_sight)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._zoom_to(self.transform().m11() * _ZOOM_STEP ** (event.angleDelta().y() / 120))
        else:
            super().wheelEvent(event)
