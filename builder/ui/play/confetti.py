"""A few seconds of confetti when a match is won."""

from math import sin
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from builder.art.palette import DARK
from builder.tables.frame import FinalPlace, Frame

_LASTS_MS = 3200
_SCRAPS = 90


def has_just_ended(before: Frame, frame: Frame) -> bool:
    return bool(_standings(frame)) and not _standings(before)


def is_won(frame: Frame) -> bool:
    """By the viewer, or by anyone if it is an onlooker."""
    winners = (place["seats"] for place in _standings(frame) if place["won"])
    return any(frame["viewer"] is None or frame["viewer"] in seats for seats in winners)


def _standings(frame: Frame) -> list[FinalPlace]:
    return frame["reveal"]["standings"] if frame["reveal"] else []


class Confetti:
    def __init__(self) -> None:
        self._left_ms = 0.0

    @property
    def falling(self) -> bool:
        return self._left_ms > 0

    def follow(self, before: Frame, frame: Frame) -> None:
        if not _standings(frame):
            self._left_ms = 0
        elif has_just_ended(before, frame) and is_won(frame):
            self._left_ms = _LASTS_MS

    def advance(self, ms: float) -> None:
        self._left_ms -= ms

    def paint(self, painter: QPainter, felt: QRectF) -> None:
        if not self.falling:
            return
        gone, chance = 1 - self._left_ms / _LASTS_MS, Random(0)
        for _ in range(_SCRAPS):
            across, late = chance.uniform(0.03, 0.97), chance.uniform(0, 0.45)
            spin = chance.uniform(6, 16)
            colour, down = chance.choice(DARK.series), (gone - late) / chance.uniform(0.4, 0.55)
            if 0 < down < 1:
                painter.save()
                x = felt.left() + across * felt.width() + 14 * sin(down * spin)
                painter.translate(x, felt.top() + down * felt.height())
                painter.rotate(down * spin * 50)
                painter.setOpacity(min(1, 5 * (1 - down)))
                painter.fillRect(QRectF(-5, -3, 10, 6 * sin(down * spin * 2)), QColor(colour))
                painter.restore()
