import json
import subprocess
import sys
from pathlib import Path

import pytest

from builder.engine.log import lines_of
from builder.live.connection import (
    HINT,
    LET_A_BOT_FINISH,
    NEXT_ROUND,
    PAUSE,
    RESUME,
    SeatConnection,
)
from builder.live.host import new_match
from builder.tables.swap.facts import DECOYS, SIGNALS
from tests.live.remote import Room
from tests.scripted import rules

WHOLE_MATCH = """
import json, sys
from builder.games import compile_design
from builder.games.open_game import open_game
from tests.live.remote import Room
from tests.scripted import replayed

room = Room(compile_design(open_game(sys.argv[1]).design).rules, people=(0, 1))
room.host.speed = 4
frames = room.play_until(lambda frame: frame["status"] == "match-over")
match = room.host.match
moves = [event.data["seat"] for event in match.events if event.type in ("swap", "play")]
print(json.dumps({
    "qt": [name for name in sys.modules if name.startswith(("PySide6", "shiboken", "pyqtgraph"))],
    "titles": [frame["reveal"]["title"] for frame in frames.values()],
    "moves": [moves.count(seat) for seat in frames],
    "confirmed": replayed(match).result == match.result and not match.result.unfinished,
}))
"""


def in_the_race(frame):
    return any(use["use"] == "take" for use in frame["prompt"].get("pieces", {}).values())


def racing(people=(0,)):
    room = Room(rules(), people)
    room.play_until(in_the_race)
    return room


def grab(frame):
    prompt = frame["prompt"]
    card, use = next(iter(prompt["pieces"].items()))
    return {"decision": prompt["decision"], "pieces": [card, use["pays_with"]]}


def at_a_move():
    room = Room(rules("king"))
    room.play_until(lambda frame: "pieces" in frame["prompt"])
    return room


@pytest.mark.parametrize("game", ["kemps", "king"])
def test_two_people_play_a_whole_match_from_frames_alone_and_no_qt_is_imported(game):
    command, root = [sys.executable, "-c", WHOLE_MATCH, game], Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert report["qt"] == []
    assert report["confirmed"]
    assert all(report["moves"])
    assert all("won the match" in title for title in report["titles"])


def test_a_partners_late_signal_is_refused_and_not_taken_as_the_decoy():
    room = Room(rules(), people=(0, 1, 2, 3))
    room.result(room.seats[0].command(NEXT_ROUND))
    late = room.reply(2, "Yawn")
    for seat in (0, 1):
        assert room.result(room.seats[seat].send(room.reply(seat, "Wink")))
    assert "decoys" in room.frame(2)["prompt"]["text"]
    assert late["options"] == room.reply(2, "Yawn")["options"]

    assert not room.result(room.seats[2].send(late))

    for seat in (0, 1):
        assert room.result(room.seats[seat].send(room.reply(seat)))
    view = room.host.match.view(2)
    assert (view.fact(SIGNALS, 0), view.fact(DECOYS, 0)) == (["wink"], [])


def test_of_two_who_grab_one_card_the_first_in_the_queue_gets_it():
    room = racing(people=(0, 1))
    second, first = grab(room.frame(0)), grab(room.frame(1))
    won, lost = room.seats[1].send(first), room.seats[0].send(second)
    assert not won.done()
    assert (room.result(won), room.result(lost)) == (True, False)
    assert [e.data["seat"] for e in room.host.match.events if e.type == "swap"] == [1]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda reply: None,
        lambda reply: [reply],
        lambda reply: {"pieces": reply["pieces"]},
        lambda reply: {**reply, "decision": reply["decision"] + 1},
        lambda reply: {**reply, "decision": float(reply["decision"])},
        lambda reply: {**reply, "pieces": []},
        lambda reply: {**reply, "pieces": reply["pieces"][:1]},
        lambda reply: {**reply, "pieces": reply["pieces"] * 2},
        lambda reply: {**reply, "pieces": [reply["pieces"]]},
        lambda reply: {**reply, "pieces": "AS"},
        lambda reply: {**reply, "options": ["win"]},
        lambda reply: {**reply, "options": None},
    ],
)
def test_a_reply_that_the_prompt_did_not_offer_is_refused_and_changes_nothing(spoil):
    room = racing()
    reply, before = grab(room.frame()), lines_of(room.host.match)
    assert not room.result(room.seats[0].send(spoil(reply)))
    assert lines_of(room.host.match) == before
    assert room.result(room.seats[0].send(reply))


def test_time_comes_from_the_hosts_clock_however_often_it_is_ticked():
    room = racing()
    began = room.frame()["now"]
    for _ in range(50):
        room.tick(0)
    room.tick(120)
    room.host.speed = 2
    room.tick(40)
    assert room.frame()["now"] == began + 200


def test_after_a_stall_the_match_carries_on_from_where_it_was():
    room = racing()
    began = room.frame()["now"]
    room.tick(60_000)
    assert 0 < room.frame()["now"] - began <= 250


def test_a_pause_holds_the_clock_and_the_answers_for_everyone():
    room = racing(people=(0, 1))
    reply, began = grab(room.frame(1)), room.frame(1)["now"]
    assert room.result(room.seats[0].command(PAUSE))
    room.tick()
    assert (room.frame(1)["now"], room.frame(1)["veil"]["title"]) == (began, "Paused")
    assert not room.result(room.seats[1].send(reply))
    room.seats[1].command(RESUME)
    assert room.result(room.seats[1].send(reply))


def test_two_presses_of_next_round_start_one_round():
    room = Room(rules("king"), people=(0, 1))
    presses = [connection.command(NEXT_ROUND) for connection in room.seats.values()]
    assert [room.result(press) for press in presses] == [True, False]


def test_a_bot_finishes_the_round_only_for_the_one_who_asked():
    room = Room(rules("king"), people=(0, 1))
    room.play_until(lambda frame: "pieces" in frame["prompt"])
    assert room.result(room.seats[0].command(LET_A_BOT_FINISH))
    assert "A bot is finishing the deal" in room.frame(0)["prompt"]["text"]
    frames = room.play_until(lambda frame: "pieces" in frame["prompt"])
    assert "pieces" in frames[1]["prompt"]


def test_a_hint_is_shown_for_its_own_decision_alone(monkeypatch):
    monkeypatch.setattr("builder.live.hints.expert_answer", lambda _, asked: asked.options[-1])
    room = at_a_move()
    expected = room.host.decision(0).options[-1]
    assert room.result(room.seats[0].command(HINT))
    frame = room.frame()
    faces = {piece["id"]: piece["face"] for zone in frame["zones"] for piece in zone["pieces"]}
    uses = frame["prompt"]["pieces"]
    assert [faces[id_] for id_ in uses if uses[id_].get("hinted")] == [expected]
    asked = frame["prompt"]["decision"]
    later = room.play_until(lambda frame: frame["prompt"].get("decision", 0) > asked)[0]
    assert not any(use.get("hinted") for use in later["prompt"]["pieces"].values())


def test_nobody_connects_to_a_bots_seat_and_an_onlooker_sees_no_hand():
    room = at_a_move()
    with pytest.raises(ValueError, match="no person"):
        SeatConnection(room.host, 1)
    hands = [
        zone for zone in SeatConnection(room.host, None).frame()["zones"] if zone["role"] == "hand"
    ]
    assert {piece["face"] for zone in hands for piece in zone["pieces"]} == {None}


def test_a_new_match_has_a_seed_of_64_random_bits():
    seeds, compiled = 0, rules()
    for _ in range(64):
        seeds |= new_match(compiled).seed
    assert seeds == 2**64 - 1
