import pytest

from builder.engine.facts import TASKS_SPOILED
from builder.engine.phases.tasks import WHY_FAILED
from builder.games import compile_design
from builder.tables.scene import Scene
from builder.tables.tricks.facts import TASK
from builder.tables.tricks.screen import SCREEN, task
from builder.tables.tricks.tasks import TASKS_ON_OFFER
from tests.scripted import casual_match, design
from tests.tables.tricks.deals import Deal

HANDS = "AC 2C 2D", "3C KD 3D", "KC 4D 4H", "5C 5D 5H"
"""With three cards of eight or more, these are the ones that are turned up."""


def deal_with(block="traitor"):
    return Deal(*HANDS, add=block, task_size=2)


def scene_of(deal, seat=0):
    return Scene(deal.match.view(seat), (), {}, 0, seat)


def lying(deal):
    zones = (zone for zone in task.zones(scene_of(deal)) if zone.pieces)
    return {
        zone.id: [f"{piece.face} {piece.tag}".strip() for piece in zone.pieces] for zone in zones
    }


def test_players_take_task_cards_in_turn_before_the_trump_is_named():
    deal = deal_with()
    assert (deal.asked.seat, deal.legal) == (0, "KC AC KD")
    assert lying(deal.say("KC")) == {"task-cards": ["AC", "KD"], "tasks-0": ["KC task"]}
    assert (deal.asked.seat, deal.legal) == (1, "AC KD")
    assert lying(deal.say("KD")) == {"tasks-0": ["KC task"], "tasks-1": ["KD task"]}
    assert deal.asked.kind == "trump"


def test_a_cooperative_deal_is_headed_by_its_task_and_stops_once_that_is_done():
    deal = deal_with().play("KC KD none AC 3C KC 5C")
    terms = SCREEN.terms(scene_of(deal))
    assert terms["title"] == "The table's task"
    assert terms["lines"] == ["{0} must capture K♣.", "{1} must capture K♦."]
    assert lying(deal) == {"tasks-0": ["KC won"], "tasks-1": ["KD task"]}
    assert deal.play("2D KD 4D 5D").match.resting
    assert deal.scores == [25] * 4


@pytest.mark.parametrize(
    ("moves", "why", "blamed"),
    [
        ("KC KD none 2C 3C KC 5C", "In trick 1 the king of clubs went to {2}, not to {0}.", [0, 2]),
        ("KD KC none AC 3C KC 5C", "In trick 1 the king of clubs went to {0}, not to {1}.", [1, 2]),
        ("AC KC D AC 3C KC 5C", "In trick 1 the king of clubs went to {0}, not to {1}.", [1, 2]),
        ("KC KD C AC 3C KC 5C 2C KD 4D 5D", "In trick 2 the king of diamonds went to {0}", [1]),
    ],
)
def test_a_lost_card_stops_the_deal_and_is_blamed_on_its_owner_and_the_later_player(
    moves, why, blamed
):
    deal = deal_with().play(moves)
    view = deal.match.view(3)
    assert deal.match.resting and view.fact(WHY_FAILED).startswith(why)
    assert [seat for seat in range(4) if view.fact(TASKS_SPOILED, seat)] == blamed


def test_whoever_overtakes_a_task_card_is_blamed_and_not_whoever_played_it():
    deal = Deal("KC 2D", "3C KD", "AC 4D", "5C 5D", add="traitor", task_size=2)
    view = deal.play("KD KC none KC 3C AC 5C").match.view(3)
    assert [seat for seat in range(4) if view.fact(TASKS_SPOILED, seat)] == [1, 2]


def test_players_with_points_of_their_own_play_a_lost_deal_out():
    deal = deal_with("semi-cooperative").play("KC KD none 2C 3C KC 5C")
    assert lying(deal)["tasks-0"] == ["KC lost"]
    assert len(deal.finish().winners) == 3 and deal.match.standings.tasks_failed == 1


@pytest.mark.parametrize(
    ("players", "turned", "taken"), [(3, 6, 5), (4, 4, 3), (5, 6, 3), (6, 7, 2)]
)
def test_the_task_fits_the_number_of_players_and_the_rulebook_gives_its_numbers(
    players, turned, taken
):
    made = design("king", "traitor", players=players)
    text = " ".join(each.text for each in compile_design(made).sentences)
    assert f"turn up {turned}." in text
    assert ("one is left" if turned == taken + 1 else f"{turned - taken} are left") in text
    events = casual_match(made, max_rounds=1).events
    offered, duties = (
        [event.data["value"] for event in events if event.data.get("fact") == fact.name]
        for fact in (TASKS_ON_OFFER, TASK)
    )
    assert (len(offered[0]), len(duties[-1])) == (turned, taken)


def test_the_rulebook_of_a_cooperative_game_names_no_contract_that_does_not_count():
    text = " ".join(each.text for each in compile_design(design("king", "traitor")).sentences)
    assert "turn up 4" in text and "No tricks" not in text and "−20" not in text
