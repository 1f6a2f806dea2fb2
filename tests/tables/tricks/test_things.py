"""What the table's own blocks put on it, as one seat sees it."""

from builder.blocks.looks import PLAIN
from builder.live.frames import frame_of
from builder.live.seat_feed import SeatFeed
from builder.live.wording import Wording
from builder.tables.tricks.screen.tips import tip
from tests.scripted import answered
from tests.tables.tricks.deals import NO_POINTS, Deal


def frame(deal, seat=0):
    match = deal.match
    feed = SeatFeed(match.rules, Wording(PLAIN, match.rules.players, seat), seat)
    feed.watch(match.events)
    return frame_of(feed, match.now, feed.zones(match.now, match.decision(seat)))


def pieces(deal, zone, seat=0):
    return [p for each in frame(deal, seat)["zones"] if each["id"] == zone for p in each["pieces"]]


def seen(deal, zone, seat=0):
    return [p["tile"]["title"] if p["tile"] else p["face"] for p in pieces(deal, zone, seat)]


def test_the_contract_and_its_trump_lie_in_the_middle_until_the_first_lead():
    deal = Deal("AC", "2S", "QC", "4C", contract="no-tricks").say("S")
    assert seen(deal, "opening", 0) == seen(deal, "opening", 1) == ["No tricks", "Trumps"]
    assert pieces(deal, "opening")[0]["tile"]["text"] == "−20 for each trick"
    assert seen(deal.play("AC"), "opening", 1) == []


def test_the_contract_does_not_come_back_between_questions_that_are_asked_later():
    deal = Deal("AC", "2S", "QC", "4C", contract="no-men", add="doubling-the-stakes")
    assert seen(deal, "opening", 2) == ["No men"]
    deal.match.run_clock_to(5000)
    assert seen(deal.say(-1), "opening", 0) == []
    assert seen(deal.say(-1, -1, -1), "opening", 0) == ["No men"]


def test_the_first_dealer_is_told_once():
    deal = Deal("AC", "2S", "QC", "4C", contract="no-men", rounds=2).finish()
    deal.match.go_on()
    [told] = [note["text"] for note in deal.logged("note") if "hearts fell to" in note["text"]]
    assert "fell to {3}" in told and len(deal.logged("contract")) == 2


def test_each_trump_tile_says_how_many_of_the_suit_you_hold():
    deal = Deal("2C 3C", "4C 5C", "6C 7C", "AS KS", contract="positive")
    feet = {p["tile"]["title"]: p["tile"]["foot"] for p in pieces(deal, "choice", 3)}
    assert (feet["Spades"], feet["Clubs"], feet["No trump"]) == ("You hold 2", "You hold none", "")


def test_a_prediction_is_shown_against_the_tricks_taken():
    deal = Deal("AC KC", "2C 3C", "4C 5C", "6C 7C", add="calling-a-contract", **NO_POINTS)
    assert [p["tile"]["foot"] for p in pieces(deal, "choice")] == ["+50", "+75", "+100"]
    deal.say(1, 2, 0, 1).play("AC 2C 4C 6C")
    tiles = [pieces(deal, f"prediction-{seat}")[0]["tile"] for seat in (0, 1, 3)]
    assert [(t["title"], t["tone"]) for t in tiles] == [
        ("1 of 1", "good"),
        ("0 of 2", "bad"),
        ("0 of 1", ""),
    ]


def test_cards_chosen_at_once_lie_face_down_and_only_your_own_can_be_seen():
    deal = Deal("2C 2D", "3C 3D", "AC 4D", "4C 5D", add="everyone-at-once", **NO_POINTS).play("2C")
    assert answered(deal.match, 3, "4C") and answered(deal.match, 1, "3C")
    assert [(p["face"], p["tag"]) for p in pieces(deal, "trick", 1)] == [
        ("2C", ""),
        (None, ""),
        ("3C", "yours"),
    ]
    assert seen(deal, "trick", 2) == ["2C", None, None]
    assert (seen(deal, "hand-1", 1), seen(deal, "hand-3", 1)) == (["3D"], [None])


def test_the_card_that_must_be_beaten_is_marked():
    deal = Deal("2C", "9C", "4C", "AC", add="forced-capture", **NO_POINTS).play("2C 9C 4C")
    assert [p["tag"] for p in pieces(deal, "trick", 3)] == ["", "to beat", ""]
    assert deal.asked.prompt.endswith("Beat the nine of clubs if you can.")


