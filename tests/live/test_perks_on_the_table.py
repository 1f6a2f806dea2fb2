"""What perks, workers, auctions, ballots and event cards lay on the table, as a person sees it."""

import pytest

from builder.blocks.looks import PLAIN
from builder.blocks.rules import perks, variants
from builder.bots import PERSON
from builder.games.logs import record_of
from builder.live.host import Host, new_match
from builder.live.seat_feed import SeatFeed
from builder.live.wording import Wording
from tests.frozen_logs import FOLDER, lines_in
from tests.scripted import rules


class Seat:
    """A person at seat 0, among bots."""

    def __init__(self, game, blocks):
        self.ms, made = 0, rules(game, blocks)
        players = [PERSON, "casual", "casual", "casual"]
        self.host = Host(new_match(made, 1), players, clock=lambda: self.ms)
        self.feed = SeatFeed(made, Wording(PLAIN, 4), 0)
        self.host.next_round()

    def until(self, found):
        while not found():
            assert self.ms < 600_000, "it never happened"
            self.ms += 20
            self.host.tick()
        return self

    def asked(self, kind):
        return self.until(lambda: (d := self.host.decision(0)) and d.kind == kind)

    def say(self, answer):
        assert self.host.answer(0, self.host.decision(0).id, answer)

    def pieces(self, zone_id):
        match = self.host.match
        self.feed.watch(match.events[self.feed.offered :])
        zones = self.feed.zones(match.now, self.host.decision(0))
        return [piece for zone in zones if zone.id == zone_id for piece in zone.pieces]


def test_raises_are_chips_and_a_bid_lies_before_its_seat_and_on_the_prize():
    seat = Seat("king", "bidding").asked("bid")
    assert [piece.option for piece in seat.pieces("auction")] == [None, 1, 5, 10, 25]
    seat.say(10)
    [prize], [bid] = seat.pieces("auction"), seat.pieces("perks-0")
    assert (prize.markers, prize.tile.foot, bid.face) == ((0,), "Bid: 10 points", 10)


def test_every_worker_is_seen_on_its_space_before_the_spaces_are_cleared():
    seat = Seat("king", "worker-placement").asked("space")
    seat.say("queue")
    seat.until(lambda: sum(len(piece.markers) for piece in seat.pieces("spaces")) == 4)
    assert 0 in seat.pieces("spaces")[-1].markers
    assert seat.asked("play").pieces("spaces") == []


def test_a_perk_that_was_bought_lies_before_its_seat_and_fades_once_used():
    seat = Seat("king", "spend-to-use").asked("perk")
    seat.say("lead")
    coins, perk = seat.pieces("perks-0")
    assert (coins.face, perk.tile.title, perk.spent) == (8, "Lead", False)
    seat.say(0)
    assert seat.pieces("perks-0")[1].spent


def test_a_one_use_perk_fades_for_good():
    seat = Seat("king", "one-use-powers").asked("perk")
    seat.say("insurance")
    assert [piece.tile.title for piece in seat.pieces("one-use") if piece.spent] == ["Insurance"]


def test_only_ones_own_vote_is_seen_until_all_are_in():
    seat = Seat("king", "try-a-rule events-and-shocks").asked("terms")
    seat.say(seat.pieces("ballot")[1].option)
    assert [piece.markers for piece in seat.pieces("ballot")] == [(), (0,), ()]
    seat.until(lambda: seat.pieces("event"))
    assert sorted(s for piece in seat.pieces("votes") for s in piece.markers) == [0, 1, 2, 3]


@pytest.mark.parametrize("table", ["swap", "tricks"])
@pytest.mark.parametrize("block", [rule.block for rule in (*perks.RULES, *variants.RULES)])
def test_a_log_from_before_these_things_can_still_be_laid_out(table, block):
    record = record_of(lines_in(FOLDER / table / f"{block}.jsonl.gz"))
    feed = SeatFeed(record.rules, Wording(PLAIN, record.rules.players), 0)
    feed.watch(record.events)
    assert feed.zones(record.events[-1].ms)
