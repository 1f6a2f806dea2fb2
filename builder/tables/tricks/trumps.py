"""Trumps: fixed, turned up or named."""

from typing import Any

from builder.engine.cards import SUIT_NAMES, card_name
from builder.engine.decisions import Flow, pick_option, yes_or_no
from builder.engine.events import EVERYONE
from builder.engine.phases import trades
from builder.engine.words import who
from builder.tables.tricks.contract import Trump
from builder.tables.tricks.round import TrickRound

NO_TRUMP = "none"
_SUITS_OR_NONE = {**SUIT_NAMES, NO_TRUMP: "no trump"}


def fix_trump(round_: TrickRound, rule: Trump) -> str:
    """For a trump that nobody chooses: a fixed suit, or that of a card turned up."""
    if rule != "turned":
        _announce(round_, round_.dealer, rule, f"Trumps were {SUIT_NAMES[rule]}.")
        return rule
    stock, dealer = round_.stocks[0], round_.dealer
    shown: dict[str, Any] = {} if stock else {"held_by": dealer}
    card = stock.pop(0) if stock else round_.context.lot("trump", round_.hands[dealer])
    text = f"{who(dealer)} turned up the {card_name(card)} for trumps."
    _announce(round_, dealer, card[1], text, card=card, **shown)
    return card[1]


def name_trump(round_: TrickRound, seat: int, may_decline: bool) -> Flow[str | None]:
    labels = _SUITS_OR_NONE if may_decline else SUIT_NAMES
    answer: str = yield from round_.context.ask(
        pick_option(seat, "trump", "Name the trump.", labels)
    )
    suit = None if answer == NO_TRUMP else answer
    named = f"{labels[answer]} as trumps" if suit else labels[answer]
    _announce(round_, seat, suit, f"{who(seat)} named {named}.")
    return suit


def offer_exchange(round_: TrickRound, namer: int) -> Flow[None]:
    """One cuts and the other chooses: a trump that suits its namer too well loses the hand."""
    context, hands, chooser = round_.context, round_.hands, round_.rules.left_of(namer)
    prompt = f"Exchange your whole hand with {who(namer)}, unseen?"
    question = yes_or_no(chooser, "pie", prompt, "Exchange", "Keep mine", namer=namer)
    if not (yield from context.agrees(question)):
        context.announce(f"{who(chooser)} declined to exchange hands with {who(namer)}.")
        return
    hands[namer], hands[chooser] = hands[chooser], hands[namer]
    context.announce(f"{who(chooser)} exchanged hands with {who(namer)}.")
    round_.show_hands([namer, chooser])
    trades.show(round_, namer, hands[namer], (chooser,))
    trades.show(round_, chooser, hands[chooser], (namer,))


def _announce(round_: TrickRound, seat: int, suit: str | None, text: str, **more: Any) -> None:
    data = {"seat": seat, "suit": suit, **more, "text": text}
    round_.context.emit("trump", data, EVERYONE, round_.context.cause)
