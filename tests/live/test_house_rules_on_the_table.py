"""House rules as a person sees and uses them, live and in a replay."""

import pickle
from dataclasses import replace

import pytest

from builder.blocks.looks import PLAIN
from builder.document import CardRow
from builder.engine.words import who
from builder.games import compile_design
from builder.games.matches import play_match
from builder.live import recordings
from builder.live.connection import HINT
from builder.live.host import Host
from builder.live.shared_screen import SharedScreen
from builder.live.wording import Wording
from tests.blocks.test_own_decks import ANIMALS
from tests.house_rules.support import with_rules
from tests.leaks import leaks
from tests.live.remote import Room
from tests.scripted import design, replayed

COINS = "Each player starts with 5 coins."
BUY = "Once a turn, a player may pay 3 coins to take another turn."


def asked(*texts, **settings):
    """At Pig, when its person is first asked something."""
    room = Room(compile_design(with_rules(design("pig", **settings), *texts)).rules)
    return room, room.play_until(lambda frame: "decision" in frame["prompt"])[0]


def names(frame, zone_id):
    return [p["name"] for zone in frame["zones"] if zone["id"] == zone_id for p in zone["pieces"]]


def press(room, label):
    assert room.result(room.seats[0].send(room.reply(0, label)))
    return room.play_until(lambda frame: "decision" in frame["prompt"])[0]


def test_using_a_rule_spends_the_coins_by_the_seat_and_is_told():
    room, frame = asked(COINS, BUY)
    assert names(frame, "counters-0") == ["Coins: 5"]
    assert [(b["label"], b["key"]) for b in frame["prompt"]["buttons"][:2]] == [
        ("Roll", "Space"),
        ("Pay 3 coins to take another turn", "U"),
    ]
    frame = press(room, "Pay 3 coins to take another turn")
    assert names(frame, "counters-0") == ["Coins: 2"]
    assert names(frame, "turns-0")[0].startswith("Goes again")
    assert frame["commentary"][-1]["text"] == "House rule 2: You got another turn."


def test_a_hint_may_point_at_a_rule_and_can_be_worked_out_in_another_process():
    room, _ = asked(COINS, BUY)
    assert room.result(room.seats[0].command(HINT))
    hinted = [b["label"] for b in room.frame()["prompt"]["buttons"] if b.get("hinted")]
    assert hinted == ["Pay 3 coins to take another turn"]
    view = room.seats[0].feed.view
    assert pickle.loads(pickle.dumps(view)).rules == view.rules


def test_a_person_is_asked_whether_and_whom_and_the_pot_fills():
    rule = "When a player starts a turn, they may give 2 points to the pot and a player they "
    room, frame = asked(f"{rule}choose misses a turn.", players=3)
    assert names(frame, "house-pot") == ["Empty: 0"]
    frame = press(room, "Give 2 points to the pot")
    assert names(frame, "house-pot") == ["Points: 2"]
    frame = press(room, "Rabbit")
    assert names(frame, "turns-2") == ["Misses 1: Will miss 1 turn"]


def test_a_rule_has_one_row_in_the_ledger_however_often_it_fired():
    room, _ = asked("When a player starts a turn, they gain 1 point.", target_score=20)
    frame = room.play_until(lambda frame: frame["status"] == "match-over")[0]
    turns = [e.data["seat"] for e in room.host.match.events if e.type == "turn"]
    rows = [row["cells"] for row in frame["reveal"]["ledger"]["rows"] if "House" in row["why"]]
    assert len(turns) > 2
    assert rows == [[f"+{turns.count(seat)}" for seat in (0, 1)]]


def test_a_saved_match_keeps_its_deck_rules_and_theme_and_can_be_taken_over(tmp_path):
    texts = "When a player takes a queen, they gain 1 coin.", "Each coin is worth 5 points."
    made = replace(design("king", "fantasy", max_rounds=2), deck=ANIMALS)
    compiled = compile_design(with_rules(made, *texts))
    room = Room(compiled.rules, look=compiled.look)
    room.host.speed = 8
    room.play_until(lambda frame: frame["reveal"])
    recordings.save(recordings.of_game(SharedScreen(room.host), "Mine"), tmp_path / "mine.jsonl")

    playback, _ = recordings.of_file(tmp_path / "mine.jsonl", 0)
    assert playback.look == compiled.look
    playback.go_to(playback.stops[-8])
    frame = playback.frame()
    assert len(frame["look"]["cards"]) == len(ANIMALS)
    assert any(names(frame, f"counters-{seat}") for seat in range(4))
    match = Host(*playback.taken_over()).match
    assert match.rules == compiled.rules
    assert replayed(match).events == match.events


