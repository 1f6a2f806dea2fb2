"""What a seat is shown of the swap table's blocks."""

import json

import pytest

from builder.blocks.looks import PLAIN
from builder.bots import PERSON
from builder.engine.gestures import GESTURES
from builder.live import recordings
from builder.live.frames import frame_of
from builder.live.host import Host
from builder.live.seat_feed import SeatFeed
from builder.live.shared_screen import SharedScreen
from builder.live.wording import Wording
from builder.tables.swap.actions import Action
from tests.scripted import KINGS, NINES, Table, rules
from tests.tables.swap.support import HAND, MIDDLE, THREE_NINES, table


def frame(game, seat=0, now=None, passed_round=False):
    feed = SeatFeed(game.rules, Wording(PLAIN, game.rules.players, seat), seat)
    feed.passed_round = passed_round
    feed.watch(game.events)
    return frame_of(feed, game.match.now if now is None else now)


def lying(shown, zone_id, part="face"):
    return [piece[part] for z in shown["zones"] if z["id"] == zone_id for piece in z["pieces"]]


def titles(shown, zone_id):
    return [words["title"] for words in lying(shown, zone_id, "tile")]


def reasons(game):
    return {line["why"] for line in frame(game)["score"]["lines"]}


def test_a_run_is_pictured_with_the_ranks_that_it_lacks():
    shown = frame(table("pattern-building wild-cards", {0: "8C JC 2D 4H"}))
    assert lying(shown, "set") == ["8C", "2D", None, "JC"]
    assert [zone["caption"] for zone in shown["zones"] if zone["id"] == "set"] == ["Needs 10"]


def test_swaps_left_are_chips_in_front_of_every_seat():
    game = table("hand-management", {0: HAND}, MIDDLE)
    game.swap(0, "AC", "2H")
    assert [lying(frame(game), f"play-{seat}") for seat in (0, 1)] == [[3], [4]]


def test_the_discard_pile_counts_cleared_and_replaced_cards():
    game = table("world-takes-a-turn")
    game.all_pass()
    game.match.go_on()
    [pile] = (zone for zone in frame(game)["zones"] if zone["id"] == "discards")
    assert pile["caption"] == "5 discarded"


def test_a_travelling_stock_shows_its_count():
    assert lying(frame(Table(rules("kent", players=8))), "stock", "tag") == ["16 left"]


def test_the_card_that_the_world_takes_is_marked_and_its_timer_waits_for_a_search():
    game = table("world-takes-a-turn taking-the-pile", {0: HAND}, f"KC KD QC QD {MIDDLE}")
    game.all_pass()
    game.swap(0, "AC", "2H", ms=1000)
    assert lying(frame(game), "middle", "tag") == ["", "goes in 5 s", "", ""]
    game.say(0, Action("rummage"))
    game.say(0, (), ms=11_000)
    assert lying(frame(game), "middle", "tag") == ["", "goes in 5 s", "", ""]
    game.match.go_on()
    assert (game.match.now, game.logged("turn-up")[0].data["slot"]) == (16_000, 1)


def test_the_next_card_to_be_turned_up_says_when():
    shown = frame(table("map-revealed-as-you-go"), now=1500)
    assert lying(shown, "middle", "tag") == ["", "up in 1 s", "", ""]


def test_a_rest_and_a_timed_middle_each_show_a_timer():
    game = table("sedated timed-turns", {0: HAND}, MIDDLE)
    game.swap(0, "AC", "2H", ms=1000)
    assert frame(game)["cues"]["timer"]["until"] == 5000
    assert frame(game, 1)["seats"][0]["tag"] == "rests 4 s"
    assert frame(game, 1)["cues"]["timer"]["until"] == game.match.wait.until == 8000


def test_high_cards_are_marked_where_they_count_double():
    assert lying(frame(table("scoring-cards", stock=MIDDLE)), "middle", "tag") == ["×2"] * 3 + [""]


def test_a_secret_choice_is_marked_for_its_maker_alone():
    game = table("everyone-at-once", {0: HAND}, MIDDLE, "no-turns")
    game.swap(0, "QH", "5H")
    assert lying(frame(game), "middle", "tag") == ["", "", "chosen", ""]
    assert lying(frame(game), "hand-0", "tag") == ["", "give", "", ""]
    assert lying(frame(game, 1), "middle", "tag") == [""] * 4


def test_in_silence_what_a_partner_took_and_kept_lies_in_front_of_them():
    game = table("playing-in-silence", {2: HAND}, MIDDLE, "one-knows-cannot-say")
    for take, give in (("AC", "2H"), ("QH", "5H"), ("AD", "QH")):
        game.swap(2, take, give)
    assert lying(frame(game), "took-2")[1:] == ["AC", "AD"]


def test_cards_from_the_pile_are_shown_to_all():
    game = table("taking-the-pile", {2: HAND}, MIDDLE)
    game.all_pass()
    for answer in (Action("rummage"), ("AC",), ("2H",)):
        game.say(2, answer)
    assert lying(frame(game, 1), "took-2")[1:] == ["AC"]


