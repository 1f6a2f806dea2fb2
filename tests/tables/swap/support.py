"""A swap table with changed rules and stacked cards."""

from tests.scripted import Table, rules

MIDDLE = "AC AD QH 9S"
HAND = "2H 5H 8H TH"
THREE_NINES = "9C 9D 9H 2S"
ALONE = "team-vs-team one-knows-cannot-say"


def table(add="", hands=None, stock="", remove="", answers=None, **settings):
    return Table(rules("kemps", add, remove, answers, **settings), hands, stock)