def test_the_leak_check_lets_a_rule_show_only_the_cards_that_it_names():
    rule = "When a round starts, whoever holds the queen of spades gains 5 points."
    rules = compile_design(with_rules(design("king", max_rounds=1), rule)).rules
    match = play_match(rules, ["casual"] * 4)
    assert leaks(match) == []
    shown = next(e for e in match.events if e.data.get("fact") == "moved-0")
    shown.data["value"][1][0][2].append("KS")
    assert [event for event, _ in leaks(match)] == [shown]


def test_only_the_viewer_becomes_a_small_you():
    text = f"{who(1)} passed {who(0)} the Thank You."
    assert Wording(PLAIN, 2, 0).say(text) == "Bear passed you the Thank You."


def test_a_deals_winners_are_named_as_those_before_house_rules():
    def title(*texts):
        room = Room(compile_design(with_rules("king", *texts)).rules)
        return room.play_until(lambda frame: frame["status"] == "round-over")[0]["reveal"]["title"]

    assert title("When a player wins the last trick, they gain 40 points.").endswith(
        "won deal 1, before house rules."
    )
    assert title().endswith("won deal 1.")


def test_a_victim_is_told_before_any_tip_and_for_as_long_as_it_is_their_move():
    rule = "When a player ends a turn, they swap hands with the next player."
    rules = compile_design(with_rules(design("crazy-eights", players=2), rule)).rules
    room = Room(rules, people=(1,))
    room.play_until(lambda frame: "decision" in frame["prompt"])
    for _ in range(40):
        room.tick()
    frame = room.frame(1)
    assert (frame["cues"]["news"], frame["advice"]) == (
        "House rule 1: Fox swapped hands with you.",
        "",
    )


@pytest.mark.parametrize(
    ("game", "moment", "effect"),
    [
        ("crazy-eights", "plays a card", "they swap hands with a player they choose"),
        ("crazy-eights", "plays a card", "everyone else draws a card"),
        ("crazy-eights", "plays a card", "they gain 1 coin and a player they choose misses a turn"),
        ("king", "plays a card", "everyone gains 1 coin"),
        ("king", "takes a card", "they lose 1 point"),
    ],
)
def test_a_light_counts_the_times_that_its_rule_fired(game, moment, effect):
    made = design(game, players=4)
    texts = f"When a player {moment}, {effect}.", "The first to 999 coins wins."
    room = Room(compile_design(with_rules(made, *texts)).rules)
    seen = room.seats[0].feed.seen

    def plays():
        return sum(event.type == "play" for event in seen)

    def is_between_plays(frame):
        return "decision" in frame["prompt"] and "Choose" not in frame["prompt"]["text"]

    frame = room.play_until(lambda frame: plays() > 7 and is_between_plays(frame))[0]
    assert frame["fired"]["house-rule-1"] == (plays() // 4 * 4 if "takes" in moment else plays())


def test_the_prompt_names_the_special_cards_and_no_tip_points_at_a_hand_that_is_all_bright():
    suits = [CardRow(suit=suit, rank=rank) for suit in ("tea", "rice") for rank in "123456789"]
    made = replace(
        design("crazy-eights", "bluffing", players=2), deck=(*suits, CardRow("Rat", copies=4))
    )
    rules = compile_design(made).rules
    frames = [
        frame
        for seed in range(6)
        for frame in Room(rules, (0, 1), seed).play_until(lambda f: f["advice"]).values()
        if frame["advice"]
    ]
    assert any("or the Rat face up, or any card face down." in f["prompt"]["text"] for f in frames)
    assert not any("bright" in frame["advice"] for frame in frames)
