"""Hands that are drafted from the cards that would have been dealt."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.engine.cards import Card
from builder.engine.decisions import Flow, pick_card
from builder.engine.facts import Fact, Known
from builder.engine.phases import trades
from builder.engine.phases.clues import AWAY, Handed
from builder.engine.round import Round
from builder.engine.words import counted, who

EXTRA_ON_DISPLAY = 2


class Drafting(NamedTuple):
    left: int
    """The cards in each pack, or those not yet taken. 0 when the draft is over."""
    display: Sequence[Card] = ()
    pickers: Sequence[int] = ()
    """Who picks from the display now, and who next."""


DRAFTING = Fact("drafting", Known.TO_ALL, from_json=Drafting._make)


def draft(round_: Round) -> Flow[None]:
    packs = round_.hands
    round_.hands = [[] for _ in packs]
    round_.show_hands()
    if round_.rules.draft == "passing":
        yield from _pick_and_pass(round_, packs)
    else:
        yield from _pick_from_display(round_, [card for pack in packs for card in pack])
    round_.context.note(DRAFTING, None, Drafting(0), text="The hands were drafted.")


def _pick_and_pass(round_: Round, packs: list[list[Card]]) -> Flow[None]:
    def prompt(seat: int, left: int) -> str:
        taker, rest = who(round_.rules.left_of(seat)), left - 1
        back = "You will see this pack again." if rest >= len(packs) else "It will not come back."
        return f"Keep one card, and pass {counted(rest, 'card')} to {taker}. {back}"

    while left := len(packs[0]):
        picks = {seat: pack[0] for seat, pack in enumerate(packs)}
        if left > 1:
            round_.context.note(DRAFTING, None, Drafting(left))
            picks = yield from round_.context.ask_all(
                pick_card(seat, "draft", prompt(seat, left), pack)
                for seat, pack in enumerate(packs)
            )
        for seat, card in picks.items():
            packs[seat].remove(card)
            round_.hands[seat].append(card)
        round_.show_hands()
        packs = [packs[-1], *packs[:-1]]


def _pick_from_display(round_: Round, cards: list[Card]) -> Flow[None]:
    context, seats = round_.context, round_.seats
    pile = context.shuffled("draft", cards)[:]
    laps = [seats, seats[::-1] if round_.rules.draft == "snake" else seats]
    order = [seat for lap in range(len(pile) // len(seats)) for seat in laps[lap % 2]]
    display = [pile.pop(0) for _ in pile[: len(seats) + EXTRA_ON_DISPLAY]]
    context.note(DRAFTING, None, Drafting(len(order), display[:], order[:2]))
    while order:
        seat, card = order.pop(0), display[0]
        if order:
            card = yield from context.ask(pick_card(seat, "draft", _prompt(seat, order), display))
        slot = display.index(card)
        display[slot : slot + 1] = [pile.pop(0)] if pile else []
        trades.hand_round(round_, "draft", [Handed(AWAY, seat, [card], face_up=True)])
        text = f"{who(seat)} drafted the {round_.rules.deck.name(card)}."
        context.note(DRAFTING, None, Drafting(len(order), display[:], order[:2]), text=text)


def _prompt(seat: int, order: list[int]) -> str:
    if seat not in order:
        then = "It is your last."
    elif between := order.index(seat):
        then = f"The others take {counted(between, 'card')} before you pick again."
    else:
        then = "You then pick again at once."
    return f"Take a card; everyone sees which. {then}"
