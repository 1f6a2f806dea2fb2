"""Trumps: fixed, turned up, named or auctioned."""

from typing import Any

from builder.engine.decisions import Flow, pick_option, yes_or_no
from builder.engine.events import EVERYONE
from builder.engine.phases import trades
from builder.engine.phases.auction import TRUMP, auction
from builder.engine.words import who
from builder.tables.tricks.contract import Trump
from builder.tables.tricks.deal_rules import fixed_suit
from builder.tables.tricks.facts import EXCHANGED, NAMES_TRUMP
from builder.tables.tricks.round import TrickRound

NO_TRUMP = "none"
_NAME_IT = "Name the trump: a card of that suit beats any card of another."
_AT_RISK = f"{_NAME_IT} But the player on your left may then take your hand, and give you theirs."


def fix_trump(round_: TrickRound, rule: Trump) -> str:
    """For a trump that nobody chooses: a fixed suit, or that of a card turned up."""
    deck = round_.rules.deck
    if suit := fixed_suit(round_.rules, rule):
        _announce(round_, round_.dealer, suit, f"Trumps were {deck.plural(suit)}.")
        return suit
    stock, dealer = round_.stocks[0], round_.dealer
    shown: dict[str, Any] = {} if stock else {"held_by": dealer}
    card = stock.pop(0) if stock else round_.context.lot("trump", round_.hands[dealer])
    # Where the stock is drawn, it goes beneath, to be the last card.
    stock += [card] * bool(round_.rules.drawing and not shown)
    text = f"{who(dealer)} turned up the {deck.name(card)} for trumps."
    _announce(round_, dealer, deck.suit_of[card], text, card=card, **shown)
    return deck.suit_of[card]


def auction_the_trump(round_: TrickRound) -> Flow[None]:
    winner = yield from auction(round_, TRUMP, "the naming of trumps")
    if winner is not None:
        round_.context.note(NAMES_TRUMP, None, winner)


def name_trump(round_: TrickRound, seat: int, may_decline: bool) -> Flow[str | None]:
    suits = round_.rules.places.suit_names
    labels = {**suits, NO_TRUMP: "no trump"} if may_decline else suits
    prompt = _AT_RISK if round_.rules.pie_rule else _NAME_IT
    answer: str = yield from round_.context.ask(pick_option(seat, "trump", prompt, labels))
    suit = None if answer == NO_TRUMP else answer
    named = f"{labels[answer]} as trumps" if suit else labels[answer]
    _announce(round_, seat, suit, f"{who(seat)} named {named}.")
    return suit


def offer_exchange(round_: TrickRound, namer: int) -> Flow[None]:
    """The pie rule: a trump that suits its namer too well loses the hand."""
    context, chooser = round_.context, round_.rules.left_of(namer)
    prompt = f"{who(namer)} chose the trump, and you choose the hand. Yours, or theirs unseen?"
    question = yes_or_no(chooser, "pie", prompt, "Exchange", "Keep mine", namer=namer)
    if not (yield from context.agrees(question)):
        context.announce(f"{who(chooser)} declined to exchange hands with {who(namer)}.")
        return
    context.note(EXCHANGED, chooser, namer)
    text = f"{who(chooser)} exchanged hands with {who(namer)}."
    trades.exchange_hands(round_, chooser, namer, text)


def _announce(round_: TrickRound, seat: int, suit: str | None, text: str, **more: Any) -> None:
    data = {"seat": seat, "suit": suit, **more, "text": text}
    round_.context.emit("trump", data, EVERYONE, round_.context.cause)
