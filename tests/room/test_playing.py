"""Sitting down, playing, dropping out and coming back."""

import json

import pytest

from builder.engine.gestures import GESTURES
from builder.room.guests import free_name
from builder.room.requests import Command, Leave, RefusedError, Sit
from builder.room.screens import GuestScreen
from tests.room.rooms import Party, hosted


def names(party, guest):
    return [seat["name"] for seat in party.frame(guest)["seats"]]


def test_bots_fill_the_empty_seats_and_a_latecomer_takes_one_with_its_hand():
    party = Party(names=("Ana", "Bo")).start_a_race()
    assert names(party, party.guests[0]) == ["You", "Bo", "Rabbit", "Cat"]
    held = party.room.tables[0].host.match.view(2).hand[:]
    late = party.join("Cy")
    assert party.hand(late) == held and "exchange" in party.prompt(late)
    assert names(party, party.guests[1]) == ["Ana", "You", "Cy", "Cat"]


def test_tables_fill_one_by_one_and_whoever_has_no_seat_gets_the_next():
    party = Party(hosted("reversi"), names="ABCDE", tables=2)
    assert [[guest.name for guest in t.guests] for t in party.room.tables] == [
        ["A", "B"],
        ["C", "D"],
    ]
    assert party.screen(party.guests[4]).keys() == {"title", "name", "notice", "forms"}
    party.room.take(party.guests[1], Leave())
    assert party.screen(party.guests[4])["seating"]["table"] == 1


def test_seats_change_only_while_nobody_could_carry_a_secret_from_one_to_another():
    party = Party(names=("Ana", "Bo"))
    ana, bo = party.guests
    party.room.take(bo, Sit(1, 2))
    for wish in (Sit(1, 2), Sit(2, 0), Sit(0, 1), Sit(1, 9)):
        with pytest.raises(RefusedError, match="sitting there"):
            party.room.take(ana, wish)
    party.start_a_race()
    with pytest.raises(RefusedError, match="when this game is over"):
        party.room.take(ana, Sit(1, 1))
    assert party.frame(ana)["seats"][2]["team"]["label"] == "partner"


def test_a_grab_is_answered_at_once_and_the_loser_of_a_race_is_told():
    party = Party().start_a_race()
    ana, bo, *_ = party.guests
    first, second, before = party.grab(ana), party.grab(bo), party.hand(ana)
    party.room.take(ana, first)
    assert party.hand(ana) != before
    for guest, move in ((bo, second), (ana, first)):
        with pytest.raises(RefusedError, match="Too slow"):
            party.room.take(guest, move)


def test_a_race_waits_for_a_phone_that_dropped_until_a_bot_is_seated_and_then_gives_way():
    party = Party().start_a_race()
    ana, bo, *_ = party.guests
    host = party.room.tables[0].host
    party.room.close_screen(bo)
    party.wait(2000)
    assert "exchange" in party.prompt(ana)
    party.wait(1000)
    stopped_at = host.match.now
    party.wait(5000)
    assert host.match.now == stopped_at and "Lost touch with Bo" in party.prompt(ana)["text"]
    party.press(ana, "Let a bot play for Bo")
    party.wait(300)
    assert host.players[1] == "casual" and host.match.now > stopped_at
    party.room.open_screen(bo)
    assert host.players[1] == "person" and party.hand(bo) == host.match.view(1).hand


def test_a_game_of_turns_goes_on_until_it_needs_the_one_who_is_away():
    party = Party(hosted("tic-tac-toe"), names=("Ana", "Bo"))
    party.press(party.guests[0], "Start")
    [mover] = (guest for guest in party.guests if "decision" in party.prompt(guest))
    [other] = set(party.guests) - {mover}
    party.room.close_screen(other)
    party.wait(5000)
    party.play_until(lambda: "Lost touch" in party.prompt(mover)["text"], [mover])
    assert len(party.frame(mover)["zones"][0]["pieces"]) == 1


def test_the_next_round_waits_until_everyone_who_is_there_has_asked_for_it():
    party = Party().start_a_race()
    ana, bo, cy, di = party.guests
    party.press(ana, "Kemps!")
    party.wait(2000)
    party.press(ana, "Round 2")
    party.press(bo, "Round 2")
    assert party.prompt(ana) == {"text": "Waiting for Cy and Di.", "buttons": []}
    party.press(cy, "Round 2")
    party.room.close_screen(di)
    party.wait(3000)
    assert not party.room.tables[0].host.between_rounds


