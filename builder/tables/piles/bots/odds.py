"""Where the unseen cards probably are, from what one seat has seen and still remembers."""

from collections import Counter
from collections.abc import Collection
from functools import cached_property
from math import prod

from builder.bots.knowledge import known_to_hold
from builder.engine.cards import HIDDEN, Card
from builder.tables.piles.board import PilesView


class Odds:
    def __init__(self, view: PilesView, turns_remembered: int) -> None:
        self._view, self._board = view, view.table
        self._since = view.table.turns - turns_remembered
        self._held: dict[int, list[Card]] = {}

    def held_by(self, seat: int) -> list[Card]:
        """The cards that it is known to hold."""
        if seat not in self._held:
            view, hints = self._view, self._board.hints[seat]
            held = view.hand_of(seat)
            if HIDDEN in held:
                held = [card for card, turn in hints.taken if turn >= self._since]
                if view.board.facts or view.private.facts:
                    held += sorted(known_to_hold(view, seat).difference(held, hints.gone))
            self._held[seat] = held
        return self._held[seat]

    @cached_property
    def unseen(self) -> Counter[Card]:
        """In the stock, or in a hand where it is not known to be."""
        board, rules = self._board, self._view.rules
        places = (*board.rows.values(), *board.laid, *map(self.held_by, range(rules.players)))
        seen = Counter(card for cards in (board.pile, board.aside, *places) for card in cards)
        return Counter(rules.deck.every_copy) - seen

    @cached_property
    def _unseen_in_all(self) -> int:
        return self.unseen.total()

    def share_of(self, cards: Collection[Card]) -> float:
        """Of the unseen cards."""
        return sum([self.unseen.get(card, 0) for card in cards]) / max(1, self._unseen_in_all)

    def asked_for(self, seat: int, rank: str) -> bool:
        return self._board.hints[seat].asked_for.get(rank, self._since - 1) >= self._since

    def holds_any(self, seat: int, cards: frozenset[Card]) -> float:
        held, hints = self.held_by(seat), self._board.hints[seat]
        if not cards.isdisjoint(held):
            return 1.0
        unknown = max(0, self._view.board.sizes[seat] - len(held))
        # A card that it once lacked can only be among those that it has drawn since.
        left, misses = set(cards), []
        for lack in reversed(hints.lacks):
            if lack.turn >= self._since and (lacked := left & lack.cards):
                misses.append((1 - self.share_of(lacked)) ** min(unknown, hints.drawn - lack.drawn))
                left -= lacked
        return 1 - prod(misses) * (1 - self.share_of(left)) ** unknown
