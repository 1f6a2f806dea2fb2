"""A search of the discard pile, which stops play."""

from builder.engine.cards import Card
from builder.engine.decisions import Flow, pick_cards
from builder.engine.events import EVERYONE
from builder.engine.words import listed, who
from builder.tables.swap.actions import exchange
from builder.tables.swap.facts import FROM_THE_PILE
from builder.tables.swap.round import SwapRound

MOST_FROM_THE_PILE = 2


def search_pile(round_: SwapRound, seat: int, pile: list[Card]) -> Flow[None]:
    context, hand = round_.context, round_.hands[seat]
    search = {"seat": seat, "kind": "act", "answer": ["rummage", [], []]}
    context.emit("choice", search, EVERYONE)
    context.announce(f"{who(seat)} stopped play to search the discard pile.")
    prompt = "Take up to two discards. Everyone sees what you take, and you cannot search again."
    take = yield from context.ask(
        pick_cards(seat, "take-cards", prompt, pile, 0, MOST_FROM_THE_PILE)
    )
    if take:
        prompt, count = "Put as many of your own into the pile, face down.", len(take)
        give = yield from context.ask(
            pick_cards(seat, "give-cards", prompt, hand, count, count, incoming=take)
        )
        exchange(hand, give, take)
        exchange(pile, take, give)
        round_.log_hands()
        round_.show_hands([seat])
    taken = listed(f"the {round_.rules.deck.name(card)}" for card in take) if take else "nothing"
    context.note(FROM_THE_PILE, seat, list(take), text=f"{who(seat)} took {taken} from the pile.")
