"""Answers about perks, auctions and the variant to play."""

from statistics import fmean

from builder.bots.choices.chooser import Choices, Chooser, confidence_of, taste_for_risk
from builder.bots.judgement import best_to_lose, without
from builder.bots.standing import rounds_left
from builder.engine.decisions import Decision
from builder.engine.facts import PURSE
from builder.engine.phases.auction import PASS, TRUMP, Currency, currency_of
from builder.engine.phases.perk_grants import NO_PERK
from builder.engine.phases.perks import Perk, perks_known
from builder.engine.phases.workers import QUEUE

_USUAL_PRICE = 2
_WORTH_OF_DENYING = 1.8
"""What its trump wins, the rivals lose; and if it passes, a rival names one that suits them."""
_OPEN_ENDED_ROUNDS = 7
"""What it expects of a match that has no set length."""


def _rounds_left(bot: Chooser) -> int:
    """With this one."""
    left = rounds_left(bot.view)
    return 1 + (max(1, _OPEN_ENDED_ROUNDS - bot.view.board.round_number) if left is None else left)


def _perk_named(bot: Chooser, id_: str) -> Perk:
    return perks_known(bot.view.rules)[id_]


def _fit(bot: Chooser, perk: Perk, confidence: float) -> float:
    """How many times its price a perk is worth to this hand. Tastes differ a little."""
    return max(0.0, _plain_fit(bot, perk, confidence) + bot.rng.gauss(0, 0.2))


def _plain_fit(bot: Chooser, perk: Perk, confidence: float) -> float:
    if perk.in_force and bot.view.fact(perk.in_force, bot.seat):
        return 0.3  # It would only keep it from the others.
    return max(0.0, perk.worth + perk.suits_good_hands * confidence)


def _perk(bot: Chooser, decision: Decision) -> str:
    about = decision.about
    perks = [_perk_named(bot, id_) for id_ in decision.options if id_ != NO_PERK]
    # One that is kept must serve every hand to come.
    confidence = 0.0 if "stars" in about or "kept" in about else confidence_of(bot)
    fits = {perk.id: _fit(bot, perk, confidence) for perk in perks}
    if "stars" in about:
        return max(fits, key=fits.__getitem__)
    if NO_PERK in decision.options:
        least = _fit_to_spend(bot, decision)
        perks = [perk for perk in perks if fits[perk.id] > least]
    return max(perks, key=lambda perk: perk.price * fits[perk.id]).id if perks else NO_PERK


def _fit_to_spend(bot: Chooser, decision: Decision) -> float:
    """The fewer uses it has for the rounds to come, the better a perk must suit the hand."""
    about, rounds = decision.about, _rounds_left(bot)
    uses = about.get("turns_left") or about["coins"] / (_USUAL_PRICE * bot.view.rules.perk_price)
    return 0.2 if rounds == 1 else max(0.2, 2.1 - 1.5 * uses / (rounds - 1))


def _space(bot: Chooser, decision: Decision) -> str:
    confidence = confidence_of(bot)

    def appeal(space: str) -> float:
        if space == QUEUE:
            return 0.9 if _rounds_left(bot) > 1 else 0.0
        perk = _perk_named(bot, space)
        return perk.price * _fit(bot, perk, confidence)

    return str(max(decision.options, key=appeal))


def _demand(bot: Chooser, decision: Decision) -> str:
    hand = bot.view.hand
    rest = without(hand, best_to_lose(bot, hand, hand))
    deck = bot.view.rules.deck
    lacking = [
        card for card in deck.cards if card not in hand or hand.count(card) < deck.face[card].copies
    ]
    worths = dict(zip(lacking, bot.worth_with(rest, lacking), strict=True))

    def gain(rank: str) -> float:
        each = [worths[card] for card in deck.of_kind(rank) if card in worths]
        return fmean(each) if each else float("-inf")

    return str(max(decision.options, key=gain))


def _bid(bot: Chooser, decision: Decision) -> int:
    """It raises by up to half of the way to its limit, so that auctions are brisk."""
    view, price = bot.view, decision.about["price"]
    # Where all are one side, the bids cost it nothing, and tell who needs the prize most.
    if decision.about["bidder"] in view.side_of(bot.seat) and view.rules.sides != "together":
        return PASS
    limit = _most_to_bid(bot, decision.about["prize"])
    bids = [bid for bid in decision.options if price < bid <= limit]
    brisk = [bid for bid in bids if bid - price <= (limit - price) / 2]
    bid: int = max(brisk) if brisk else min(bids, default=PASS)
    if bid - price < limit / 12:
        return min((each for each in bids if each - price >= limit / 12), default=PASS)
    return bid


def _most_to_bid(bot: Chooser, prize: str) -> float:
    rules, currency = bot.view.rules, currency_of(bot.view.rules)
    if prize == TRUMP:
        stakes = bot.prize_value(prize)
        if currency is Currency.POINTS:
            return _WORTH_OF_DENYING * stakes * rules.stake
        appeal = _USUAL_PRICE * stakes / bot.spread
    else:
        perk = _perk_named(bot, prize)
        appeal = perk.price * _plain_fit(bot, perk, _steady_confidence(bot))
    if currency is Currency.DEBT:
        return 1.5 * appeal
    purse, rounds = bot.view.fact(PURSE, bot.seat, rules.purse), _rounds_left(bot)
    if rounds == 1:
        return purse if appeal > 0 else 0
    # It expects to win only its share of the auctions to come.
    return purse * appeal / _USUAL_PRICE / (1 + (rounds - 1) / rules.players)


def _steady_confidence(bot: Chooser) -> float:
    """Without noise, so that its limit is the same on every lap."""
    return bot.worth(bot.view.hand) / bot.spread


def _terms(bot: Chooser, decision: Decision) -> str:
    """Whoever trails wants big swings, and whoever leads small ones. Only the dealer likes a
    variant that favours the dealer."""
    view, rules = bot.view, bot.view.rules
    variants, daring = rules.table.variants(rules), 2 * taste_for_risk(bot)
    widest = max(variants[id_].swing for id_ in decision.options) or 1
    for_the_dealer = 0.4 if view.board.dealer in view.side_of(bot.seat) else -0.15

    def appeal(id_: str) -> float:
        variant = variants[id_]
        plain = daring * variant.swing / widest + for_the_dealer * variant.favours_dealer
        return plain + bot.rng.gauss(0, 0.12)

    return str(max(decision.options, key=appeal))


CHOICES: Choices = {
    "bid": _bid,
    "demand": _demand,
    "perk": _perk,
    "space": _space,
    "terms": _terms,
}
