"""What a table supplies to the match loop. All else is written once, for both."""

from collections.abc import Callable
from typing import Any, Protocol

from builder.engine.decisions import Flow
from builder.engine.round import Round

Shortcut = Callable[..., Any]
"""Plays a round's cards out in one go, for a batch that needs no `Decision` during play."""


class Table(Protocol):
    """One is made for each match, as `SomeTable(stage, shortcut)`."""

    @property
    def usual_rounds(self) -> int:
        """The length of a match whose rules name none."""

    def first_dealer(self) -> int: ...

    def between_rounds(self, number: int) -> Flow[None]:
        """What is settled before round `number`, off the round's clock."""

    def propose_terms(self, round_: Round) -> None:
        """Set `terms` to what is scheduled, and `terms_on_offer` to all that could be chosen."""

    def deal(self, round_: Round) -> Flow[None]:
        """Fill `hands` and `stocks`, emit `round`, show the hands, and settle the terms."""

    def prepare(self, round_: Round) -> Flow[None]:
        """The table's own steps once cards have changed hands, such as naming trump."""

    def play(self, round_: Round) -> Flow[None]:
        """Play. Either fill each seat's own `points`, or `decide` who won."""

    def reveal(self, round_: Round) -> dict[str, Any]:
        """What everyone is shown once play is over."""

    def next_dealer(self, round_: Round) -> int: ...
