"""Parts of a frame are kept from one to the next, and what a seat remembers is bounded."""

from dataclasses import replace

import pytest

from builder.live.connection import SeatConnection
from builder.live.kept import KeptParts
from builder.live.seat_feed import COMMENTARY_LINES
from tests.live.remote import Room, some_reply
from tests.room.rooms import hosted


def race(room, steps):
    """Seat 0 grabs, passes and gestures, but makes no call."""
    for _ in range(steps):
        prompt = room.frame()["prompt"]
        if "exchange" in prompt:
            buttons = [each for each in prompt["buttons"] if not each["label"].endswith("!")]
            prompt = {**prompt, "buttons": buttons}
        if reply := some_reply(prompt, room.rng):
            room.seats[0].send(reply)
        room.seats[0].command("next-round")
        room.tick(150)
        yield


@pytest.mark.parametrize("settings", [{}, {"rest_s": 2, "drift_s": 3}, {"clock": "together"}])
def test_a_frame_with_kept_parts_is_the_one_that_would_be_made_afresh(settings, monkeypatch):
    room = Room(replace(hosted().compiled.rules, **settings))
    twin, get = SeatConnection(room.host, 0), KeptParts.get

    def afresh(kept, name, _source, now, make):
        return get(kept, name, object(), now, make)

    for _ in race(room, 300):
        with monkeypatch.context() as patch:
            patch.setattr(KeptParts, "get", afresh)
            expected = twin.frame()
        assert {**room.frame(), "advice": ""} == {**expected, "advice": ""}


def test_a_seat_keeps_only_the_latest_commentary_and_numbers_it_on():
    room = Room(hosted().compiled.rules)
    feed = room.seats[0].feed
    last = COMMENTARY_LINES + 20
    assert any(feed.lines_told > last for _ in race(room, 3000))
    told = range(feed.lines_told)[-COMMENTARY_LINES:]
    assert [line["number"] for line in feed.commentary] == list(told)
