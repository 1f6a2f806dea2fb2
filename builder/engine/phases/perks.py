"""Perks, and the many ways of coming by them. Each table lists those that it has."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from builder.engine.decisions import Flow, pick_number, pick_option, pick_seat
from builder.engine.facts import EARNED_PERKS, POWER, PURSE, UNUSED_PERKS, Fact
from builder.engine.phases import trades
from builder.engine.round import Round
from builder.engine.rules import Rules, Side
from builder.engine.words import counted, who

NO_PERK = "none"
BIDS_PER_STAKE = 5
"""A bid in points goes up by this fraction of a stake."""
HIGHEST_BID = 15


class Perk(NamedTuple):
    id: str
    name: str
    rule: str
    """As the rulebook and its card tell it."""
    price: int
    emblem: str
    use: Callable[[Any, int], Flow[None] | None]
    """Takes the round and the seat, before play."""


def _peek(round_: Round, seat: int) -> Flow[None]:
    question = pick_seat(seat, "rival", "Peek at whom?", round_.others(seat))
    trades.peek(round_, seat, (yield from round_.context.ask(question)))


PEEK = Perk(
    "peek", "peek at a hand", "Before play, look at one other player's hand.", 1, "eye", _peek
)
EXCHANGE = Perk(
    "exchange",
    "exchange two cards",
    "Before play, put up to two cards under the stock and draw as many. "
    "If the stock cannot serve, trade them blind with a player chosen by lot.",
    2,
    "planet",
    lambda round_, seat: trades.exchange_some(round_, seat, 2),
)


def held_in_play(fact: Fact[bool], name: str, rule: str, price: int, emblem: str) -> Perk:
    """A perk that works during play, for any seat of which `fact` is true."""

    def take(round_: Round, seat: int) -> None:
        if round_.context.fact(POWER, seat) == fact.name:
            round_.context.note(fact, seat, True)  # It has its badge for the whole match.
        else:
            round_.context.note(fact, seat, True, name, f"{who(seat)} took a perk: {name}.")

    return Perk(fact.name, name, rule, price, emblem, take)


def perks_of(rules: Rules) -> dict[str, Perk]:
    return {perk.id: perk for perk in rules.table.perks(rules)}


def assign_powers(round_: Round) -> Flow[None]:
    context, perks = round_.context, perks_of(round_.rules)
    left: list[str] = []
    for seat in round_.seats:
        if round_.rules.powers == "chosen":
            perk = yield from _pick(round_, seat, "Choose your perk for the match.", perks)
        else:
            left = left or context.lots("powers", perks, len(perks))
            perk = left.pop()
        name = perks[perk].name
        context.note(POWER, seat, perk, name, f"{who(seat)} got a perk for the match: {name}.")


def use_powers(round_: Round) -> Flow[None]:
    for seat in round_.seats:
        if perk := round_.context.fact(POWER, seat):
            yield from _use(round_, seat, perk)


def earn(round_: Round) -> Flow[None]:
    context, perks = round_.context, perks_of(round_.rules)
    for seat in sorted(round_.won):
        held = context.fact(EARNED_PERKS, seat, list[str]())
        if left := [perk for perk in perks if perk not in held]:
            perk = yield from _pick(round_, seat, "You won: take a perk for good.", left)
            label = counted(len(held) + 1, "perk")
            text = f"{who(seat)} earned a perk for good: {perks[perk].name}."
            context.note(EARNED_PERKS, seat, [*held, perk], label, text)


def use_earned(round_: Round) -> Flow[None]:
    for seat in round_.seats:
        for perk in round_.context.fact(EARNED_PERKS, seat, list[str]()):
            yield from _use(round_, seat, perk)


def help_the_last(round_: Round) -> Flow[None]:
    levels = round_.standings.ranked()
    yield from _grant(round_, levels[-1] if levels[1:] else [], "You are last: pick a perk.")


def reward_the_leader(round_: Round) -> Flow[None]:
    levels = round_.standings.ranked()
    yield from _grant(round_, levels[0] if levels[1:] else [], "You lead: pick a perk.")


def place_workers(round_: Round) -> Flow[None]:
    rules, standings = round_.rules, round_.standings
    free = round_.context.lots("perks on offer", perks_of(rules), rules.perks_on_offer)
    last_first = sorted(round_.seats, key=lambda s: standings.scale.favour * standings.scores[s])
    for seat in last_first:
        if free:
            perk = yield from _pick(round_, seat, "Claim a perk.", free)
            if not rules.perks_are_shared:
                free.remove(perk)
            yield from _use(round_, seat, perk)


def use_once(round_: Round) -> Flow[None]:
    context, perks = round_.context, perks_of(round_.rules)
    for seat in round_.seats:
        if left := [id_ for id_ in perks if id_ in context.fact(UNUSED_PERKS, seat, perks)]:
            prompt = "Use a perk? Each works once a match."
            perk = yield from _pick(round_, seat, prompt, left, optional=True)
            if perk != NO_PERK:
                # Sorted, so that a log does not depend on the order of the table's list.
                left = sorted(other for other in left if other != perk)
                context.note(UNUSED_PERKS, seat, left, f"perks left: {len(left)}")
                yield from _use(round_, seat, perk)


def buy(round_: Round) -> Flow[None]:
    rules, perks = round_.rules, perks_of(round_.rules)
    for seat in round_.seats:
        purse = _purse(round_, seat)
        prices = {id_: perk.price * rules.perk_price for id_, perk in perks.items()}
        labels = {
            id_: f"{perks[id_].name} ({cost})" for id_, cost in prices.items() if cost <= purse
        }
        if labels:
            prompt = f"Buy a perk? You have {counted(purse, 'coin')}."
            question = pick_option(seat, "perk", prompt, labels | {NO_PERK: "Not now"})
            perk = yield from round_.context.ask(question)
            if perk != NO_PERK:
                _spend(round_, seat, prices[perk])
                yield from _use(round_, seat, perk)


def auction_a_perk(round_: Round) -> Flow[None]:
    perks = perks_of(round_.rules)
    prize = round_.context.lot("prize", list(perks))
    winner = yield from auction(round_, prize, perks[prize].name)
    if winner is not None:
        yield from _use(round_, winner, prize)


def auction(round_: Round, prize: str, name: str) -> Flow[int | None]:
    """Once round the table, each bid higher than the last. Returns who won, and has paid."""
    context, rules = round_.context, round_.rules
    coins = rules.auction == "purse"
    step = 1 if coins else max(1, rules.stake // BIDS_PER_STAKE)
    unit = "coin" if coins else "point" if rules.table.scores_points else "stake"
    prompt = f"Bid {unit}s for this: {name}. 0 passes."
    winner, price = None, 0
    for seat in round_.seats:
        limit = _purse(round_, seat) if coins else step * min(HIGHEST_BID, 3 * rules.stake)
        bids = [0, *range(price + step, limit + 1, step)]
        if bid := (yield from context.ask(pick_number(seat, "bid", prompt, bids, prize=prize))):
            winner, price = seat, bid
            context.announce(f"{who(seat)} bid {counted(bid, unit)}.")
    if winner is None:
        context.announce("Nobody bid.")
    elif coins:
        _spend(round_, winner, price)
    elif rules.table.scores_points:
        round_.add_points(winner, -rules.point_sign * price, "Winning bid")
    else:
        round_.pay(winner, -price, "Winning bid")
    return winner


def _grant(round_: Round, sides: Iterable[Side], prompt: str) -> Flow[None]:
    for seat in (seat for side in sides for seat in side):
        perk = yield from _pick(round_, seat, prompt, perks_of(round_.rules))
        yield from _use(round_, seat, perk)


def _pick(
    round_: Round, seat: int, prompt: str, perks: Iterable[str], optional: bool = False
) -> Flow[str]:
    known = perks_of(round_.rules)
    labels = {id_: known[id_].name for id_ in perks} | ({NO_PERK: "Not now"} if optional else {})
    perk: str = yield from round_.context.ask(pick_option(seat, "perk", prompt, labels))
    return perk


def _use(round_: Round, seat: int, perk: str) -> Flow[None]:
    yield from perks_of(round_.rules)[perk].use(round_, seat) or ()


def _purse(round_: Round, seat: int) -> int:
    return round_.context.fact(PURSE, seat, round_.rules.purse)


def _spend(round_: Round, seat: int, coins: int) -> None:
    left = _purse(round_, seat) - coins
    round_.context.note(PURSE, seat, left, counted(left, "coin"))
