"""All that partners may tell each other: one card that is the highest or lowest of its suit."""

from builder.engine.cards import HEIGHT, SUIT_NAMES, Card, card_name
from builder.engine.decisions import Flow, pick_card
from builder.engine.words import who
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.facts import SIGNAL, Signal
from builder.tables.tricks.masks import BIT, SUIT_MASKS
from builder.tables.tricks.round import TrickRound

_PROMPT = (
    "Show your side your highest, lowest or only card of one suit. "
    "They are told which of these it is, and nothing else."
)


def signals_in(hand: list[Card]) -> dict[Card, Signal]:
    found = {}
    for card in hand:
        heights = [HEIGHT[other[0]] for other in hand if other[1] == card[1]]
        top, bottom = HEIGHT[card[0]] == max(heights), HEIGHT[card[0]] == min(heights)
        if top or bottom:
            found[card] = Signal(card, "only" if top and bottom else "highest" if top else "lowest")
    return found


def ruled_out(signal: Signal) -> int:
    """The cards that its maker cannot hold."""
    suit, bit = SUIT_MASKS[signal.card[1]], BIT[signal.card]
    above, below = suit & -(bit << 1), suit & bit - 1
    return {"highest": above, "lowest": below, "only": above | below}[signal.place]


def signalled(view: TrickView, seat: int) -> tuple[int, int]:
    """What the view has been told that a seat holds, and does not hold."""
    signal = view.fact(SIGNAL, seat)
    return (BIT[signal.card], ruled_out(signal)) if signal else (0, 0)


def signal_a_card(round_: TrickRound) -> Flow[None]:
    context = round_.context
    possible = {seat: signals_in(round_.hands[seat]) for seat in round_.seats}
    cards = yield from context.ask_all(
        pick_card(seat, "suit-signal", _PROMPT, possible[seat]) for seat in round_.seats
    )
    context.announce("Everyone showed their own side one card.")
    for seat in round_.seats:
        card, place = signal = possible[seat][cards[seat]]
        suit = SUIT_NAMES[card[1]][:-1]
        text = f"{who(seat)} showed the {card_name(card)}: the {place} {suit} in that hand."
        context.note(SIGNAL, seat, signal, text=text)
