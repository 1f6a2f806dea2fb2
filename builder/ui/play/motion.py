"""Cards glide to where the scene puts them. Nothing here can change or delay a match."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import exp

from PySide6.QtCore import QPointF

from builder.engine.cards import HIDDEN, Card
from builder.ui.play.spots import Spot

_GLIDE_MS = 75
"""A card covers about two thirds of its way in this time."""
_FLIP_MS = 200
_FADE_MS = 380
_DEAL_STAGGER_MS = 45
_LONGEST_DEAL_MS = 500
_ARRIVING_WIDTH = 36.0

_Identity = tuple[str, int, Card, int]


@dataclass
class Sprite:
    spot: Spot
    centre: QPointF
    width: float
    angle: float = 0.0
    turn: float = 1.0
    """From −1, showing the other side, to 1."""
    opacity: float = 1.0
    delay: float = 0.0

    @property
    def settled(self) -> bool:
        return self.centre == self.spot.centre and self.width == self.spot.width and self.turn == 1

    def advance(self, ms: float) -> None:
        self.delay = max(0, self.delay - ms)
        if self.delay:
            return
        spot, share = self.spot, 1 - exp(-ms / _GLIDE_MS)
        self.centre += (spot.centre - self.centre) * share
        self.width += (spot.width - self.width) * share
        self.angle += (spot.angle - self.angle) * share
        self.turn = min(1, self.turn + 2 * ms / _FLIP_MS)
        if (spot.centre - self.centre).manhattanLength() + abs(spot.width - self.width) < 0.6:
            self.centre, self.width, self.angle = QPointF(spot.centre), spot.width, spot.angle


class Motion:
    def __init__(self) -> None:
        self._placed: dict[_Identity, Sprite] = {}
        self._leaving: list[Sprite] = []

    @property
    def sprites(self) -> list[Sprite]:
        return [*(sprite for sprite in self._placed.values() if not sprite.delay), *self._leaving]

    @property
    def busy(self) -> bool:
        return bool(self._leaving) or not all(each.settled for each in self._placed.values())

    def jump(self, spots: Iterable[Spot]) -> None:
        self._leaving = []
        self._placed = {
            identity: Sprite(spot, QPointF(spot.centre), spot.width, spot.angle)
            for identity, spot in _identified(spots).items()
        }

    def aim(
        self,
        spots: Iterable[Spot],
        deck: QPointF,
        came_from: Mapping[Card, QPointF],
        went_to: Mapping[Card, QPointF],
    ) -> None:
        """A card that was not in sight arrives from the deck, unless `came_from` knows better."""
        wanted = _identified(spots)
        gone = [sprite for identity, sprite in self._placed.items() if identity not in wanted]
        placed, dealt = {}, 0
        for identity, spot in wanted.items():
            sprite = self._placed.get(identity) or _taken_over(gone, spot, went_to)
            if sprite is None and spot.place.zone == "last-trick":
                sprite = Sprite(spot, QPointF(spot.centre), spot.width)
            elif sprite is None:
                sprite = Sprite(spot, QPointF(came_from.get(spot.card, deck)), _ARRIVING_WIDTH, -25)
                if spot.card not in came_from:
                    sprite.delay = (dealt * _DEAL_STAGGER_MS) % _LONGEST_DEAL_MS
                    dealt += 1
            sprite.spot = spot
            placed[identity] = sprite
        self._placed = placed
        for sprite in gone:
            if (goal := went_to.get(sprite.spot.card)) is not None:
                sprite.spot = sprite.spot._replace(centre=goal, width=_ARRIVING_WIDTH, angle=20)
                self._leaving.append(sprite)

    def advance(self, ms: float) -> None:
        for sprite in (*self._placed.values(), *self._leaving):
            sprite.advance(ms)
        for sprite in self._leaving:
            sprite.opacity -= ms / _FADE_MS
        self._leaving = [sprite for sprite in self._leaving if sprite.opacity > 0]


def _identified(spots: Iterable[Spot]) -> dict[_Identity, Spot]:
    """Backs, and the twins of two decks, are told apart by their order."""
    met: Counter[tuple[str, int, Card]] = Counter()
    identified: dict[_Identity, Spot] = {}
    for spot in spots:
        kind = (spot.place.zone, spot.place.seat, spot.card)
        identified[*kind, met[kind]] = spot
        met[kind] += 1
    return identified


def _taken_over(gone: list[Sprite], spot: Spot, went_to: Mapping[Card, QPointF]) -> Sprite | None:
    """The sprite of the same card from elsewhere, or of a back that is being turned up."""
    for sprite in gone:
        was = sprite.spot
        gathered = spot.place.zone == "last-trick" and was.card in went_to
        moved = was.card == spot.card != HIDDEN and not gathered
        if moved or (was.card == HIDDEN and was.place == spot.place):
            gone.remove(sprite)
            sprite.turn = sprite.turn if moved else -1
            return sprite
    return None
