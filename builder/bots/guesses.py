"""Guesses at the hands of others, from what is known of them."""

from collections import Counter
from collections.abc import Iterable
from math import prod
from random import Random

from builder.bots.knowledge import known_hands
from builder.engine.cards import HIDDEN, Card
from builder.engine.view import View


class Guesses:
    def __init__(self, view: View) -> None:
        self._view, self._known = view, known_hands(view)
        self.held = [
            list(known.holds) if HIDDEN in view.hand_of(seat) else list(view.hand_of(seat))
            for seat, known in enumerate(self._known)
        ]
        """By seat, the cards that are certain."""
        placed = Counter(card for cards in self.held for card in cards)
        self._unplaced = Counter(view.rules.deck.every_copy) - placed

    def unknown_in(self, seat: int) -> int:
        return max(0, self._view.board.sizes[seat] - len(self.held[seat]))

    def odds(self, seat: int) -> dict[Card, float]:
        """For each card that it may hold, the chance that it does."""
        possible, told = self._possible(seat), self._known[seat].at_least
        share, of_rank = self.unknown_in(seat) / max(1, len(possible)), Counter[str]()
        rank_of = self._view.rules.deck.rank_of
        of_rank.update(rank_of[card] for card in possible)
        missing = told - Counter(rank_of[card] for card in self.held[seat])
        owed = {rank: count / of_rank[rank] for rank, count in missing.items() if of_rank[rank]}
        odds = {
            card: min(1, self._unplaced[card] * max(share, owed.get(rank_of[card], 0)))
            for card in (possible if share else ())
        }
        return odds | dict.fromkeys(self.held[seat], 1.0)

    def hand(self, seat: int, rng: Random, holding: Iterable[Card] = ()) -> list[Card]:
        """One that it might hold."""
        cards = list(dict.fromkeys([*holding, *self.held[seat]]))
        possible = [card for card in self._possible(seat) if card not in cards]
        missing = self._view.board.sizes[seat] - len(cards)
        return cards + rng.sample(possible, max(0, min(missing, len(possible))))

    def _possible(self, seat: int) -> list[Card]:
        return [card for card in self._unplaced.elements() if card not in self._known[seat].lacks]


def any_of(chances: Iterable[float]) -> float:
    return 1 - prod(1 - min(1, chance) for chance in chances)
