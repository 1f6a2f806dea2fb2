"""What a frame holds, and what it must not. Who may know what is taken from `tests.leaks`."""

import json
from dataclasses import replace

import pytest

from builder.engine.events import Event
from builder.games import compile_design
from builder.games.declared import RULES
from builder.live.frames import frame_of
from builder.live.seat_feed import SeatFeed
from tests.leaks import Past, verdicts
from tests.live.remote import Room, over_a_wire
from tests.scripted import rules, with_companions

SEED = 0xC0FFEE_1234_5678_9A
NOT_FROM_EVENTS = ("prompt", "advice", "veil", "status", "cues")


def in_second_round(frame):
    return frame["status"] == "match-over" or frame["round"] == 2


def recorded(compiled):
    """A round of play. Each frame comes with the number of events then, and its decision."""
    room, shown = Room(compiled, people=(0, 1)[: compiled.players], seed=SEED), []
    room.host.speed = 4

    def keep(frame):
        shown.append((frame, room.host.shown, room.host.decision(frame["viewer"])))

    room.play_until(in_second_round, keep)
    return room, shown


def faults(room, shown):
    match, found = room.host.match, set()
    judged, cards_in = list(verdicts(match)), Past(match).cards_in
    for seat, connection in room.seats.items():
        # A second feed is given only what the rules allow. Its frames and ids must be the same.
        twin, told = SeatFeed(match.rules, connection.feed.wording, seat), 0
        ever, this_round = set(), set()
        for frame, count, decision in (each for each in shown if each[0]["viewer"] == seat):
            allowed = [each for each in judged[told:count] if seat in each.seats]
            twin.watch([each.event for each in allowed])
            for each in allowed:
                this_round = set() if each.event.type == "round-start" else this_round
                this_round |= each.cards
                ever |= each.cards
            told = count
            asked = (
                cards_in([decision.options, decision.prompt, list(decision.tiles.values())])
                if decision
                else set()
            )
            if cards_in([frame["zones"], frame["prompt"]]) - this_round - asked:
                found.add("a card on the table")
            if cards_in(frame) - ever - asked:
                found.add("a card in words")
            expected = twin_frame(twin, frame, decision, room.host.players)
            found |= {k for k in frame if k not in NOT_FROM_EVENTS and frame[k] != expected[k]}
    return found


def twin_frame(twin, frame, decision, players):
    active = [seat for seat, each in enumerate(frame["seats"]) if each["active"]]
    return frame_of(twin, frame["now"], twin.zones(frame["now"], decision), players, active)


@pytest.mark.parametrize(
    ("block", "table"), [(block, table) for table in RULES for block in RULES[table]]
)
def test_under_any_block_a_frame_is_plain_json_and_holds_only_what_its_seat_may_know(block, table):
    room, shown = recorded(compile_design(with_companions(block, table)).rules)
    assert faults(room, shown) == set()
    for frame, _, _ in shown[::5]:
        assert over_a_wire(frame) == frame
        text = json.dumps(frame)
        assert str(SEED) not in text
        assert not any(f"{{{seat}}}" in text for seat in range(len(frame["seats"])))


@pytest.mark.parametrize(
    ("compiled", "secret", "fault"),
    [
        (rules("king", add="hidden-personal-goal"), "goal", "zones"),
        (rules(add="traitor"), "role", "zones"),
        (rules(add="secret-scores"), "tally", "score"),
        (rules(add="map-revealed-as-you-go"), "middle", "a card on the table"),
    ],
    ids=["goal", "role", "scores", "face-down cards"],
)
def test_the_check_fails_when_a_secret_reaches_a_frame(compiled, secret, fault, monkeypatch):
    watch = SeatFeed.watch

    def made_public(event: Event):
        is_secret = secret in (event.type, event.data.get("fact"))
        return replace(event, seen_by=None) if is_secret else event

    with monkeypatch.context() as patch:
        patch.setattr(SeatFeed, "watch", lambda feed, seen: watch(feed, [*map(made_public, seen)]))
        room, shown = recorded(compiled)
    assert fault in faults(room, shown)


def ids_in(frame, zone_id):
    return [p["id"] for zone in frame["zones"] if zone["id"] == zone_id for p in zone["pieces"]]


def test_two_seats_share_no_id_and_a_pass_of_cards_renews_the_hidden_ones():
    room = Room(rules("king", add="passing-cards"), people=(0, 1))
    before = room.play_until(lambda frame: "count" in frame["prompt"])
    after = room.play_until(lambda frame: "passed" in frame["commentary"][-1]["text"])
    assert not set(ids_in(before[0], "hand-2")) & set(ids_in(before[1], "hand-2"))
    assert not set(ids_in(before[0], "hand-1")) & set(ids_in(after[0], "hand-1"))
    assert len(set(ids_in(before[0], "hand-0")) & set(ids_in(after[0], "hand-0"))) == 10


def test_a_played_card_keeps_its_id_from_a_hidden_hand_to_whoever_takes_it():
    room = Room(rules("king"))
    dealt = room.play_until(lambda frame: ids_in(frame, "hand-0"))[0]
    trick = ids_in(room.play_until(lambda frame: len(ids_in(frame, "trick")) == 4)[0], "trick")
    assert [len({*trick} & {*ids_in(dealt, f"hand-{seat}")}) for seat in range(4)] == [1] * 4
    assert ids_in(room.play_until(lambda frame: ids_in(frame, "taken"))[0], "taken") == trick


def test_the_lines_of_the_score_add_up_to_its_totals():
    room = Room(rules("king", add="doubling-the-stakes"))
    room.host.speed = 4
    score = room.play_until(lambda frame: frame["round"] == 3)[0]["score"]
    sums = [sum(line["amount"] for line in score["lines"] if line["seat"] == s) for s in range(4)]
    assert [str(total).replace("-", "−") for total in sums] == score["totals"]
    assert {line["round"] for line in score["lines"]} == {1, 2}
    assert all(line["why"] for line in score["lines"])