def test_a_secret_partner_is_marked_once_the_other_queen_appears():
    deal = Deal("QC 2D", "QS 2C", "3C 3D", "4C 4D", add="hidden-identity", **NO_POINTS)

    def marks(viewer):
        return [seat["team"] and seat["team"]["label"] for seat in frame(deal, viewer)["seats"]]

    assert (seen(deal, "secret-side", 1), marks(1)) == (["A black queen"], [None] * 4)
    deal.play("QC")
    assert (marks(1), marks(2)) == (["partner", *[None] * 3], ["black queen", *[None] * 3])
    assert pieces(deal, "secret-side", 1)[0]["tile"]["text"].startswith("With Fox.")


def test_buried_cards_are_seen_by_their_owner_alone():
    hands = "2C 3C 4C", "5C 6C 7C", "8C 9C TC", "2D 3D 4D"
    deal = Deal(*hands, add="hand-management", cards_kept=1, **NO_POINTS)
    deal.say(*(tuple(hand.split()[:2]) for hand in hands))
    assert (seen(deal, "buried"), seen(deal, "buried-1")) == (["2C", "3C"], ["Buried", None, None])


def test_a_signal_is_seen_by_the_side_alone():
    hands = "2C 5C 9C", "3C 6C TC", "4C 7C AD", "8C JC QC"
    deal = Deal(*hands, add="one-knows-cannot-say team-vs-team", **NO_POINTS)
    assert deal.legal == "2C 9C"
    deal.say("9C", "3C", "AD", "QC")
    assert [seen(deal, f"signal-{seat}") for seat in range(3)] == [
        ["Highest", "9C"],
        [],
        ["Only", "AD"],
    ]


def test_captured_cards_that_score_lie_before_their_captor_and_regions_show_who_leads():
    hands = "2C 2D", "AC 3D", "QC 4D", "9H 5D"
    deal = Deal(*hands, contract="no-queens", add="area-control").play("2C AC QC 9H")
    assert seen(deal, "captured-1") == ["QC"]
    assert seen(deal, "regions") == ["Bear 3, you 0", "Open", "Bear 1, you 0", "Open"]


def test_the_lesson_follows_the_rules_in_force():
    hands = "AC 2D 5D", "2C 3D 6D", "3C 4D 7D", "2H 8D 9D"

    def tips(**changes):
        deal = Deal(*hands, **changes).play("AC 2C 3C")
        void = tip(deal.match.view(3), deal.asked)
        return void, tip(deal.play("2H").match.view(0), deal.asked)

    void, aim = tips(contract="no-hearts")
    assert "You have no clubs" in void and "It cannot win" in void
    assert "−20 for each heart. Play the highest" in aim
    void, aim = tips(contracts=[{"name": "Up", "per_trick": 5, "trump": "S"}])
    assert "Only a trump can win" in void and "+5 for each trick. Win" in aim


def tags(deal, zone):
    return {piece["face"]: piece["tag"] for piece in pieces(deal, zone) if piece["tag"]}


def test_a_captured_pair_is_shown_and_the_cards_that_would_add_to_it_are_marked():
    hands = "9C 9H 2D 3D", "9D 2S 3S 4S", "2C 5D 6D 9S", "3C 7D 8D TD"
    deal = Deal(*hands, add="set-collection", **NO_POINTS).play("9C 9D 2C 3C")
    assert (seen(deal, "collected"), tags(deal, "hand-0")) == (["9C", "9D"], {"9H": "set"})
    assert seen(deal.play("9H 2S 5D 7D"), "set-0") == ["+25", "9C", "9D", "9H"]


def test_the_beginning_of_a_run_is_shown_and_a_card_that_would_make_it_is_marked():
    hands = "9C TC 2D", "8C 2S 3S", "2C 5D 6D", "5H 7D 8D"
    deal = Deal(*hands, add="pattern-building", **NO_POINTS).play("9C 8C 2C 5H TC")
    assert (seen(deal, "collected"), tags(deal, "trick")) == (["8C", "9C"], {"TC": "run"})


def test_wild_twos_are_explained_to_a_player_who_holds_none():
    assert seen(Deal("AC", "2S", "QC", "4C", add="wild-cards"), "ways-of-play") == ["Wild twos"]


def test_a_rival_who_is_doubled_twice_wears_a_mark():
    deal = Deal("AC", "2S", "QC", "4C", contract="no-men", add="doubling-the-stakes")
    assert seen(deal.say(2, "no", 2, "no"), "double-2") == ["Doubled ×2"]


def test_under_secret_scores_only_your_own_captured_cards_lie_open():
    deal = Deal("2C 2D", "AC 3D", "QC 4D", "9H 5D", contract="no-queens", add="secret-scores")
    deal.play("2C AC QC 9H")
    assert (seen(deal, "captured-1", 1), seen(deal, "captured-1", 0)) == (["QC"], [])
