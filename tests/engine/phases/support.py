"""Rounds in mid-air, for trying one phase."""

from builder.engine import scoring
from builder.engine.ledger import Ledger
from tests.scripted import rules, set_points, staged

HANDS = ("2C 3C 4C 5C", "6D 7D 8D 9D", "TH JH QH KH", "2S 3S 4S AS")


STOCK = "AC AD AH KS QS"


def dealt(block, game="kemps", answer=None, **state):
    answers = {block: dict([answer.split("=")])} if answer else None
    return staged(rules(game, block, answers=answers), HANDS, STOCK, **state)


def hands(round_):
    return [" ".join(sorted(hand)) for hand in round_.hands]


def seen(round_, seat, name, about):
    return round_.context.views.seats[seat].fact(name, about)


HIGH_HANDS = ("8C 9C TC JC", "8D 9D TD JD", "TH JH QH KH", "8S 9S QS AS")


def king(block, answer=None, **state):
    answers = {block.split()[0]: dict([answer.split("=")])} if answer else None
    return staged(rules("king", block, answers=answers), HIGH_HANDS, **state)


def scored(round_, *points):
    round_.ledger = Ledger(4)
    set_points(round_, points)
    round_.decide()
    scoring.judge_by_points(round_)
    return round_
