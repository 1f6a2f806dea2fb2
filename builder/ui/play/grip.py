"""A piece under the mouse button, and what letting it go would do."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF

from builder.tables.frame import PieceUse
from builder.ui.play.spots import Spot
from builder.ui.play.table_layout import TableLayout

GRAB_MS = 250
"""A piece that is to be taken, and is let go this soon, was clicked however far the mouse slid."""
_SLIP = 20.0
_REACH = 14.0
_COUNTERPART = {"take": "give", "give": "take"}


class Grip:
    """Points are in the table's units."""

    def __init__(self, spot: Spot, use: str, point: QPointF) -> None:
        self.spot, self.use = spot, use
        self._start = self._point = point
        self.held_ms = 0.0
        self.is_dragged = False

    @property
    def centre(self) -> QPointF:
        return self.spot.centre + self._point - self._start

    @property
    def is_grabbing(self) -> bool:
        return self.use == "take" and self.held_ms < GRAB_MS

    def move_to(self, point: QPointF) -> None:
        self._point = point
        is_far = (point - self._start).manhattanLength() > _SLIP
        self.is_dragged |= is_far and self.spot.piece["kind"] == "card"

    def target(
        self, spots: Sequence[Spot], uses: Mapping[str, PieceUse], layout: TableLayout
    ) -> Spot | None:
        """The piece that it would be exchanged for, or its own spot if it would count as touched.
        With None, it would go back."""
        point, own = self._point, self.spot
        if not self.is_dragged:
            return own if own.piece["kind"] == "card" or own.rect.contains(point) else None
        near = [
            spot
            for spot in spots
            if spot.id in uses
            and uses[spot.id]["use"] == _COUNTERPART.get(self.use)
            and spot.rect.adjusted(-_REACH, -_REACH, _REACH, _REACH).contains(point)
        ]
        if near:
            return min(near, key=lambda spot: (spot.centre - point).manhattanLength())
        if self.is_grabbing:
            return own
        if self.use == "give" or not layout.felt.contains(point):
            return None
        over_the_hand = point.y() > layout.hand.top() - _SLIP
        return own if over_the_hand != (own.zone["role"] == "hand") else None
