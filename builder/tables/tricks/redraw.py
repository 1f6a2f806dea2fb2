"""Swapping cards at the tricks table, which has penalty cards and often no stock."""

from builder.engine.decisions import Flow
from builder.engine.goals import goal_of
from builder.engine.phases import trades
from builder.engine.phases.clues import AWAY, Handed
from builder.engine.phases.pauses import time_to_look
from builder.engine.phases.perks import EXCHANGE, EXCHANGED_CARDS, Perk
from builder.engine.phases.trades import BLIND_TRADE
from builder.engine.words import counted, listed, sentences, who
from builder.tables.tricks.deal_rules import penalty_cards, stock_sizes
from builder.tables.tricks.round import TrickRound
from builder.tables.tricks.rules import TrickRules
from builder.tables.tricks.schedule import contracts_within


def when_the_stock_cannot_serve(rules: TrickRules, cards: int) -> str:
    """The rule for drawing so many, if it can ever apply."""
    # A card that is turned up for trumps leaves the stock.
    cases = ["the stock has too few"] * (min(stock_sizes(rules)) <= cards)
    contracts = contracts_within(rules, goal_of(rules).length)
    has_penalties = any(penalty_cards(contract, rules.deck) for contract in contracts)
    cases += ["you give up a penalty card"] * has_penalties
    if not cases:
        return ""
    return f"If {listed(cases, 'or')}, trade with the player on your left instead: {BLIND_TRADE}."


def exchange_perk(rules: TrickRules) -> Perk:
    if any(stock_sizes(rules)):
        otherwise = when_the_stock_cannot_serve(rules, EXCHANGED_CARDS)
        return EXCHANGE._replace(details=sentences(EXCHANGE.details, otherwise))
    return EXCHANGE._replace(
        text="You may trade one or two cards, blind, with the player on your left.",
        details=f"Choose yours, {BLIND_TRADE}.",
    )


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
