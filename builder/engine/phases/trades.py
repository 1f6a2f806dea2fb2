"""The small moves of cards that several phases and perks share."""

from builder.engine.cards import Card, card_name, short_name
from builder.engine.decisions import Decision, Flow, pick_cards
from builder.engine.facts import SHOWN
from builder.engine.round import Round
from builder.engine.words import counted, who


def give_up(round_: Round, seat: int, prompt: str, least: int, most: int) -> Decision:
    return pick_cards(seat, "give-cards", prompt, round_.hands[seat], least, most)


def movable(round_: Round, seat: int) -> list[Card]:
    """The cards of a hand that may leave play."""
    return [card for card in round_.hands[seat] if card not in round_.must_stay_in_play]


def draw_anew(round_: Round, seat: int, cards: tuple[Card, ...]) -> None:
    """Exchange cards with the stock. Where it cannot serve, a hand drawn by lot does."""
    stock, hand = round_.stocks[seat], round_.hands[seat]
    if len(stock) < len(cards) or round_.must_stay_in_play.intersection(cards):
        trade_blind(round_, seat, round_.context.lot("trade", round_.others(seat)), cards)
        return
    for card in cards:
        hand[hand.index(card)] = stock.pop(0)
        stock.append(card)
    round_.context.announce(f"{who(seat)} drew {counted(len(cards), 'new card')}.")
    round_.show_hands([seat])


def trade_blind(round_: Round, seat: int, other: int, cards: tuple[Card, ...]) -> None:
    drawn = round_.context.lots("trade", round_.hands[other], len(cards))
    round_.hand_over(other, seat, drawn)
    round_.hand_over(seat, other, cards)
    round_.context.announce(
        f"{who(seat)} traded {counted(len(cards), 'card')} blind with {who(other)}."
    )
    round_.show_hands([seat, other])


def trade_openly(round_: Round, seat: int, other: int, give: Card, take: Card) -> None:
    round_.hand_over(other, seat, [take])
    round_.hand_over(seat, other, [give])
    text = f"{who(seat)} got the {card_name(take)} for the {card_name(give)}."
    round_.context.tell((seat, other), text)
    round_.show_hands([seat, other])


def peek(round_: Round, seat: int, other: int) -> None:
    round_.context.announce(f"{who(seat)} peeked at the cards of {who(other)}.")
    show(round_, other, round_.hands[other], (seat,))


def show(round_: Round, owner: int, cards: list[Card], to: tuple[int, ...]) -> None:
    label = "seen: " + " ".join(map(short_name, cards))
    round_.context.note(SHOWN.shown_to(to), owner, cards[:], label)


def exchange_some(round_: Round, seat: int, most: int) -> Flow[None]:
    prompt = f"Give up to {counted(most, 'card')}, and draw as many."
    cards = yield from round_.context.ask(give_up(round_, seat, prompt, 0, most))
    if cards:
        draw_anew(round_, seat, cards)
