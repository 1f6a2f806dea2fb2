from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from builder.engine.cards import HIDDEN
from builder.engine.log import lines_of
from builder.games import place_block
from builder.ui import theme
from builder.ui.widgets import column, page


def test_the_table_waits_for_enter_and_follows_the_design_meanwhile(sit_down):
    player = sit_down("kemps", seed=None)
    player.session.edit("Six", player.session.design.with_setting("players", 6))
    player.wait(1000)
    assert (player.view.rules.players, player.tab.live.host.begun) == (6, False)
    player.keys("Return")
    assert "secret signal" in player.question


def test_a_pause_stops_the_clock_and_the_hands(sit_down):
    player = sit_down("kemps")
    player.reach_the_middle()
    now = player.frame["now"]
    player.keys("P", "1", "C")
    player.wait(3000)
    assert (player.frame["now"], player.seen("swap"), player.seen("call")) == (now, [], [])
    player.keys("Space", "Plus", "Plus")
    player.wait(500)
    assert player.frame["now"] == now + 1000


def test_leaving_the_tab_pauses_the_game_and_frees_the_lab(sit_down, qtbot):
    player = sit_down("kemps")
    with qtbot.waitSignal(player.session.playing_changed) as told:
        player.tab.hide()
    assert told.args == [False]
    assert player.question == "Paused."


def test_the_frame_rate_never_changes_a_match(sit_down, reseat):
    logs = []
    for frame in (37, 250):
        player = sit_down("kemps")
        reseat(player, "Casual bot")
        while not player.frame["reveal"]:
            player.tick(frame)
        logs.append(lines_of(player.tab.live.host.match))
    assert logs[0] == logs[1]


def test_one_who_just_watches_sees_every_hand_and_rounds_follow_by_themselves(sit_down, reseat):
    player = sit_down("kemps")
    reseat(player, "Expert bot")
    player.keys("Plus", "Plus", "Plus")
    player.until(lambda: player.view.board.round_number == 2 and player.seen("middle"))
    assert all(HIDDEN not in player.view.hand_of(seat) for seat in range(4))


def test_a_race_cannot_be_shared_by_two_people(sit_down, reseat):
    player = sit_down("kemps")
    assert "only one person" in reseat(player, "Person", "Person")
    assert player.tab.live.host.people == [0]


def test_a_block_lights_when_it_fires_and_then_fades(sit_down):
    player = sit_down("kemps")
    player.reach_the_middle()
    light = player.tab.sidebar.lights.lights["one-loser"]
    assert (light.fired, light.glow) == (0, 0)
    player.keys("C")
    player.play_the_round()
    assert light.fired == 1
    assert light.glow > 0.8
    player.wait(1500)
    assert light.glow == 0


def test_an_edit_leaves_the_game_alone_and_offers_the_new_rules(sit_down, person):
    player = sit_down("kemps")
    session = player.session
    session.edit("Race", place_block(session.design, "race-to-finish"))
    assert player.view.rules.goal == "loser"
    person.press(player.tab, "Play the design as it is now")
    assert player.view.rules.goal == "race"


def test_a_stand_in_and_a_clash_are_named_beside_the_table(sit_down, person):
    player = sit_down("kemps", "take-turns", "no-turns")
    player.session.edit("Stand in", replace(player.session.design, stand_in=True))
    player.tab.playtest(1)
    words = person.reads(player.tab.sidebar)
    assert "your blocks, tried on Kemps" in words
    assert player.session.compiled.clashes[0].why in words
    assert "Playing without" in words


def test_a_look_renames_the_calls_and_the_cards(sit_down):
    player = sit_down("kemps", "fantasy")
    player.reach_the_middle()
    player.keys("1")
    told = player.tab.sidebar.commentary.toPlainText()
    assert player.button("Abracadabra!")
    assert any(suit in told for suit in player.session.compiled.look.suit_names.values())


def test_after_a_round_the_players_are_asked_how_it_felt_unless_the_design_has_moved_on(
    sit_down, qtbot
):
    player = sit_down("kemps")
    player.reach_the_middle()
    player.keys("C")
    player.play_the_round()
    with qtbot.waitSignal(player.session.feedback_requested):
        player.click("How did it feel?")
    player.session.edit("Change", player.session.design.with_setting("word", "NEW"))
    player.wait(100)
    assert not player.button("How did it feel?")


@pytest.mark.parametrize("reduced", [False, True])
def test_cards_travel_unless_motion_is_reduced(sit_down, reduced):
    player = sit_down("kemps")
    player.session.preferences.reduced_motion = reduced
    player.reach_the_middle()
    player.keys("1")
    assert player.tab.table.motion.busy != reduced
    player.keys("P")
    player.wait(1500)
    assert not player.tab.table.motion.busy


def test_whatever_takes_the_keyboard_has_a_name_and_the_table_is_told_in_words(sit_down):
    player = sit_down("kemps")
    player.reach_the_middle()
    widgets = player.tab.findChildren(QWidget)
    stops = [w for w in widgets if w.focusPolicy() & Qt.FocusPolicy.TabFocus and w.isVisible()]
    assert len(stops) > 15
    assert [w for w in stops if not w.accessibleName()] == []
    player.keys("Right")
    assert player.tab.table.accessibleDescription().startswith("On the ")
    assert "In the middle: the " in player.tab.table.accessibleDescription()


def test_the_bar_follows_the_dark_theme(sit_down):
    player = sit_down("kemps")
    theme.apply("dark")
    player.tab.tick()
    picture = player.tab.bar.buttons[0].grab().toImage()
    assert picture.pixelColor(picture.width() - 12, 6).name() == theme.colours().raised


def test_the_commentary_keeps_its_last_line_in_sight_until_someone_scrolls_up(sit_down, qapp):
    player = sit_down("kent", players=8, seed=2)
    bar = player.tab.sidebar.commentary.verticalScrollBar()
    player.until(lambda: bar.maximum() > 0, player.move)
    player.tab.resize(1100, 560)
    qapp.processEvents()
    assert bar.value() == bar.maximum()
    bar.triggerAction(bar.SliderAction.SliderToMinimum)
    player.keys("C")
    player.play_the_round()
    assert bar.value() == 0


def test_tab_leads_out_of_the_play_tab_in_both_directions(sit_down, qtbot):
    tab, outside = sit_down("kemps").tab, QPushButton("Outside")
    window = page(column(outside, tab))
    window.setMinimumSize(1280, 700)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
        tab.setFocus()
        reached = set()
        for _ in range(40):
            qtbot.keyClick(window.focusWidget(), key)
            reached.add(window.focusWidget())
        assert {outside, tab.table, tab.sidebar.seats, *tab.bar.buttons[:1]} <= reached
    tab.setParent(None)


@pytest.mark.parametrize("size", [(1024, 520), (1280, 650)])
def test_no_button_beside_the_table_is_clipped(sit_down, qapp, size):
    player = sit_down("kemps")
    player.tab.resize(*size)
    player.wait(100)
    qapp.processEvents()
    sidebar = player.tab.sidebar
    for control in (sidebar.speed, sidebar.replay, sidebar.seats):
        assert control.width() >= control.sizeHint().width()


def test_a_game_with_people_is_dealt_from_a_seed_that_no_hand_gives_away(sit_down):
    player, seeds = sit_down("king", seed=None), set()
    for _ in range(8):
        player.tab.playtest()
        seeds.add(player.tab.live.host.match.seed)
    assert len(seeds) == 8
    assert max(seeds).bit_length() > 56
