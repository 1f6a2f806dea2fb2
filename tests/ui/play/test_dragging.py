"""Cards are played on release, can be dragged, and play themselves if they are forced."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from builder.ui.play.selection import FORCED_BEAT_MS
from tests.ui.play.player import face

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def king(sit_down):
    player = sit_down("king")
    player.reach_my_turn()
    return player


@pytest.fixture
def kemps(sit_down):
    player = sit_down("kemps")
    player.reach_the_middle()
    return player


def middle_of(player):
    return player.tab.table.rect().center()


def test_a_card_is_played_when_the_button_comes_up(king):
    table, card = king.tab.table, king.open[0]
    QTest.mousePress(table, LEFT, pos=king.point_of(card))
    king.wait(500)
    assert not king.seen("play", seat=0)
    QTest.mouseRelease(table, LEFT, pos=king.point_of(card) + QPoint(5, -4))
    assert king.seen("play", seat=0, card=face(card))


def test_a_card_dragged_to_the_middle_is_played_and_one_dragged_back_is_not(king):
    card = king.open[0]
    king.drag(card, middle_of(king), king.point_of(card))
    king.drag(card, QPoint(-40, 100))
    assert not king.seen("play", seat=0)
    king.drag(card, middle_of(king))
    assert king.seen("play", seat=0, card=face(card))


@pytest.mark.parametrize("from_hand", [False, True])
@pytest.mark.parametrize("slot", [0, 3])
def test_two_cards_are_exchanged_by_dropping_either_on_the_other(kemps, from_hand, slot):
    mine, wanted = kemps.spots("hand", 0)[slot], kemps.spots("middle")[1]
    dragged, onto = (mine, wanted) if from_hand else (wanted, mine)
    kemps.drag(dragged, kemps.point_of(onto) + QPoint(20, 0), ms=300)
    assert kemps.seen("swap", seat=0, take=[face(wanted)], give=[face(mine)])


def test_a_middle_card_dragged_back_is_not_grabbed(kemps):
    card = kemps.spots("middle")[0]
    home = kemps.point_of(card)
    kemps.drag(card, home + QPoint(0, 120), home, ms=300)
    assert not kemps.seen("swap", seat=0)


def test_a_grab_counts_from_the_press_even_if_the_mouse_slides(kemps):
    card, pressed_at = kemps.spots("middle")[0], kemps.frame["now"]
    kemps.drag(card, kemps.point_of(card) - QPoint(40, 0), ms=200)
    assert [swap.ms for swap in kemps.seen("swap", seat=0)] == [pressed_at]
    kemps.wait(300)
    assert kemps.frame["now"] == pressed_at + 300


def test_holding_a_card_neither_stops_the_race_nor_keeps_the_card_from_a_rival(kemps):
    table, card = kemps.tab.table, kemps.spots("middle")[0]
    QTest.mousePress(table, LEFT, pos=kemps.point_of(card))
    kemps.until(lambda: card.id not in [spot.id for spot in kemps.spots("middle")])
    QTest.mouseRelease(table, LEFT, pos=kemps.point_of(card))
    assert not kemps.seen("swap", seat=0)
    assert not kemps.tab.live.selection.chosen


@pytest.mark.parametrize("wished", [False, True])
def test_only_a_forced_card_plays_itself_after_a_beat_and_only_if_wished(king, wished):
    if wished:
        king.session.preferences.play_forced_cards = True
    king.wait(2 * FORCED_BEAT_MS)
    assert not king.seen("play", seat=0)
    king.until(lambda: len(king.open) == 1, king.move)
    [card] = king.open
    king.wait(FORCED_BEAT_MS - 200)
    assert not king.seen("play", card=face(card))
    king.wait(300)
    assert bool(king.seen("play", card=face(card))) == wished
