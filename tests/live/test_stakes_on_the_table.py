"""Chips, lives, head starts and secret totals, as one seat sees them."""

from builder.blocks.looks import look_of
from builder.live.seat_feed import SeatFeed
from builder.live.wording import Wording
from tests.scripted import NINES, Table, casual_match, design, rules


def things(match, seat=0):
    """By the zone's role and owner: each piece's tag or title, and its face if it is chips."""
    feed = SeatFeed(match.rules, Wording(look_of(design()), match.rules.players, seat), seat)
    feed.watch(match.events)
    found = {}
    for zone in feed.zones(match.now, match.decision(seat)):
        for piece in zone.pieces:
            if piece.kind in ("chips", "tile"):
                told = (piece.tag, piece.face) if piece.kind == "chips" else piece.tile.title
                found.setdefault((zone.role, zone.owner), []).append((told, piece))
    return found


def told(found, role, owner=None):
    return [words for words, _ in found.get((role, owner), ())]


def test_bets_lie_before_the_seats_are_chosen_by_tile_and_glide_to_their_winner():
    table = Table(rules("kemps", "betting-on-your-hand"), {2: NINES})
    table.say(0, "raise")
    asked = things(table.match, 1)
    assert told(asked, "front", 0) == [("Chips", 2), ("Bet", 2)]
    assert told(asked, "offer") == [("All bets", 3), "Match", "Raise", "Fold"]
    table.say(1, "match")
    waiting = dict(things(table.match)["aside", None])["All bets", 4]
    table.call(0, "partner")
    assert dict(things(table.match)["front", 0])["Won", 4].id == waiting.id


def test_a_claim_stands_on_the_pot_and_a_bonus_lies_before_its_side():
    table = Table(rules("kemps", "shared-pot push-your-luck"), {2: NINES})
    table.call(0, "partner")
    table.say(0, "claim")
    found = things(table.match)
    assert dict(found["aside", None])["Pot", 2].markers == (0,)
    assert told(found, "front", 0) == [("Chips", 3), ("Bonus", 1)]


def test_a_life_that_is_lost_is_a_faint_token():
    table = Table(rules("kemps", "last-standing"), {2: NINES})
    table.call(0, "partner")
    assert [piece.spent for _, piece in things(table.match)["front", 1]] == [False, False, True]


def test_a_seat_sees_its_own_secret_total_and_only_the_record_of_a_rival():
    table = Table(rules("kemps", "secret-scores"), {0: NINES})
    table.call(1, "stop", 0)
    found = things(table.match)
    assert dict(found["aside", None])["Your total"].tile.foot == "1 letter"
    assert dict(found["aside", None])["Won–lost"].tile.text == "{1} 1–0"


def test_a_handicap_and_a_lone_dealer_are_marked():
    match = casual_match(design("king", "handicap one-against-the-rest"), max_rounds=1)
    found = things(match)
    assert "Handicap" in told(found, "front", 0)
    assert "Alone" in told(found, "front", match.round.dealer)


def test_plain_games_have_none_of_these_things():
    found = things(Table(rules()).match)
    assert [words for pieces in found.values() for words, _ in pieces] == ["Your set"]
