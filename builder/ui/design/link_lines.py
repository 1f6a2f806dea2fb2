"""The lines between blocks that bear on each other, and from a feeling to those that move it."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from builder.art.palette import mix
from builder.ui import theme
from builder.ui.design.pill import paint_pill, pill_for, pill_on
from builder.ui.painting import pen, rounded

_WORDS = {
    "needs": ("needs", "ink"),
    "clashes with": ("clash", "danger"),
    "strengthens": ("stronger together", "good"),
    "undoes": ("undo each other", "warning"),
}
_BELOW_THE_WIRE = 11


def paint_link(
    painter: QPainter, kind: str, one: QRectF, other: QRectF, tiles: Collection[QRectF]
) -> None:
    words, colour = _WORDS[kind]
    ink, path = getattr(theme.colours(), colour), _path_between(one, other)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.strokePath(path, pen(ink, 1.8))
    if kind == "needs":
        end, before = path.pointAtPercent(1), path.pointAtPercent(0.97)
        back = QPointF(8 if before.x() > end.x() else -8, 0)
        head = QPainterPath()
        head.addPolygon(QPolygonF([end, end + back + QPointF(0, 4), end + back - QPointF(0, 4)]))
        painter.fillPath(head, pen(ink).brush())
    for end_box in (one, other):
        rounded(painter, end_box, 9, None, pen(ink, 1.8))
    pill = pill_for(words)
    pill.moveCenter(path.pointAtPercent(0.5))
    if any(map(pill.intersects, tiles)) and not _share_a_column(one, other):
        pill.moveCenter(max(one, other, key=QRectF.right).center())
    while covered := [tile.right() for tile in tiles if pill.intersects(tile)]:
        pill.moveLeft(max(covered) + 6)
    paint_pill(painter, pill, words, ink, theme.colours().raised, pen(ink, 1.2))


def _share_a_column(one: QRectF, other: QRectF) -> bool:
    return one.right() > other.left() and other.right() > one.left()


def _path_between(one: QRectF, other: QRectF) -> QPainterPath:
    """Round their right sides if one is above the other, and else between the sides that face."""
    y, other_y = (box.center().y() + _BELOW_THE_WIRE for box in (one, other))
    if _share_a_column(one, other):
        start, end = QPointF(one.right(), y), QPointF(other.right(), other_y)
        bend = max(one.right(), other.right()) + min(110, 36 + abs(y - other_y) / 4)
    else:
        is_left = one.left() < other.left()
        start = QPointF(one.right() if is_left else one.left(), y)
        end = QPointF(other.left() if is_left else other.right(), other_y)
        bend = (start.x() + end.x()) / 2
    path = QPainterPath(start)
    path.cubicTo(QPointF(bend, y), QPointF(bend, other_y), end)
    return path


def paint_feeling_line(painter: QPainter, chip: QPointF, box: QRectF, number: int) -> None:
    """Along the top, and down beside the tiles. Each feeling keeps to a track of its own."""
    top, side = chip.y() + 3 + 3 * number, box.right() + 14 + 5 * number
    path = QPainterPath(chip)
    for corner in ((chip.x(), top), (side, top), (side, box.top()), (box.right() - 10, box.top())):
        path.lineTo(*corner)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.strokePath(path, pen(theme.colours().brass, 1.4))


def paint_effect(painter: QPainter, effect: str, box: QRectF) -> None:
    """The outline says which of two tiles the words between them belong to."""
    colours, text = theme.colours(), f"without it: {effect}"
    fill = mix(colours.raised, colours.brass, 0.16)
    rounded(painter, box, 9, None, pen(colours.brass, 1.2))
    paint_pill(painter, pill_on(box, text), text, colours.brass, fill, pen(colours.brass))
