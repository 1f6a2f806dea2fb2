"""The lanes of the canvas, and the blocks and notes that lie on it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from builder.art.icons import paint_icon
from builder.art.palette import mix
from builder.blocks.compiled import Connection, Standing
from builder.engine.words import capitalised
from builder.ui import theme
from builder.ui.design.arrangement import (
    CAPTION_LEADING,
    CAPTION_PIXELS,
    LEADING,
    ROOM_FOR_A_CAPTION,
    SENTENCE_PIXELS,
    Lane,
    note_lines,
    text_width,
    title_lines,
)
from builder.ui.design.plan import CARDS_LANE, HOUSE_LANE, SHELF_LANE, Tile
from builder.ui.painting import pen, rounded, write
from builder.ui.widgets import tooltip

VERDICT_ICONS = {"met": "check", "missed": "close", "open": "measure"}
_SWITCH = QRectF(0, 0, 32, 18)
_NOTE_COLOUR = "#f5d547"
_SHELF_HINT = "Drop a block or a rule here to keep it out of play"


def lane_colour(lane: str) -> str:
    colours = theme.colours()
    return colours.groups.get(lane, colours.muted if lane == SHELF_LANE else colours.accent)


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
        return self.box.adjusted(-4, -8, 4, 4)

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
        if lane.tiles or lane.id == SHELF_LANE:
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
        if not filled and self.lane.id == SHELF_LANE:
            write(painter, box.adjusted(118, 0, -8, 0), _SHELF_HINT, colours.muted, 11)
        elif not filled:
            plus = QRectF(box.right() - 26, mark.top() + 1, 14, 14)
            paint_icon(painter, "plus", plus, colours.muted)


class TileItem(CanvasItem):
    def __init__(self, tile: Tile, box: QRectF) -> None:
        super().__init__(box)
        self.tile = tile
        self.setToolTip(tooltip(f"{capitalised(tile.title)}\n{tile.whole or tile.caption}"))

    def draw(self, painter: QPainter) -> None:
        if self.lit:
            halo = self.box.adjusted(-2.5, -2.5, 2.5, 2.5)
            rounded(painter, halo, 11, None, pen(theme.colours().ink, 1.8))
        paint_tile(painter, self.tile, self.box, self.isUnderMouse())


def paint_tile(painter: QPainter, tile: Tile, box: QRectF, hovered: bool = False) -> None:
    colours, colour = theme.colours(), tile_colour(tile)
    is_default = tile.standing is Standing.DEFAULT
    working = tile.standing is Standing.ACTIVE and tile.connection is Connection.RULE
    working &= tile.is_on is not False
    if not is_default:
        rounded(painter, box.translated(0, 1.5), 9, QColor(0, 0, 0, 70 if colours.dark else 22))
    rounded(painter, box, 9, None if is_default else colours.raised, _edge(tile, hovered))

    roomy = box.width() >= ROOM_FOR_A_CAPTION
    side = 30 if roomy else 22
    badge = QRectF(box.left() + 7, box.top() + 22 - side / 2, side, side)
    rounded(painter, badge, 7, colour if working else mix(colours.raised, colour, 0.16))
    inset = side * 0.19
    inner = badge.adjusted(inset, inset, -inset, -inset)
    icon = (
        tile.connection
        if tile.connection and tile.socket and not tile.is_own
        else lane_icon(tile.lane)
    )
    paint_icon(painter, icon, inner, colours.raised if working else colour)

    right, top = box.right() - 8, badge.center().y()
    if tile.is_on is not None:
        _paint_switch(painter, switch_of(box), tile.is_on)
        right -= _SWITCH.width() + 4
    for name, ink in _marks(tile):
        paint_icon(painter, name, QRectF(right - 16, top - 15 if roomy else top - 8, 16, 16), ink)
        right -= 19
    left, ink = (
        badge.right() + 8,
        colours.muted if is_default or tile.is_on is False else colours.ink,
    )
    if not roomy:
        text = QRectF(left, box.top(), right - left, box.height())
        write(painter, text, capitalised(tile.title), ink, 12, bold=not is_default, lines=2)
        return
    lines, width = title_lines(tile, box.width()), text_width(tile, box.width())
    title = QRectF(left, box.top() + 6, width if tile.is_own else right - left, LEADING * lines + 1)
    write(
        painter,
        title,
        capitalised(tile.title),
        ink,
        SENTENCE_PIXELS if tile.is_own else 13,
        not tile.is_own,
        lines,
    )
    rest = QRectF(left, title.bottom(), width, box.bottom() - title.bottom() - 5)
    note = colours.danger if tile.clashing else colours.muted
    write(
        painter,
        rest,
        tile.caption,
        note,
        CAPTION_PIXELS,
        lines=max(1, int(rest.height() // CAPTION_LEADING)),
    )


def switch_of(box: QRectF) -> QRectF:
    return _SWITCH.translated(
        box.right() - _SWITCH.width() - 9, box.center().y() - _SWITCH.height() / 2
    )


def _paint_switch(painter: QPainter, box: QRectF, is_on: bool) -> None:
    colours, side = theme.colours(), box.height() - 4
    rounded(
        painter,
        box,
        box.height() / 2,
        colours.accent if is_on else mix(colours.line, colours.muted, 0.4),
    )
    knob = QRectF(box.right() - side - 2 if is_on else box.left() + 2, box.top() + 2, side, side)
    rounded(painter, knob, side / 2, colours.raised)


class NoteItem(CanvasItem):
    def __init__(self, key: str, text: str, box: QRectF) -> None:
        super().__init__(box)
        self.key, self.text = key, text
        self.setZValue(1)

    def draw(self, painter: QPainter) -> None:
        colours, box = theme.colours(), self.box
        rounded(painter, box.translated(0, 2), 4, QColor(0, 0, 0, 70 if colours.dark else 28))
        paper = mix(colours.raised, _NOTE_COLOUR, 0.22 if colours.dark else 0.4)
        rounded(painter, box, 4, paper, pen(colours.ink, 1.8) if self.lit else None)
        ink = colours.ink if self.text.strip() else colours.muted
        for at, line in enumerate(note_lines(self.text)):
            write(
                painter,
                QRectF(box.left() + 10, box.top() + 9 + at * LEADING, box.width() - 16, LEADING),
                line,
                ink,
                SENTENCE_PIXELS,
            )


def _edge(tile: Tile, hovered: bool) -> QPen:
    colours, colour = theme.colours(), tile_colour(tile)
    if tile.clashing:
        return pen(colours.danger, 1.6)
    if tile.standing is Standing.DEFAULT:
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
