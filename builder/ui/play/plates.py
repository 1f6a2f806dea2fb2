"""A seat on the felt: its face, name, score, progress and team."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from builder.art.palette import DARK
from builder.engine.words import with_minus
from builder.tables.frame import Frame, FrameSeat, SeatLetters, SeatProgress, Shout
from builder.ui.painting import pen, rounded, write
from builder.ui.play.badges import paint_badges
from builder.ui.play.felt_style import (
    BAD,
    CENTRE,
    CHALK,
    FAINT,
    GOLD,
    INK,
    SHADE,
    fitting_size,
    tag,
    text_width,
)
from builder.ui.play.sprites import Sprites
from builder.ui.play.table_layout import PLATE, TableLayout

_BEAT_MS = 150
_COLUMN = QRectF(92, 0, 82, 0)
_BY_THE_NAME = QPointF(165, 18)


def paint_plate(painter: QPainter, frame: Frame, layout: TableLayout, number: int) -> None:
    plate, seat = layout.plates[number], frame["seats"][number]
    team, role = seat["team"], seat["role"]
    colour = DARK.series[team["number"] % len(DARK.series)] if team else ""
    edge = pen(colour, 1.6) if team else None
    rounded(painter, plate, 14, SHADE, pen(GOLD, 3) if seat["active"] else edge)
    painter.save()
    painter.translate(plate.topLeft())
    painter.scale(layout.zoom, layout.zoom)
    _paint_words(painter, seat, begun=frame["round"] > 0)
    if team:
        tag(painter, QPointF(PLATE.width() - 30, 0), team["label"], colour, INK, 9)
    if role and layout.crowded:  # The top edge is left to the badges of the seat above.
        tag(painter, _BY_THE_NAME, role[0].upper(), CHALK, INK, 9)
    elif role:
        tag(painter, QPointF(PLATE.width() - (80 if team else 30), 0), role, CHALK, INK, 9)
    if seat["tag"]:
        low, pixels = (4, 9) if layout.crowded else (1, 10)
        tag(painter, QPointF(46, PLATE.height() - low), seat["tag"], pixels=pixels)
    painter.restore()


def paint_faces(
    painter: QPainter, frame: Frame, layout: TableLayout, sprites: Sprites, still: bool
) -> None:
    """After the pieces, so that nothing ever covers a gesture."""
    for number in layout.plates:
        paint_badges(painter, frame, layout, number)
    for number, seat in enumerate(frame["seats"]):
        since = seat["pose_since"]
        off_beat = since is not None and not still and (frame["now"] - since) // _BEAT_MS % 2 == 1
        sprites.face(painter, layout.face(number), number, seat["pose"], off_beat)
        if seat["piece"]:
            corner = layout.plates[number].bottomRight() - QPointF(32, 32)
            sprites.stone(painter, QRectF(corner, QSizeF(25, 25)), seat["piece"], 25)


def paint_shout(painter: QPainter, shout: Shout, layout: TableLayout) -> None:
    face, centre = layout.face(shout["seat"]).center(), layout.centre.center()
    at = face + (centre - face) * 0.55
    across = QPointF(centre.y() - face.y(), face.x() - centre.x())
    across *= 16 / max(1, across.manhattanLength())
    painter.setPen(pen(GOLD))
    painter.setBrush(QColor(GOLD))
    painter.drawPolygon([face + (centre - face) * 0.16, at + across, at - across])
    tag(painter, at, shout["text"], GOLD, INK, 36)


def _line(top: float, height: float) -> QRectF:
    return _COLUMN.adjusted(0, top, 0, top + height)


def _paint_words(painter: QPainter, seat: FrameSeat, begun: bool) -> None:
    write(painter, _line(8, 18), seat["name"], CHALK, 14, bold=True)
    if seat["letters"]:
        _paint_letters(painter, seat["letters"])
    else:
        write(painter, _line(28, 16), seat["score"] if begun else seat["player"], FAINT, 11)
    if seat["progress"]:
        _paint_progress(painter, seat["progress"], not seat["score"], bool(seat["piece"]))


def _paint_letters(painter: QPainter, letters: SeatLetters) -> None:
    step = min(16.5, _COLUMN.width() / len(letters["word"]))
    for index, letter in enumerate(letters["word"]):
        tile = QRectF(_COLUMN.left() + index * step, 28, step - 1.5, 17)
        earned, colour = index < letters["held"], GOLD if letters["tone"] == "good" else BAD
        rounded(painter, tile, 3, colour if earned else QColor(255, 255, 255, 22))
        ink, pixels = INK if earned else "#8fa39b", round(min(11, step * 0.8))
        write(painter, tile.adjusted(-4, 0, 4, 0), letter, ink, pixels, earned, align=CENTRE)


def _paint_progress(
    painter: QPainter, progress: SeatProgress, roomy: bool, has_piece: bool
) -> None:
    """The points that are safe, and in gold those that are at risk."""
    value = with_minus(progress["value"])
    target = f"/ {progress['target']}" if progress["target"] else ""
    bar = _line(70 if roomy else 73, 8).adjusted(0, 0, -5, 0)
    room = bar.width() - text_width(target, 10) - 2
    pixels = fitting_size(value, room, 26 if roomy else 18, bold=True)
    figure = _line(bar.top() - 5 - pixels, pixels)
    write(painter, figure, value, CHALK, pixels, bold=True)
    beside = _line(bar.top() - 18, 12).adjusted(text_width(value, pixels, True) + 1, 0, 4, 0)
    if not target:
        return
    write(painter, beside, target, FAINT, 10)
    bar.adjust(0, 0, -26 * has_piece, 0)  # The seat's piece lies in that corner.
    rounded(painter, bar, 4, QColor(255, 255, 255, 36))
    safe = progress["value"]
    for reach, colour in ((safe + progress["at_risk"], GOLD), (safe, CHALK)):
        if reach > 0:
            width = max(bar.height(), bar.width() * min(1, reach / progress["target"]))
            rounded(painter, QRectF(bar.left(), bar.top(), width, bar.height()), 4, colour)
