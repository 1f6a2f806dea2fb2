"""Clues: what seats see and hear of each other's cards before play, numbered in their order."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import count
from typing import Any, Literal, NamedTuple

from builder.engine.cards import HIDDEN, Card
from builder.engine.deck import Deck
from builder.engine.facts import Fact, Known
from builder.engine.round import Round
from builder.engine.words import listed, who

AWAY = -1
"""In place of a seat: the stock, the spare hand, or any other pile."""
Why = Literal[
    "ask",
    "bury",
    "discards",
    "draft",
    "draw",
    "hands",
    "laid",
    "pass",
    "peek",
    "show",
    "spare",
    "trade",
]


class Handed(NamedTuple):
    """Cards that were only shown have the same giver and taker."""

    giver: int
    taker: int
    cards: Sequence[Card]
    """HIDDEN for each that was not seen."""
    face_up: bool = False


class Moved(NamedTuple):
    """All of these happened at once, so no card was handed on twice."""

    why: Why
    moves: Sequence[Handed]


class Answered(NamedTuple):
    asker: int
    seat: int
    kind: str
    """A rank or a suit."""
    answer: int | Card
    """How many of the rank, or the highest card of the suit. 0 is none."""


def _moved(value: Any) -> Moved:
    return Moved(value[0], [Handed(*move) for move in value[1]])


@cache
def facts_of_clue(number: int) -> tuple[Fact[Moved], Fact[Answered]]:
    """A clue is one or the other."""
    return (
        Fact(f"moved-{number}", Known.TO_ALL, from_json=_moved),
        Fact(f"answered-{number}", Known.TO_ALL, from_json=Answered._make),
    )


def clues_in(
    fact_of: Callable[..., Any], seat: int | None = None, first: int = 0
) -> Iterator[Moved | Answered]:
    """This round's, given the `fact` method of a view. A seat that saw more of a move than
    everyone did has a copy of its own."""
    for moved, answered in map(facts_of_clue, count(first)):
        if not (clue := fact_of(moved, seat) or fact_of(moved) or fact_of(answered)):
            return
        yield clue


def note_answer(round_: Round, answer: Answered, text: str) -> None:
    round_.context.note(_next_facts(round_)[1], None, answer, text=text)


def note_moves(
    round_: Round, why: Why, moves: Sequence[Handed], text: str = "", also: Sequence[int] = ()
) -> None:
    """Everyone sees how many cards went where. Their faces are seen by giver and taker, and by
    the seats in `also`; and by all if the cards, or either hand, lie face up."""
    fact = _next_facts(round_)[0]
    face_up = set(filter(round_.is_face_up, round_.seats))
    seen = [Handed(giver, taker, list(cards), up) for giver, taker, cards, up in moves if cards]
    unseen = [
        move
        if move.face_up or move.giver in face_up or move.taker in face_up
        else Handed(move.giver, move.taker, [HIDDEN] * len(move.cards))
        for move in seen
    ]
    public = Moved(why, unseen)
    round_.context.note(fact, None, public, text=text)
    for seat in round_.seats if seen != unseen else ():
        both = zip(seen, unseen, strict=True)
        own = Moved(why, [a if seat in (a.giver, a.taker, *also) else b for a, b in both])
        if own != public:
            received = _received(round_.rules.deck, seat, own)
            round_.context.note(fact.shown_to((seat,)), seat, own, text=received)


def _next_facts(round_: Round) -> tuple[Fact[Moved], Fact[Answered]]:
    return facts_of_clue(sum(1 for _ in clues_in(round_.context.fact)))


def _received(deck: Deck, seat: int, moved: Moved) -> str:
    if moved.why in ("discards", "draw", "pass", "trade", "ask"):
        for giver, taker, cards, face_up in moved.moves:
            if taker == seat and not face_up:
                names = listed(f"the {deck.name(card)}" for card in cards)
                if giver == AWAY:
                    return f"{who(seat)} drew {names}."
                return f"{who(giver)} passed {who(seat)} {names}."
    return ""
