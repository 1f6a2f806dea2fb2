"""Pieces glide to where a frame puts their ids. Nothing here can change or delay a match."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import exp, pi, sin

from PySide6.QtCore import QLineF, QPointF

from builder.engine.zones import COIN, Face
from builder.ui.play.spots import Spot

TUMBLE_MS = 480
_GLIDE_MS = 75
"""A card covers about two thirds of its way in this time."""
_FLIP_MS, _STONE_FLIP_MS = 200, 460
_STEP_MS, _LONGEST_STEP_MS = 130, 650
_FADE_MS = 380
_DEAL_STAGGER_MS = 45
_LONGEST_DEAL_MS = 500
_ARRIVING_WIDTH = 36.0
_HELD_ABOVE = 1.45
"""How much larger a stone is as it is put down, or lifted off."""
_TUMBLING_FACES = (3, 6, 2, 4, 5)


@dataclass
class Sprite:
    spot: Spot
    centre: QPointF
    width: float
    angle: float
    face: Face | None
    """A card that goes into a hidden hand keeps its face until it lands."""
    reverse: Face | None = None
    turn: float = 1.0
    """From −1, showing the reverse, to 1."""
    opacity: float = 1.0
    delay: float = 0.0
    tumble: float = 0.0
    """The share of a throw that is still to come."""
    left_width: float = 0.0
    """While it is on its way from another zone, its width there."""
    way: list[QPointF] = field(default_factory=list)
    """The point that it has last left, and those that it has still to walk to."""
    walked: float = 0.0
    """The share of its present step that it has made."""

    @classmethod
    def at(cls, spot: Spot) -> "Sprite":
        return cls(spot, QPointF(spot.centre), spot.width, spot.angle, spot.piece["face"])

    @property
    def landed(self) -> bool:
        return self.centre == self.spot.centre and self.width == self.spot.width

    @property
    def settled(self) -> bool:
        turned = self.turn == 1 and self.face == self.spot.piece["face"]
        return self.landed and turned and not (self.tumble or self.way)

    @property
    def is_rolling(self) -> bool:
        """Whether a thrown die has yet to show its face."""
        return self.tumble > 0.25

    @property
    def face_shown(self) -> Face | None:
        if self.is_rolling:
            step = int(self.tumble**2 * 7) + self.spot.piece["throws"] + self.spot.slot
            faces = COIN if self.face in COIN else _TUMBLING_FACES
            return faces[step % len(faces)]
        return self.face if self.turn > 0 else self.reverse

    @property
    def bounce(self) -> float:
        """How high a tumbling die is, from 0 to 1."""
        return abs(sin(self.tumble * 2.5 * pi)) * self.tumble

    def advance(self, ms: float) -> None:
        self.delay = max(0, self.delay - ms)
        if self.delay:
            return
        if self.way:
            self._walk(ms)
            return
        spot, share = self.spot, 1 - exp(-ms / _GLIDE_MS)
        self.centre += (spot.centre - self.centre) * share
        self.width += (spot.width - self.width) * share
        self.angle += (spot.angle - self.angle) * share
        flip_ms = _STONE_FLIP_MS if spot.piece["kind"] == "stone" else _FLIP_MS
        self.turn = min(1, self.turn + 2 * ms / flip_ms)
        self.tumble = max(0, self.tumble - ms / TUMBLE_MS)
        if (spot.centre - self.centre).manhattanLength() + abs(spot.width - self.width) < 0.6:
            self.centre, self.width, self.angle = QPointF(spot.centre), spot.width, spot.angle
            self.left_width = 0
            self._turn_to(spot.piece["face"])

    def _walk(self, ms: float) -> None:
        """A square takes a beat, and a long jump several."""
        (source, target), width = self.way[:2], self.spot.width
        widths = QLineF(source, target).length() / width
        self.walked += ms / min(_LONGEST_STEP_MS, _STEP_MS * max(1, widths / 2.5))
        share = min(1, self.walked)
        self.centre = source + (target - source) * share
        self.width = width * (1 + 0.3 * sin(share * pi))
        if share == 1:
            self.way, self.walked = self.way[1:] if self.way[2:] else [], 0

    def send_to(self, spot: Spot) -> None:
        was, self.spot, face = self.spot, spot, spot.piece["face"]
        has_moved = spot.piece.get("at") != was.piece.get("at")
        if spot.piece["throws"] != was.piece["throws"]:
            self.face, self.tumble = face, 1
        elif spot.way and (has_moved or spot.way[1:] != was.way[1:]):
            cells = [cell for cell, _ in spot.way]
            left = cells.index(was.piece["at"]) if was.piece["at"] in cells else 0
            points = [point for _, point in spot.way[left + 1 :]]
            self.way, self.walked = [self.centre, *points, spot.centre], 0
            self.left_width = self.width
        elif has_moved:
            self.left_width, self.way = self.width, []
        elif spot.zone["id"] != was.zone["id"]:
            self.left_width = self.width
            self.face = self.face if face is None else face
        elif face is not None:
            self._turn_to(face)

    def _turn_to(self, face: Face | None) -> None:
        if face != self.face:
            self.reverse, self.face, self.turn = self.face, face, -1


class Motion:
    def __init__(self) -> None:
        self._placed: dict[str, Sprite] = {}
        self._leaving: list[Sprite] = []

    @property
    def sprites(self) -> list[Sprite]:
        """From the bottom up. One that is crossing the table is above those that lie on it."""
        arrived = (sprite for sprite in self._placed.values() if not sprite.delay)
        return [*sorted(arrived, key=lambda sprite: bool(sprite.left_width)), *self._leaving]

    @property
    def busy(self) -> bool:
        return bool(self._leaving) or not all(each.settled for each in self._placed.values())

    @property
    def is_rolling(self) -> bool:
        return any(sprite.is_rolling for sprite in self._placed.values())

    def jump(self, spots: Iterable[Spot]) -> None:
        self._leaving = []
        self._placed = {spot.id: Sprite.at(spot) for spot in spots if spot.zone["role"] != "taken"}

    def aim(self, spots: Iterable[Spot], source: QPointF, discards: QPointF) -> None:
        """A new piece arrives from `source`. One that is cleared from a row goes to `discards`."""
        wanted, before, self._placed = list(spots), self._placed, {}
        ids = {spot.id for spot in wanted}
        gone = [sprite for id_, sprite in before.items() if id_ not in ids]
        dealt = 0
        for spot in wanted:
            sprite = before.get(spot.id) or _renamed(gone, spot)
            if spot.zone["role"] == "taken":
                if sprite:
                    self._fade_out(sprite, spot.centre)
                continue
            if sprite:
                sprite.send_to(spot)
            elif not (sprite := _appearing(spot)):
                sprite = Sprite(spot, QPointF(source), _ARRIVING_WIDTH, -25, spot.piece["face"])
                sprite.delay = (dealt * _DEAL_STAGGER_MS) % _LONGEST_DEAL_MS
                dealt += 1
            self._placed[spot.id] = sprite
        for sprite in gone:
            zone = sprite.spot.zone
            if (zone["role"], zone["shape"]) == ("middle", "row") and sprite.face is not None:
                self._fade_out(sprite, discards)
            elif zone["role"] == "board":
                sprite.spot = sprite.spot._replace(width=sprite.width * _HELD_ABOVE)
                self._leaving.append(sprite)

    def drop(self, id_: str, centre: QPointF) -> None:
        """A piece that was dragged goes on from where it was let go."""
        if sprite := self._placed.get(id_):
            sprite.centre, sprite.left_width = centre, sprite.width

    def advance(self, ms: float) -> None:
        """Dice come to rest before any stone moves, and the longest walk goes first."""
        walkers = [sprite for sprite in self._placed.values() if sprite.way]
        first = max(walkers, key=lambda each: (bool(each.walked), len(each.way)), default=None)
        is_rolling = self.is_rolling
        for sprite in (*self._placed.values(), *self._leaving):
            if not sprite.way or (sprite is first and not is_rolling):
                sprite.advance(ms)
        for sprite in self._leaving:
            sprite.opacity -= ms / _FADE_MS
        self._leaving = [sprite for sprite in self._leaving if sprite.opacity > 0]

    def _fade_out(self, sprite: Sprite, to: QPointF) -> None:
        sprite.left_width = sprite.width
        sprite.spot = sprite.spot._replace(centre=to, width=_ARRIVING_WIDTH, angle=20)
        self._leaving.append(sprite)


def _appearing(spot: Spot) -> Sprite | None:
    """For a new piece that is not dealt across the table."""
    sprite, kind = Sprite.at(spot), spot.piece["kind"]
    if kind == "stone":
        sprite.centre = QPointF(spot.comes_from or spot.centre)
        sprite.width *= 1 if spot.comes_from else _HELD_ABOVE
    elif kind == "die" or spot.zone["role"] in ("recap", "board") or _is_offered(spot):
        sprite.tumble = 1 if spot.piece["throws"] else 0
    else:
        return None
    return sprite


def _is_offered(spot: Spot) -> bool:
    """It is there at once, so that it can be read and touched."""
    return spot.zone["role"] == "offer" and spot.piece["kind"] != "card"


def _renamed(gone: list[Sprite], spot: Spot) -> Sprite | None:
    """The sprite of a hidden piece that lay in the same place. Its id has been renewed."""
    for sprite in gone:
        was = sprite.spot
        if was.piece["face"] is None and (was.zone["id"], was.slot) == (spot.zone["id"], spot.slot):
            gone.remove(sprite)
            return sprite
    return None
