"""Trades that are bargained for in the open: an offer, replies with prices, and a last offer."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from builder.engine.cards import Card
from builder.engine.decisions import (
    NO,
    NO_SEAT,
    YES,
    Decision,
    Flow,
    Pick,
    pick_card,
    pick_cards,
    pick_seat,
    pick_tile,
)
from builder.engine.deck import Deck
from builder.engine.facts import Fact, Known
from builder.engine.phases import trades
from builder.engine.phases.card_kinds import one_of, pick_kind, ranks_and_suits
from builder.engine.phases.clues import Handed, note_moves
from builder.engine.phases.pauses import time_to_look
from builder.engine.round import Round
from builder.engine.words import counted, sentences, who
from builder.engine.zones import Tile

MOST_STAKES = 3
EVEN, OTHER_CARD = "even", "other-card"
STAKES_ASKED = {f"stakes-{stakes}": stakes for stakes in range(1, MOST_STAKES + 1)}


class Laid(NamedTuple):
    """A card on the table, and its terms."""

    seat: int
    card: Card
    wish: str = ""
    """The rank or suit that is wanted for it. A reply with none takes the card on offer."""
    stakes: int = 0
    """Those that go with an offer, or that a reply asks."""


class Bargain(NamedTuple):
    stage: Literal["offered", "answered", "last-offer", "traded", "dropped"]
    offer: Laid
    replies: Sequence[Laid] = ()


def _bargain(value: Any) -> Bargain:
    stage, offer, replies = value
    return Bargain(stage, Laid(*offer), [Laid(*reply) for reply in replies])


BARGAIN = Fact("bargain", Known.TO_ALL, from_json=_bargain)


def _traders(round_: Round, seats: Sequence[int]) -> list[int]:
    """Those who are out of the match could give stakes away at no cost."""
    return [seat for seat in seats if seat not in round_.standings.out]


def make_offers(round_: Round) -> Flow[None]:
    context, deck = round_.context, round_.rules.deck
    for seat in _traders(round_, round_.seats):
        prompt = "Offer the table a trade? Touch the rank or suit that you want. All will hear it."
        wish = yield from context.ask(
            pick_kind(deck, seat, "want", prompt, ranks_and_suits(deck), "No offer")
        )
        if wish == NO:
            context.announce(f"{who(seat)} made no offer.")
            continue
        prompt = (
            f"Lay a card to offer for {one_of(deck, wish)}. You may back out after the replies."
        )
        card = yield from context.ask(
            pick_card(seat, "offer-card", prompt, round_.hands[seat], wish=wish)
        )
        yield from _negotiate(round_, Laid(seat, card, wish))
        yield from time_to_look(round_)


def _negotiate(round_: Round, offer: Laid) -> Flow[None]:
    context, deck, seat = round_.context, round_.rules.deck, offer.seat
    terms = f"{who(seat)} offered the {deck.name(offer.card)} for {one_of(deck, offer.wish)}."
    _let_all_see(round_, offer)
    context.note(BARGAIN, None, Bargain("offered", offer), text=terms)
    if not (replies := (yield from _replies(round_, offer))):
        context.note(BARGAIN, None, Bargain("dropped", offer), text="Everyone passed on the offer.")
        return
    _let_all_see(round_, *replies)
    text = sentences(*(_in_words(deck, reply) for reply in replies))
    context.note(BARGAIN, None, Bargain("answered", offer, replies), text=text)
    yield from time_to_look(round_)
    prompt = "Touch the card that you want, or back out."
    if any(reply.wish or reply.stakes for reply in replies):
        prompt += " If it has a price, you may then meet it or make a last offer."
    seats = [reply.seat for reply in replies]
    other = yield from context.ask(pick_seat(seat, "deal-with", prompt, seats, "No trade"))
    if other == NO_SEAT:
        text = f"{who(seat)} backed out."
        context.note(BARGAIN, None, Bargain("dropped", offer, replies), text=text)
        return
    reply = replies[seats.index(other)]
    if reply.wish or reply.stakes:
        context.note(BARGAIN, None, Bargain("answered", offer, [reply]))
        offer = yield from _last_offer(round_, offer, reply)
        if not _meets(deck, offer, reply) and not (yield from _takes_less(round_, offer, reply)):
            text = f"{who(other)} refused the last offer."
            context.note(BARGAIN, None, Bargain("dropped", offer, [reply]), text=text)
            return
    _trade(round_, offer, reply)


def _let_all_see(round_: Round, *laid: Laid) -> None:
    """A card that goes back to its hand is still known to be there."""
    note_moves(round_, "laid", [Handed(each.seat, each.seat, [each.card], True) for each in laid])


def _replies(round_: Round, offer: Laid) -> Flow[list[Laid]]:
    """Everyone is asked, whatever they hold, so that a pass betrays nothing."""
    context, deck = round_.context, round_.rules.deck
    others = _traders(round_, round_.others(offer.seat))
    prompt = (
        f"Trade for the {deck.name(offer.card)}? Lay {one_of(deck, offer.wish)}, or try any "
        "other card. You then name your price."
    )
    laid = yield from context.ask_all(
        pick_cards(seat, "reply", prompt, round_.hands[seat], 0, 1) for seat in others
    )
    cards = {seat: laid[seat][0] for seat in others if laid[seat]}
    prices = yield from context.ask_all(_price(round_, offer, *each) for each in cards.items())
    wishes = yield from context.ask_all(
        pick_kind(
            deck,
            seat,
            "want-instead",
            f"What do you want for your {deck.name(card)}, in place of the card on offer?",
            ranks_and_suits(deck),
            card=card,
        )
        for seat, card in cards.items()
        if prices[seat] == OTHER_CARD
    )
    return [
        Laid(seat, card, wishes.get(seat, ""), STAKES_ASKED.get(prices[seat], 0))
        for seat, card in cards.items()
    ]


def _price(round_: Round, offer: Laid, seat: int, card: Card) -> Decision:
    tiles = {EVEN: Tile("Even", emblem="flag")}
    prices = "an even trade"
    if offer.seat not in round_.standings.side_of(seat):
        tiles |= {option: _stakes(stakes) for option, stakes in STAKES_ASKED.items()}
        prices += f", stakes on top ({_stake_worth(round_)} each),"
    tiles[OTHER_CARD] = Tile("Other card", emblem="planet")
    prompt = f"Your price: {prices} or a different card? Ask too much, and there may be no trade."
    return pick_tile(seat, "price", prompt, tiles, card=card)


def _stakes(stakes: int) -> Tile:
    return Tile(f"+{stakes}", foot="stake" if stakes == 1 else "stakes")


def _stake_worth(round_: Round) -> str:
    return round_.standings.scale.amount(abs(round_.standings.in_favour(1)))


def _last_offer(round_: Round, offer: Laid, reply: Laid) -> Flow[Laid]:
    deck, seat, other = round_.rules.deck, offer.seat, who(reply.seat)
    if reply.wish:
        wish = one_of(deck, reply.wish)
        prompt = f"Lay {wish} to close the trade. {other} may refuse any other card."
        question = pick_card(seat, "last-card", prompt, round_.hands[seat])
        return offer._replace(card=(yield from round_.context.ask(question)))
    prompt = (
        f"Add {counted(reply.stakes, 'stake')} to close the trade, or offer less, which {other} "
        f"may refuse. A stake is {_stake_worth(round_)}."
    )
    tiles = {stakes: _stakes(stakes) for stakes in range(reply.stakes + 1)}
    question = Decision(seat, "last-stakes", prompt, Pick.NUMBER, tuple(tiles), tiles=tiles)
    return offer._replace(stakes=(yield from round_.context.ask(question)))


def _meets(deck: Deck, offer: Laid, reply: Laid) -> bool:
    return deck.is_of(offer.card, reply.wish) if reply.wish else offer.stakes >= reply.stakes


def _takes_less(round_: Round, offer: Laid, reply: Laid) -> Flow[bool]:
    _let_all_see(round_, offer)
    deck = round_.rules.deck
    bare = ", with no stake" if reply.stakes and not offer.stakes else ""
    goods = _goods(deck, offer) + bare
    text = f"{who(offer.seat)} made a last offer to {who(reply.seat)}: {goods}."
    round_.context.note(BARGAIN, None, Bargain("last-offer", offer, [reply]), text=text)
    tiles = {
        YES: Tile("Trade", emblem="flag", tone="good"),
        NO: Tile("Refuse", emblem="shield", tone="bad"),
    }
    prompt = f"{text} Take it for your {deck.name(reply.card)}?"
    return (yield from round_.context.agrees(pick_tile(reply.seat, "accept", prompt, tiles)))


def _trade(round_: Round, offer: Laid, reply: Laid) -> None:
    deck, seat, other = round_.rules.deck, offer.seat, reply.seat
    moves = [Handed(seat, other, [offer.card], True), Handed(other, seat, [reply.card], True)]
    trades.hand_round(round_, "trade", moves)
    if offer.stakes:
        stakes = counted(offer.stakes, "stake")
        round_.pay(seat, -offer.stakes, f"Paid {who(other)} {stakes} in a trade")
        round_.pay(other, offer.stakes, f"Got {stakes} from {who(seat)} in a trade")
    goods = f"{_goods(deck, offer)} for the {deck.name(reply.card)}"
    text = f"{who(seat)} gave {who(other)} {goods}."
    round_.context.note(BARGAIN, None, Bargain("traded", offer, [reply]), text=text)


def _goods(deck: Deck, offer: Laid) -> str:
    stakes = f" and {counted(offer.stakes, 'stake')}" if offer.stakes else ""
    return f"the {deck.name(offer.card)}{stakes}"


def _in_words(deck: Deck, reply: Laid) -> str:
    price = "an even trade"
    if reply.wish:
        price = f"{one_of(deck, reply.wish)} instead"
    elif reply.stakes:
        price = f"{counted(reply.stakes, 'stake')} on top"
    return f"{who(reply.seat)} laid {deck.short_name(reply.card)}, asking {price}."
