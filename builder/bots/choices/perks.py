"""Answers about perks, auctions and the variant to play."""

from builder.bots.choices.chooser import Choices, Chooser, at_random, confidence_of
from builder.engine.decisions import Decision
from builder.engine.facts import PURSE
from builder.engine.phases.perks import NO_PERK


def _perk(bot: Chooser, decision: Decision) -> str:
    confidence = confidence_of(bot) if bot.view.hand else 0.0

    def appeal(perk: str) -> float:
        plain = 0.95 if perk == NO_PERK else bot.perk_appeal(perk, confidence)
        return plain + bot.rng.gauss(0, 0.2)

    return str(max(decision.options, key=appeal))


def _bid(bot: Chooser, decision: Decision) -> int:
    rules = bot.view.rules
    if rules.auction == "purse":
        purse = bot.view.fact(PURSE, bot.seat, rules.purse)
        limit = purse * (0.2 + 0.08 * confidence_of(bot))
    else:
        limit = rules.stake * bot.prize_value(decision.about["prize"]) * bot.spread
    return int(max(bid for bid in decision.options if bid <= max(0, limit)))


CHOICES: Choices = {
    "bid": _bid,
    "perk": _perk,
    "terms": at_random,
}
