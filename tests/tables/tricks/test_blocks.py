import pytest

from builder.blocks import Standing
from builder.games import compile_design
from builder.games.matches import play_match
from builder.games.open_game import open_game
from builder.tables.tricks.declarations import combinations
from builder.tables.tricks.facts import DECLARED
from tests.scripted import answered, design
from tests.tables.tricks.deals import NO_POINTS, USUAL, Deal, deals_in, king


def test_without_change_the_rules_every_deal_is_positive_and_everyone_deals_once():
    rules = king(remove="change-the-rules", players=5)
    assert ([contract.id for contract in rules.contracts], rules.rounds) == (["positive"], 5)


def test_one_contract_can_be_set_for_every_deal():
    [contract] = king(remove="change-the-rules", contract="no-men", preset="turkish-king").contracts
    assert contract.card_points("JS") == -60


def test_trump_suit_overrules_a_contract_that_has_none():
    deal = Deal("AC", "2S", "QC", "4C", contract="no-queens", add="trump-suit", trump="S")
    assert deal.finish().scores == [0, -50, 0, 0]


def test_a_named_trump_suit_cannot_be_declined():
    assert Deal(contract="no-men", add="trump-suit", trump="named").legal == "C D H S"


def test_the_auctions_winner_names_the_trump_in_any_contract():
    deal = Deal("AC", "2S", "QC", "4C", contract="no-queens", add="bidding").say(0, 5, 0, 0)
    assert (deal.asked.seat, deal.say("S").finish().scores) == (1, [0, -55, 0, 0])


def test_under_the_pie_rule_the_next_seat_may_take_the_hand_that_named_trump():
    deal = Deal("2C", "3C", "4C", "AS", contract="positive", add="pie-rule").say("S")
    assert deal.asked.seat == 0
    assert deal.say("yes").finish().scores == [25, 0, 0, 0]
    assert deal.logged("hands") == [{"hands": [["AS"], ["3C"], ["4C"], ["2C"]]}]


@pytest.mark.parametrize(("size", "kept"), [("tight", 4), ("medium", 7), ("wide", 11)])
def test_hand_management_deals_two_more_cards_than_are_kept(size, kept):
    rules = king("hand-management", answers={"hand-management": {"hand-size": size}}, rounds=1)
    [deal] = deals_in(play_match(rules, ["casual"] * 4))
    assert (len(deal["round"][0]["hands"][0]), len(deal["trick"])) == (kept + 2, kept)


def test_a_penalty_card_is_buried_only_from_a_hand_with_too_few_others():
    hands = "2C 3C 2H", "4C 3H 4H", "5C 6C 7C", "8C 9C TC"
    deal = Deal(*hands, contract="no-hearts", add="hand-management", cards_kept=1)
    assert (deal.legal, deal.asked.count) == ("2C 3C", (2, 2))
    deal.say(("2C", "3C"))
    assert (deal.legal, deal.asked.count) == ("3H 4H", (1, 1))
    deal.say(("4H",), ("5C", "6C"), ("8C", "9C"))
    assert deal.match.view(1).hand == ["3H"]


def test_the_spare_hand_never_holds_a_penalty_card():
    match = play_match(king("spare-hand", contract="no-hearts", rounds=8), ["random"] * 4)
    for deal in deals_in(match):
        assert len(deal["round"][0]["spare"]) == 4
        assert sum(line["amount"] for line in deal["score"] if "heart" in line["why"]) == -260


def test_the_black_queens_are_partners_and_only_the_end_of_the_deal_says_so():
    hands = "QC AD", "2C 2D", "QS 3D", "3C 4D"
    deal = Deal(*hands, contract="positive", add="hidden-identity").say("none")
    assert deal.match.view(0).side_of(0) == (0,)
    assert deal.match.view(1).badges(0) == []
    assert deal.finish().scores == [75, -50, 75, -50]
    assert deal.match.view(1).side_of(0) == (0, 2)


def test_one_who_holds_both_black_queens_plays_alone():
    hands = "QC QS", "AC 2S", "2C 3S", "3C 4S"
    deal = Deal(*hands, contracts=[{"name": "Thirty", "per_trick": 30}], add="hidden-identity")
    assert deal.finish().scores == [30 + 75, 10 - 25, 10 - 25, 10 - 25]


