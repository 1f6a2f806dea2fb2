"""Sensible answers to the decisions that all tables share, by the kind of decision."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Protocol

from builder.bots.judgement import discards, gain_from, least_useful, without
from builder.engine.cards import Card, is_of
from builder.engine.decisions import NO, NO_SEAT, YES, Answer, Decision
from builder.engine.facts import PURSE, TASKS_SPOILED
from builder.engine.goals import scale_of
from builder.engine.phases.perks import NO_PERK
from builder.engine.phases.personal_goals import PersonalGoal
from builder.engine.view import View

Choices = Mapping[str, Callable[[Any, Decision], Any]]
"""By kind of decision, a function of the bot and the decision that gives the answer."""


class Chooser(Protocol):
    """What these answers need of a bot."""

    level: str
    seat: int
    rng: Random

    @property
    def view(self) -> View: ...

    @property
    def spread(self) -> float: ...

    def worth(self, hand: Sequence[Card]) -> float: ...

    def goal_odds(self, goal: PersonalGoal) -> float: ...

    def perk_appeal(self, perk: str, confidence: float) -> float: ...

    def prize_value(self, prize: str) -> float: ...

    def choose_at_random(self, decision: Decision) -> Answer: ...


def confidence_of(bot: Chooser) -> float:
    """How good the hand feels, in usual spreads above average. The noise makes it hard to read."""
    noise = 0.25 if bot.level == "expert" else 0.5
    return bot.worth(bot.view.hand) / bot.spread + bot.rng.gauss(0, noise)


def if_confident(above: float) -> Callable[[Chooser, Decision], str]:
    return lambda bot, _: YES if confidence_of(bot) > above else NO


def _if_doubtful(below: float) -> Callable[[Chooser, Decision], str]:
    return lambda bot, _: YES if confidence_of(bot) < below else NO


def _at_random(bot: Chooser, decision: Decision) -> Answer:
    return bot.choose_at_random(decision)


def _rivals(bot: Chooser, decision: Decision) -> list[int]:
    own = bot.view.side_of(bot.seat)
    seats = [seat for seat in decision.options if seat != NO_SEAT]
    return [seat for seat in seats if seat not in own] or seats


def _standing(bot: Chooser, seat: int) -> int:
    return scale_of(bot.view.rules).favour * (bot.view.score_of(seat) or 0)


def leading_rival(bot: Chooser, decision: Decision) -> int:
    return max(_rivals(bot, decision), key=lambda seat: (_standing(bot, seat), bot.rng.random()))


def _any_rival(bot: Chooser, decision: Decision) -> int:
    return bot.rng.choice(_rivals(bot, decision))


def _draft(bot: Chooser, decision: Decision) -> Card:
    cards: tuple[Card, ...] = decision.options
    return max(cards, key=lambda card: bot.worth([*bot.view.hand, card]))


def _give_cards(bot: Chooser, decision: Decision) -> tuple[Card, ...]:
    assert decision.count is not None
    hand = [*bot.view.hand, *decision.about.get("incoming", ())]
    return discards(bot.worth, hand, decision.options, decision.count, bot.rng)


def _telling_card(bot: Chooser, decision: Decision) -> Card:
    hand = bot.view.hand
    return max(hand, key=lambda card: abs(bot.worth(hand) - bot.worth(without(hand, card))))


def _gain_from_wish(bot: Chooser, rank_or_suit: str) -> float:
    """The giver picks the card, so it is the least useful one that counts."""
    hand = bot.view.hand
    cards = [
        card for card in bot.view.rules.deck.cards if is_of(card, rank_or_suit) and card not in hand
    ]
    return min((gain_from(bot.worth, hand, card) for card in cards[:2]), default=-1.0)


def _wish(bot: Chooser, decision: Decision) -> str:
    wishes: tuple[str, ...] = decision.options
    return max(wishes, key=lambda wish: (round(_gain_from_wish(bot, wish), 3), bot.rng.random()))


def _accept(bot: Chooser, decision: Decision) -> str:
    hand, about = bot.view.hand, decision.about

    def gain(answer: str) -> float:
        if answer == NO:
            # Whoever asks is helped too, so an even trade is worth refusing.
            return 0.1 * bot.spread
        traded = [*without(hand, answer), about["give"]]
        return float(bot.worth(traded) - bot.worth(hand) + about["stake"])

    return str(max(decision.options, key=gain))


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


def _bet(bot: Chooser, decision: Decision) -> str:
    confidence = confidence_of(bot)
    if "raise" in decision.options and confidence > 0.9:
        return "raise"
    return "fold" if "fold" in decision.options and confidence < -0.9 else "match"


def _ride(bot: Chooser, decision: Decision) -> str:
    """A side that trails needs the risk; one that leads does not."""
    view, rules = bot.view, bot.view.rules
    scale, own = scale_of(rules), _standing(bot, bot.seat)
    if rules.goal == "loser" and not view.score_of(bot.seat):
        return YES  # There is no letter for a banked stake to rub out.
    last_round = view.board.round_number >= rules.rounds and not scale.counts_rounds
    banked = decision.about["bonus"] * (1 if scale.counts_rounds else rules.stake)
    trails = own + 2 * banked < max(_standing(bot, seat) for seat in range(rules.players))
    return YES if trails and not last_round and bot.rng.random() < 0.7 else NO


def _goal(bot: Chooser, decision: Decision) -> str:
    goals = decision.about["goals"]
    return str(max(goals, key=lambda key: bot.goal_odds(goals[key]) * goals[key].stakes))


def _accuse(bot: Chooser, decision: Decision) -> int:
    seats: tuple[int, ...] = decision.options
    return max(
        seats, key=lambda seat: bot.view.fact(TASKS_SPOILED, seat, 0) + 1.5 * bot.rng.random()
    )


CHOICES: Choices = {
    "accept": _accept,
    "accuse": _accuse,
    "bet": _bet,
    "bid": _bid,
    "draft": _draft,
    "give-card": lambda bot, d: least_useful(bot.worth, bot.view.hand, d.options),
    "give-cards": _give_cards,
    "goal": _goal,
    "mend": _if_doubtful(-0.5),
    "offer": lambda bot, d: _any_rival(bot, d) if bot.rng.random() < 0.6 else NO_SEAT,
    "perk": _perk,
    "question": _wish,
    "ride": _ride,
    "rival": _any_rival,
    "show": _telling_card,
    "spare": _if_doubtful(1.2),
    "sweeten": lambda bot, d: YES if _gain_from_wish(bot, d.about["wish"]) > 1.2 else NO,
    "target": leading_rival,
    "terms": _at_random,
    "want": _wish,
}
