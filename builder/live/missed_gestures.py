"""The gestures that were made while a person looked away, made again for them."""

from collections.abc import Sequence

from builder.engine.events import Event
from builder.engine.gestures import GESTURE_MS, GESTURES
from builder.tables.frame import Frame

_REST_MS = 400
"""Before each gesture, so that one can be told from the next."""
_STEP_MS = _REST_MS + GESTURE_MS


class MissedGestures:
    """Each face goes through its own in turn. Signals and fidgets are treated alike."""

    def __init__(self, events: Sequence[Event] = (), viewer: int | None = None) -> None:
        self._made: dict[int, list[str]] = {}
        self._ms = 0.0
        for event in events:
            if event.type == "reveal":
                self._made = {}
            elif event.type == "gesture" and event.data["seat"] != viewer:
                made, gesture = self._made.setdefault(event.data["seat"], []), event.data["gesture"]
                if gesture in GESTURES and gesture not in made:
                    made.append(gesture)

    @property
    def running(self) -> bool:
        return any(self._ms < len(made) * _STEP_MS for made in self._made.values())

    def advance(self, ms: float) -> None:
        self._ms += ms

    def put_on_faces(self, frame: Frame) -> None:
        step, into = divmod(int(self._ms), _STEP_MS)
        for number, made in self._made.items() if self.running else ():
            seat = frame["seats"][number] = frame["seats"][number].copy()
            seat["pose"], seat["pose_since"] = "rest", None
            if step < len(made):
                seat["tag"] = "earlier"
                if into >= _REST_MS:
                    seat["pose"], seat["pose_since"] = made[step], frame["now"] - into + _REST_MS