def test_after_the_lead_everyone_plays_at_once_and_sees_nothing_until_all_have():
    deal = Deal("2C", "3C", "AC", "4C", contract="no-men", add="everyone-at-once").play("2C")
    assert answered(deal.match, 3, "4C") and answered(deal.match, 1, "3C")
    assert deal.match.view(2).table.trick == [(0, "2C")]
    assert [play["seat"] for play in deal.play("AC").logged("play")] == [0, 1, 2, 3]


def test_a_wild_two_may_be_played_at_any_time_and_the_first_wins():
    deal = Deal("AC KC", "3C 2D", "2S AS", "4S 5S", contract="positive", add="wild-cards")
    assert deal.play("S AC").legal == "3C 2D"
    assert deal.play("2D 2S 4S").winners == [1]


def test_forced_capture_makes_you_beat_the_trick_if_you_can():
    hands = "9C 2D 3D", "3C TC AC", "4C 5C AS", "4D 5D 2S"
    deal = Deal(*hands, contract="positive", add="forced-capture").play("S 9C")
    assert deal.legal == "TC AC"
    assert deal.why_not("3C") == "You can beat the nine of clubs, so you must."
    assert deal.play("TC").legal == "4C 5C"
    assert deal.play("4C").legal == "2S"


def test_an_exact_prediction_replaces_the_points_of_a_deal_that_rewards_tricks():
    hands = "AC KC", "2C 3C", "4C 5C", "6C 7C"
    deal = Deal(*hands, contract="positive", add="calling-a-contract").say("none", 2, 0, 1, 2)
    assert deal.finish().scores == [100, 50, 0, 0]


def test_an_exact_prediction_is_a_bonus_in_other_deals():
    deal = Deal("AC", "QC", "4C", "6C", contract="no-queens", add="calling-a-contract")
    assert deal.say(1, 0, 1, 1).finish().scores == [75 - 50, 50, 0, 0]


def test_captured_aces_and_court_cards_carry_points_on_top_of_the_contract():
    deal = Deal("AC", "QC", "KD", "JS", contract="no-queens", add="scoring-cards")
    assert deal.finish().scores == [20 + 10 + 15 + 5 - 50, 0, 0, 0]


@pytest.mark.parametrize(
    ("kind", "cards", "points"),
    [
        ("matching", "9C 9D 9H 9S", 50),
        ("matching", "9C 9D 2H 9S", 25),
        ("matching", "9C 9D 7H 7S", 0),
        ("matching", "9C 8D 7H 6S", 0),
        ("running", "9C 9D 2H 9S", 0),
        ("running", "9C 8C 7H 6S", 50),
        ("diverse", "9C 8C 7H 6S", 0),
        ("diverse", "9C 8D 7H 6S", 50),
    ],
)
def test_a_set_among_captured_cards_pays_two_stakes(kind, cards, points):
    answers = {"set-collection": {"set-type": kind}}
    deal = Deal(*cards.split(), add="set-collection", answers=answers, **NO_POINTS)
    assert deal.finish().scores == [points, 0, 0, 0]


def test_partners_make_a_set_together_and_are_paid_for_it_once():
    hands = "9C 2H", "9D 3H", "2C 9H", "3C 9S"
    deal = Deal(*hands, add="set-collection team-vs-team", **NO_POINTS)
    assert deal.play("9C 9D 2C 3C 2H 3H 9H 9S").scores == [50, 0, 50, 0]


def test_each_captured_card_in_a_run_of_one_suit_pays():
    deal = Deal("9C", "8C", "7C", "6D", add="pattern-building", **NO_POINTS)
    assert deal.finish().scores == [15, 0, 0, 0]


def test_capturing_most_of_a_suit_pays_and_a_tie_does_not():
    deal = Deal("AC 2D", "2C AD", "2H 3H", "3D 3S", add="area-control", **NO_POINTS)
    assert deal.play("AC 2C 2H 3D 2D AD 3H 3S").scores == [25, 50, 0, 0]


def test_endgame_regions_are_counted_once_over_the_whole_match():
    endgame = {"area-control": {"scoring": "endgame"}}
    deal = Deal("AC", "2C", "3C", "4C", add="area-control", answers=endgame, rounds=2, **NO_POINTS)
    assert deal.finish().scores == [0, 0, 0, 0]
    deal.match.go_on()
    assert deal.finish().scores == [50, 0, 0, 0]


