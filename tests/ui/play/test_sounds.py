"""Nobody listens here: the waves are measured, and the device is one that discards them."""

from collections import Counter
from queue import SimpleQueue

import numpy as np
import pytest

from builder.ui.play.sounds import sounds_between
from builder.ui.sound.speaker import Speaker
from builder.ui.sound.waves import RATE, waves


def listen(player):
    heard = []
    player.tab.sounds.speaker.play = heard.append
    return heard


@pytest.mark.parametrize("name", waves())
def test_a_sound_is_short_and_quiet_and_has_no_click(name):
    wave = waves()[name]
    assert 0.03 < len(wave) / RATE < 1.2
    assert 0.05 < np.abs(wave).max() < 0.25
    assert np.abs([*wave[:3], *wave[-3:], wave.mean()]).max() < 0.003
    assert np.abs(np.diff(wave)).max() < 0.06


def test_sounds_that_overlap_are_mixed_and_then_there_is_silence():
    pytest.importorskip("miniaudio")
    from builder.ui.sound.device import mixed

    asked = SimpleQueue()
    stream = mixed(asked)
    next(stream)
    asked.put(np.full(3, 0.01))
    asked.put(np.full(1, 0.01))
    played = [np.frombuffer(stream.send(2), np.int16).tolist() for _ in range(3)]
    assert played == [[655, 327], [327, 0], [0, 0]]


def test_a_device_takes_sounds_and_its_loss_is_no_error(qtbot, capfd):
    pytest.importorskip("miniaudio")
    speaker = Speaker(silent=True)
    speaker.open()
    qtbot.waitUntil(lambda: speaker.play("card"), timeout=60_000)
    speaker.play("no such sound")
    qtbot.waitUntil(lambda: not speaker.play("card"), timeout=60_000)
    speaker.open()
    assert not speaker.play("card")
    assert capfd.readouterr().err == ""


def test_cards_a_call_and_the_end_are_heard_but_no_gesture(sit_down):
    player = sit_down("kemps", word="K")
    heard = listen(player)
    player.reach_the_middle()
    assert heard == ["deal"]
    player.wait(100)
    player.keys("A", "1")
    assert heard == ["deal", "card"]
    player.keys("C")
    player.until(lambda: player.button("Play again"))
    assert heard == ["deal", "card", "call", "end"]


def test_the_clock_ticks_through_the_last_three_seconds(sit_down):
    player = sit_down("king", "timed-turns")
    player.reach_my_turn()
    heard = listen(player)
    player.until(lambda: player.seen("play", seat=0))
    assert Counter(heard) == {"tick": 3, "card": 1}


def test_the_mute_is_one_with_the_menu_and_is_remembered(window):
    tab, action = window.show_tab("Play"), window.menus.actions["sound"]
    assert action.isChecked()
    tab.sidebar.mute.click()
    assert not action.isChecked()
    assert not type(window.session.preferences)().sound
    action.trigger()
    assert tab.sidebar.mute.accessibleName() == "Mute"


def test_a_muted_table_is_silent(sit_down):
    player = sit_down("pig")
    heard = listen(player)
    player.until(lambda: player.decision)
    player.keys("Space")
    assert heard == ["throw"]
    player.keys("M")
    player.until(lambda: len(player.seen("roll")) > 3, lambda: player.keys("Space"))
    assert heard == ["throw"]


@pytest.mark.parametrize(("people", "expected"), [(1, ["chips"]), (2, [])])
def test_what_may_be_one_seats_secret_is_silent_when_others_can_hear(sit_down, people, expected):
    frame = sit_down("pig").frame
    seats = [{**s, "player": "person" if n < people else ""} for n, s in enumerate(frame["seats"])]
    bid = {"id": "bid", "role": "front", "pieces": [{"kind": "chips", "face": 3, "throws": 0}]}
    after = {**frame, "seats": seats, "zones": [*frame["zones"], bid]}
    assert list(sounds_between({**frame, "seats": seats}, after)) == expected
