"""Whom a bot doubles, and when it redoubles."""

from typing import Any

from builder.bots.choices.chooser import confidence_of
from builder.bots.standing import standing_in
from builder.engine.decisions import NO, NO_SEAT, YES, Decision
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.declarations import declared_points_in
from builder.tables.tricks.facts import DOUBLE, NAMES_TRUMP
from builder.tables.tricks.partners import known_partners

_WORTH_A_DOUBLE = 0.6
_NAMING_TRUMPS, _HAVING_DOUBLED = 0.7, 0.8
"""All in usual spreads of a hand's worth."""


def rival_to_double(bot: Any, decision: Decision) -> int:
    """Of those whom it expects to beat, the one who stands highest. Never a known partner."""
    own, spared = _own_prospects(bot), (NO_SEAT, *known_partners(bot.view))
    rivals = [seat for seat in decision.options if seat not in spared]
    weaker = [seat for seat in rivals if own - _prospects(bot, seat) > _WORTH_A_DOUBLE]
    return max(
        weaker, key=lambda seat: (standing_in(bot.view, seat), bot.rng.random()), default=NO_SEAT
    )


def redouble(bot: Any, decision: Decision) -> str:
    doubler = decision.about["doubler"]
    if doubler in known_partners(bot.view):
        return NO
    return YES if _own_prospects(bot) > _prospects(bot, doubler) else NO


def _own_prospects(bot: Any) -> float:
    return confidence_of(bot) + _from_combination(bot, bot.seat)


def _prospects(bot: Any, seat: int) -> float:
    """What can be told of a rival's hand from what they have done."""
    view: TrickView = bot.view
    named = view.table.trump and not view.table.turned and view.rules.trump in ("", "named")
    is_namer = seat == view.fact(NAMES_TRUMP, None, view.board.dealer) and not view.rules.pie_rule
    has_doubled = view.fact(DOUBLE, seat) is not None
    shown = _NAMING_TRUMPS * bool(named and is_namer) + _HAVING_DOUBLED * has_doubled
    return shown + _from_combination(bot, seat)


def _from_combination(bot: Any, seat: int) -> float:
    """What a combination has already brought."""
    rules, points = bot.view.rules, declared_points_in(bot.view).get(seat, 0)
    return float(rules.point_sign * points / rules.stake / bot.spread)
