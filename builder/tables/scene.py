"""A scene: one viewer's knowledge at one moment. Frames are built from this alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from builder.engine.events import Event
from builder.engine.view import View

V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class Scene(Generic[V]):
    view: V
    events: Sequence[Event]
    """Those of this round that the viewer saw."""
    latest: Mapping[str, Event]
    """The last of them, by type."""
    now: int
    anchor: int
    """The seat at the bottom of the screen: the viewer's own, if it has one."""

    @property
    def round_over(self) -> bool:
        return self.view.board.reveal is not None

    def recent(self, type_: str, ms: int) -> Event | None:
        """The last event of this type, if it is at most `ms` old."""
        event = self.latest.get(type_)
        return event if event and 0 <= self.now - event.ms <= ms else None
