from itertools import groupby

import pytest

from builder.engine.cards import HIDDEN
from builder.engine.gestures import GESTURE_MS
from builder.tables.swap.facts import MAY_NOT_CALL
from builder.ui.play.seating import SeatingDialog
from tests.ui.play.player import face


@pytest.fixture
def kemps(sit_down):
    player = sit_down("kemps")
    player.reach_the_middle()
    return player


def middle(player):
    return list(player.view.table.middles[0].cards)


def test_a_kemps_round_is_played_to_a_call_and_the_next_begins(kemps):
    kemps.play_the_round()

    [call] = kemps.seen("call")
    assert kemps.seen("swap", seat=0)
    assert f"{kemps.name(call.data['seat'])} called" in kemps.question
    assert "took 1 letter" in kemps.tab.sidebar.commentary.toPlainText()
    kemps.keys("Return")
    kemps.reach_the_middle()
    assert kemps.view.board.round_number == 2


@pytest.mark.parametrize("players", [4, 12])
def test_a_kent_round_is_played_through_its_countdown_to_the_end(sit_down, players):
    player = sit_down("kent", players=players)
    player.until(lambda: player.seen("face-down"), player.answer)
    player.keys("1")
    assert middle(player) == [HIDDEN] * 4
    assert player.frame["advice"] == "Wait for the card to be turned up."

    player.play_the_round()

    assert player.seen("round-end")
    assert len([spot for spot in player.tab.table.spots if face(spot)]) == 4 * players


def test_a_grab_pays_with_the_card_that_was_marked(kemps):
    place, hand = kemps.spots("middle")[2], list(kemps.view.hand)
    [marked] = [face(s) for s in kemps.open if s.id == kemps.uses[place.id]["pays_with"]]
    wanted = face(place)
    kemps.click_card(place)
    assert set(kemps.view.hand) == {*hand, wanted} - {marked}
    assert middle(kemps)[2] == marked


def test_a_raised_card_is_the_one_given_up(kemps):
    hand, cards = list(kemps.view.hand), middle(kemps)
    kemps.keys("Q", "E", "4")
    assert kemps.view.hand == [hand[0], hand[1], cards[3], hand[3]]


def test_in_kent_two_raised_cards_grab_two_in_one_action(sit_down):
    player = sit_down("kent")
    player.reach_the_middle()
    hand, cards = list(player.view.hand), middle(player)
    player.keys("Q", "W", "1", "3")
    [swap] = player.seen("swap")
    assert (swap.data["give"], swap.data["take"]) == (hand[:2], [cards[0], cards[2]])


def test_reaching_for_a_card_that_a_rival_just_took_grabs_nothing(kemps):
    kemps.until(lambda: kemps.seen("swap"))
    swap = kemps.seen("swap")[-1]
    kemps.click_card(kemps.spots("middle")[swap.data["slots"][0]])
    assert not kemps.seen("swap", seat=0)
    assert kemps.frame["advice"].startswith(f"Too slow: {kemps.name(swap.data['seat'])}")


def test_a_gesture_is_on_the_face_for_its_time_and_never_in_the_commentary(kemps):
    told = kemps.tab.sidebar.commentary.toPlainText()
    kemps.click("Yawn")
    assert kemps.frame["seats"][0]["pose"] == "yawn"
    assert kemps.tab.sidebar.commentary.toPlainText() == told
    kemps.wait(GESTURE_MS)
    assert kemps.frame["seats"][0]["pose"] == "rest"


def test_hands_are_shown_only_after_the_call_has_been_heard(kemps):
    kemps.click("Wink (your signal)")
    kemps.keys("C")
    assert kemps.frame["seats"][0]["pose"] == "shout"
    assert kemps.view.hand_of(2) == [HIDDEN] * 4

    kemps.wait(1300)

    assert kemps.question.startswith("You called “Kemps!”: wrong. You and Rabbit took 1 letter.")
    assert HIDDEN not in kemps.view.hand_of(2)
    assert kemps.frame["reveal"]["timeline"]["rows"][0]["text"] == "no set, wink at 0 s"


def test_with_several_rival_teams_a_stop_call_asks_which(sit_down):
    player = sit_down("kent", players=6)
    player.reach_the_middle()
    player.keys("X", "Escape")
    assert not player.seen("call")
    player.keys("X")
    player.click_card(player.spots("hand", 5)[0])
    assert player.seen("call", seat=0, call="stop", side=2)


def test_the_lesson_waits_for_a_first_move_then_runs_at_half_speed_and_is_given_once(sit_down):
    player = sit_down("kemps", lesson=True)
    player.reach_the_middle()
    began = player.frame["now"]
    player.wait(5000)
    assert player.frame["now"] == began
    assert "waits for you" in player.frame["advice"]

    player.keys("Space")
    player.wait(1000)
    assert player.frame["now"] == began + 500

    player.keys("C")
    player.play_the_round()
    player.tab.playtest(1)
    player.reach_the_middle()
    assert player.frame["advice"] == ""


def test_the_felt_explains_the_signal_and_then_the_decoys(sit_down):
    player = sit_down("kemps")
    player.until(lambda: player.decision)
    assert "when you hold a set" in player.frame["veil"]["text"]
    player.keys("1", "Return")
    player.until(lambda: player.button("None"))
    assert "A decoy means nothing" in player.frame["veil"]["text"]


