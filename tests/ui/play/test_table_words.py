"""Words that must suit what is going on, and leave the table in sight."""

import pytest

from builder.ui.play.felt_notes import banner_room
from builder.ui.play.tile_art import height_for


@pytest.mark.parametrize("players", [4, 8])
def test_a_tip_does_not_cover_your_set(sit_down, players):
    player = sit_down("kemps", lesson=True, players=players)
    player.reach_the_middle()
    assert player.frame["advice"]
    assert player.spots("front", 0)
    layout = player.layout
    assert not banner_room(player.frame, layout).intersects(layout.front(0))


def test_only_a_title_that_can_wrap_makes_its_tile_taller(qapp):
    def height(title):
        return height_for({"title": title, "text": "", "emblem": "", "foot": "", "tone": ""}, 60)

    assert height("Go") == height("Diamonds") < height("No trump at all")


def test_nobody_is_waited_for_where_chance_makes_every_move(sit_down):
    player = sit_down("kemps", "chance-alone-decides")
    player.until(lambda: player.seen("swap"))
    assert player.question.startswith("Chance makes every move.")
