"""One short list of perks, and the many ways of coming by them."""

from collections.abc import Iterable

from builder.engine.decisions import Flow, pick_number, pick_option, pick_seat, yes_or_no
from builder.engine.events import counted, who
from builder.engine.phases import trades
from builder.engine.round import Round
from builder.engine.rules import Rules, Side

PERKS = {
    "peek": "peek at a hand",
    "exchange": "exchange two cards",
    "lead": "choose who leads",
    "double": "double your distance from the average",
    "head-start": "a two-second head start",
    "cancel": "cancel one wrong call",
}
PERK_USES = {
    "peek": "Before play, look at one other player's hand.",
    "exchange": "Before play, put up to two cards under the stock and draw as many. "
    "If the stock cannot serve, trade them blind with a player chosen by lot.",
    "lead": "Before play, say who leads to the first trick.",
    "double": "Declare it before play. However far your score for the deal is above or below "
    "the table's average, you score that much again.",
    "head-start": "On each new middle, players without this perk wait two seconds before swapping.",
    "cancel": "Your first wrong call in the round does not count, and play goes on.",
}
PRICES = {"peek": 1, "exchange": 2, "lead": 1, "double": 3, "head-start": 2, "cancel": 3}
NO_PERK = "none"
BIDS_PER_STAKE = 5
"""At the tricks table a bid in points goes up by this fraction of a stake."""
HIGHEST_BID = 15


def perks_of(rules: Rules) -> list[str]:
    if rules.table == "tricks":
        return ["exchange", "double", "peek", "lead"]
    return ["exchange", "cancel", "peek", *["head-start"] * (rules.clock == "real-time")]


def assign_powers(round_: Round) -> Flow[None]:
    stage, perks = round_.stage, perks_of(round_.rules)
    left: list[str] = []
    for seat in round_.seats:
        if round_.rules.powers == "chosen":
            perk = yield from _pick(round_, seat, "Choose your perk for the match.", perks)
        else:
            left = left or stage.lots("powers", perks, len(perks))
            perk = left.pop()
        text = f"{who(seat)} got a perk for the match: {PERKS[perk]}."
        stage.note("power", seat, perk, PERKS[perk], text, lasting=True)


def use_powers(round_: Round) -> Flow[None]:
    for seat in round_.seats:
        yield from _use(round_, seat, round_.stage.fact("power", seat))


def earn(round_: Round) -> Flow[None]:
    stage = round_.stage
    for seat in sorted(round_.won):
        held = stage.fact("earned", seat, [])
        if left := [perk for perk in perks_of(round_.rules) if perk not in held]:
            perk = yield from _pick(round_, seat, "You won: take a perk for good.", left)
            label = counted(len(held) + 1, "perk")
            text = f"{who(seat)} earned a perk for good: {PERKS[perk]}."
            stage.note("earned", seat, [*held, perk], label, text, lasting=True)


def use_earned(round_: Round) -> Flow[None]:
    for seat in round_.seats:
        for perk in round_.stage.fact("earned", seat, []):
            yield from _use(round_, seat, perk)


def help_the_last(round_: Round) -> Flow[None]:
    levels = round_.standings.ranked()
    yield from _grant(round_, levels[-1] if levels[1:] else [], "You are last: pick a perk.")


def reward_the_leader(round_: Round) -> Flow[None]:
    levels = round_.standings.ranked()
    yield from _grant(round_, levels[0] if levels[1:] else [], "You lead: pick a perk.")


def place_workers(round_: Round) -> Flow[None]:
    rules, standings = round_.rules, round_.standings
    free = round_.stage.lots("perks on offer", perks_of(rules), rules.perks_on_offer)
    last_first = sorted(round_.seats, key=lambda s: standings.scale.favour * standings.scores[s])
    for seat in last_first:
        if free:
            perk = yield from _pick(round_, seat, "Claim a perk.", free)
            if not rules.perks_are_shared:
                free.remove(perk)
            yield from _use(round_, seat, perk)


def use_once(round_: Round) -> Flow[None]:
    stage = round_.stage
    for seat in round_.seats:
        if left := stage.fact("unused", seat, perks_of(round_.rules)):
            prompt = "Use a perk? Each works once a match."
            perk = yield from _pick(round_, seat, prompt, left, optional=True)
            if perk != NO_PERK:
                left = [other for other in left if other != perk]
                stage.note("unused", seat, left, f"perks left: {len(left)}", lasting=True)
                yield from _use(round_, seat, perk)


