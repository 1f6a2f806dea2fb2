"""The prompt bar's size, the full screen, the pause, the timer and passing the screen."""

from itertools import combinations

import pytest
from PySide6.QtCore import Qt

from builder.ui.play import PlayTab, felt_notes
from builder.ui.play.motion import TUMBLE_MS
from tests.ui.play.player import face

LONG_QUESTION = "Bid for the right to name trumps, or pass. " * 4 + "(0 of 3 picked.)"


@pytest.mark.parametrize("size", [(1024, 520), (1920, 1000)])
@pytest.mark.parametrize("answers", [1, 12, 20])
def test_no_question_moves_the_felt_or_is_cut_off(sit_down, qapp, size, answers):
    tab = sit_down("pig").tab
    tab.resize(*size)
    qapp.processEvents()
    felt, bar = tab.table.size(), tab.bar
    buttons = [{"label": f"Bid {n}", "key": "A", "option": str(n)} for n in range(answers)]
    buttons.append({"label": "Hint", "key": "H", "aside": True})
    bar.put({"text": LONG_QUESTION, "buttons": buttons}, (), tab.table.sprites)
    qapp.processEvents()
    assert tab.table.size() == felt
    assert bar.question.heightForWidth(bar.question.width()) <= bar.question.height()
    places = [each.geometry() for each in (bar.question, *bar.buttons)]
    assert all(map(bar.rect().contains, places))
    assert not any(one.intersects(other) for one, other in combinations(places, 2))


def test_the_answers_grow_with_the_window_and_lie_under_the_middle_of_the_felt(sit_down, qapp):
    player = sit_down("pig")
    player.until(lambda: player.decision)
    tab, roll = player.tab, player.button("Roll")
    sizes = roll.height(), tab.bar.question.font().pixelSize()
    tab.resize(1920, 1000)
    qapp.processEvents()
    assert roll.height() > 1.4 * sizes[0]
    assert tab.bar.question.font().pixelSize() > 1.4 * sizes[1]
    assert abs(roll.geometry().center().x() - tab.table.width() / 2) < roll.width()


def test_the_full_screen_gives_the_table_the_headers_room_until_escape(window, qtbot):
    tab = window.show_tab("Play")
    window.menus.actions["full-screen"].trigger()
    assert (window.isFullScreen(), window.header.isVisible()) == (True, False)
    window.show_tab("Design")
    assert window.header.isVisible()
    window.show_tab("Play")
    qtbot.keyClick(tab.table, Qt.Key.Key_Escape)
    assert (window.isFullScreen(), window.header.isVisible()) == (False, True)
    assert not window.menus.actions["full-screen"].isChecked()


def test_a_pause_covers_the_middle_only_in_a_race(sit_down):
    kemps, king = sit_down("kemps"), sit_down("king")
    kemps.reach_the_middle()
    for player in (kemps, king):
        player.keys("P")
    assert "race" in kemps.frame["veil"]["text"]
    assert [each.frame["veil"].get("leaves_in_sight") for each in (kemps, king)] == [None, True]


def test_the_timer_changes_colour_twice_as_it_runs_out(sit_down, monkeypatch):
    player, fills = sit_down("king", "timed-turns"), []
    player.reach_my_turn()
    monkeypatch.setattr(felt_notes, "tag", lambda *args: fills.append(str(args[3])))
    for left_ms in (6000, 4000, 1000):
        player.wait(player.frame["cues"]["timer"]["until"] - player.frame["now"] - left_ms)
        player.tab.table.grab()
    assert len(set(fills)) == 3


def test_a_new_launch_starts_at_the_usual_speed(sit_down, qtbot):
    player = sit_down("pig")
    player.keys("Plus")
    qtbot.addWidget(tab := PlayTab(player.session))
    assert (player.tab.sidebar.speed.currentData(), tab.sidebar.speed.currentData()) == (1.5, 1)
    tab.shut_down()


def test_no_words_tell_a_throw_before_the_die_has_landed(sit_down):
    player = sit_down("pig", players=1)
    player.until(lambda: player.decision)
    commentary = player.tab.sidebar.commentary
    before = player.question, commentary.toPlainText()
    player.keys("Space")
    assert (player.question, commentary.toPlainText()) == before
    player.wait(TUMBLE_MS)
    assert "rolled" in commentary.toPlainText()


def test_a_tile_is_picked_by_its_key(sit_down):
    player = sit_down("king", "worker-placement")
    player.until(lambda: len(player.marked("key")) > 1)
    player.wait(600)
    tile = player.marked("key")[1]
    player.keys(player.uses[tile.id]["key"])
    [choice] = player.seen("choice", seat=0)
    assert face(tile).endswith(choice.data["answer"])


def test_the_next_person_is_told_what_happened_and_has_the_keys(sit_down, reseat):
    player = sit_down("kemps", "-no-turns", "take-turns")
    reseat(player, *["Person"] * 4)
    player.until(lambda: player.marked("pays_with") and player.seen("middle"), player.answer)
    first = player.frame["viewer"]
    player.keys("1")
    player.until(lambda: player.button("I am"))
    assert not player.marked("key")
    player.click("I am")
    assert player.frame["cues"]["news"].startswith("Since you last looked: ")
    assert player.name(first) in player.frame["cues"]["news"]
    assert "Since you last looked:" in player.tab.sidebar.commentary.toPlainText()
    owners = {spot.zone["owner"] for spot in player.marked("key")}
    assert owners == {None, player.frame["viewer"]} != {None, first}
