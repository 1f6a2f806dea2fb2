"""A phone is redrawn only when its stamp changes or `changes_at` comes. Nothing may be missed."""

import pytest

from tests.live.remote import Room, over_a_wire, some_reply
from tests.scripted import rules

TIMED = [
    ("kemps",),
    ("kent", "sedated"),
    ("kemps", "world-takes-a-turn"),
    ("kemps", "map-revealed-as-you-go"),
    ("kemps", "timed-turns"),
    ("king",),
    ("pig",),
]


@pytest.mark.parametrize("design", TIMED, ids=" ".join)
def test_until_it_is_due_to_change_a_frame_differs_only_in_its_time(design):
    room = Room(rules(*design))
    seat, kept, alike = room.seats[0], None, 0
    room.host.next_round()
    for step in range(500):
        room.tick(70)
        stamp, now = seat.stamp(), seat.now
        frame = {**seat.frame(), "now": 0}
        if kept and kept[0] == stamp and now < kept[1]:
            assert frame == kept[2]
            alike += 1
        else:
            kept = stamp, seat.changes_at, frame
        if step % 25 == 0 and (reply := some_reply(frame["prompt"], room.rng)):
            seat.send(over_a_wire(reply))
    assert alike > 100