def buy(round_: Round) -> Flow[None]:
    rules = round_.rules
    for seat in round_.seats:
        purse = _purse(round_, seat)
        prices = {perk: PRICES[perk] * rules.perk_price for perk in perks_of(rules)}
        labels = {perk: f"{PERKS[perk]} ({cost})" for perk, cost in prices.items() if cost <= purse}
        if labels:
            prompt = f"Buy a perk? You have {counted(purse, 'coin')}."
            question = pick_option(seat, "perk", prompt, labels | {NO_PERK: "Not now"})
            perk = yield from round_.stage.ask(question)
            if perk != NO_PERK:
                _spend(round_, seat, prices[perk])
                yield from _use(round_, seat, perk)


def auction(round_: Round) -> Flow[None]:
    """Once round the table, each bid higher than the last."""
    stage, rules = round_.stage, round_.rules
    prize = "trump" if rules.table == "tricks" else stage.lot("prize", perks_of(rules))
    coins = rules.auction == "purse"
    step = 1 if coins else max(1, rules.stake // BIDS_PER_STAKE)
    unit = "coin" if coins else "point" if rules.table == "tricks" else "stake"
    prompt = f"Bid {unit}s for this: {PERKS.get(prize, 'name the trump')}. 0 passes."
    winner, price = None, 0
    for seat in round_.seats:
        limit = _purse(round_, seat) if coins else step * min(HIGHEST_BID, 3 * rules.stake)
        bids = [0, *range(price + step, limit + 1, step)]
        if bid := (yield from stage.ask(pick_number(seat, "bid", prompt, bids, prize=prize))):
            winner, price = seat, bid
            stage.tell(f"{who(seat)} bid {counted(bid, unit)}.")
    if winner is None:
        stage.tell("Nobody bid.")
        return
    if coins:
        _spend(round_, winner, price)
    elif rules.table == "tricks":
        round_.points[winner] -= rules.point_sign * price
    else:
        round_.pay(winner, -price)
    if prize == "trump":
        stage.note("names-trump", None, winner, text=f"{who(winner)} won the naming of trump.")
    else:
        yield from _use(round_, winner, prize)


def double_distance(round_: Round) -> None:
    doubled = [seat for seat in round_.seats if round_.stage.fact("double", seat)]
    average = round(sum(round_.points) / len(round_.points)) if doubled else 0
    for seat in doubled:
        round_.points[seat] += round_.points[seat] - average


def _grant(round_: Round, sides: Iterable[Side], prompt: str) -> Flow[None]:
    for seat in (seat for side in sides for seat in side):
        perk = yield from _pick(round_, seat, prompt, perks_of(round_.rules))
        yield from _use(round_, seat, perk)


def _pick(
    round_: Round, seat: int, prompt: str, perks: list[str], optional: bool = False
) -> Flow[str]:
    labels = {perk: PERKS[perk] for perk in perks} | ({NO_PERK: "Not now"} if optional else {})
    perk: str = yield from round_.stage.ask(pick_option(seat, "perk", prompt, labels))
    return perk


def _use(round_: Round, seat: int, perk: str) -> Flow[None]:
    stage = round_.stage
    if perk == "peek":
        other = yield from stage.ask(pick_seat(seat, "rival", "Peek at whom?", round_.others(seat)))
        trades.peek(round_, seat, other)
    elif perk == "exchange":
        yield from trades.exchange_some(round_, seat, 2)
    elif perk == "lead":
        leader = yield from stage.ask(pick_seat(seat, "leader", "Who leads?", round_.seats))
        stage.note("leader", None, leader, text=f"{who(seat)} gave the lead to {who(leader)}.")
    elif perk == "double":
        prompt = "Double your distance from the table's average in this deal?"
        if (yield from stage.agrees(yes_or_no(seat, "use-double", prompt, "Double", "No"))):
            stage.note(perk, seat, True, "×2", f"{who(seat)} doubled their own result.")
    else:
        standing = perk == stage.fact("power", seat)
        label, text = PERKS[perk], f"{who(seat)} took a perk: {PERKS[perk]}."
        stage.note(perk, seat, True, *(() if standing else (label, text)))


def _purse(round_: Round, seat: int) -> int:
    return int(round_.stage.fact("purse", seat, round_.rules.purse))


def _spend(round_: Round, seat: int, coins: int) -> None:
    left = _purse(round_, seat) - coins
    round_.stage.note("purse", seat, left, counted(left, "coin"), lasting=True)
