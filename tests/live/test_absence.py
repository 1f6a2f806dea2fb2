"""One screen that is passed round loses nothing that a person would have seen."""

from builder.bots import PERSON
from builder.engine.match import Match
from builder.live.host import Host
from builder.live.shared_screen import GO_ON, READY, SharedScreen
from builder.tables import spec_of
from builder.tables.things.pieces import as_pieces, offer
from tests.live.remote import Room, some_reply
from tests.scripted import rules


def frames_of(compiled, rounds=1):
    """Two people play at one screen. Each frame comes with the match's time."""
    room = Room(compiled, people=())
    players = [PERSON, PERSON, "random", "random"]
    room.host = host = Host(Match(compiled, 1), players, clock=lambda: room.ms)
    host.speed, screen = 4, SharedScreen(host)
    while (frame := screen.frame())["round"] <= rounds or "decision" not in frame["prompt"]:
        yield frame, host.match.now
        buttons = frame["prompt"]["buttons"]
        if reply := some_reply(frame["prompt"], room.rng):
            screen.send(reply)
        elif buttons and buttons[0].get("primary"):
            screen.command(buttons[0]["command"])
        room.tick()


def command_of(frame):
    return next((button.get("command") for button in frame["prompt"]["buttons"]), None)


def test_what_was_shown_for_a_moment_waits_for_the_person_who_looked_away(monkeypatch):
    def things(scene):
        """Seat 1 alone is shown the first card, until the second is played."""
        plays = [event.data["card"] for event in scene.events if event.type == "play"]
        is_shown = scene.view.seat == 1 and len(plays) == 1
        return [offer("shown", "Shown", as_pieces(plays))] if is_shown else []

    compiled = rules("king")
    monkeypatch.setattr(spec_of(compiled).screen, "things", things)
    frames = list(frames_of(compiled))
    steps = [at for at, (frame, _) in enumerate(frames) if command_of(frame) == GO_ON]
    [at] = (at for at in steps if any(zone["id"] == "shown" for zone in frames[at][0]["zones"]))
    passing, then = next(each for each in frames[at::-1] if command_of(each[0]) != GO_ON)
    (missed, now), (playing, _) = frames[at : at + 2]
    assert (command_of(passing), missed["viewer"], playing["viewer"]) == (READY, 1, 1)
    assert [len(zone["pieces"]) for zone in missed["zones"] if zone["id"] == "shown"] == [1]
    assert now == then
    assert "decision" in playing["prompt"]


def test_a_thing_that_comes_and_goes_all_round_is_shown_to_each_person_once(monkeypatch):
    def things(scene):
        plays = sum(event.type == "play" for event in scene.events)
        return [offer("blink", "", as_pieces(["AS"]))] if plays % 2 else []

    compiled = rules("king")
    monkeypatch.setattr(spec_of(compiled).screen, "things", things)
    steps = [f for f, _ in frames_of(compiled) if command_of(f) == GO_ON and f["round"] == 1]
    viewers = [f["viewer"] for f in steps if any(zone["id"] == "blink" for zone in f["zones"])]
    assert sorted(viewers) in ([0], [1], [0, 1])


def test_each_person_is_shown_their_own_secret_score_on_taking_the_screen():
    frames = [frame for frame, _ in frames_of(rules("king", add="secret-scores"))]
    [missed] = (frame for frame in frames if command_of(frame) == GO_ON and frame["reveal"])
    totals = missed["reveal"]["ledger"]["rows"][-1]["cells"]
    assert [seat for seat, total in enumerate(totals) if total != "?"] == [missed["viewer"]]


def test_an_offer_that_lingers_after_the_last_move_gives_way_to_the_reveal(monkeypatch):
    def things(scene):
        return [offer("late", "", as_pieces(["AS"]))] if scene.recent("reveal", 4000) else []

    room = Room(rules("king"))
    monkeypatch.setattr(room.host.screen, "things", things)
    assert not room.play_until(lambda frame: frame["status"] == "round-over")[0]["reveal"]
    for _ in range(17):
        room.tick()
    assert room.frame()["reveal"]
