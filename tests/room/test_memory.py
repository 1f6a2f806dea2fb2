"""A room that is open all day holds on to no more than it needs."""

import gc
import weakref

from tests.room.rooms import Party


def test_a_game_that_was_cleared_away_keeps_no_screens_and_goes_if_all_had_rated_it():
    party = Party().start_a_race()
    room = party.room
    feed = weakref.ref(room.tables[0]._connection(party.guests[0]).feed)
    room.deal_again(room.tables[0])
    party.wait()
    table = weakref.ref(room.tables[0])
    gc.collect()
    assert feed() is None
    table().end()
    for guest in party.guests:
        party.rate(guest, note="Fun")
    room.deal_again(table())
    gc.collect()
    assert table() is None