def test_a_card_that_a_rival_takes_flies_to_their_hand_face_up_and_then_turns_over(kemps):
    kemps.until(lambda: kemps.seen("swap"))
    swap, motion = kemps.seen("swap")[-1].data, kemps.tab.table.motion
    [taken] = [sprite for sprite in motion.sprites if sprite.face_shown in swap["take"]]
    [given] = [sprite for sprite in motion.sprites if sprite.face_shown in swap["give"]]
    assert (taken.spot.zone["owner"], taken.landed) == (swap["seat"], False)
    assert (given.spot.zone["role"], given.landed) == ("middle", False)
    kemps.keys("P")
    kemps.wait(1500)
    assert (taken.face_shown, given.face_shown) == (None, swap["give"][0])


@pytest.mark.parametrize("how", ["key", "cards", "face"])
def test_one_key_or_touch_makes_a_stop_call_and_names_the_team(sit_down, how):
    player = sit_down("kent", players=8)
    player.reach_the_middle()
    if how == "key":
        player.keys("6")
    elif how == "cards":
        player.click_card(player.spots("hand", 6)[0])
    else:
        player.tab.table.seat_touched.emit(2)
    assert player.seen("call", seat=0, call="stop", side=2)


def test_enter_keeps_the_signal(kemps):
    kemps.keys("C")
    kemps.play_the_round()
    kemps.keys("Return")
    kemps.until(lambda: kemps.decision)
    assert kemps.question == "Keep your signal, “wink”?"
    kemps.keys("Return")
    assert kemps.seen("choice", kind="keep-signal", answer="yes")


def test_the_discard_pile_is_touched_to_search_it(sit_down):
    player = sit_down("kemps", "taking-the-pile")
    player.reach_the_middle()
    player.until(lambda: player.spots("shared"), lambda: player.keys("Space"))
    player.click_card(player.spots("shared")[0])
    assert len(player.spots("offer")) == 4


def test_the_cards_can_be_fanned_and_laid_down(kemps):
    for key, pose in (("N", "fan"), ("B", "lay")):
        kemps.keys(key)
        assert kemps.frame["seats"][0]["pose"] == pose


def test_whoever_takes_the_screen_has_the_keys_on_their_own_hand(sit_down, reseat):
    player = sit_down("kemps", "-no-turns", "take-turns")
    reseat(player, *["Person"] * 4)
    for _ in range(3):
        player.reach_the_middle()
        keyed = {spot.zone["owner"] for spot in player.spots("hand") if spot.id in player.uses}
        assert keyed == {player.frame["viewer"]}
        player.keys("Space")


def test_a_table_that_shares_a_signal_is_not_told_of_secrets_or_decoys(sit_down):
    player = sit_down("kemps", "traitor")
    player.until(lambda: player.decision)
    assert player.frame["veil"]["title"] == "One signal for the table"
    assert "secret" not in player.question
    player.reach_the_middle()
    assert not player.seen("choice", kind="decoys")


def take_the_screen(player, seat):
    """Anyone who has it before then passes."""
    player.reach_the_middle()
    while player.frame["viewer"] != seat:
        player.keys("Space")
        player.reach_the_middle()


@pytest.mark.parametrize(
    ("second", "marks", "dot"),
    [("Casual bot", ["wink"], "any other gesture"), ("Person", [], "signal or fidget")],
)
def test_a_shared_reveal_shows_a_signal_only_if_all_the_people_know_it(
    sit_down, reseat, second, marks, dot
):
    player = sit_down("kemps", "-no-turns", "take-turns")
    reseat(player, "Person", second, "Person")
    take_the_screen(player, 2)
    player.keys("B", "A")
    take_the_screen(player, 0)
    player.keys("C")
    player.until(lambda: player.frame["reveal"])
    timeline = player.frame["reveal"]["timeline"]
    assert [[mark["pose"] for mark in row["marks"]] for row in timeline["rows"]] == [
        [],
        [],
        marks,
        [],
    ]
    assert timeline["legend"]["dot"] == dot


def test_missed_gestures_are_made_again_in_turn_while_the_clock_is_held(sit_down, reseat):
    player = sit_down("kemps", "-no-turns", "take-turns")
    reseat(player, *["Person"] * 4)
    take_the_screen(player, 2)
    player.keys("B", "A")
    take_the_screen(player, 0)
    host, poses = player.tab.live.host, []
    began = host.match.now
    for _ in range(24):
        player.tick()
        poses.append(player.frame["seats"][2]["pose"])
    assert [pose for pose, _ in groupby(poses)] == ["rest", "lay", "rest", "wink"]
    assert host.match.now == began
    assert player.spots("front", 2)[0].piece["tile"]["title"] == "cards down, winked"
    player.wait(1000)
    assert host.match.now > began


@pytest.mark.parametrize("due", [False, True])
@pytest.mark.parametrize("ticked", [False, True])
def test_the_lessons_box_shows_whether_it_is_due_and_is_obeyed(sit_down, monkeypatch, due, ticked):
    def fill_in(dialog):
        assert dialog.teach.isChecked() is due
        dialog.teach.setChecked(ticked)
        return True

    player = sit_down("kemps", lesson=due)
    monkeypatch.setattr(SeatingDialog, "exec", fill_in)
    player.tab.sidebar.seats.click()
    assert player.tab.live.teaching is ticked


def test_whoever_may_not_call_is_not_told_to(sit_down):
    player = sit_down("kemps", "traitor")
    player.reach_the_middle()
    assert "Call when" in player.question
    player.keys("C")
    player.until(lambda: player.seen("note", fact=MAY_NOT_CALL.name) and player.decision)
    assert player.question.endswith("You may not call a set this round.")


def test_the_prompt_announces_an_extra_turn(sit_down):
    player = sit_down("kemps", "-no-turns", "take-turns", "extra-turn")
    player.until(lambda: "You earned an extra turn" in player.question, player.move)
    assert player.seen("swap")[-1].data["seat"] == 0
    player.keys("Space")
    assert "extra turn:" not in player.question
