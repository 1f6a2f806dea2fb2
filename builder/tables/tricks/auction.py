"""The auction for the naming of trump."""

from builder.engine.decisions import Flow
from builder.engine.phases.auction import TRUMP, auction
from builder.tables.tricks.facts import NAMES_TRUMP
from builder.tables.tricks.round import TrickRound


def auction_the_trump(round_: TrickRound) -> Flow[None]:
    winner = yield from auction(round_, TRUMP, "the naming of trumps")
    if winner is not None:
        round_.context.note(NAMES_TRUMP, None, winner)