def test_a_changed_design_is_dealt_with_nobody_joining_again_and_late_moves_are_refused():
    party = Party().start_a_race()
    ana = party.guests[0]
    late = party.grab(ana)
    party.room.set_versions([hosted(players=6, word="AB")])
    assert names(party, ana) == ["You", "Bo", "Cy", "Di", "Panda", "Pig"]
    assert party.screen(ana)["seating"]["stage"] == "playing" and not party.reports
    with pytest.raises(RefusedError, match="over"):
        party.room.take(ana, late)


def test_those_who_played_before_are_told_what_is_new():
    party = Party().start_a_race()
    ana = party.guests[0]
    assert party.screen(ana)["seating"]["new_rules"] == []
    party.room.set_versions([hosted(add=["wild-cards"])])
    told = party.screen(ana)["seating"]["new_rules"]
    assert any("wild" in each for each in told) and len(told) < 6
    party.wait(200)
    party.room.deal_again(party.room.tables[0])
    assert party.screen(ana)["seating"]["new_rules"] == []


def test_a_table_whose_version_stays_the_same_plays_on():
    party = Party().start_a_race()
    party.room.set_tables(2)
    first, second = party.room.tables
    party.room.set_versions([hosted(), hosted(add=["wild-cards"])])
    assert party.room.tables[0] is first and first.stage == "playing"
    assert party.room.tables[1] is not second


def test_a_name_whose_seat_is_being_kept_is_not_seated_twice():
    party = Party().start_a_race()
    party.room.close_screen(party.guests[0])
    party.wait(3000)
    with pytest.raises(RefusedError, match="A seat is kept"):
        party.room.join(" ana")


@pytest.mark.parametrize(
    "name",
    ["pause", "resume", "next-round", "let-a-bot-finish", "bot-for-1", "play-again", "start", ""],
)
def test_a_phone_has_only_the_commands_that_it_is_offered(name):
    party = Party().start_a_race()
    with pytest.raises(RefusedError):
        party.room.take(party.guests[0], Command(party.game(party.guests[0]), name))


def test_real_faces_have_no_buttons_and_no_fidgets_until_a_bot_sits_down():
    party = Party(hosted(idle_pass_s=30))
    party.room.real_faces = True
    ana, events = party.guests[0], party.room.tables[0].host.match.events
    party.start_a_race().wait(12_000)
    assert not any("pose" in button for button in party.prompt(ana)["buttons"])
    assert "Your signal, made for real: " in party.prompt(ana)["text"]
    assert not [event for event in events if event.type == "gesture"]
    party.room.remove(party.guests[3])
    assert sum("pose" in button for button in party.prompt(ana)["buttons"]) == len(GESTURES)


def test_the_window_sees_no_hand_even_when_bots_have_every_seat():
    party = Party(names=("Ana",)).start_a_race()
    party.room.remove(party.guests[0])
    party.room.tables[0].show(None, screen := GuestScreen(title=""))
    hands = [zone for zone in screen["frame"]["zones"] if zone["role"] == "hand"]
    assert {piece["face"] for zone in hands for piece in zone["pieces"]} == {None}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ana \n Lu ", "Ana Lu"),
        ("ANA", "ANA 2"),
        ("bear", "bear 2"),
        ("You", "You 2"),
        ("\u202eabc\x00\ud800", "abc"),
        ("x" * 99, "x" * 16),
        ("می\u200cرود", "می\u200cرود"),
    ],
)
def test_a_name_is_one_short_line_and_nobody_elses(typed, name):
    assert free_name(typed, ["Ana"]) == name


def test_a_name_is_not_read_as_a_seat_or_renamed_by_a_theme():
    party = Party(hosted("king", add=["historical"]), names=("Ana", "Queen", "{0}", r"\1"))
    shown = json.dumps(names(party, party.guests[0]), ensure_ascii=False).replace("\u2060", "")
    assert json.loads(shown) == ["You", "Queen", "{0}", r"\1"]
    assert party.frame(party.guests[0])["look"]["court_names"]["Q"] != "queen"
    with pytest.raises(RefusedError, match="Type a name"):
        party.join(" \u200b ")


def test_a_fault_at_one_table_stops_only_that_one(monkeypatch):
    party = Party(hosted("pig"), tables=2)
    for guest in party.guests[::2]:
        party.press(guest, "Start")
    monkeypatch.setattr(party.room.tables[0].host, "tick", lambda: 1 / 0)
    party.room.tick()
    party.room.tick()
    assert [table.stage for table in party.room.tables] == ["over", "playing"]
    assert len(party.room.faults) == 1
