"""A swap table with changed rules and stacked cards."""

from builder.engine.words import with_names
from builder.games import compile_design
from tests.house_rules.support import with_rules
from tests.scripted import Table, rules

MIDDLE = "AC AD QH 9S"
HAND = "2H 5H 8H TH"
THREE_NINES = "9C 9D 9H 2S"
ALONE = "team-vs-team one-knows-cannot-say"


def table(add="", hands=None, stock="", remove="", answers=None, **settings):
    return Table(rules("kemps", add, remove, answers, **settings), hands, stock)


def ruled(*texts, hands=None, stock="AC AD QH 4S", made=None):
    """With these house rules, all of which must play."""
    compiled = compile_design(with_rules(made or "kemps", *texts))
    assert [wire.why for wire in compiled.house_rules if not wire.plays] == []
    return Table(compiled.rules, hands, stock)


def said(game, seat=0):
    texts = (event.data.get("text") for event in game.events if event.reaches(seat))
    return [with_names(text, "ABCDEFGH") for text in texts if text]
