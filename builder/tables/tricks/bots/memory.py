"""A seat's view of the tricks so far, in the kernel's form."""

from typing import ClassVar

from builder.engine.turn_order import TURN_ORDER, TurnOrder
from builder.house_rules.played import in_force
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.bots.aims import Aim
from builder.tables.tricks.bots.playout import put_down
from builder.tables.tricks.bots.policy import choose_card, luck
from builder.tables.tricks.bots.prices import priced_terms_in
from builder.tables.tricks.bots.unseen import Lacks
from builder.tables.tricks.deal_rules import new_state
from builder.tables.tricks.facts import HANDS_MOVED
from builder.tables.tricks.kernel import MOST_SEATS, State


class Memory:
    """Of one deal's play. It only saves work: a new one, caught up, gives the same choices."""

    cards_chosen: ClassVar[int] = 0
    """In this process, by plain Python."""

    def __init__(self, view: TrickView, aim: Aim) -> None:
        self._view, self.board, self.deal = view, view.table, view.board.round_number
        self.terms, self.aim = priced_terms_in(view), aim
        self._start()
        self._plays_seen, self._news = 0, self._house_news()
        self._hands_moved, self._place_of = view.fact(HANDS_MOVED), view.rules.places.of
        self.catch_up()

    @property
    def is_stale(self) -> bool:
        if self.board is not self._view.table:
            return True
        return self._news is not None and self._news != self._house_news()

    def catch_up(self) -> None:
        for seat, card in self.board.plays[self._plays_seen :]:
            self._put_down(seat, self._place_of[card])
            self._plays_seen += 1
            if self._plays_seen == self._hands_moved:
                self.lacks[:] = [0] * MOST_SEATS

    def choose(self, seat: int, hand: int, options: int) -> int:
        Memory.cards_chosen += 1
        known = (*self.terms, self.state, self.lacks, self.aim)
        return choose_card(*known, seat, hand, options, self.luck)

    def plays_to_judge(self) -> list[int]:
        """Each seat and then its card, for `find_doubts`. None where a card may have been played
        because of a ban, or from a hand that has changed since."""
        rules = self._view.rules
        if self._hands_moved or rules.drawing or in_force(rules, "ban"):
            return []
        return [n for seat, card in self.board.plays for n in (seat, rules.places.of[card])]

    @property
    def luck(self) -> int:
        return luck(self.state, self.aim, self.deal)

    def _start(self) -> None:
        self.state: State = new_state(0)
        self.lacks: Lacks = [0] * MOST_SEATS

    def _put_down(self, seat: int, card: int) -> None:
        put_down(*self.terms, self.state, self.lacks, seat, card)

    def _house_news(self) -> tuple[int, TurnOrder | None] | None:
        """Each time that a rule shows or moves cards, there is one more fact."""
        view = self._view
        if not view.rules.house_rules:
            return None
        return len(view.board.facts), view.fact(TURN_ORDER)
