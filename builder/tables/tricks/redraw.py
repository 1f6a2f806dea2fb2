"""Swapping cards at the tricks table."""

from builder.engine.decisions import Flow
from builder.engine.phases import trades
from builder.engine.phases.clues import AWAY, Handed, time_to_look
from builder.engine.words import counted, listed, who
from builder.tables.tricks.round import TrickRound


def redraw(round_: TrickRound) -> Flow[None]:
    """There is often no stock, so the discards go round."""
    context, most = round_.context, round_.rules.cards_redrawn
    cards = counted(most, "card")
    prompt = f"Discard up to {cards}. All the discards are shuffled, and you draw as many."
    given = yield from context.ask_all(
        trades.give_up(round_, seat, prompt, 0, most, "From the discards") for seat in round_.seats
    )
    if not (seats := [seat for seat in round_.seats if given[seat]]):
        context.announce("Nobody discarded.")
        return
    pile = context.shuffled("discards", [card for seat in seats for card in given[seat]])[:]
    moves = [Handed(seat, AWAY, given[seat]) for seat in seats]
    moves += [Handed(AWAY, seat, [pile.pop() for _ in given[seat]]) for seat in seats]
    shares = listed(f"{len(given[seat])} to {who(seat)}" for seat in seats)
    trades.hand_round(round_, "draw", moves, f"The discards were shuffled and dealt: {shares}.")
    yield from time_to_look(round_)
