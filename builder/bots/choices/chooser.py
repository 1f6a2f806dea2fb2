"""What the shared answers need of a bot, and the judgements that several of them use."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Protocol, TypeVar

from builder.bots.judgement import Judge
from builder.bots.standing import need_for_risk
from builder.bots.weighing import Weigher
from builder.engine.decisions import NO, YES, Answer, Decision
from builder.engine.phases.personal_goals import PersonalGoal
from builder.engine.view import View

T = TypeVar("T")
AS_GOOD = 1e-7
"""A difference in worth that comes only of rounding."""

Choices = Mapping[str, Callable[[Any, Decision], Any]]
"""By kind of decision, a function of the bot and the decision that gives the answer."""


class Chooser(Judge, Protocol):
    """What these answers need of a bot."""

    level: str
    seat: int
    rng: Random

    @property
    def view(self) -> View: ...

    @property
    def spread(self) -> float: ...

    @property
    def weigher(self) -> Weigher: ...

    def trait(self, name: str) -> float: ...

    def goal_odds(self, goal: PersonalGoal) -> float: ...

    def prize_value(self, prize: str) -> float: ...

    def choose_at_random(self, decision: Decision) -> Answer: ...


def best_of(bot: Chooser, appeal: Mapping[T, float]) -> T:
    """A tie goes by lot."""
    good_enough, draw = max(appeal.values()) - AS_GOOD, bot.rng.random
    lots = {each: draw() - (worth < good_enough) for each, worth in appeal.items()}
    return max(lots, key=lots.__getitem__)


def confidence_of(bot: Chooser) -> float:
    """How good the hand feels, in usual spreads above average. The noise makes it hard to read."""
    noise = 0.25 if bot.level == "expert" else 0.5
    return bot.worth(bot.view.hand) / bot.spread + bot.rng.gauss(0, noise)


def taste_for_risk(bot: Chooser) -> float:
    """More of it the further behind it thinks that it is, and the bolder its style."""
    return need_for_risk(bot.view) + 1.5 * bot.trait("boldness")


def boldness_of(bot: Chooser) -> float:
    return confidence_of(bot) + 0.4 * taste_for_risk(bot)


def goes_for_the_leader(bot: Chooser) -> bool:
    share = bot.trait("hits_leader")
    return share >= 1 or bot.rng.random() < share


def if_confident(above: float) -> Callable[[Chooser, Decision], str]:
    return lambda bot, _: YES if boldness_of(bot) > above else NO
