"""An open auction, round and round until one bidder is left."""

from collections import deque
from enum import Enum
from typing import NamedTuple

from builder.engine.decisions import Decision, Flow, Pick
from builder.engine.facts import Fact, Known
from builder.engine.phases.pauses import pause
from builder.engine.phases.perk_grants import purse_of, spend
from builder.engine.phases.perks import perks_of, points_count, take, use
from builder.engine.round import Round
from builder.engine.rules import Rules
from builder.engine.words import counted, who

PASS = 0
TRUMP = "trump"
"""The one prize that is not a perk: the right to name trumps."""
TOKENS_TO_A_STAKE = 10
_HIGHEST_BID_IN_STAKES = 3
_SMALL_RAISES = (1, 2, 5)


class Currency(Enum):
    """Each value is its unit."""

    POINTS = "point"
    COINS = "coin"
    DEBT = "token"
    """Where play has no points, a whole stake is too much to bid, so bids run up a debt."""


class Sale(NamedTuple):
    winner: int | None
    price: int


PRIZE = Fact[str]("prize", Known.TO_ALL)
BID = Fact[int]("bid", Known.TO_ALL)
"""A seat's last bid, or PASS."""
SOLD = Fact("sold", Known.TO_ALL, from_json=Sale._make)
DEBT = Fact[int]("debt", Known.TO_ALL, lasting=True)
"""Noted about a side's first seat."""


def currency_of(rules: Rules) -> Currency:
    if rules.auction == "purse" or not points_count(rules):
        return Currency.COINS
    return Currency.POINTS if rules.table.scores_points else Currency.DEBT


def uses_coins(rules: Rules) -> bool:
    return bool(rules.perk_price or (rules.auction and currency_of(rules) is Currency.COINS))


def raises_allowed(rules: Rules) -> list[int]:
    """A raise of one is always among them, for a prize that is worth little."""
    if currency_of(rules) is not Currency.POINTS:
        return list(_SMALL_RAISES)
    return sorted({1, *(max(1, rules.stake * fifths // 5) for fifths in _SMALL_RAISES)})


def highest_bid(rules: Rules) -> int:
    return {
        Currency.POINTS: _HIGHEST_BID_IN_STAKES * rules.stake,
        Currency.COINS: rules.purse,
        Currency.DEBT: TOKENS_TO_A_STAKE,
    }[currency_of(rules)]


def auction_a_perk(round_: Round) -> Flow[None]:
    context, perks = round_.context, perks_of(round_.context.rules)
    perk = perks[context.lot("prize", list(perks))]
    winner = yield from auction(round_, perk.id, f"{perk.name} for this round")
    yield from pause(round_)
    if winner is not None:
        take(round_, winner, perk.id, "")
        yield from use(round_, winner, perk.id)


def auction(round_: Round, prize: str, name: str) -> Flow[int | None]:
    """Returns who won, and has paid. `name` completes "Bid for"."""
    context, unit = round_.context, currency_of(round_.rules).value
    context.note(PRIZE, None, prize, text=f"Up for auction: {name}.")
    bidders = deque(seat for seat in round_.seats if seat not in round_.standings.out)
    sale = Sale(None, 0)
    while bidders and bidders[0] != sale.winner:
        seat = bidders.popleft()
        question = _question(round_, seat, prize, name, sale)
        can_bid = len(question.options) > 1
        bid = (yield from context.ask(question)) if can_bid else PASS
        if bid == PASS:
            did = "passed" if can_bid else "could not bid, and passed"
        else:
            did, sale = f"bid {counted(bid, unit)}", Sale(seat, bid)
            bidders.append(seat)
        context.note(BID, seat, bid, text=f"{who(seat)} {did}.")
    if sale.winner is None:
        context.note(SOLD, None, sale, text="Everyone passed, so nothing was sold.")
        return None
    text = f"{who(sale.winner)} won {name}, with a bid of {counted(sale.price, unit)}."
    context.note(SOLD, None, sale, text=text)
    _pay(round_, sale.winner, sale.price)
    return sale.winner


def _question(round_: Round, seat: int, prize: str, name: str, high: Sale) -> Decision:
    rules, currency = round_.rules, currency_of(round_.rules)
    cap = purse_of(round_, seat) if currency is Currency.COINS else highest_bid(rules)
    raised = {min(cap, high.price + step) for step in raises_allowed(rules)}
    bids = sorted(bid for bid in raised if bid > high.price)
    cost = {
        Currency.POINTS: f"The winner pays the bank, in points: {cap} at most.",
        Currency.COINS: f"The winner pays the bank; you have {counted(cap, 'coin')} for the match.",
        Currency.DEBT: f"The winner owes the bank its bid, {cap} at most; "
        f"{TOKENS_TO_A_STAKE} tokens owed cost a stake.",
    }[currency]
    is_partner = rules.sides == "teams" and high.winner in round_.standings.side_of(seat)
    bidder = "" if high.winner is None else "Your partner" if is_partner else who(high.winner)
    so_far = bidder and f" {bidder} bid {high.price}."
    prompt = f"Bid for {name}?{so_far} {cost} A pass is final."
    labels = {PASS: "Pass", **{bid: f"Bid {bid}" for bid in bids}}
    about = {"prize": prize, "bidder": high.winner, "price": high.price}
    return Decision(seat, "bid", prompt, Pick.OPTION, tuple(labels), labels=labels, about=about)


def _pay(round_: Round, seat: int, price: int) -> None:
    context, rules = round_.context, round_.rules
    match currency_of(rules):
        case Currency.COINS:
            spend(round_, seat, price)
        case Currency.POINTS:
            round_.add_points(seat, -rules.point_sign * price, f"Won the auction with {price}")
        case Currency.DEBT:
            side = round_.standings.side_of(seat)
            owed = context.fact(DEBT, side[0], 0) + price
            stakes, left = divmod(owed, TOKENS_TO_A_STAKE)
            text = f"{who(*side)} owed {owed} tokens, and paid a stake for {TOKENS_TO_A_STAKE}."
            context.note(DEBT, side[0], left, text=text if stakes else "")
            if stakes:
                round_.pay(seat, -stakes, f"Owed {TOKENS_TO_A_STAKE} tokens for winning bids")
