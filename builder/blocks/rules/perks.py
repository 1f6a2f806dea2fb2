"""Blocks that hand out perks."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import Feature, Rule
from builder.blocks.rules.needs import RIVALS
from builder.blocks.setting import number
from builder.blocks.wording import Words
from builder.engine.phases.perks import BIDS_PER_STAKE, perks_of
from builder.engine.words import counted, listed

_PURSE = number("purse", "Coins for the match", 10, 1, 30)


def _workers(w: Words) -> str:
    rules = w.rules
    count = min(rules.perks_on_offer, len(perks_of(rules)))
    limit = "Any number may claim the same one" if rules.perks_are_shared else "Each goes to one"
    return (
        f"Each {w.round}, {count} of the perks are offered, by lot ({w.perks}). "
        f"Players claim them in turn, last place first. {limit}."
    )


def _auction(w: Words) -> str:
    rules = w.rules
    if rules.auction == "purse":
        money = f"from a purse of {w.count('purse', 'coin')} for the match"
    elif rules.table.scores_points:
        money = f"in points, {rules.stake // BIDS_PER_STAKE} at a time"
    else:
        money = "in stakes"
    return (
        f"Auction {w.auction_prize}: once round from the dealer's left, each bid above the last. "
        f"The winner pays, {money}."
    )


def _prices(w: Words) -> str:
    prices = (
        f"{perk.name} ({counted(perk.price * w.rules.perk_price, 'coin')})"
        for perk in perks_of(w.rules).values()
    )
    return (
        f"Everyone has {w.count('purse', 'coin')} for the match, and may buy one perk "
        f"each {w.round}: {listed(prices, 'or')}."
    )


RULES = (
    Rule(
        "different-powers",
        Step.SET_UP,
        "Each player is dealt a different perk, to use before every {round}: {perks}.",
        uses=(Feature.PERKS,),
        sets={"powers": "dealt"},
    ),
    Rule(
        "build-your-own-side",
        Step.SET_UP,
        "Each player chooses a perk, to use before every {round}: {perks}.",
        uses=(Feature.PERKS,),
        sets={"powers": "chosen"},
    ),
    Rule(
        "grow-stronger",
        Step.SCORE,
        "Winning a {round} earns a new perk, to use before every later one: {perks}.",
        uses=(Feature.PERKS, Feature.ROUNDS),
        sets={"perk_for_winning": True},
    ),
    Rule(
        "catch-up-help",
        Step.BEFORE_PLAY,
        "The {side} in last place picks a perk: {perks}.",
        uses=(Feature.PERKS, Feature.ROUNDS),
        sets={"perk_for_last": True},
        needs=(RIVALS,),
    ),
    Rule(
        "feedback-loop",
        Step.BEFORE_PLAY,
        "The {side} in the lead picks a perk: {perks}.",
        uses=(Feature.PERKS, Feature.ROUNDS),
        sets={"perk_for_leader": True},
        needs=(RIVALS,),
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
    ),
    Rule(
        "one-use-powers",
        Step.BEFORE_PLAY,
        "Each player may use one perk a {round}, and each perk once a match: {perks}.",
        uses=(Feature.PERKS,),
        sets={"one_use_perks": True},
    ),
    Rule(
        "spend-to-use",
        Step.BEFORE_PLAY,
        _prices,
        uses=(Feature.PERKS,),
        settings=(_PURSE, number("perk_price", "Prices, times", 2, 1, 5)),
    ),
    Rule(
        "bidding",
        Step.BEFORE_PLAY,
        _auction,
        uses=(Feature.PERKS,),
        sets={"auction": "points"},
        settings=(_PURSE,),
        answers={"currency": {"money": {"auction": "points"}, "resources": {"auction": "purse"}}},
    ),
)
