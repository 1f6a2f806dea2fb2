"""What the dice table puts in a frame."""

from builder.engine.view import Views
from builder.tables.dice import SPEC
from builder.tables.scene import Scene
from tests.tables.dice.support import Game


def scene_of(game):
    events, views = game.match.events, Views(game.match.rules)
    for event in events:
        views.fold(event)
    return Scene(views.seats[0], events, {event.type: event for event in events}, 0, 0)


def counter(game):
    [shown] = SPEC.screen.counters(scene_of(game))
    return shown["value"], shown["label"]


def test_the_counter_shows_the_points_at_risk_and_then_what_became_of_them():
    game = Game().roll(3, 4)
    assert counter(game) == (7, "at risk")
    assert counter(game.bank()) == (7, "banked")
    assert counter(game.roll(5, 1)) == (5, "lost")


def test_a_die_that_lands_on_the_same_face_is_still_thrown_again():
    game = Game()
    throws = [SPEC.screen.zones(scene_of(game.roll(4)))[0].pieces for _ in range(2)]
    assert [(die.face, die.throws) for [die] in throws] == [(4, 1), (4, 2)]


def test_only_the_seat_to_move_has_points_at_risk_and_only_a_race_has_a_target():
    scene = scene_of(Game().roll(6).bank().roll(2))
    assert [tuple(SPEC.screen.progress(scene, seat).values()) for seat in (0, 1)] == [
        (6, 0, 100),
        (0, 2, 100),
    ]
    assert SPEC.screen.progress(scene_of(Game(add="most-points")), 0)["target"] == 0


def test_a_lone_player_is_told_how_many_turns_it_took():
    game = Game(players=1, target_score=10).roll(1).roll(6, 5).bank()
    assert SPEC.screen.verdict(scene_of(game)) == "11 points in 2 turns."
