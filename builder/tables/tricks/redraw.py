"""Swapping cards at the tricks table."""

from builder.engine.decisions import Flow
from builder.engine.phases import trades
from builder.engine.words import counted
from builder.tables.tricks.round import TrickRound


def redraw(round_: TrickRound) -> Flow[None]:
    """There is often no stock, so the discards go round."""
    context, most = round_.context, round_.rules.cards_redrawn
    prompt = f"Give up to {counted(most, 'card')}, and draw as many from the shuffled discards."
    given = yield from context.ask_all(
        trades.give_up(round_, seat, prompt, 0, most) for seat in round_.seats
    )
    pile = context.shuffled("discards", [card for seat in round_.seats for card in given[seat]])
    context.announce(f"{counted(len(pile), 'discard')} went round again.")
    for seat in round_.seats:
        hand = round_.hands[seat]
        for card in given[seat]:
            hand[hand.index(card)] = pile.pop()
    round_.show_hands()
