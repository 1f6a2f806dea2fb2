from builder.engine.decisions import Move
from builder.engine.facts import ROLE, TRAITOR
from builder.engine.goals import Result
from builder.engine.phases import (
    tasks,
)
from tests.engine.phases.support import king


def unmasked(round_, result, votes=()):
    flow = tasks.unmask_traitor(round_, result)
    try:
        next(flow)
        for vote in enumerate(votes):
            flow.send(Move(*vote))
    except StopIteration as end:
        return end.value.winners
    raise AssertionError("the vote is still open")


def test_the_traitor_wins_if_the_table_fails_unless_the_vote_names_them():
    round_ = king("traitor")
    tasks.plant_traitor(round_)
    traitor = round_.context.fact(TRAITOR)
    loyal, scapegoat = {0, 1, 2, 3} - {traitor}, (traitor + 1) % 4
    assert [view.fact(ROLE, traitor) for view in round_.context.views.seats].count("traitor") == 1
    assert unmasked(round_, Result(frozenset(range(4)))) == loyal
    round_.standings.tasks_done = 4
    for accused, winners in ((traitor, loyal), (scapegoat, {traitor})):
        votes = [(accused + 2) % 4 if seat == accused else accused for seat in range(4)]
        assert unmasked(round_, Result(), votes) == winners


def test_a_traitor_may_be_told_later_or_may_not_exist():
    later = king("traitor", "knowledge=later")
    tasks.plant_traitor(later)
    assert later.context.fact(ROLE, 0) is None
    later.number = 3
    tasks.plant_traitor(later)
    assert later.context.fact(ROLE, 0)
    maybe, drawn = king("traitor", "knowledge=maybe"), set()
    for _ in range(40):
        tasks.plant_traitor(maybe)
        drawn.add(maybe.context.fact(TRAITOR))
    assert drawn == {0, 1, 2, 3, None}
