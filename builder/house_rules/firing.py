"""One house rule at work, at one moment: all that its words can see and change."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from builder.engine.cards import Card
from builder.engine.events import EVERYONE, Audience
from builder.engine.phases.clues import Handed, note_moves
from builder.engine.words import who
from builder.house_rules.facts import COUNTERS
from builder.house_rules.phrase import CARD, LETTER, LIFE, POINT, STAKE, Cards
from builder.house_rules.played import PlayedRule

if TYPE_CHECKING:
    from builder.house_rules.table import TableHouseRules

SCORED = (POINT, LETTER, LIFE, STAKE)
"""The things that are the score, under one name or another."""
_MOST = 1_000_000
"""Of a counter, or in one change: rules that multiply must not run away."""


@dataclass(slots=True)
class Firing:
    table: "TableHouseRules"
    round: Any
    """Of the table's `round_type`."""
    rule: PlayedRule
    they: int
    """The player of the moment. Where it has none, the dealer."""
    paid: set[tuple[int, int]] = field(default_factory=set)
    """The effects and sides that this moment has paid, where a side is paid only once."""
    at_once: bool = False
    """Whether scores change now, and not when the round is settled."""
    effect: int = 0
    """The place in the sentence of the effect that is running."""
    last: Sequence[int] = ()
    """The seats that were last named."""
    found: list[tuple[int, Cards, list[Card]]] = field(default_factory=list)
    """What it saw in hands, and has yet to show: the seat, what it looked for, and the cards."""

    @property
    def seats(self) -> list[int]:
        """Those still in the match, from the player of the moment."""
        out = self.round.standings.out
        return [seat for seat in self.round.rules.seats_from(self.they) if seat not in out]

    def tell(self, text: str, to: Audience = EVERYONE) -> None:
        self.show_found()
        self.round.context.tell(to, self.named(text))

    def named(self, text: str) -> str:
        return f"{self.rule.name}: {text}"

    def look(self, seat: int, cards: Cards | None) -> list[Card]:
        wanted = self.rule.cards(cards)
        return [card for card in self.round.hands[seat] if card in wanted]

    def show_found(self) -> None:
        """A rule that acts on hidden cards shows them, so that it can be checked."""
        found, self.found = self.found, []
        for seat, wanted, cards in found:
            if cards:
                self.show(seat, cards, "held")
            else:
                none = self.rule.language.names.say(wanted, "object")
                self.round.context.announce(self.named(f"{who(seat)} held no {none}."))

    def show(self, seat: int, cards: Sequence[Card], verb: str = "showed") -> None:
        deck = self.round.rules.deck
        names = ", ".join(map(deck.short_name, deck.by_suit(cards)))
        words = f"the {deck.name(cards[0])}" if len(cards) == 1 else names
        text = self.named(f"{who(seat)} {verb} {words}.")
        note_moves(self.round, "show", [Handed(seat, seat, cards, face_up=True)], text)

    def amount(self, seat: int, thing: str) -> int:
        if thing in self.table.own_things:
            return self.table.own_amount(self.round, seat, thing)
        if thing in SCORED:
            return self.table.score_of(self.round, seat)
        if thing == CARD:
            return len(self.round.hands[seat])
        held: int = self.round.context.fact(COUNTERS, seat, {}).get(thing, 0)
        return held

    def can_spare(self, seat: int, thing: str, wanted: int) -> int:
        """Only a score in points can fall below none."""
        standings = self.round.standings
        if thing == STAKE or (thing in SCORED and not standings.scale.counts_rounds):
            return wanted
        return min(wanted, max(0, self.amount(seat, thing)))

    def change(self, seat: int, thing: str, amount: int) -> int:
        """Returns what it came to, in that thing."""
        amount = max(-_MOST, min(_MOST, amount))
        if thing in self.table.own_things:
            return amount if amount and self.table.add_own(self, seat, amount) else 0
        if thing in SCORED:
            worth = self.round.standings.in_favour(amount) if thing == STAKE else amount
            return amount if worth and self.table.add_score(self, seat, worth) else 0
        context = self.round.context
        counters: dict[str, int] = context.fact(COUNTERS, seat, {})
        held = counters.get(thing, 0)
        now = max(0, min(_MOST, held + amount))
        if now != held:
            context.note(COUNTERS, seat, {**counters, thing: now})
        return now - held

    def once_a_side(self, seats: Iterable[int], thing: str) -> list[int]:
        """A letter, a life or a win goes to a side once, however many of its players earn it."""
        standings = self.round.standings
        if thing not in SCORED or not standings.scale.counts_rounds:
            return list(seats)
        fresh = []
        for seat in seats:
            if (key := (self.effect, standings.side_of(seat)[0])) not in self.paid:
                self.paid.add(key)
                fresh.append(seat)
        return fresh

    def who_may_know(self, seat: int, thing: str) -> Audience:
        secret = thing in SCORED and self.round.rules.secret_scores
        return self.round.standings.side_of(seat) if secret else EVERYONE
