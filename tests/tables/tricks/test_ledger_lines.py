"""Each line of a deal's ledger can be checked by itself."""

import pytest

from tests.tables.tricks.deals import NO_POINTS, Deal

ONE_TRICK = "AC", "QC", "KH", "JH"


def lines(deal):
    return [(line["seat"], line["amount"], line["why"]) for line in deal.logged("score")]


@pytest.mark.parametrize(
    ("contract", "points", "why"),
    [
        ("no-hearts", -40, "2 hearts at −20"),
        ("no-queens", -50, "1 queen at −50"),
        ("no-men", -60, "2 kings or jacks at −30"),
        ("no-king-of-hearts", -160, "The king of hearts at −160"),
        ("no-last-two", -90, "Trick 1 of 1 at −90"),
    ],
)
def test_a_contracts_line_says_how_many_at_what_price(contract, points, why):
    assert lines(Deal(*ONE_TRICK, contract=contract).finish()) == [(0, points, why)]


def test_prices_that_overlap_have_a_line_each():
    contract = {"name": "Many", "per_trick": 1, "cards": {"C": -1, "QC": -13, "Q": -5}}
    assert lines(Deal(*ONE_TRICK, contracts=[contract]).finish()) == [
        (0, 1, "1 trick at +1"),
        (0, -2, "2 clubs at −1"),
        (0, -13, "The queen of clubs at −13"),
        (0, -5, "1 queen at −5"),
    ]


def test_courts_runs_and_regions_are_told_apart():
    blocks = "scoring-cards pattern-building area-control"
    assert lines(Deal("JC", "TC", "9C", "8C", add=blocks, **NO_POINTS).finish()) == [
        (0, 5, "Jacks at +5 each"),
        (0, 20, "A run of 4 clubs at +5"),
        (0, 25, "Most clubs (4)"),
    ]


def test_a_teams_prizes_are_nobodys_own_points_so_double_leaves_them_out():
    blocks = "team-vs-team pattern-building one-use-powers"
    deal = Deal("JC", "TC", "9C", "8C", add=blocks, contracts=[{"name": "Ten", "per_trick": -10}])
    deal.say("double", "none", "none", "none").finish()
    assert [line[1:] for line in lines(deal) if line[0] == 2] == [
        (-10, "{0}: 1 trick at −10"),
        (-8, "{0}: Double: the gap to the average of −2"),
        (20, "A run of 4 clubs at +5"),
    ]
    assert deal.scores == [2, 0, 2, 0]


def test_the_pool_holds_the_contracts_penalties_whatever_else_the_cards_score():
    deal = Deal(*ONE_TRICK, preset="hearts", add="scoring-cards").finish()
    assert sum(amount for _, amount, why in lines(deal) if why.startswith("The pool of 2")) == 2


def test_secret_sides_drop_the_fraction_of_their_average_and_the_worse_pays_the_better():
    hands = "2C 3C", "QC QS", "AC AS", "4C 2S"
    contract = {"name": "Ten", "per_trick": -10}
    deal = Deal(*hands, contracts=[contract], add="hidden-identity").finish()
    assert (2, 14, "Evened to the average of {0}, {2} and {3}: −20 ÷ 3 is −6") in lines(deal)
    assert deal.scores == [-6 - 25, 75, -6 - 25, -6 - 25]


def test_where_the_aim_is_to_lose_the_side_with_the_lower_average_is_paid():
    hands = "QC QS", "AC AS", "2C 2S", "3C 3S"
    contract = {"name": "Thirty", "per_trick": 30}
    deal = Deal(*hands, contracts=[contract], add="hidden-identity play-to-lose")
    assert deal.finish().scores == [-75, 45, 45, 45]


def test_a_double_shows_its_sum():
    deal = Deal(*ONE_TRICK, contract="no-queens", add="doubling-the-stakes")
    deal.say(1, "yes", -1, -1, -1).finish()
    why = "Redouble, {1} over {0}: 0 less −50, twice"
    assert lines(deal)[1:] == [(1, 100, why), (0, -100, why)]


def test_a_double_between_secret_partners_is_void_and_a_level_one_is_told():
    hands = "QC", "QS", "AC", "2C"
    deal = Deal(*hands, contract="no-queens", add="doubling-the-stakes hidden-identity")
    deal.say(1, "no", -1, -1, -1).finish()
    assert any("was void" in note["text"] for note in deal.logged("note"))
    level = Deal(*hands, contract="no-queens", add="doubling-the-stakes")
    level.say(1, "no", -1, -1, -1).finish()
    assert any("came out even" in note["text"] for note in level.logged("note"))


@pytest.mark.parametrize(("preset", "pays"), [("king", 75), ("turkish-king", 150), ("oh-hell", 11)])
def test_an_exact_prediction_pays_in_proportion_to_the_stake_except_in_oh_hell(preset, pays):
    deal = Deal(*ONE_TRICK, preset=preset, add="calling-a-contract", **NO_POINTS)
    assert deal.say(1, 1, 1, 1).finish().scores == [pays, 0, 0, 0]


def test_the_commentary_names_a_tricks_cards_and_those_that_score():
    [trick] = Deal("AC", "QC", "7C", "QH", contract="no-queens").finish().logged("trick")
    assert trick["text"] == (
        "{0} took the 7 and queen of clubs and the queen of hearts with the ace of clubs: "
        "−100 for the queen of clubs and the queen of hearts."
    )


def test_for_the_fewest_points_a_price_has_the_sign_that_it_is_scored_with():
    deal = Deal(*ONE_TRICK, contract="no-hearts", add="fewest-points").finish()
    assert lines(deal) == [(0, 40, "2 hearts at +20")]
