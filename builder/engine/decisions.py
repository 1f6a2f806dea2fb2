"""Every choice is a `Decision`. People, bots and replays all answer the same objects."""

from collections.abc import Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, Protocol, TypeVar

from builder.engine.cards import Card
from builder.engine.zones import Tile

YES, NO = "yes", "no"
NO_SEAT = -1


class Pick(StrEnum):
    CARD = "card"
    OPTION = "option"
    SEAT = "seat"
    NUMBER = "number"
    ACTION = "action"
    """A standing decision: in real time, the seat may act whenever it likes."""


Answer = str | int | tuple[Any, ...]


@dataclass(slots=True)
class Decision:
    seat: int
    kind: str
    prompt: str
    pick: Pick
    options: tuple[Any, ...]
    count: tuple[int, int] | None = None
    """None for one answer. Otherwise the answer is a tuple of between so many options.
    For an action it is how many pieces may be taken, and None while none may."""
    labels: Mapping[Any, str] = field(default_factory=dict)
    about: Mapping[str, Any] = field(default_factory=dict)
    """Facts that the seat is told along with the question."""
    team: tuple[int, ...] = ()
    """The seats that are asked together, if any: the first to answer speaks for all."""
    tiles: Mapping[Any, Tile] = field(default_factory=dict)
    """By option, a tile to lay on the table, which says what that answer costs and wins."""
    blocks: tuple[str, ...] = ()
    """Those that put the question. They are given when it is asked."""
    id: int = 0
    """Given when it is asked, and an answer must carry it. Each seat's decisions are numbered
    apart, since a shared count would tell a seat how often others had been asked."""

    def allows(self, answer: object) -> bool:
        if self.count is None:
            return type(answer) is not bool and answer in self.options
        least, most = self.count
        if not isinstance(answer, tuple) or not least <= len(answer) <= most:
            return False
        return holds_all(self.options, answer)


class Move(NamedTuple):
    seat: int
    answer: Any


class Wait(Protocol):
    """What a match is waiting for."""

    @property
    def until(self) -> int | None:
        """When the table goes on by itself, if nobody answers."""

    def decision(self, seat: int) -> Decision | None: ...

    def allows(self, seat: int, answer: object) -> bool: ...


T = TypeVar("T")
Flow = Generator[Wait, Move | None, T]
"""A part of a match. It is sent each move, or None when its time has run out."""


def holds_all(pile: Sequence[Any], wanted: Sequence[Any]) -> bool:
    if len(wanted) == 1:
        return wanted[0] in pile
    return all(pile.count(item) >= wanted.count(item) for item in wanted)


def pick_cards(
    seat: int, kind: str, prompt: str, cards: Iterable[Card], least: int, most: int, **about: Any
) -> Decision:
    cards = tuple(cards)
    count = (min(least, len(cards)), min(most, len(cards)))
    return Decision(seat, kind, prompt, Pick.CARD, cards, count, about=about)


def pick_card(seat: int, kind: str, prompt: str, cards: Iterable[Card], **about: Any) -> Decision:
    return Decision(seat, kind, prompt, Pick.CARD, tuple(cards), about=about)


def pick_option(
    seat: int, kind: str, prompt: str, labels: Mapping[str, str], **about: Any
) -> Decision:
    return Decision(seat, kind, prompt, Pick.OPTION, tuple(labels), labels=labels, about=about)


def pick_tile(
    seat: int, kind: str, prompt: str, tiles: Mapping[str, Tile], **about: Any
) -> Decision:
    labels = {option: tile.title for option, tile in tiles.items()}
    return Decision(seat, kind, prompt, Pick.OPTION, tuple(tiles), None, labels, about, tiles=tiles)


def yes_or_no(seat: int, kind: str, prompt: str, yes: str, no: str, **about: Any) -> Decision:
    return pick_option(seat, kind, prompt, {YES: yes, NO: no}, **about)


def pick_seat(
    seat: int, kind: str, prompt: str, seats: Iterable[int], decline: str = "", **about: Any
) -> Decision:
    """With a `decline` label, NO_SEAT is an answer too."""
    labels = {NO_SEAT: decline} if decline else {}
    return Decision(seat, kind, prompt, Pick.SEAT, (*seats, *labels), labels=labels, about=about)


def pick_number(
    seat: int, kind: str, prompt: str, numbers: Iterable[int], **about: Any
) -> Decision:
    return Decision(seat, kind, prompt, Pick.NUMBER, tuple(numbers), about=about)
