"""The auction for the naming of trump."""

from builder.engine.decisions import Flow
from builder.engine.phases import perks
from builder.engine.words import who
from builder.tables.tricks.facts import NAMES_TRUMP
from builder.tables.tricks.round import TrickRound


def auction_the_trump(round_: TrickRound) -> Flow[None]:
    winner = yield from perks.auction(round_, "trump", "name the trump")
    if winner is not None:
        text = f"{who(winner)} won the naming of trump."
        round_.context.note(NAMES_TRUMP, None, winner, text=text)
