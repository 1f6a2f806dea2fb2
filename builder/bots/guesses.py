"""Guesses at the hands of others, from what is known of them."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, filterfalse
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
        deck, placed = view.rules.deck, list(chain(*self.held))
        if deck.has_each_card_once:
            self._unplaced = list(filterfalse(set(placed).__contains__, deck.cards))
        else:
            self._unplaced = list((Counter(deck.every_copy) - Counter(placed)).elements())

    def unknown_in(self, seat: int) -> int:
        return max(0, self._view.board.sizes[seat] - len(self.held[seat]))

    def candidates(self, seat: int) -> int:
        """How many different cards it may hold."""
        return len({*self.held[seat], *(self._possible(seat) if self.unknown_in(seat) else ())})

    def odds(self, seat: int) -> dict[Card, float]:
        """For each card that it may hold, the chance that it does."""
        possible, deck = self._possible(seat), self._view.rules.deck
        share = self.unknown_in(seat) / max(1, len(possible))
        odds = dict.fromkeys(possible if share else (), share)
        for rank, count in self._known[seat].at_least.items() if share else ():
            if cards := deck.of_kind(rank, possible):
                owed = (count - len(deck.of_kind(rank, self.held[seat]))) / len(cards)
                odds.update(dict.fromkeys(cards, min(1, max(share, owed))))
        if share > 1 or not deck.has_each_card_once:
            odds = {card: min(1, possible.count(card) * each) for card, each in odds.items()}
        return odds | dict.fromkeys(self.held[seat], 1.0)

    def hand(self, seat: int, rng: Random, holding: Iterable[Card] = ()) -> list[Card]:
        """One that it might hold."""
        cards = list(dict.fromkeys([*holding, *self.held[seat]]))
        possible = self._possible(seat, cards)
        missing = self._view.board.sizes[seat] - len(cards)
        return cards + rng.sample(possible, max(0, min(missing, len(possible))))

    def _possible(self, seat: int, besides: Iterable[Card] = ()) -> list[Card]:
        ruled_out = self._known[seat].lacks.union(besides)
        return list(filterfalse(ruled_out.__contains__, self._unplaced))


def any_of(chances: Iterable[float]) -> float:
    none = 1.0
    for chance in chances:
        none *= 1 - chance if chance < 1 else 0
    return 1 - none
