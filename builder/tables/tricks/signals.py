"""All that partners may tell each other: one card that is the highest or lowest of its suit."""

from builder.engine.cards import Card
from builder.engine.decisions import Flow, pick_card
from builder.engine.deck import Deck
from builder.engine.words import who
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.facts import SIGNAL, Signal
from builder.tables.tricks.kernel import suit_of
from builder.tables.tricks.places import Places
from builder.tables.tricks.round import TrickRound

_PROMPT = (
    "Show your side your highest, lowest or only card of one suit. "
    "They are told which of these it is, and nothing else."
)


def signals_in(hand: list[Card], deck: Deck) -> dict[Card, Signal]:
    found = {}
    for card in hand:
        heights = [deck.height_of[other] for other in deck.of_kind(deck.suit_of[card], hand)]
        top, bottom = deck.height_of[card] == max(heights), deck.height_of[card] == min(heights)
        if top or bottom:
            found[card] = Signal(card, "only" if top and bottom else "highest" if top else "lowest")
    return found


def ruled_out(signal: Signal, places: Places) -> int:
    """The cards that its maker cannot hold."""
    suit, bit = suit_of(places.of[signal.card]), places.bit[signal.card]
    above, below = suit & -(bit << 1), suit & bit - 1
    return {"highest": above, "lowest": below, "only": above | below}[signal.place]


def signalled(view: TrickView, seat: int) -> tuple[int, int]:
    """What the view has been told that a seat holds, and does not hold."""
    signal, places = view.fact(SIGNAL, seat), view.rules.places
    return (places.bit[signal.card], ruled_out(signal, places)) if signal else (0, 0)


def signal_a_card(round_: TrickRound) -> Flow[None]:
    context, deck = round_.context, round_.rules.deck
    possible = {seat: signals_in(round_.hands[seat], deck) for seat in round_.seats}
    cards = yield from context.ask_all(
        pick_card(seat, "suit-signal", _PROMPT, possible[seat]) for seat in round_.seats
    )
    context.announce("Everyone showed their own side one card.")
    for seat in round_.seats:
        card, place = signal = possible[seat][cards[seat]]
        suit = deck.singular(deck.suit_of[card])
        text = f"{who(seat)} showed the {deck.name(card)}: the {place} {suit} in that hand."
        context.note(SIGNAL, seat, signal, text=text)
