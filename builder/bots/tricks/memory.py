"""A seat's view of the tricks so far, in the kernel's form."""

from collections.abc import Callable

from builder.bots.tricks.aims import Aim
from builder.bots.tricks.playout import put_down
from builder.bots.tricks.policy import luck
from builder.engine.tricks.board import TrickBoard
from builder.engine.tricks.kernel import MOST_SEATS
from builder.engine.tricks.law import new_state
from builder.engine.tricks.masks import PLACE
from builder.engine.tricks.reading import terms_in
from builder.engine.view import View


class Memory:
    """Only a saving of work: a new one, caught up, gives the same choices."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat = view, seat
        self._board: TrickBoard | None = None

    def catch_up(self, aim_now: Callable[[], Aim]) -> None:
        board = self.view.tricks
        if board is not self._board:
            self._board, self._plays_seen = board, 0
            self.terms, self.aim = terms_in(self.view), aim_now()
            self.state, self.lacks = new_state(self.seat), [0] * MOST_SEATS
        for seat, card in board.plays[self._plays_seen :]:
            put_down(*self.terms, self.state, self.lacks, seat, PLACE[card])
        self._plays_seen = len(board.plays)

    @property
    def luck(self) -> int:
        return luck(self.state, self.aim, self.view.board.round_number)
