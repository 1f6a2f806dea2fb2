"""Answers to the questions that a designer's sentences ask."""

from builder.bots.choices.chooser import Choices, Chooser, goes_for_the_leader
from builder.bots.standing import standing_in
from builder.bots.weighing import Case
from builder.engine.decisions import NO, YES, Answer, Decision
from builder.house_rules.facts import CHOOSE_PLAYER, MAY
from builder.house_rules.played import all_rules


def _case(bot: Chooser, decision: Decision) -> Case:
    about = decision.about
    rule = next(rule for rule in all_rules(bot.view.rules) if rule.id == about["rule"])
    return Case(rule, about["they"], bot.view.hand)


def _may(bot: Chooser, decision: Decision) -> Answer:
    weigher, place = bot.weigher, decision.about["effect"]
    net = round(weigher.net(weigher.done_by(_case(bot, decision), place, {bot.seat: 1})), 6)
    return bot.choose_at_random(decision) if net == 0 else YES if net > 0 else NO


def _player(bot: Chooser, decision: Decision) -> int:
    """Of rivals who are as good a choice, it harms the one to beat, and helps the other end."""
    weigher, case, place = bot.weigher, _case(bot, decision), decision.about["effect"]
    to_beat = (-1 if bot.view.rules.goal == "loser" else 1) * goes_for_the_leader(bot)

    def appeal(seat: int) -> tuple[float, float, float]:
        if decision.about["part"] == "who":
            gains = weigher.done_by(case, place, {seat: 1})
        else:
            gains = weigher.done_by(case, place, {bot.seat: 1}, other=seat)
        theirs = sum(gain for each, gain in gains if each == seat)
        harm = (theirs < 0) - (theirs > 0)
        lead = to_beat * standing_in(bot.view, seat)
        return round(weigher.net(gains), 6), harm * lead, bot.rng.random()

    return int(max(decision.options, key=appeal))


CHOICES: Choices = {MAY: _may, CHOOSE_PLAYER: _player}
