"""One frame of the table, as a value: the felt is repainted when it changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from builder.art.animals import ANIMALS
from builder.blocks.looks import Look
from builder.engine.cards import HEIGHT, HIDDEN, Card
from builder.engine.events import Event
from builder.engine.rules import Rules
from builder.engine.view import View
from builder.ui.play.witness import Witness

Zone = Literal["hand", "middle", "offer", "deck", "shared", "trick", "last-trick"]
_ALTERNATING_SUITS = "CDSH"


class Place(NamedTuple):
    """Where a card lies."""

    zone: Zone
    slot: int = 0
    seat: int = 0


@dataclass(frozen=True)
class Marks:
    """What the person's choice in progress adds to the cards."""

    offer: tuple[Card, ...] = ()
    """Cards to choose from that are not in the hand."""
    open: tuple[Place, ...] = ()
    barred: tuple[Place, ...] = ()
    chosen: tuple[Place, ...] = ()
    hinted: tuple[Place, ...] = ()
    received: tuple[Place, ...] = ()
    keys: Mapping[Place, str] = field(default_factory=dict)
    pays_with: Mapping[Place, Place] = field(default_factory=dict)
    """For each card in the middle, the card of the hand that grabbing it would give up."""


@dataclass(frozen=True)
class Scene:
    witness: Witness
    look: Look
    names: tuple[str, ...]
    anchor: int
    """The seat at the bottom of the screen."""
    events_seen: int
    now: int
    players: tuple[str, ...] = ()
    """Per seat, a person or a bot's level, if known."""
    waiting_for: tuple[int, ...] = ()
    deadline: int | None = None
    marks: Marks = field(default_factory=Marks)
    advice: str = ""
    veil: str = ""
    """Words that stand in front of the table, such as "Paused"."""

    @property
    def view(self) -> View:
        return self.witness.view

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @property
    def round_over(self) -> bool:
        return self.view.board.reveal is not None

    def recent(self, type_: str, ms: int) -> Event | None:
        """The last event of this type, if it is at most `ms` old."""
        event = self.witness.latest(type_)
        return event if event and 0 <= self.now - event.ms <= ms else None


def seat_names(players: int, you: int | None = None) -> tuple[str, ...]:
    return tuple("You" if seat == you else ANIMALS[seat].name for seat in range(players))


def as_held(view: View, seat: int) -> list[Card]:
    """A hand from left to right. At the swap table a card keeps its place, for quick fingers."""
    hand = view.hand_of(seat)
    if view.rules.table.id == "swap" or HIDDEN in hand:
        return list(hand)
    return sorted(hand, key=lambda card: (_ALTERNATING_SUITS.index(card[1]), HEIGHT[card[0]]))


def just_received(scene: Scene) -> tuple[Place, ...]:
    """Cards that were passed or drawn into a long, sorted hand, until its first card is played."""
    before = now = set[Card]()
    for event in scene.witness.this_round if scene.rules.table.id == "tricks" else ():
        if event.type in ("hand", "play") and event.data["seat"] == scene.view.seat:
            if event.type == "play":
                return ()
            if (cards := set(event.data["cards"])) != now:
                before, now = now, cards
    held = enumerate(as_held(scene.view, scene.anchor)) if before else ()
    return tuple(Place("hand", slot, scene.anchor) for slot, card in held if card not in before)
