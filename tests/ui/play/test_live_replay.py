"""The replay of a game that will go on shows no more than its table does."""

import pytest

from builder.engine.cards import HIDDEN


def hidden_hands(player):
    return [HIDDEN in player.view.hand_of(seat) for seat in range(player.view.rules.players)]


def replay_to_the_end(player):
    player.tab.sidebar.replay.click()
    player.keys("End")


@pytest.mark.parametrize(
    ("game", "reach"), [("kemps", "reach_the_middle"), ("king", "reach_my_turn")]
)
def test_during_a_round_no_control_shows_more_than_the_seat_saw(sit_down, game, reach):
    player = sit_down(game)
    getattr(player, reach)()
    seen = [event.to_json() for event in player.feed.seen]
    replay_to_the_end(player)
    assert hidden_hands(player) == [False, True, True, True]
    bar = player.tab.replay_bar
    assert not any(control.isEnabled() for control in (bar.all_hands, bar.seat, bar.save))
    player.tab.playback.look_from(1, all_hands=True)
    player.tab.tick()
    assert [event.to_json() for event in player.feed.seen] == seen
    bar.take_over.click()
    assert hidden_hands(player) == [False, True, True, True]


def test_while_the_screen_is_passed_a_replay_shows_nobodys_hand(sit_down, reseat):
    player = sit_down("king", seed=None)
    reseat(player, "Person", "Person")
    player.until(lambda: player.button("I am"))
    replay_to_the_end(player)
    assert hidden_hands(player) == [True] * 4
    assert not player.tab.replay_bar.take_over.isEnabled()


@pytest.mark.parametrize(
    ("blocks", "shown"),
    [(("hidden-hands",), True), (("secret-scores",), False), ((), False)],
    ids=["no secret", "scores", "signals"],
)
def test_after_a_round_all_hands_are_shown_unless_a_secret_lasts(sit_down, blocks, shown):
    player = sit_down("kemps", *blocks)
    player.play_the_round()
    replay_to_the_end(player)
    assert player.feed.all_seeing == player.tab.replay_bar.all_hands.isEnabled() == shown


def test_somebody_who_only_watches_sees_every_hand(sit_down):
    player = sit_down("king", seed=None)
    player.click("Just watch")
    player.until(lambda: player.seen("play"))
    replay_to_the_end(player)
    assert hidden_hands(player) == [False] * 4
