"""The lanes of the canvas, and the blocks that lie in them."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from builder.art.icons import paint_icon
from builder.art.palette import mix
from builder.blocks.compiled import Connection, Standing
from builder.ui import theme
from builder.ui.design.plan import CARDS_LANE, HOUSE_LANE, SENTENCE_PIXELS, Lane, Tile, lines_in
from builder.ui.design.words import capital
from builder.ui.painting import pen, rounded, write
from builder.ui.widgets import tooltip

VERDICT_ICONS = {"met": "check", "missed": "close", "open": "measure"}
_ROOM_FOR_A_CAPTION = 200


def lane_colour(lane: str) -> str:
    return theme.colours().groups.get(lane, theme.colours().accent)


def tile_colour(tile: Tile) -> str:
    return lane_colour(tile.lane) if tile.connection else theme.colours().muted


def lane_icon(lane: str) -> str:
    return {HOUSE_LANE: "pencil", CARDS_LANE: "deal"}.get(lane, lane)


class CanvasItem(QGraphicsItem):
    """Something on the canvas that can be pointed at. The view handles its input."""

    def __init__(self, box: QRectF, parent: QGraphicsItem | None = None) -> None:
        super().__init__(parent)
        self.box = box
        self.lit = False
        self.setAcceptHoverEvents(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def boundingRect(self) -> QRectF:
        return self.box.adjusted(-4, -4, 4, 4)

    def light(self, lit: bool) -> None:
        if lit != self.lit:
            self.lit = lit
            self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError


class LaneItem(CanvasItem):
    def __init__(self, lane: Lane) -> None:
        super().__init__(lane.box)
        self.lane = lane
        self.setZValue(-2)
        if lane.tiles:
            self.unsetCursor()

    def draw(self, painter: QPainter) -> None:
        colours, colour, box = theme.colours(), lane_colour(self.lane.id), self.box
        filled = bool(self.lane.tiles)
        wash = 0.2 if self.lit else 0.09 if filled or self.isUnderMouse() else 0.035
        edge = pen(colour, 1.5, (3, 3)) if self.lit else None
        rounded(painter, box, 10, mix(colours.window, colour, wash), edge)
        head = QRectF(box.left() + 32, box.top(), 76 if filled else 180, min(box.height(), 54))
        mark = QRectF(box.left() + 9, head.center().y() - 8, 16, 16)
        paint_icon(painter, lane_icon(self.lane.id), mark, colour)
        ink = colours.ink if filled else colours.muted
        write(painter, head, self.lane.label, ink, 11, bold=filled, lines=2)
        if not filled:
            plus = QRectF(box.right() - 26, mark.top() + 1, 14, 14)
            paint_icon(painter, "plus", plus, colours.muted)


class TileItem(CanvasItem):
    def __init__(self, tile: Tile, box: QRectF) -> None:
        super().__init__(box)
        self.tile = tile
        self.setToolTip(tooltip(f"{capital(tile.title)}\n{tile.caption}"))

    def draw(self, painter: QPainter) -> None:
        if self.lit:
            halo = self.box.adjusted(-2.5, -2.5, 2.5, 2.5)
            rounded(painter, halo, 11, None, pen(theme.colours().ink, 1.8))
        paint_tile(painter, self.tile, self.box, self.isUnderMouse())


def paint_tile(painter: QPainter, tile: Tile, box: QRectF, hovered: bool = False) -> None:
    colours, colour = theme.colours(), tile_colour(tile)
    ghost = tile.standing is Standing.GHOST
    working = tile.standing is Standing.ACTIVE and tile.connection is Connection.RULE
    if not ghost:
        rounded(painter, box.translated(0, 1.5), 9, QColor(0, 0, 0, 70 if colours.dark else 22))
    rounded(painter, box, 9, None if ghost else colours.raised, _edge(tile, hovered))

    roomy = box.width() >= _ROOM_FOR_A_CAPTION
    side = 30 if roomy else 22
    badge = QRectF(box.left() + 7, box.center().y() - side / 2, side, side)
    rounded(painter, badge, 7, colour if working else mix(colours.raised, colour, 0.16))
    inset = side * 0.19
    inner = badge.adjusted(inset, inset, -inset, -inset)
    icon = tile.connection if tile.connection and not tile.is_own else lane_icon(tile.lane)
    paint_icon(painter, icon, inner, colours.raised if working else colour)

    right = box.right() - 8
    for name, ink in _marks(tile):
        paint_icon(painter, name, QRectF(right - 16, box.center().y() - 8, 16, 16), ink)
        right -= 19
    if tile.is_own:  # Room is kept for a mark, so that a sentence always wraps alike.
        right = box.right() - 27
    text = QRectF(badge.right() + 8, box.top(), right - badge.right() - 8, box.height())
    ink = colours.muted if ghost else colours.ink
    if roomy:
        title, pixels = text.translated(0, -8), SENTENCE_PIXELS if tile.is_own else 13
        write(painter, title, capital(tile.title), ink, pixels, not tile.is_own, lines_in(box))
        note = colours.danger if tile.clashing else colours.muted
        write(painter, text.translated(0, box.height() / 2 - 13), tile.caption, note, 11)
    else:
        write(painter, text, capital(tile.title), ink, 12, bold=not ghost, lines=2)


def _edge(tile: Tile, hovered: bool) -> QPen:
    colours, colour = theme.colours(), tile_colour(tile)
    if tile.clashing:
        return pen(colours.danger, 1.6)
    if tile.standing is Standing.GHOST:
        return pen(mix(colours.window, colour, 1 if hovered else 0.65), 1.2, (3, 3.5))
    return pen(colour if hovered else mix(colours.line, colour, 0.2))


def _marks(tile: Tile) -> list[tuple[str, str]]:
    colours = theme.colours()
    marks = []
    if tile.clashing:
        marks.append(("warning", colours.danger))
    elif tile.standing is Standing.IDLE:
        marks.append(("idle", colours.warning))
    elif tile.reading and tile.reading.verdict != "open":
        ink = colours.good if tile.reading.verdict == "met" else colours.warning
        marks.append((VERDICT_ICONS[tile.reading.verdict], ink))
    if tile.pinned:
        marks.append(("pin", colours.muted))
    return marks
