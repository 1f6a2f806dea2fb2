"""A round's ledger on the felt: a row for each reason, a column for each side."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from builder.tables.frame import Frame, LedgerRow, RoundLedger
from builder.ui.painting import rounded, write
from builder.ui.play.felt_style import CENTRE, CHALK, FAINT, GOLD, TONES, fitting_size, text_width
from builder.ui.play.sprites import Sprites

_NARROWEST, _WIDEST = 48.0, 140.0
_FACE = 20.0
_TWO_LINES = 10
"""A reason that would need smaller letters takes two lines of this size."""
_FEW_SIDES = 3
"""Up to so many, a column has room for a name beside its faces."""


def head_height(frame: Frame) -> float:
    return _FACE if len(frame["score"]["sides"]) <= _FEW_SIDES else _FACE + 12


def width_for(frame: Frame, ledger: RoundLedger) -> float:
    return _reasons_width(ledger) + len(frame["score"]["sides"]) * (_NARROWEST + 16)


def paint_ledger(
    frame: Frame,
    ledger: RoundLedger,
    shown: slice,
    painter: QPainter,
    sprites: Sprites,
    box: QRectF,
) -> None:
    sides, rows, head = frame["score"]["sides"], ledger["rows"][shown], head_height(frame)
    column = min(max((box.width() - _reasons_width(ledger)) / len(sides), _NARROWEST), _WIDEST)
    column = min(column, box.width() * 0.78 / len(sides))
    left, step = box.right() - column * len(sides), (box.height() - head) / len(rows)
    write(painter, QRectF(box.left(), box.top() + head - 16, 100, 16), ledger["unit"], FAINT, 11)
    for side, seats in enumerate(sides):
        strip = QRectF(left + side * column, box.top(), column, box.height())
        if frame["viewer"] in seats and len(sides) > 1:
            rounded(painter, strip, 6, QColor(255, 255, 255, 16))
        strip.setHeight(head)
        _paint_heading(painter, sprites, frame, side, strip)
    for index, row in enumerate(rows):
        line = QRectF(box.left(), box.top() + head + index * step, box.width(), step)
        _paint_row(painter, row, line, column)


def _reasons_width(ledger: RoundLedger) -> float:
    return max(text_width(row["why"], 13) for row in ledger["rows"]) + 10


def _paint_heading(
    painter: QPainter, sprites: Sprites, frame: Frame, side: int, box: QRectF
) -> None:
    seats, name = frame["score"]["sides"][side], frame["score"]["headings"][side]
    faces = min(len(seats) * _FACE, box.width())
    left, words = box.center().x() - faces / 2, QRectF(box)
    if box.height() > _FACE:
        words.setTop(box.top() + _FACE - 1)
    else:
        words.setWidth(text_width(name, 11))
        if faces + words.width() <= box.width():
            left -= words.width() / 2
            words.moveLeft(left + faces + 1)
        else:
            name = ""
    for place, seat in enumerate(seats):
        x = left + place * (faces - _FACE) / max(1, len(seats) - 1)
        sprites.face(painter, QRectF(x, box.top(), _FACE, _FACE), seat, "rest")
    if text_width(name, 10) <= words.width() + 2:  # Where it is too long, the faces say who.
        write(painter, words.adjusted(-2, 0, 2, 0), name, CHALK, 10, align=CENTRE)


def _paint_row(painter: QPainter, row: LedgerRow, line: QRectF, column: float) -> None:
    adds_up = row["kind"] in ("sum", "total")
    rule = QColor(255, 255, 255, 110 if adds_up else 22)
    painter.fillRect(QRectF(line.left(), line.top(), line.width(), 1), rule)
    ink = {"total": GOLD, "start": FAINT}.get(row["kind"], CHALK)
    pixels, left = min(14, int(line.height() * 0.8)), line.right() - column * len(row["cells"])
    words = QRectF(line.left(), line.top(), left - line.left() - 4, line.height())
    size = fitting_size(row["why"], words.width(), min(13, pixels), adds_up)
    if size < _TWO_LINES and line.height() >= 2.4 * _TWO_LINES:
        size = _TWO_LINES
    write(
        painter,
        words,
        row["why"],
        ink,
        size,
        adds_up,
        lines=max(1, int(line.height() / size / 1.2)),
    )
    for side, (cell, tone) in enumerate(zip(row["cells"], row["tones"], strict=True)):
        box = QRectF(left + side * column, line.top(), column, line.height())
        size = fitting_size(cell, column - 6, pixels, adds_up)
        write(painter, box, cell, TONES.get(tone, ink), size, adds_up, align=CENTRE)
