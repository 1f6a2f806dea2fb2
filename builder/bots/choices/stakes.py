"""Answers about bets, bonuses and targets."""

from builder.bots.choices.chooser import (
    Choices,
    Chooser,
    confidence_of,
    leading_rival,
    standing_of,
)
from builder.engine.decisions import NO, YES, Decision
from builder.engine.goals import scale_of


def _bet(bot: Chooser, decision: Decision) -> str:
    confidence = confidence_of(bot)
    if "raise" in decision.options and confidence > 0.9:
        return "raise"
    return "fold" if "fold" in decision.options and confidence < -0.9 else "match"


def _ride(bot: Chooser, decision: Decision) -> str:
    """A side that trails needs the risk; one that leads does not."""
    view, rules = bot.view, bot.view.rules
    scale, own = scale_of(rules), standing_of(bot, bot.seat)
    if rules.goal == "loser" and not view.score_of(bot.seat):
        return YES  # There is no letter for a banked stake to rub out.
    last_round = view.board.round_number >= rules.rounds and not scale.counts_rounds
    banked = decision.about["bonus"] * (1 if scale.counts_rounds else rules.stake)
    trails = own + 2 * banked < max(standing_of(bot, seat) for seat in range(rules.players))
    return YES if trails and not last_round and bot.rng.random() < 0.7 else NO


CHOICES: Choices = {
    "bet": _bet,
    "ride": _ride,
    "target": leading_rival,
}
