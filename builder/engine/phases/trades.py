"""The small moves of cards that several phases and perks share."""

from collections.abc import Sequence

from builder.engine.cards import Card
from builder.engine.decisions import Decision, Flow, pick_cards
from builder.engine.facts import SHOWN
from builder.engine.phases.clues import AWAY, Handed, Why, note_moves
from builder.engine.round import Round
from builder.engine.words import counted, who

BLIND_TRADE = "take as many from that hand without looking, then give yours face down"
"""How `trade_blind` is done at a real table."""


def give_up(
    round_: Round, seat: int, prompt: str, least: int, most: int, source: str = ""
) -> Decision:
    """`source` says where the cards that replace these will come from, if they are drawn."""
    return pick_cards(seat, "give-cards", prompt, round_.hands[seat], least, most, source=source)


def movable(round_: Round, seat: int) -> list[Card]:
    """The cards of a hand that may leave play."""
    return [card for card in round_.hands[seat] if card not in round_.must_stay_in_play]


def hidden_from(round_: Round, seat: int) -> list[int]:
    """The other seats whose hands it cannot see."""
    return [other for other in round_.others(seat) if not round_.is_face_up(other)]


def hand_round(round_: Round, why: Why, moves: Sequence[Handed], text: str = "") -> None:
    """Make these moves at once. Cards from a pile must already be out of it."""
    for giver, taker, cards, _ in moves:
        for card in cards:
            if giver != AWAY:
                round_.hands[giver].remove(card)
            if taker != AWAY:
                round_.hands[taker].append(card)
    round_.show_hands(sorted({seat for move in moves for seat in move[:2]} & {*round_.seats}))
    note_moves(round_, why, moves, text)


def draw_anew(round_: Round, seat: int, cards: tuple[Card, ...]) -> None:
    """Exchange cards with the stock. Where it cannot serve, the hand on the left does."""
    stock = round_.stocks[seat]
    if len(stock) < len(cards) or round_.must_stay_in_play.intersection(cards):
        trade_blind(round_, seat, round_.rules.left_of(seat), cards)
        return
    drawn = [stock.pop(0) for _ in cards]
    stock += cards
    text = f"{who(seat)} put {counted(len(cards), 'card')} under the stock, and drew as many."
    hand_round(round_, "draw", [Handed(seat, AWAY, cards), Handed(AWAY, seat, drawn)], text)


def trade_blind(round_: Round, seat: int, other: int, cards: tuple[Card, ...]) -> None:
    drawn = round_.context.lots("trade", round_.hands[other], len(cards))
    text = f"{who(seat)} traded {counted(len(cards), 'card')} blind with {who(other)}."
    hand_round(round_, "trade", [Handed(seat, other, cards), Handed(other, seat, drawn)], text)


def exchange_hands(round_: Round, seat: int, other: int, text: str) -> None:
    hands = round_.hands
    moves = [Handed(seat, other, hands[seat][:]), Handed(other, seat, hands[other][:])]
    hand_round(round_, "hands", moves, text)


def peek(round_: Round, seat: int, other: int) -> None:
    text = f"{who(seat)} peeked at the cards of {who(other)}."
    hand = round_.hands[other][:]
    note_moves(round_, "peek", [Handed(other, other, hand)], text, also=(seat,))
    round_.context.note(SHOWN.shown_to((seat,)), other, hand)


def show(round_: Round, owner: int, cards: list[Card], to: tuple[int, ...]) -> None:
    note_moves(round_, "show", [Handed(owner, owner, cards)], also=to)
    round_.context.note(SHOWN.shown_to(to), owner, cards[:])


def exchange_some(round_: Round, seat: int, most: int, least: int = 0) -> Flow[None]:
    cards, left = f"up to {counted(most, 'card')}", who(round_.rules.left_of(seat))
    if not round_.stocks[seat]:
        prompt = f"Give {cards} to {left}, on your left, and take as many blind from that hand."
    else:
        prompt = f"Put {cards} under the stock, and draw as many from its top."
        if round_.must_stay_in_play:
            prompt += f" If one is a penalty card, you trade them blind with {left} instead."
        if len(round_.stocks[seat]) < most:
            prompt += f" The stock has only {len(round_.stocks[seat])}: more are traded blind."
    source = "From the stock" if round_.stocks[seat] else f"Held by {left}"
    given = yield from round_.context.ask(give_up(round_, seat, prompt, least, most, source))
    if given:
        draw_anew(round_, seat, given)
    else:
        round_.context.announce(f"{who(seat)} kept every card.")
