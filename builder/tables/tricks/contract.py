"""A contract: what one deal scores, and the special rules that it is played under."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from builder.engine.cards import DECK, Card
from builder.engine.deck import Deck
from builder.tables.tricks.places import USUAL_DECK, places_of

Trump = Literal["none", "optional", "named", "turned", "C", "D", "H", "S"]
"""The dealer names a suit or none if it is `optional`, and must name a suit if it is `named`."""

MOST_TRICKS = 26
MOST_DEALS = 24
MOST_POINTS = 10_000
LONGEST_NAME = 40
_TRICK_KEYS = frozenset(str(n) for n in range(-MOST_TRICKS, MOST_TRICKS + 1) if n)
_CARD_KEYS = frozenset((*DECK, *USUAL_DECK.ranks, *USUAL_DECK.suits))


@dataclass(frozen=True, kw_only=True)
class Contract:
    """It names the usual suits, ranks and cards. `Places.meant` gives another deck's for them."""

    id: str = "contract"
    name: str = "Contract"
    deals: int = 1
    """How often it is played: in a row, or as its quota when the dealer chooses."""
    per_trick: int = 0
    tricks: Mapping[str, int] = field(default_factory=dict, hash=False)
    """Further points by trick: "1" is the first, and "-1" the last."""
    cards: Mapping[str, int] = field(default_factory=dict, hash=False)
    """Points by suit ("H"), rank ("Q") or card ("KH"). A card scores every entry that fits it."""
    trump: Trump = "none"
    no_lead: Literal["", "C", "D", "H", "S"] = ""
    """A suit that may not be led by a player who holds another."""
    ban_lifts: bool = False
    """Whether that suit may be led once one of its cards has been played."""
    forced: tuple[Card, ...] = ()
    """Cards that must be played when their suit is led, or their holder cannot follow suit."""
    when_void: Literal["anything", "penalty", "trump"] = "anything"
    pool: bool = False
    """Whether penalties are paid into a pool, which goes to whoever paid least."""
    predict: bool = False
    """Whether players predict their tricks."""
    tricks_over: int = 0
    """A side's first so many tricks do not bring `per_trick`."""
    opening: str = ""
    """A card whose holder leads it to the first trick."""
    clean_first_trick: bool = False
    """Whether a penalty card may go on the first trick only if there is no choice."""
    overtrump: bool = False
    """Whether a trump that is winning the trick must be beaten, where it can be."""
    moon: bool = False
    """Whether one player who takes every penalty card charges them to each rival instead."""

    def __post_init__(self) -> None:
        if fault := self._fault():
            raise ValueError(fault)

    def __hash__(self) -> int:
        return hash(self.id)

    def _fault(self) -> str:
        points = (self.per_trick, *self.tricks.values(), *self.cards.values())
        if not re.fullmatch(rf"[\w-]{{1,{LONGEST_NAME}}}", self.id):
            return f"its id must be 1 to {LONGEST_NAME} letters, digits or hyphens."
        if not (self.name.strip() and self.name.isprintable() and len(self.name) <= LONGEST_NAME):
            return f"its name must be one line of 1 to {LONGEST_NAME} characters."
        if not 1 <= self.deals <= MOST_DEALS:
            return f"it must be played for 1 to {MOST_DEALS} deals, not {self.deals}."
        if any(abs(each) > MOST_POINTS for each in points):
            return f"its points must lie between −{MOST_POINTS} and {MOST_POINTS}."
        if not 0 <= self.tricks_over < MOST_TRICKS:
            return f"'tricks_over' must be 0 to {MOST_TRICKS - 1}, not {self.tricks_over}."
        if unknown := self.tricks.keys() - _TRICK_KEYS:
            return f"{min(unknown)!r} is not a trick. Count from 1, or from -1 for the last."
        if unknown := self.cards.keys() - _CARD_KEYS:
            return f"{min(unknown)!r} is not a suit (H), a rank (Q; T for ten) or a card (KH)."
        if unknown := {*self.forced, *[self.opening] * bool(self.opening)} - set(DECK):
            return f"{min(unknown)!r} is not a card. Write rank then suit, as in KH or TD."
        return ""

    def card_points(self, card: Card, deck: Deck = USUAL_DECK) -> int:
        meant, own = places_of(deck).meant, (card, deck.rank_of[card], deck.suit_of[card])
        return sum(points for key, points in self.cards.items() if meant.get(key) in own)

    def trick_points(self, number: int, out_of: int) -> int:
        """For trick `number`, counted from 1."""
        from_the_end = self.tricks.get(str(number - out_of - 1), 0)
        return self.for_every_trick + self.tricks.get(str(number), 0) + from_the_end

    @property
    def for_every_trick(self) -> int:
        """None where a trick's worth is known only once its side's tricks are counted."""
        return 0 if self.tricks_over else self.per_trick

    @cached_property
    def is_penalty(self) -> bool:
        """Whether a whole deal of it loses more points than it brings."""
        by_trick = 13 * self.per_trick + sum(self.tricks.values())
        return by_trick + sum(map(self.card_points, DECK)) < 0


POSITIVE = Contract(id="positive", name="Positive", per_trick=25, trump="optional")