def test_the_best_combination_shown_wins_its_worth_a_lesser_loses_its_own_and_all_see_them():
    hands = "2C 3C 4C 9D", "KC KD KH KS", "2H 3H 4H 9H", "2S 4S 6S 8S"
    deal = Deal(*hands, add="declaring-combinations", **NO_POINTS)
    deal.say("2C 3C 4C", "KC KD KH KS", "no", "no")
    assert [deal.match.view(3).fact(DECLARED, s) for s in (0, 2)] == [["2C", "3C", "4C"], None]
    assert deal.finish().scores == [-30, 80, 0, 0]


def test_a_run_does_not_cross_from_one_suit_to_the_next():
    hand = ["QC", "KC", "AC", "2D", "3D", "4D", "5D", "7D"]
    assert list(combinations(hand, USUAL.deck).values()) == [hand[:3], hand[3:7]]


@pytest.mark.parametrize(
    ("block", "changes"),
    [
        ("wild-cards", {"players": 6}),
        ("pie-rule", {"preset": "hearts"}),
        ("hidden-identity", {"add": "hidden-identity team-vs-team"}),
        ("area-control", {"add": "area-control hidden-personal-goal"}),
        ("calling-a-contract", {"add": "calling-a-contract play-to-lose"}),
        ("calling-a-contract", {"add": "calling-a-contract fully-cooperative"}),
    ],
)
def test_a_block_that_could_do_nothing_is_idle_and_its_fix_makes_it_play(block, changes):
    idle = design("king", **{"add": block, **changes})
    wire = compile_design(idle).wires[block]
    assert wire.standing is Standing.IDLE
    assert compile_design(wire.fixes[0].applied_to(idle)).wires[block].standing is Standing.ACTIVE


def test_the_rulebook_tells_the_contracts_in_the_looks_words():
    compiled = compile_design(design("king", "abstract"))
    assert any("No circles: −20 for each circle." in s.text for s in compiled.sentences)


def play_sample(shared, name):
    opened = open_game(shared / "format" / "samples" / f"{name}.md").design
    return play_match(compile_design(opened.with_setting("preset", name)).rules, ["casual"] * 4)


def test_the_hearts_sample_plays_four_deals_for_a_pool_with_no_trump(shared):
    deals = deals_in(play_sample(shared, "hearts"))
    assert [(len(deal["trick"]), "trump" in deal) for deal in deals] == [(13, False)] * 4
    assert all(sum(deal["round-end"][0]["changes"]) == 0 for deal in deals)


def test_the_oh_hell_sample_plays_six_growing_deals_for_exact_bids(shared):
    deals = deals_in(play_sample(shared, "oh-hell"))
    assert [len(deal["trick"]) for deal in deals] == [1, 2, 3, 4, 5, 6]
    for deal in deals:
        bids = {choice["seat"]: choice["answer"] for choice in deal["choice"]}
        took = deal["reveal"][0]["tricks"]
        assert next(iter(bids)) == (deal["round"][0]["dealer"] + 1) % 4
        assert deal["trump"][0]["suit"] == deal["round"][0]["stock"][0][1]
        scores = [(10 + took[seat]) * (bids[seat] == took[seat]) for seat in range(4)]
        assert deal["round-end"][0]["changes"] == scores


@pytest.mark.parametrize(("add", "returns"), [("", True), ("drafting", False)])
def test_buried_cards_are_part_of_the_next_hand_unless_it_is_drafted(add, returns):
    first, second = deals_in(play_match(king(f"hand-management {add}", rounds=2), ["random"] * 4))
    buried = {n["seat"]: set(n["value"]) for n in first["note"] if n.get("fact") == "buried"}
    dealt = second["round"][0]
    assert all(buried[seat] <= set(dealt["hands"][seat]) for seat in range(4)) == returns
    assert [len(hand) for hand in dealt["hands"]] == [9] * 4
    assert len({*dealt["stock"], *(card for hand in dealt["hands"] for card in hand)}) == 52


def test_a_two_that_is_your_only_card_of_the_suit_led_must_be_played():
    deal = Deal("AC KC", "2C 9D", "3C 4C", "5C 6C", add="wild-cards", **NO_POINTS)
    assert deal.play("AC").legal == "2C"
