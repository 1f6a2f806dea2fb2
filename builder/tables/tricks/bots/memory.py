"""A seat's view of the tricks so far, in the kernel's form."""

from builder.tables.tricks.board import TrickView
from builder.tables.tricks.bots.aims import Aim
from builder.tables.tricks.bots.playout import put_down
from builder.tables.tricks.bots.policy import luck
from builder.tables.tricks.deal_rules import new_state
from builder.tables.tricks.kernel import MOST_SEATS
from builder.tables.tricks.masks import PLACE
from builder.tables.tricks.reading import terms_in


class Memory:
    """Of one deal's play. It only saves work: a new one, caught up, gives the same choices."""

    def __init__(self, view: TrickView, aim: Aim) -> None:
        self.board, self.deal = view.table, view.board.round_number
        self.terms, self.aim = terms_in(view), aim
        self.state, self.lacks = new_state(0), [0] * MOST_SEATS
        self._plays_seen = 0
        self.catch_up()

    def catch_up(self) -> None:
        for seat, card in self.board.plays[self._plays_seen :]:
            put_down(*self.terms, self.state, self.lacks, seat, PLACE[card])
        self._plays_seen = len(self.board.plays)

    @property
    def luck(self) -> int:
        return luck(self.state, self.aim, self.deal)
