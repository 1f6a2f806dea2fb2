"""A scene: one viewer's knowledge at one moment. Frames are built from this alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any, Generic, TypeVar

from builder.engine.decisions import Decision
from builder.engine.events import Event
from builder.engine.facts import Fact
from builder.engine.view import View

V = TypeVar("V", bound=View)


@dataclass
class NextChange:
    """The soonest time at which what has been drawn would change with no event."""

    at: float = inf


@dataclass(frozen=True)
class Scene(Generic[V]):
    view: V
    events: Sequence[Event]
    """Those of this round that the viewer saw."""
    latest: Mapping[str, Event]
    """The last of them, by type."""
    now: int
    """Ask `is_before` rather than compare it, so that frames are redrawn in time."""
    anchor: int
    """The seat at the bottom of the screen: the viewer's own, if it has one."""
    decision: Decision | None = None
    """What the viewer is being asked."""
    passed_round: bool = False
    """Whether several people share the screen, so that the viewer looks away between moves."""
    real_faces: bool = False
    """Whether gestures are made in the room, and not on the screen."""
    next_change: NextChange = field(default_factory=NextChange)

    def is_before(self, ms: int) -> bool:
        if self.now < ms < self.next_change.at:
            self.next_change.at = ms
        return self.now < ms

    def is_within(self, since: int, ms: int) -> bool:
        """Whether that time has come, and is at most `ms` ago."""
        return not self.is_before(since) and self.is_before(since + ms + 1)

    @property
    def round_over(self) -> bool:
        return self.view.board.reveal is not None

    def recent(self, type_: str, ms: int) -> Event | None:
        """The last event of this type, if it is at most `ms` old."""
        event = self.latest.get(type_)
        return event if event and self.is_within(event.ms, ms) else None

    def asked(self, *kinds: str) -> Decision | None:
        """The viewer's decision, if it is of one of these kinds."""
        return self.decision if self.decision and self.decision.kind in kinds else None

    def just_noted(self, fact: Fact[Any], ms: int) -> bool:
        """Whether the fact was noted, about anyone, at most `ms` ago."""
        for event in reversed(self.events):
            if self.now - event.ms > ms:
                return False
            if event.data.get("fact") == fact.name:
                return self.is_before(event.ms + ms + 1)
        return False
