"""Hosting from the window, with mouse and keys. Guests join the room itself."""

import socket
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt

from builder.data_folder import data_folder
from builder.document.recovery import Recovery
from builder.games.open_game import open_draft, open_game
from builder.lab.people import people_on
from builder.room.requests import Rate
from builder.ui.play.motion import TUMBLE_MS
from builder.ui.room import sidebar
from builder.ui.room.felt import RoomFelt
from builder.ui.room.rating import RatingDialog
from builder.web import addresses
from tests.room.rooms import Party, hosted


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    monkeypatch.setattr(addresses, "found", lambda: [addresses.Address("127.0.0.1")])


class Host:
    def __init__(self, window, person, *names):
        self.window, self.person = window, person
        person.keys("Ctrl+I")
        self.tab = window.tabs["Room"]
        self.room = self.tab.hosting.room
        self.guests = [self.room.join(name) for name in names]
        for guest in self.guests:
            self.room.open_screen(guest)

    def look(self):
        self.room.tick()
        self.tab.view.refresh()
        return self.person.reads(self.tab)

    def press(self, name):
        self.look()
        self.person.press(self.tab, name)

    def tick_box(self, name):
        self.look()
        box = self.person.finds(self.tab, name)
        self.person.qtbot.mouseClick(
            box, Qt.MouseButton.LeftButton, pos=QPoint(8, box.height() // 2)
        )

    def rate(self, guest, **ratings):
        self.look()
        self.room.take(guest, Rate(self.room.screen(guest)["forms"][0]["game"], ratings, {}, ""))


def test_the_window_listens_only_from_invite_until_the_room_is_closed(window, person, qtbot):
    host = Host(window, person)
    hosting = host.tab.hosting
    port = int(hosting.origin.rpartition(":")[2])
    assert hosting.server.code in host.look() and f"127.0.0.1:{port}" in host.look()
    with socket.create_connection(("127.0.0.1", port)) as phone:
        phone.sendall(f"GET {hosting.server.path} HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n".encode())
        qtbot.waitUntil(lambda: hosting.server.has_had_a_visit)
        assert b"200 OK" in phone.recv(100)
    [listener] = hosting.server._listeners.values()
    host.press("Close the room")
    assert not listener.sockets and "Nothing is listening" in person.reads(host.tab)


def test_it_says_what_to_try_when_nobody_arrives(window, person, monkeypatch):
    host = Host(window, person)
    assert "on no network" in host.look()
    monkeypatch.setattr(addresses.Address, "is_this_computer_only", False)
    assert "firewall" not in host.look()
    monkeypatch.setattr(sidebar, "_ADVICE_AFTER_MS", -1)
    assert "firewall" in host.look()


def test_the_window_shows_no_hand_until_it_is_a_seat_and_then_plays_with_keys(window_on, person):
    host = Host(window_on("pig"), person, "<b>Ana")
    assert "<b>Ana" in host.look() and host.tab.view.felt.table.frame["viewer"] is None
    host.tick_box("Play here too")
    host.look()
    assert [seat["name"] for seat in host.tab.view.felt.table.frame["seats"]] == ["<b>Ana", "You"]
    person.answers = ["Remove, and lock the room"]
    host.press("Remove <b>Ana")
    assert host.room.is_locked and len(host.room.guests) == 1
    host.look()
    person.qtbot.keyClick(host.tab.view.felt.table, Qt.Key.Key_Return)
    game = host.room.tables[0].host
    game.speed = 4
    person.qtbot.waitUntil(lambda: bool(host.look() and game.decision(1)), timeout=60_000)
    person.qtbot.waitUntil(
        lambda: bool(host.look()) and not host.tab.view.felt.table.motion.is_rolling
    )
    person.qtbot.keyClick(host.tab.view.felt.table, Qt.Key.Key_Space)
    assert any(event.type == "roll" and event.data["seat"] == 1 for event in game.match.events)


def test_the_felts_prompt_waits_for_the_dice(window, person):
    party = Party(hosted("pig"), names=("Ana",))
    [ana] = party.guests
    party.press(ana, "Start")
    party.play_until(lambda: any("option" in each for each in party.prompt(ana)["buttons"]))
    felt = RoomFelt(window.session.preferences, lambda request: "")
    felt.setParent(window)
    felt.resize(900, 600)
    felt.show()
    felt.show_frame(party.screen(ana)["frame"], "game")
    party.press(ana, "Roll")
    party.wait(100)
    after = party.screen(ana)["frame"]
    thrown = {**after, "prompt": {**after["prompt"], "text": "What a throw."}}
    felt.show_frame(thrown, "game")
    assert felt.table.motion.is_rolling and "What a throw" not in person.reads(felt)
    felt.table.animate(TUMBLE_MS)
    felt.show_frame(thrown, "game")
    assert "What a throw" in person.reads(felt)


def test_a_changed_block_is_dealt_to_the_same_people(window, person):
    host = Host(window, person, "Ana", "Bo")
    host.press("Start, with 2 bots")
    window.session.edit("Add", window.session.design.with_block("wild-cards"))
    assert "differs from what is being played" in host.look()
    host.press("Deal it to everyone")
    [table] = host.room.tables
    assert table.host.rules.wild_cards and table.guests == host.guests and table.stage == "playing"


def test_a_slip_does_not_end_a_game_that_is_under_way(window, person):
    host = Host(window, person, "Ana", "Bo")
    host.press("Start, with 2 bots")
    [table] = host.room.tables
    person.answers.append("Cancel")
    person.finds(host.tab, "At a real table").click()
    assert "End 1 game in the middle?" in person.asked[-1] and table.stage == "playing"
    assert not person.finds(host.tab, "At a real table").isChecked()


def test_ratings_outlive_undo_and_a_kill(window_on, own_kemps, person):
    window = window_on(own_kemps)
    session = window.session
    session.edit("Add", session.design.with_block("wild-cards"))
    host = Host(window, person, "Ana", "Bo")
    host.press("Start, with 2 bots")
    host.press("End, and ask for ratings")
    host.rate(host.guests[0], tense=5)
    assert people_on(session.design).ratings["tense"].mean == 5
    person.keys("Ctrl+Z")
    host.rate(host.guests[1], tense=2)
    assert "wild-cards" not in session.design.blocks and len(session.design.played) == 1
    session.undo_stack.redo()
    assert people_on(session.design).ratings["tense"].mean == 3.5
    window.drafts._recovery._lock.close()  # As the system does when a process is killed.
    [draft] = Recovery(data_folder() / "unsaved").abandoned()
    assert people_on(open_draft(draft)[1]).ratings["tense"].reports == 2


def test_ratings_of_a_game_that_is_no_longer_open_wait_for_it(window_on, own_kemps, person, qtbot):
    window = window_on(own_kemps)
    host = Host(window, person, "Ana")
    host.press("Start, with 3 bots")
    window.session.open(open_game("king"))
    host.rate(host.guests[0], tense=4)
    assert not window.session.design.played
    window.session.open(open_game(own_kemps))
    qtbot.waitUntil(lambda: bool(window.session.design.played))
    assert people_on(window.session.design).ratings["tense"].mean == 4 and window.session.modified


def test_a_class_plays_two_versions_which_the_room_and_the_lab_compare(window_on, person):
    window = window_on("pig")
    host = Host(window, person, *"ABCDEFGH")
    assert "WITH NO SEAT" in host.look()
    person.finds(host.tab, "Tables").setValue(4)
    window.session.edit("Set", window.session.design.with_setting("target_score", 30))
    host.press("Give it to half, as B")
    host.press("Start every table")
    feeling = window.session.design.feelings[0]
    for guest, rating in zip(host.guests, (1, 2, 4, 4, 2, 3, 5, 5), strict=True):
        host.rate(guest, **{feeling: rating})
    assert "Even tables play B: set target score to 30." in host.look()
    overview, gap = host.tab.view.overview, "+2.5 (−0.5 to +5.5), could be chance"
    assert [overview.tables.item(1, at).text()[:2] for at in range(4)] == ["2", "B:", "Ga", "C,"]
    assert overview.gaps.item(0, 3).text() == gap
    lab = window.show_tab("Lab")
    lab.show_page("People")
    a, b = (each.code for each in host.room.versions)
    assert f"A was version {a}, and B was version {b} (these rules)." in person.reads(lab)
    assert f"B: these rules (version {b})" in person.reads(lab)
    assert person.finds(lab, "Two versions").item(0, 3).text() == gap
    window.session.undo_stack.undo()
    assert f"A was version {a} (these rules), and B was version {b}." in person.reads(lab)
    assert person.finds(lab, "Two versions").item(0, 3).text() == gap


def test_playtest_gives_a_game_of_words_a_companion_and_a_stand_in_on_request(
    window, person, monkeypatch
):
    design = replace(window.session.design, blocks=("call-and-response",))
    window.session.edit("Words", design.with_section("How to play", "1. Sing a line."))
    person.keys("F5")
    tab = window.tabs["Room"]
    assert "1. Sing a line." in person.reads(tab) and tab.hosting.server is None
    person.finds(tab, "A name for the score pad").setFocus()
    person.types("Owls")
    person.keys("Return")
    for name in ("Owls +10", "Owls −1", "We have finished", "Yes, it is over"):
        person.press(tab, name)
    assert "\n9\n" in person.reads(tab) and "Talk about it" in person.reads(tab)

    def fill_in(dialog):
        dialog.show()
        person.press(dialog, "Silly: 4")
        return True

    monkeypatch.setattr(RatingDialog, "exec", fill_in)
    for _ in range(2):
        person.press(tab, "Rate it here…")
    assert people_on(window.session.design).ratings["silly"].reports == 2
    person.press(tab, "Try its blocks on Kemps")
    assert window.tabs["Play"].isVisible() and window.tabs["Play"].live.host.begun
