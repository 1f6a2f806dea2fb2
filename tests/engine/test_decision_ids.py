"""An answer counts only for the decision that it was meant for."""

import pytest

from builder.engine.match import Match
from builder.tables.swap.actions import PASS, Action
from builder.tables.swap.facts import DECOYS, SIGNALS
from tests.scripted import Table, answered, rules


def begun(*args, **settings):
    match = Match(rules(*args, **settings))
    match.go_on()
    return match


def test_a_partners_late_signal_is_refused_and_not_taken_as_the_decoy():
    match = begun()
    late = match.decision(2)
    assert answered(match, 0, ("wink",)) and answered(match, 1, ("wink",))
    decoy = match.decision(2)
    answer = decoy.options[:1]
    assert (late.kind, decoy.kind) == ("signals", "decoys") and decoy.allows(answer)
    assert not match.answer(2, late.id, answer)
    assert match.answer(2, decoy.id, ()) and answered(match, 1, ())
    assert (match.view(2).fact(SIGNALS, 0), match.view(2).fact(DECOYS, 0)) == (["wink"], [])


def test_an_answer_is_refused_once_a_partner_has_given_one():
    match = begun()
    late = match.decision(2)
    assert answered(match, 0, ("wink",))
    assert not match.answer(2, late.id, late.options[-1:])


@pytest.mark.parametrize(
    ("id_step", "answer", "ms"),
    [(-1, PASS, 900), (1, PASS, 900), (0, Action("own"), 900), (0, PASS, 400), (0, PASS, 30_000)],
    ids=["earlier decision", "later decision", "illegal", "in the past", "out of time"],
)
def test_a_refused_answer_changes_nothing_not_even_the_clock(id_step, answer, ms):
    game = Table(rules())
    game.say(1, PASS, ms=500)
    match, decision, events = game.match, game.match.decision(0), game.events[:]
    assert not match.answer(0, decision.id + id_step, answer, ms)
    assert (match.now, match.events) == (500, events)
    assert match.answer(0, decision.id, PASS, 600)


@pytest.mark.parametrize("seat", [-1, 4])
def test_an_answer_from_no_seat_is_refused(seat):
    match = Table(rules()).match
    assert not any(match.answer(seat, id_, PASS) for id_ in (None, match.decision(0).id))


def test_each_seat_has_its_own_count_which_says_nothing_of_how_often_others_were_asked():
    match, ids = begun("king", "deduction"), {seat: [] for seat in range(4)}
    for _ in range(20):
        while not any(map(match.decision, range(4))):
            match.go_on()
        [decision] = filter(None, map(match.decision, range(4)))
        ids[decision.seat].append(decision.id)
        assert match.answer(decision.seat, decision.id, decision.options[0])
    for numbers in ids.values():
        assert numbers[:4] == [1, 2, 3, 4]


def test_a_standing_decision_keeps_its_id_until_play_is_interrupted():
    game = Table(rules(add="taking-the-pile"))
    standing = game.match.decision(0).id
    game.all_pass()
    assert game.match.decision(0).id == standing
    game.say(1, Action("rummage"))
    game.say(1, ())
    assert not game.match.answer(0, standing, PASS)
    assert game.match.answer(0, game.match.decision(0).id, PASS)
