"""A spot: where one piece of a frame lies, in the table's units."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from builder.art.cards import CARD_ASPECT
from builder.art.vector import centred
from builder.tables.frame import FramePiece, FrameZone


class Spot(NamedTuple):
    zone: FrameZone
    slot: int
    centre: QPointF
    width: float
    angle: float = 0.0
    aspect: float = 1.0
    """Its height over its width, unless it is a card."""
    comes_from: QPointF | None = None
    """For a stone that falls into place."""
    way: tuple[tuple[str, QPointF], ...] = ()
    """For one that has walked there: each cell that it came by, and its centre."""

    @classmethod
    def filling(cls, zone: FrameZone, slot: int, rect: QRectF) -> "Spot":
        return cls(zone, slot, rect.center(), rect.width(), aspect=rect.height() / rect.width())

    @property
    def piece(self) -> FramePiece:
        return self.zone["pieces"][self.slot]

    @property
    def id(self) -> str:
        return self.piece["id"]

    @property
    def rect(self) -> QRectF:
        return centred(self.centre, self.size_at(self.width))

    def size_at(self, width: float) -> QSizeF:
        return QSizeF(width, width * (CARD_ASPECT if self.piece["kind"] == "card" else self.aspect))
