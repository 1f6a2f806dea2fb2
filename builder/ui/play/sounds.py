"""What the table sounds like. Only what all can see makes a sound, so none tells a secret."""

from collections.abc import Iterator

from PySide6.QtGui import QGuiApplication

from builder.bots import PERSON
from builder.tables.frame import Frame, FramePiece
from builder.ui.play.confetti import has_just_ended, is_won
from builder.ui.preferences import Preferences
from builder.ui.sound.speaker import Speaker

_TICKING_S = 3
_LEAST_GAP_MS = 90
"""Between two of the same sound, however fast the game is run."""
_SOUND_OF = {"card": "card", "die": "throw", "chips": "chips", "stone": "chips"}


class TableSounds:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self.speaker = Speaker()
        self._last_at: dict[str, float] = {}

    def follow(self, before: Frame, frame: Frame, ms: float) -> None:
        """`ms` is real time."""
        if not self._preferences.sound:
            return
        if QGuiApplication.platformName() != "offscreen":
            self.speaker.open()
        for name in sounds_between(before, frame):
            if ms >= self._last_at.get(name, ms - _LEAST_GAP_MS) + _LEAST_GAP_MS:
                self._last_at[name] = ms
                self.speaker.play(name)


def sounds_between(before: Frame, frame: Frame) -> Iterator[str]:
    if has_just_ended(before, frame):
        yield "win" if is_won(frame) else "end"
    if "shout" in frame["cues"] and "shout" not in before["cues"]:
        yield "call"
    left, was_left = _seconds_left(frame), _seconds_left(before)
    if 0 < left < was_left and left <= _TICKING_S:
        yield "tick"
    if frame["zones"] == before["zones"]:
        return
    if _has_cards(frame) and (frame["round"] != before["round"] or not _has_cards(before)):
        yield "deal"
    elif frame["round"] == before["round"]:
        lay = _in_the_open(before)
        laid = (piece for key, piece in _in_the_open(frame).items() if key not in lay)
        yield from sorted({_SOUND_OF[each["kind"]] for each in laid if each["kind"] in _SOUND_OF})


def _seconds_left(frame: Frame) -> int:
    """Rounded up; or 0 unless the viewer has to answer in time."""
    timer = frame["cues"].get("timer")
    if timer is None or "decision" not in frame["prompt"]:
        return 0
    return -((frame["now"] - timer["until"]) // 1000)


def _has_cards(frame: Frame) -> bool:
    return any(zone["role"] == "hand" and zone["pieces"] for zone in frame["zones"])


def _in_the_open(frame: Frame) -> dict[object, FramePiece]:
    """Things in front of a seat may be its secret, so they are silent if others can hear."""
    is_alone = sum(seat["player"] == PERSON for seat in frame["seats"]) <= 1
    roles = ("middle", "board", "front") if is_alone else ("middle", "board")
    return {
        (zone["id"], piece["face"], piece["throws"], piece.get("at")): piece
        for zone in frame["zones"]
        if zone["role"] in roles
        for piece in zone["pieces"]
        if piece["face"] is not None
    }
