import pytest

from builder.engine.decisions import Move
from builder.engine.facts import ROLE, TASKS_SPOILED, TRAITOR
from builder.engine.goals import Result
from builder.engine.phases import tasks
from builder.tables.scene import Scene
from builder.tables.things import tasks as things
from tests.engine.phases.support import king
from tests.scripted import rules

LOYAL = {0, 1, 3}


def with_traitor(done=0, blame=()):
    """Seat 2 is the traitor. Each seat in `blame` has spoiled a task."""
    round_ = king("traitor")
    while round_.context.fact(TRAITOR) != 2:
        tasks.plant_traitor(round_)
    round_.standings.tasks_done = done
    for seat in blame:
        tasks.record_task(round_, False, [seat], "It went wrong.")
    return round_


def unmasked(round_, result, votes=()):
    flow = tasks.unmask_traitor(round_, result)
    try:
        next(flow)
        for vote in enumerate(votes):
            flow.send(Move(*vote))
    except StopIteration as end:
        return end.value.winners
    raise AssertionError("the vote is still open")


def scene_of(round_, seat):
    return Scene(round_.context.views.seats[seat], (), {}, 0, seat)


def things_of(round_, seat):
    return {zone.id: zone for zone in things.zones(scene_of(round_, seat)) if zone.pieces}


def test_a_table_that_does_its_tasks_beats_the_traitor_without_a_vote():
    assert unmasked(with_traitor(), Result(frozenset(range(4)))) == LOYAL


@pytest.mark.parametrize(
    ("done", "blame", "votes", "winners", "told"),
    [
        (4, (), (2, 2, 0, 2), LOYAL, "Votes: {2} 3, {0} 1. Caught, and 4 tasks done and 0"),
        (1, (2, 2, 2), (2, 2, 0, 1), LOYAL, "1 task done and 3 blame made 4 of the 4 needed"),
        (1, (2, 0, 0, 0), (2, 2, 0, 2), {2}, "Caught, but 1 task done and 1 blame made 2 of"),
        (4, (), (1, 0, 1, 1), {2}, "The table accused a loyal player."),
        (4, (), (2, 2, 1, 1), {2}, "The tie caught nobody."),
        (1, (2, 2, 0, 1, 3), (), {2}, "1 task done and nobody on 3 blame chips, there was no"),
    ],
)
def test_a_vote_saves_a_table_only_if_the_traitors_blame_brings_it_close(
    done, blame, votes, winners, told
):
    round_ = with_traitor(done, blame)
    assert unmasked(round_, Result(), votes) == winners
    outcome = things.outcome(scene_of(round_, 0))
    assert outcome.startswith("{2} held the traitor's card.") and told in outcome


def test_a_player_who_alone_has_enough_blame_is_not_promised_a_rescue():
    round_ = with_traitor(1, (0, 0, 0))
    vote = next(tasks.unmask_traitor(round_, Result()))
    asked = [vote.decision(seat).prompt for seat in range(4)]
    assert ["nobody but you" in prompt for prompt in asked] == [True, False, False, False]


def test_a_run_of_tasks_ends_by_saying_how_long_it_was():
    round_ = king("keep-the-game-going")
    for done in (True, True, False):
        tasks.record_task(round_, done, why="It went wrong.")
    assert things.outcome(scene_of(round_, 0)).endswith("The run to beat is 2 tasks.")


def test_a_table_that_must_survive_has_no_number_of_tasks_to_reach():
    assert things_of(king("cooperative-survival"), 0)["tasks-done"].caption == "Tasks done: 0"


@pytest.mark.parametrize(("block", "needed"), [("", 4), ("shared-objective", 3)])
def test_a_traitor_who_spoils_every_task_openly_can_always_be_caught(block, needed):
    assert tasks.tasks_to_be_saved(rules("king", f"traitor {block}")) == needed


def test_nobody_is_blamed_before_the_roles_are_dealt_or_twice_for_one_task():
    round_ = king("traitor", "knowledge=later")
    tasks.record_task(round_, False, [1])
    round_.number = 3
    tasks.plant_traitor(round_)
    tasks.record_task(round_, False, [1, 1])
    assert round_.context.fact(TASKS_SPOILED, 1) == 1


def test_a_seat_sees_its_own_role_the_tally_and_all_blame():
    round_ = with_traitor(2, [1])
    loyal, traitor = things_of(round_, 0), things_of(round_, 2)
    assert [each["role"].pieces[0].tile.title for each in (loyal, traitor)] == ["Loyal", "Traitor"]
    assert list(loyal) == list(traitor) == ["role", "tasks-done", "failed", "suspicion-1"]
    assert loyal["tasks-done"].caption == "Tasks done: 2 of 6"
    assert [piece.spent for piece in loyal["failed"].pieces] == [False, *[True] * 4]
    assert things.outcome(scene_of(round_, 0)) == "It went wrong."


def test_the_votes_stand_as_markers_beside_the_traitors_card():
    round_ = with_traitor(4)
    unmasked(round_, Result(), (2, 2, 0, 2))
    card, votes = things_of(round_, 0)["suspicion-2"].pieces
    assert (card.tile.title, votes.markers) == ("Traitor", (0, 1, 3))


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


def test_players_who_keep_their_own_scores_are_told_when_the_task_has_sunk_them():
    round_ = king("semi-cooperative")
    for _ in range(round_.rules.failures_allowed):
        assert "everyone lost" not in things.outcome(scene_of(round_, 0))
        tasks.record_task(round_, False, why="It went wrong.")
    told = things.outcome(scene_of(round_, 0))
    assert told == "It went wrong. That was failure number 6, so everyone lost."
