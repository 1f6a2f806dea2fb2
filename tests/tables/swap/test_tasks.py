from builder.tables.swap.actions import Action
from tests.scripted import NINES, answered
from tests.tables.swap.support import table


def test_fully_cooperative_has_no_gestures_and_a_call_needs_a_second():
    silent = {"fully-cooperative": {"communication": "silent"}}
    game = table("fully-cooperative shared-objective", {3: NINES}, answers=silent)
    assert not answered(game.match, 0, Action("gesture", gesture="wink"))

    def call_with_backing(caller, backing):
        game.call(caller, "partner")
        assert len(game.decisions()) == 2, "the seat that was called cannot be the second"
        for decision in game.decisions():
            game.say(decision.seat, backing)

    call_with_backing(0, "no")
    assert not game.match.resting
    assert (game.calls(0), game.calls(1)) == (set(), {"partner"})
    call_with_backing(1, "yes")
    assert game.match.resting
    assert game.scores == [1] * 4


def test_the_common_task_has_a_short_stock():
    game = table("shared-objective", remove="team-vs-team", task_size=3)
    game.run_out()
    assert (len(game.logged("middle")), game.match.standings.tasks_failed) == (3, 1)
