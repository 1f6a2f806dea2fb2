"""Playing at the piles table, with mouse and keys."""

import pytest
from PySide6.QtCore import QSizeF

from builder.games.declared import games_at
from builder.ui.play.board_layout import layout_of
from builder.ui.play.piece_layout import spots_of
from builder.ui.play.pile_layout import piles_of


def hand(player):
    return {spot.piece["face"]: spot for spot in player.spots("hand", 0)}


def follow_the_hint(player):
    player.keys("H")
    player.until(lambda: "'hinted': True" in str(player.frame["prompt"]), player.tick)
    if hinted := [button for button in player.tab.bar.buttons if button.choice.get("hinted")]:
        hinted[0].click()
    else:
        player.click_card(next(s for s in player.open if player.uses[s.id].get("hinted")))
    player.tick()


def test_a_card_that_fits_is_played_by_a_click_and_another_says_why_not(sit_down):
    player = sit_down("crazy-eights").at_my_move()
    assert player.frame["advice"].startswith("Match the top card by suit or rank.")
    player.click_card(hand(player)["7C"])
    player.tick()
    assert player.tab.live.selection.remark.endswith(
        "does not fit. You need a heart, a two or a wild card."
    )
    player.click_card(hand(player)["2C"])
    player.tick()
    assert player.seen("play", seat=0, card="2C")


def test_the_buttons_are_those_for_the_cards_that_are_selected(sit_down):
    player = sit_down("rummy").at_my_move()
    player.click_card(player.spots("stock")[-1])
    player.tick()
    assert player.seen("draw", seat=0) and not player.button("Discard it")
    first, second, *_ = hand(player)
    player.click_card(hand(player)[first])
    player.tick()
    assert player.button("Discard it")
    player.click_card(hand(player)[second])
    player.tick()
    assert player.question.startswith("A meld is 3 or more cards")
    assert not player.button("Discard it")
    player.click_card(hand(player)[first])
    player.tick()
    player.keys("Return")
    player.tick()
    assert player.seen("play", seat=0, card=second)


def test_a_rank_is_asked_for_with_keys_alone(sit_down):
    player = sit_down("go-fish").at_my_move()
    player.keys("Right", "Space")
    player.tick()
    player.keys("2")
    player.tick()
    assert player.seen("ask", seat=0, other=2)


@pytest.mark.parametrize("game", [game.id for game in games_at("piles")])
def test_hints_alone_play_a_round_to_its_end_and_nothing_lies_under_a_seat(sit_down, game):
    player = sit_down(game, max_rounds=1)
    while not player.at_my_move().button("Replay"):
        layout = layout_of(player.frame, QSizeF(1000, 550))
        for spot in (spot for pile in piles_of(player.frame, layout) for spot in pile.spots):
            assert not any(map(spot.rect.intersects, (*layout.plates.values(), layout.hand)))
        assert len(spots_of(player.frame, layout)) == sum(
            len(zone["pieces"]) for zone in player.frame["zones"]
        )
        follow_the_hint(player)
    assert player.seen("stop")
