"""Designs with house rules, and a round in which to watch one run."""

from dataclasses import replace

from builder.document import HouseRule
from builder.engine.chance import SeededChance
from builder.engine.context import MatchContext
from builder.engine.decisions import Move
from builder.engine.round import Round
from builder.engine.standings import Standings
from builder.engine.words import with_names
from builder.games import compile_design
from tests.scripted import design

HANDS = ("QS 2H 3H", "KS 4C 5C", "AH 6D 7D", "8C 9C TC")


def with_rules(made, *texts):
    """`made` is a design, or a bundled game's id."""
    made = design(made) if isinstance(made, str) else made
    return replace(made, house_rules=tuple(HouseRule(text, plays=True) for text in texts))


def wires(made, *texts):
    return compile_design(with_rules(made, *texts)).house_rules


def round_with(made, *texts, scores=(0, 0, 0, 0)):
    """Dealt `HANDS` by seat 3, so that seat 0 comes first."""
    compiled = compile_design(with_rules(made, *texts))
    assert [wire.why for wire in compiled.house_rules if not wire.plays] == []
    rules = compiled.rules
    round_ = Round(MatchContext(rules, SeededChance(1, 0)), Standings(rules), 1, 3)
    round_.hands, round_.stocks = [hand.split() for hand in HANDS], [[]] * 4
    round_.standings.scores = list(scores)
    return round_


def run(flow, *answers):
    """Each answer is a seat and what it says."""
    left = list(answers)
    try:
        next(flow := iter(flow))
        while True:
            flow.send(Move(*left.pop(0)))
    except StopIteration:
        assert left == []


def added(round_):
    """Per seat, what house rules will add to the score."""
    return [sum(e.amount for e in round_.ledger.additions if e.seat == seat) for seat in range(4)]


def told(round_, seat=3):
    texts = (e.data.get("text") for e in round_.context.events if e.reaches(seat))
    return [with_names(text, "ABCD") for text in texts if text]
