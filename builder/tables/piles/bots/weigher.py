"""What house rules are worth to a bot at the piles table."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from builder.bots.turn_bot import TurnWeigher
from builder.bots.weighing import Case
from builder.bots.weighing.forecast import Named
from builder.bots.weighing.weigher import Gains
from builder.engine.cards import Card
from builder.house_rules.phrase import Phrase
from builder.tables.piles.board import PilesView

_A_CARD = 0.3
"""In stakes, the cost of holding one more, where the aim is to be rid of them."""
_WEIGHED_MOMENTS = ("plays", "takes", "round-starts")


def foresees(sentence: Phrase) -> bool:
    """Bots weigh the card that they play or take, and what they may use. They keep to bans."""
    if sentence.word in ("wild", "ban", "start"):
        return True
    is_weighed = sentence.moment and sentence.moment.word in _WEIGHED_MOMENTS
    return bool(sentence.word == "once" or is_weighed) and PilesWeigher.weighs(sentence)


class PilesWeigher(TurnWeigher):
    rough_worths: ClassVar[Mapping[str, float]] = {
        "another-turn": 0.2,
        "miss-turns": -0.2,
        "show-hand": -0.05,
        "play-reverses": 0,
        "draw": -_A_CARD,
        "discard": _A_CARD,
    }

    view: PilesView

    @property
    def _card_cost(self) -> float:
        """For books, more cards are a little better."""
        return -_A_CARD / 3 if self.view.rules.scoring == "books" else _A_CARD

    def rank_of(self, seat: int) -> int:
        if self._goal.length != 1:
            return super().rank_of(seat)
        return self.view.table.progress(seat, self.view.board.sizes[seat])

    def known_in(self, seat: int) -> Sequence[Card]:
        return super().known_in(seat) or [card for card, _ in self.view.table.hints[seat].taken]

    def hand_worth(self, case: Case, seat: int) -> float:
        return -self._card_cost * self.view.board.sizes[seat]

    def done(self, case: Case, effect: Phrase, seat: int, other: int, among: Named) -> Gains:
        gains = super().done(case, effect, seat, other, among)
        if effect.word in ("draw", "discard"):
            return [(each, gain * self._card_cost / _A_CARD) for each, gain in gains]
        return gains
