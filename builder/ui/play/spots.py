"""Where every card lies in a scene."""

from collections.abc import Iterator, Sequence
from math import ceil, copysign, cos, sin, tau
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from builder.art.cards import CARD_ASPECT
from builder.engine.cards import HIDDEN, Card
from builder.tables.swap.facts import SHARED_CARD
from builder.ui.play.floor import BADGE_ROW, HAND_CARD, Floor, card_rect, in_a_row
from builder.ui.play.scene import Place, Scene, Zone, as_held

TRICK_LINGERS_MS = 1100
BESIDE_THE_MIDDLE = 2 * HAND_CARD + 52
_LIFT = 16
_OFFER_ROW = 13
_OPEN_CARD = 31


class Spot(NamedTuple):
    place: Place
    card: Card
    centre: QPointF
    width: float
    angle: float = 0.0

    @property
    def rect(self) -> QRectF:
        return card_rect(self.centre, self.width)


def spots_of(scene: Scene, floor: Floor) -> list[Spot]:
    """From the bottom of the pile to the top."""
    spots = [spot for seat in floor.plates for spot in _hand(scene, floor, seat)]
    if scene.marks.offer:
        spots += _offer(scene.marks.offer, floor)
    elif not scene.round_over:
        spots += _middle(scene, floor) if scene.rules.table.id == "swap" else _tricks(scene, floor)
    raised = {*scene.marks.chosen, *scene.marks.hinted}
    return [
        spot._replace(centre=spot.centre - QPointF(0, _LIFT)) if spot.place in raised else spot
        for spot in spots
    ]


def hand_point(floor: Floor, seat: int) -> QPointF:
    return (floor.hand if seat == floor.anchor else _pocket(floor, seat)).center()


def deck_point(scene: Scene, floor: Floor) -> QPointF:
    """Where new cards come from."""
    if scene.rules.table.id == "tricks":
        return floor.centre.center()
    holder = scene.view.table.deck_holder
    if scene.rules.deck_travels and not scene.rules.own_middles and holder is not None:
        return floor.plates[holder].bottomLeft() + QPointF(12, -18)
    return middle_room(floor).center() - QPointF(BESIDE_THE_MIDDLE, 0)


def middle_room(floor: Floor) -> QRectF:
    return QRectF(floor.centre.topLeft(), floor.banner.topRight()).adjusted(0, 0, 0, -14)


def _row(
    zone: Zone,
    seat: int,
    cards: Sequence[Card],
    room: QRectF,
    width: float,
    gap: float,
    first: int = 0,
) -> Iterator[Spot]:
    centres = in_a_row(len(cards), room, width, gap)
    for slot, (card, centre) in enumerate(zip(cards, centres, strict=True), first):
        yield Spot(Place(zone, slot, seat), card, centre, width)


def _rows(
    zone: Zone, seat: int, cards: Sequence[Card], room: QRectF, width: float, rows: int
) -> Iterator[Spot]:
    each, height = ceil(len(cards) / rows), room.height() / rows
    for row in range(rows):
        line = QRectF(room.left(), room.top() + row * height, room.width(), height)
        yield from _row(zone, seat, cards[row * each :][:each], line, width, width / 12, row * each)


def _pocket(floor: Floor, seat: int) -> QRectF:
    """The corner of a seat's plate that holds its cards."""
    plate, zoom = floor.plates[seat], floor.zoom
    return QRectF(plate.left() + 88 * zoom, plate.top() + 49 * zoom, 86 * zoom, 36 * zoom)


def is_spread(scene: Scene, seat: int) -> bool:
    """Whether a hand is face up and too long for its plate, so lies beneath it."""
    cards = scene.view.hand_of(seat)
    return seat != scene.anchor and len(cards) > 4 and HIDDEN not in cards


def _hand(scene: Scene, floor: Floor, seat: int) -> Iterator[Spot]:
    cards = as_held(scene.view, seat)
    if seat == floor.anchor:
        return _row("hand", seat, cards, floor.hand, HAND_CARD, 10 if len(cards) <= 4 else -22)
    if not is_spread(scene, seat):
        return _row("hand", seat, cards, _pocket(floor, seat), 24 * floor.zoom, -2)
    plate = floor.plates[seat]
    alone_on_top = floor.is_alone_on_top(seat)
    spare = 90 * alone_on_top
    rows = ceil(len(cards) * _OPEN_CARD * 0.7 / (plate.width() + 2 * spare))
    top = plate.bottom() + 9 + BADGE_ROW * bool(scene.view.badges(seat) and not alone_on_top)
    height = min(_OPEN_CARD * CARD_ASPECT + 2, (floor.hand.top() - top) / rows)
    room = QRectF(plate.left() - spare, top, plate.width() + 2 * spare, rows * height)
    return _rows("hand", seat, cards, room, (height - 2) / CARD_ASPECT, rows)


def _offer(cards: Sequence[Card], floor: Floor) -> Iterator[Spot]:
    room, rows = middle_room(floor), ceil(len(cards) / _OFFER_ROW)
    width = min(HAND_CARD - 8, room.height() / rows / CARD_ASPECT - 3)
    return _rows("offer", 0, cards, room, width, rows)


def _middle(scene: Scene, floor: Floor) -> Iterator[Spot]:
    middle, room = scene.view.table.middles[scene.anchor], middle_room(floor)
    if middle.stock:
        deck = deck_point(scene, floor)
        yield Spot(Place("deck"), HIDDEN, deck, 46 if room.contains(deck) else 32, -8)
    if shared := scene.view.fact(SHARED_CARD):
        yield Spot(Place("shared"), shared, room.center() + QPointF(BESIDE_THE_MIDDLE, 0), 46, 8)
    yield from _row("middle", 0, middle.cards, room, HAND_CARD, 10)


def trick_on_show(scene: Scene) -> tuple[Sequence[tuple[int, Card]], int | None]:
    """The cards in the centre, and who won them if they are about to be gathered."""
    board = scene.view.table
    if not board.trick and (won := scene.recent("trick", TRICK_LINGERS_MS)):
        return board.last_trick, won.data["seat"]
    return board.trick, None


def _tricks(scene: Scene, floor: Floor) -> Iterator[Spot]:
    players, centre = scene.rules.players, floor.centre.center() + QPointF(0, 14)
    trick, gathered_by = trick_on_show(scene)
    for seat, card in trick:
        turn = tau * ((seat - scene.anchor) % players) / players
        # Squarer than a circle, so that five or six cards leave each other's corners clear.
        away = QPointF(
            -sin(turn) * (60 + 10 * players), copysign(abs(cos(turn)) ** 0.15, cos(turn)) * 54
        )
        yield Spot(Place("trick", 0, seat), card, centre + away, 74, sin(turn) * 7)
    if gathered_by is None:
        cards = [card for _, card in scene.view.table.last_trick]
        yield from _row("last-trick", 0, cards, floor.last_trick.adjusted(8, 22, -8, 0), 35, 3)