def test_a_promise_and_a_double_lie_by_their_sides_and_are_named_in_the_ledger():
    game = table("calling-a-contract doubling-the-stakes most-points", {2: NINES})
    for seat, answer in ((0, "quick"), (1, "win"), (0, "no"), (1, "yes"), (0, "yes")):
        game.say(seat, answer)
    assert titles(frame(game), "wagers-0") == ["Accepted", "×3: middle 1 of 3"]
    assert titles(frame(game), "wagers-1") == ["Doubled ×2", "Promise ×2"]
    game.call(0, "partner")
    assert game.scores == [6, -1, 6, -1]
    assert reasons(game) == {
        "Right “Kemps” call by you",
        "Doubled by Bear and Cat: ×2",
        "You and Rabbit kept a promise to win within 3 middles: ×3",
        "Broke a promise to win",
    }


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("kemps", "Win, and rivals take 2 letters. Lose, and you take 2 letters."),
        ("kent", "Win, and you gain 2 letters. Lose, and they gain 2 letters."),
    ],
)
def test_a_tile_says_what_a_double_wins_and_costs_under_the_goal(game, words):
    [asked, *_] = Table(rules(game, "doubling-the-stakes")).decisions()
    assert asked.tiles["yes"].text == words


def test_the_timeline_counts_from_the_first_middle():
    game = table("doubling-the-stakes", {2: THREE_NINES}, MIDDLE)
    game.say(0, "no", ms=20_000)
    game.say(1, "no")
    game.swap(2, "9S", "2S", ms=25_000)
    game.say(0, Action("partner"), ms=27_000)
    timeline = frame(game)["reveal"]["timeline"]
    assert (timeline["length"], timeline["rows"][2]["text"]) == (7000, "set at 5 s")


def test_slaps_are_numbered_as_they_land():
    game = table("stop-on-a-signal", {0: NINES}, remove="one-knows-cannot-say")
    game.call(0, "own")
    assert lying(frame(game, 1), "slapped-down") == NINES.split()
    for seat in (3, 2, 1):
        game.say(seat, "slap")
    slaps = [titles(frame(game), f"wagers-{seat}") for seat in range(4)]
    assert slaps == [["Slapped a set"], ["Too late"], ["Slapped 3rd"], ["Slapped 2nd"]]
    assert reasons(game) == {"You slapped a set, Bear slapped too late"}


def test_a_passed_screen_lists_every_gesture_since_the_viewers_last_move():
    game = table("take-turns", {0: THREE_NINES}, remove="no-turns")
    game.say(2, Action("gesture", gesture="yawn"))
    game.say(0, Action("pass"))
    for gesture in ("fan", "wink"):
        game.say(2, Action("gesture", gesture=gesture))
    assert titles(frame(game, passed_round=True), "play-2") == ["fanned cards, winked"]
    assert titles(frame(game, 1, passed_round=True), "play-2") == ["yawned, fanned cards +1"]
    assert titles(frame(game), "play-2") == []


@pytest.mark.parametrize(("word", "is_told"), [("KEMPS", False), ("K", True)])
def test_a_rivals_signal_is_told_only_when_the_match_is_over(word, is_told):
    game = table(hands={1: KINGS}, word=word)
    game.say(1, Action("gesture", gesture="wink"))
    game.call(3, "partner")
    shown = frame(game)
    rival = [shown["reveal"]["timeline"]["rows"][1], shown["seats"][1], shown["zones"]]
    said = [line["text"] for line in shown["commentary"] if "Bear" in line["text"]]
    assert (GESTURES["wink"] in json.dumps(rival)) is is_told
    assert any("signal" in line for line in said) is is_told
    assert titles(shown, "play-1") == ["Signal: wink"] * is_told


def test_a_promise_is_shown_broken_when_the_round_is_lost_in_time():
    game = table("calling-a-contract", {1: NINES})
    game.say(0, "quick")
    game.say(1, "win")
    game.call(3, "partner")
    promises = [titles(frame(game), f"wagers-{seat}") for seat in (0, 1)]
    assert promises == [["Promise broken"], ["Kept: ×2"]]


def test_a_lot_is_seen_on_its_card_before_the_swap_and_each_hand_is_counted():
    game = table("chance-alone-decides", {0: THREE_NINES}, MIDDLE)
    while not (drawn := game.events[-1].data.get("value")) or game.events[-1].type != "note":
        game.match.go_on()
    seat, shown = game.events[-1].data["seat"], frame(game, 1)
    tags = dict(zip(lying(shown, "middle"), lying(shown, "middle", "tag"), strict=True))
    assert [card for card, tag in tags.items() if tag == "drawn"] == drawn
    assert "Drew a card" in titles(shown, f"play-{seat}")
    assert titles(shown, "play-0")[0] == "3 of 4"


@pytest.mark.parametrize(("word", "is_told"), [("KEMPS", False), ("K", True)])
def test_the_replay_of_a_live_match_keeps_a_rivals_signal_until_the_end(word, is_told):
    game = table(hands={1: KINGS}, word=word)
    game.say(1, Action("gesture", gesture="wink"))
    game.call(3, "partner")
    host = Host(game.match, [PERSON, "casual", "casual", "casual"])
    playback = recordings.of_game(SharedScreen(host), "Kemps")
    for seat, all_hands in ((0, True), (1, False)):
        playback.look_from(seat, all_hands)
        playback.go_to(playback.stops[-1])
        shown = playback.frame()
        assert bool(shown["reveal"]["timeline"]["rows"][1]["marks"]) is is_told
        assert any("signalled" in line["text"] for line in shown["commentary"]) is is_told
