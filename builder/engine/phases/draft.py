"""Hands that are drafted from the cards that would have been dealt."""

from builder.engine.cards import Card, card_name
from builder.engine.decisions import Flow, pick_card
from builder.engine.round import Round
from builder.engine.words import who

_PROMPT = "Draft a card."
_EXTRA_ON_DISPLAY = 2


def draft(round_: Round) -> Flow[None]:
    packs = round_.hands
    round_.hands = [[] for _ in packs]
    round_.show_hands()
    if round_.rules.draft == "passing":
        yield from _pick_and_pass(round_, packs)
    else:
        yield from _pick_from_display(round_, [card for pack in packs for card in pack])
    round_.context.announce("The hands were drafted.")


def _pick_and_pass(round_: Round, packs: list[list[Card]]) -> Flow[None]:
    while packs[0]:
        picks = {seat: pack[0] for seat, pack in enumerate(packs)}
        if len(packs[0]) > 1:
            picks = yield from round_.context.ask_all(
                pick_card(seat, "draft", _PROMPT, pack) for seat, pack in enumerate(packs)
            )
        for seat, card in picks.items():
            packs[seat].remove(card)
            round_.hands[seat].append(card)
        round_.show_hands()
        packs = [packs[-1], *packs[:-1]]


def _pick_from_display(round_: Round, cards: list[Card]) -> Flow[None]:
    context, order = round_.context, round_.seats
    cards = context.shuffled("draft", cards)
    while cards:
        for seat in order:
            display = cards[: len(order) + _EXTRA_ON_DISPLAY]
            card = yield from context.ask(pick_card(seat, "draft", _PROMPT, display))
            cards.remove(card)
            round_.hands[seat].append(card)
            context.announce(f"{who(seat)} drafted the {card_name(card)}.")
            round_.show_hands([seat])
        if round_.rules.draft == "snake":
            order.reverse()
