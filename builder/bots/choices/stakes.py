"""Answers about bets, pots, bonuses and targets."""

from math import exp

from builder.bots.choices.chooser import (
    Choices,
    Chooser,
    boldness_of,
    confidence_of,
    goes_for_the_leader,
    taste_for_risk,
)
from builder.bots.standing import rounds_left, swing_of, total_of
from builder.engine.decisions import NO, YES, Decision
from builder.engine.facts import BET, POT, Bet
from builder.engine.goals import scale_of
from builder.engine.phases.bets import RAISES, ROUNDS_RAISED, folders_sit_out
from builder.engine.phases.chips import chips_to_a_stake, has_stacks
from builder.engine.phases.pot import CLAIMS, half_of
from builder.engine.phases.winnings import GRUDGE
from builder.engine.view import View

_BLUFFS = 0.12


def _weight_of_hand(view: View) -> float:
    """What a usual spread of the hand adds to the log of the odds. Four cards that are about to
    be swapped say less than a hand that must be played, and a partner's is unknown."""
    assert view.seat is not None
    weight = 1.2 if view.rules.table.scores_points else 0.3
    return float(weight / len(view.rules.standing_side_of(view.seat)) ** 0.5)


def _hand_shown_by_raises(view: View, seat: int) -> float:
    """In usual spreads. The raises of a side that raises in most rounds say little."""
    raises = view.fact(RAISES, seat, 0)
    habit = view.fact(ROUNDS_RAISED, seat, 0) / (view.board.round_number + 2)
    return float(max(0, 1.5 - 2 * habit) * raises**0.5)


def _bet(bot: Chooser, decision: Decision) -> str:
    view, rules = bot.view, bot.view.rules
    bets = {side[0]: view.fact(BET, side[0], Bet(0, False)) for side in view.board.sides}
    own, allies = bets[rules.standing_side_of(bot.seat)[0]], view.side_of(bot.seat)
    rivals = [seat for seat, each in bets.items() if each.still_in and seat not in allies]
    hand, weight = boldness_of(bot), _weight_of_hand(view)
    leads = [hand - _hand_shown_by_raises(view, seat) for seat in rivals]
    bluffs = not view.fact(RAISES, rivals[0]) and bot.rng.random() < _BLUFFS
    if "raise" in decision.options and (min(leads) > 0.6 or bluffs):
        return "raise"
    chance = 1 / (1 + sum(exp(-weight * lead) for lead in leads))
    level = max(each.stakes for each in bets.values())
    pot = sum(level if each.still_in else each.stakes for each in bets.values())
    gain = chance * pot - (level - own.stakes)
    if folders_sit_out(rules):
        # Staying in puts the round itself at stake too.
        round_worth = chips_to_a_stake(rules) if has_stacks(rules) else 1
        gain += round_worth * (chance - (1 - chance) / len(rivals))
    return "fold" if "fold" in decision.options and gain < 0 else "match"


def _ride(bot: Chooser, decision: Decision) -> str:
    """A good hand makes the risk pay. A side that trails needs it, and one that leads does not."""
    view, size = bot.view, decision.about["bonus"] / bot.view.rules.luck_bonus
    odds = _weight_of_hand(view) * confidence_of(bot) + 0.3 * taste_for_risk(bot)
    nerve = bot.rng.gauss(0.1, 0.15) - 0.03 * size
    return YES if odds + nerve > 0 else NO


def _pot(bot: Chooser, decision: Decision) -> str:
    """A claim is worth more while the pot is small, no rival has one, and rounds remain."""
    view, sides = bot.view, len(bot.view.board.sides)
    pot, left = view.fact(POT, None, 0), rounds_left(view)
    if left is not None and left < 2:
        return "half"
    antes_to_come = view.rules.pot_ante * sides * min(sides / 2, left or sides)
    # Against the share that any side has of a pot that is left.
    chance = 1.6 / (sides + 1.5 * len(view.fact(CLAIMS, None, list[int]())))
    claim = chance * (pot + antes_to_come)
    half = half_of(pot) + 0.8 * (pot - half_of(pot) + antes_to_come) / sides
    lean = 1 + 0.25 * taste_for_risk(bot) + bot.rng.gauss(0, 0.1)
    return "claim" if claim * lean > half else "half"


def _target(bot: Chooser, decision: Decision) -> int:
    """The leader, or where one loser ends the match, the last. Revenge, if that rival is near."""
    view, rules = bot.view, bot.view.rules
    scale, grudge = scale_of(rules), view.fact(GRUDGE, rules.standing_side_of(bot.seat)[0])
    sign, is_aimed = scale.favour * (-1 if rules.goal == "loser" else 1), goes_for_the_leader(bot)

    def appeal(seat: int) -> tuple[bool, float, float]:
        total = decision.about["totals"].get(seat, total_of(view, seat))
        can_pay = not (scale.per_win and total == 0)
        motive = sign * total / swing_of(rules) + 1.1 * (seat == grudge)
        return can_pay, motive * is_aimed, bot.rng.random()

    return int(max(decision.options, key=appeal))


CHOICES: Choices = {"bet": _bet, "pot": _pot, "ride": _ride, "target": _target}
