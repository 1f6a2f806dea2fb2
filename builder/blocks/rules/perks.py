"""Blocks that hand out perks."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import Feature, Rule
from builder.blocks.rules.needs import RIVALS
from builder.blocks.setting import number
from builder.blocks.wording import Words
from builder.engine.phases import auction, workers
from builder.engine.phases.auction import TOKENS_TO_A_STAKE, Currency, currency_of
from builder.engine.phases.perk_grants import BUILD_STARS, powers_to_deal
from builder.engine.phases.perks import perks_of
from builder.engine.words import counted, listed, sentences

_PURSE = number("purse", "Coins for the match", 10, 1, 30)
_IN_TURN = "in turn from the dealer's left"
_AT_ONCE = "Any choice that it asks for is made at once."


def _every_perk(w: Words) -> str:
    return listed(perk.name for perk in perks_of(w.rules).values())


def _prices(w: Words, unit: str, times: int = 1) -> str:
    by_price: dict[int, list[str]] = {}
    for perk in perks_of(w.rules).values():
        by_price.setdefault(perk.price * times, []).append(perk.name)
    return "; ".join(
        f"{counted(price, unit)} for {listed(by_price[price], 'or')}" for price in sorted(by_price)
    )


def _dealt(w: Words) -> str:
    again = "When every perk has gone, shuffle another set and go on, so some will be alike."
    names = [perk.name for perk in powers_to_deal(w.rules).values()]
    return sentences(
        f"Shuffle these perks: {listed(names)}. Deal each player one, face up. "
        "It is theirs for the whole match.",
        again if w.rules.players > len(names) else "",
    )


def _built(w: Words) -> str:
    return (
        f"Before the first cards are dealt, each player, {_IN_TURN}, takes perks worth up to "
        f"{BUILD_STARS} stars, and lays them face up. The prices are {_prices(w, 'star')}. "
        "Go on until no perk that you lack is cheap enough. You may not take one twice, but others "
        "may take the same as you. They are yours for the whole match."
    )


def _use_powers(w: Words) -> str:
    which = "their perk asks for"
    if w.rules.powers != "dealt":
        which = "their perks ask for, in the order that they took them"
    return (
        f"In every {w.round}, {_IN_TURN}, each player makes any choice that {which}. "
        "A perk that asks for none works by itself."
    )


def _earned(w: Words) -> str:
    who_earns = (
        f"If the table did its task in the last {w.round}, everyone"
        if w.together
        else f"Every player who won the last {w.round}, alone or with others,"
    )
    return (
        f"{who_earns} takes a perk that they have not yet earned ({w.perks}), and keeps it face up "
        "for the rest of the match. One who has them all gets no more. Go round from the dealer's "
        "left: take your new perk, if you are due one, then use every perk that you have earned, "
        "oldest first."
    )


def _granted(w: Words, is_last: bool) -> str:
    where = "in last place" if is_last else "in the lead"
    takes = "The player" if w.side == "player" else f"Each player of the {w.side}"
    among = " among those still in" if w.goal.eliminates else ""
    secret = f"Secret totals are compared for this, but all that is told is who is {where}."
    total = ("highest", "lowest")[:: w.goal.scale.favour][is_last]
    return sentences(
        f"{takes} {where}{among} (with the {total} total) looks at their hand and takes any one "
        f"perk, free, for this {w.round} only: {w.perks}. {_AT_ONCE} If several {w.side}s "
        f"tie, each does so, {_IN_TURN}, and they may take the same perk. While all are level, "
        "nobody does.",
        secret if w.rules.secret_scores else "",
    )


def help_for_the_last(w: Words) -> str:
    return _granted(w, is_last=True)


def _workers(w: Words) -> str:
    rules, room = w.rules, workers.workers_to_a_space(w.rules)
    by_score = not (w.together or rules.secret_scores)
    rest = "by score, last place first, and equal scores" if by_score else "in turn"
    holds = "one worker, and is then closed" if room == 1 else f"up to {room} workers"
    return (
        f"Shuffle one of each perk ({_every_perk(w)}), and lay {workers.spaces_in(rules)} face up "
        f"as this {w.round}'s spaces, beside the Queue. Each player places one worker. Those who "
        f"joined the Queue in the last {w.round} go first, in the order that they joined it. "
        f"The rest follow {rest} from the dealer's left.\n"
        f"A perk's space holds {holds}. The Queue holds any number and gives no perk: join it by "
        "choice, or because every space is full. When all have placed, use the perks in the order "
        f"of placing. They last for this {w.round} only."
    )


def _one_of_each(w: Words) -> str:
    return (
        f"Each player lays out one of every perk, face up ({_every_perk(w)}). Any that are left "
        "at the end are worth nothing."
    )


def _once(w: Words) -> str:
    return (
        f"In each {w.round}, {_IN_TURN}, look at your hand and either use one of your face-up "
        f"perks or save them all. {_AT_ONCE} It works for this {w.round} only, and is then turned "
        "face down for the rest of the match, even if it did you no good."
    )


def _coins(w: Words) -> str:
    return (
        f"Each player takes {w.count('purse', 'coin')}, keeps them in plain sight, and never gets "
        "more. Any that are left at the end are worth nothing."
    )


def _coins_for_bids(w: Words) -> str:
    """Where coins also buy perks, that rule hands them out."""
    return _coins(w) if currency_of(w.rules) is Currency.COINS and not w.rules.perk_price else ""


def _shop(w: Words) -> str:
    return (
        f"In each {w.round}, {_IN_TURN}, look at your hand and either buy one perk or keep your "
        f"coins. Pay the bank {_prices(w, 'coin', w.rules.perk_price)}. The perk is for this "
        f"{w.round} only. {_AT_ONCE} Several may buy the same perk."
    )


def _auction(w: Words) -> str:
    rules, currency = w.rules, currency_of(w.rules)
    raises = f"{listed(map(str, auction.raises_allowed(rules)), 'or')} {currency.value}s"
    cap = "the coins that you have" if currency is Currency.COINS else auction.highest_bid(rules)
    out = "Those who are out of the match may not bid." if w.goal.eliminates else ""
    bidding = sentences(
        f"In every {w.round}, auction {w.auction_prize}. From the dealer's left, each player "
        f"raises the bid, which starts at 0, by {raises}, or passes and is out of this auction. "
        f"No bid may be more than {cap}: a raise that would go higher stops there. Go round and "
        "round until all but the highest bidder have passed.",
        out,
    )
    return f"{bidding}\n{_payment(w)} {w.auction_outcome}"


def _payment(w: Words) -> str:
    rules, currency = w.rules, currency_of(w.rules)
    if currency is Currency.POINTS:
        way = "taken off" if rules.point_sign * w.goal.point_value > 0 else "added to"
        return (
            f"Only the winner pays, and nobody receives it: the bid is {way} the winner's own "
            f"points for the {w.round}, before anything is shared, doubled or compared."
        )
    if currency is Currency.DEBT:
        return (
            f"Only the winner pays: their {w.side} takes that many tokens from the bank as a debt, "
            f"and keeps them from {w.round} to {w.round}. Whenever it has {TOKENS_TO_A_STAKE}, it "
            f"returns them and pays a stake at the end of that {w.round}. A smaller debt costs "
            "nothing when the match ends."
        )
    return sentences(
        "Only the winner pays, to the bank.",
        "The bids show who needs the prize most." if w.together else "",
    )


def _auction_supplies(w: Words) -> str:
    count = 2 * TOKENS_TO_A_STAKE * len(w.rules.standing_sides())
    return (
        f"{count} tokens or matchsticks, to count debts from bidding"
        if currency_of(w.rules) is Currency.DEBT
        else ""
    )


RULES = (
    Rule(
        "different-powers",
        Step.SET_UP,
        _dealt,
        uses=(Feature.PERKS,),
        sets={"powers": "dealt"},
        title="Your perk",
        also_says={Step.BEFORE_PLAY: _use_powers},
        brief="Each player is dealt a perk, and uses it in every {round}.",
        revision=1,
    ),
    Rule(
        "build-your-own-side",
        Step.SET_UP,
        _built,
        uses=(Feature.PERKS,),
        sets={"powers": "chosen"},
        title="Your perks",
        also_says={Step.BEFORE_PLAY: _use_powers},
        brief=f"Choose perks worth {BUILD_STARS} stars, and use them in every {{round}}.",
        revision=1,
    ),
    Rule(
        "grow-stronger",
        Step.BEFORE_PLAY,
        _earned,
        uses=(Feature.PERKS, Feature.ROUNDS),
        sets={"perk_for_winning": True},
        title="Earned perks",
        brief="Each {round} that you win earns a perk, to use in every later one.",
        revision=1,
    ),
    Rule(
        "catch-up-help",
        Step.BEFORE_PLAY,
        help_for_the_last,
        uses=(Feature.PERKS, Feature.ROUNDS),
        sets={"perk_for_last": True},
        title="A perk for last place",
        needs=(RIVALS,),
        brief="Whoever is in last place takes a free perk for the {round}.",
        revision=1,
    ),
    Rule(
        "feedback-loop",
        Step.BEFORE_PLAY,
        lambda w: _granted(w, is_last=False),
        uses=(Feature.PERKS, Feature.ROUNDS),
        sets={"perk_for_leader": True},
        title="A perk for the leader",
        needs=(RIVALS,),
        brief="Whoever is in the lead takes a free perk for the {round}.",
        revision=1,
    ),
    Rule(
        "worker-placement",
        Step.BEFORE_PLAY,
        _workers,
        uses=(Feature.PERKS,),
        settings=(number("perks_on_offer", "Perks on offer", 3, 1, 4),),
        answers={
            "scale": {
                size: {"perks_on_offer": count}
                for size, count in (("small", 2), ("medium", 3), ("large", 4))
            },
            "conflict": {"shared": {"perks_are_shared": True}},
        },
        brief="Place a worker on a free perk, or queue to place first next {round}.",
        supplies="a marker for each player, as a worker",
        revision=1,
    ),
    Rule(
        "one-use-powers",
        Step.BEFORE_PLAY,
        _once,
        uses=(Feature.PERKS,),
        sets={"one_use_perks": True},
        also_says={Step.SET_UP: _one_of_each},
        title="One-use perks",
        brief="You may use one perk a {round}, and each only once a match.",
        revision=1,
    ),
    Rule(
        "spend-to-use",
        Step.BEFORE_PLAY,
        _shop,
        uses=(Feature.PERKS,),
        settings=(_PURSE, number("perk_price", "Prices, times", 2, 1, 5)),
        also_says={Step.SET_UP: _coins},
        title="Buying a perk",
        brief=lambda w: (
            f"You may buy one perk a {w.round}, from {w.count('purse', 'coin')} in all."
        ),
        revision=1,
    ),
    Rule(
        "bidding",
        Step.BEFORE_PLAY,
        _auction,
        uses=(Feature.PERKS,),
        sets={"auction": "points"},
        settings=(_PURSE,),
        also_says={Step.SET_UP: _coins_for_bids},
        answers={"currency": {"money": {"auction": "points"}, "resources": {"auction": "purse"}}},
        brief=lambda w: (
            f"Bid {currency_of(w.rules).value}s for {w.auction_prize.split(',')[0]}, "
            "until all but one pass."
        ),
        supplies=_auction_supplies,
        revision=1,
    ),
)
