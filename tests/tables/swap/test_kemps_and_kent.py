"""The rules of the two bundled games at the swap table, a test for each."""

from collections import Counter

import pytest

from builder.engine.cards import RANKS
from builder.engine.match import Match
from builder.errors import UsageError
from builder.games import checked_setting
from builder.tables.swap.actions import Action
from builder.tables.swap.facts import SIGNALS
from tests.scripted import KINGS, NINES, Table, answered, rules

MIDDLE = "AC AD QH JS"
HAND = "2H 5H 8H TH"


def kemps(hands=None, stock="", **settings):
    return Table(rules("kemps", **settings), hands, stock)


def kent(hands=None, stock="", **settings):
    return Table(rules("kent", **settings), hands, stock)


def with_letters(table, *letters):
    table.match.standings.scores = [letters[seat % len(letters)] for seat in range(4)]
    return table


@pytest.mark.parametrize(("game", "allowed"), [("kemps", [4, 6, 8]), ("kent", [4, 6, 8, 10, 12])])
def test_players_come_in_pairs_up_to_the_games_limit(game, allowed):
    for players in range(2, 15):
        if players in allowed:
            assert checked_setting("players", players, game) == players
        else:
            with pytest.raises(UsageError, match="players"):
                checked_setting("players", players, game)


@pytest.mark.parametrize(("players", "copies"), [(8, 1), (10, 2), (12, 2)])
def test_kent_takes_two_decks_above_eight_players(players, copies):
    [dealt] = kent(players=players).logged("round")
    cards = Counter([*dealt.data["stock"], *(c for hand in dealt.data["hands"] for c in hand)])
    assert len(cards) == 52
    assert set(cards.values()) == {copies}


def test_with_two_decks_any_four_of_one_rank_are_four_of_a_kind():
    table = kent({5: "9C 9C 9H 9H"}, players=10)
    table.call(0, "partner")
    assert table.scores == [1, 0, 0, 0, 0] * 2


def test_partners_sit_opposite():
    assert rules("kent", players=6).standing_sides() == ((0, 3), (1, 4), (2, 5))


def test_a_new_middle_is_dealt_face_up_in_kemps():
    table = kemps(stock=MIDDLE)
    assert table.logged("middle")[0].ms == 0
    assert table.middle == MIDDLE.split()


def test_a_new_middle_is_dealt_face_down_and_flipped_after_a_countdown_in_kent():
    table = kent({0: HAND}, stock=f"{MIDDLE} {KINGS}")
    table.all_pass()
    assert table.middle == ["??"] * 4
    assert not table.swap(0, "KC", "2H")
    table.match.go_on()
    assert [middle.ms for middle in table.logged("middle")] == [3000, 6000]
    assert table.swap(0, "KC", "2H")


def test_the_rounds_dealer_clears_every_middle_in_kemps():
    table = kemps()
    table.run_out()
    assert [middle.data["seat"] for middle in table.logged("middle")] == [3] * 9


def test_the_deck_moves_one_seat_to_the_right_after_every_middle_in_kent():
    table = kent()
    table.run_out()
    assert [middle.data["seat"] for middle in table.logged("middle")][:5] == [3, 2, 1, 0, 3]


def test_the_last_dealers_left_deals_the_next_round_in_kemps():
    table = kemps({2: NINES})
    table.all_pass()
    table.play_rounds(0, 0)
    assert [dealt.data["dealer"] for dealt in table.logged("round")] == [3, 0]


def test_whoever_has_the_deck_deals_the_next_round_in_kent():
    table = kent({2: NINES})
    table.all_pass()
    table.play_rounds(0, 0)
    assert [dealt.data["dealer"] for dealt in table.logged("round")] == [3, 1]


def test_one_action_takes_one_card_in_kemps():
    table = kemps({0: HAND}, MIDDLE)
    assert not table.swap(0, "AC AD", "2H 5H")
    assert table.swap(0, "AC", "2H")
    assert (table.hand(0), table.middle) == (["AC", "5H", "8H", "TH"], ["2H", "AD", "QH", "JS"])


def test_one_action_takes_one_card_or_two_in_kent():
    table = kent({0: HAND}, MIDDLE)
    assert not table.swap(0, "AC AD QH", "2H 5H 8H")
    assert not table.swap(0, "AC AD", "2H")
    assert not table.swap(0, "AC AC", "2H 5H")
    assert table.swap(0, "AC AD", "2H 5H")
    assert table.swap(0, "QH", "8H")


def test_a_right_partner_call_gives_every_other_team_a_letter_in_kemps():
    table = kemps({3: NINES}, players=6)
    table.call(0, "partner")
    assert table.scores == [0, 1, 1] * 2


def test_a_right_partner_call_gains_a_letter_in_kent():
    table = kent({2: NINES})
    table.call(0, "partner")
    assert table.scores == [1, 0, 1, 0]


def test_a_partner_call_is_wrong_when_only_the_caller_holds_four_and_takes_a_letter_in_kemps():
    table = kemps({0: NINES})
    table.call(0, "partner")
    assert table.scores == [1, 0, 1, 0]


@pytest.mark.parametrize(("costs", "left"), [(False, 2), (True, 1)])
def test_a_wrong_partner_call_costs_no_letter_in_kent_unless_set(costs, left):
    table = with_letters(kent(wrong_partner_call_costs=costs), 2, 0)
    table.call(0, "partner")
    assert table.scores == [left, 0, left, 0]
    assert table.match.resting


def test_a_right_stop_call_gives_the_suspected_team_a_letter_in_kemps():
    table = kemps({4: NINES, 2: KINGS}, players=6)
    table.call(0, "stop", side=1)
    assert table.scores == [0, 1, 0] * 2


def test_a_right_stop_call_gains_a_letter_in_kent():
    table = kent({3: NINES})
    table.call(0, "stop", side=1)
    assert table.scores == [1, 0, 1, 0]


def test_a_wrong_stop_call_gives_the_caller_a_letter_in_kemps():
    table = kemps()
    table.call(1, "stop", side=0)
    assert table.scores == [0, 1, 0, 1]


@pytest.mark.parametrize(("held", "left"), [(2, 1), (0, 0)])
def test_a_wrong_stop_call_loses_a_letter_in_kent_but_never_below_none(held, left):
    table = with_letters(kent(), held, 0)
    table.call(0, "stop", side=1)
    assert table.scores == [left, 0, left, 0]


def test_with_more_than_two_teams_a_stop_call_must_name_the_right_one():
    table = kemps({2: NINES}, players=6)
    table.call(0, "stop", side=1)
    assert table.scores == [1, 0, 0] * 2


@pytest.mark.parametrize(
    ("game", "names"), [("kemps", ("Kemps", "Stop Kemps")), ("kent", ("Kent", "No Kent"))]
)
def test_names_of_the_calls(game, names):
    assert (rules(game).partner_call_name, rules(game).stop_call_name) == names


@pytest.mark.parametrize("game", [kemps, kent])
def test_when_the_stock_runs_out_three_last_seconds_pass_and_nobody_gets_a_letter(game):
    table = game()
    table.run_out()
    [last_chance], [end] = table.logged("last-chance"), table.logged("round-end")
    assert (end.ms - last_chance.ms, end.data["reason"], table.scores) == (3000, "drawn", [0] * 4)
    assert rules("kent").drawn_name == "Real deal"


def test_a_call_in_the_last_chance_counts():
    table = kemps({2: NINES})
    while not table.logged("last-chance"):
        table.all_pass()
    table.call(0, "partner")
    assert table.scores == [0, 1, 0, 1]


def test_the_team_that_has_kemps_loses_the_match():
    table = kemps({2: NINES})
    table.play_rounds(0, 0, 0, 0)
    assert table.match.result is None
    table.play_rounds(0)
    assert table.match.result == ({0, 2}, {1, 3}, False)


def test_the_team_that_has_kent_wins_the_match():
    table = kent({2: NINES})
    table.play_rounds(0, 0, 0)
    assert table.match.result is None
    table.play_rounds(0)
    assert table.match.result == ({0, 2}, {1, 3}, False)


def test_teams_that_complete_a_losing_word_together_all_lose():
    table = kemps({3: NINES}, players=6, word="K")
    table.call(0, "partner")
    assert table.match.result.losers == {1, 2, 4, 5}


def test_after_a_wrong_call_that_cost_nothing_the_team_may_not_repeat_it_for_one_round():
    table = kent()
    table.call(0, "partner")
    table.next_round()
    assert (table.calls(0), table.calls(2)) == ({"stop"}, {"stop"})
    assert table.calls(1) == {"partner", "stop"}
    table.run_out()
    table.next_round()
    assert table.calls(0) == {"partner", "stop"}


def test_a_wrong_call_that_cost_a_letter_bars_nothing():
    table = with_letters(kent(), 1, 0)
    table.call(0, "stop", side=1)
    table.next_round()
    assert table.calls(0) == {"partner", "stop"}


def test_of_two_grabs_for_a_card_the_earlier_wins_and_the_later_is_no_swap():
    table = kemps({0: HAND, 1: KINGS}, MIDDLE)
    assert table.swap(0, "AC", "2H", ms=700)
    assert not table.swap(1, "AC", "KC", ms=701)
    assert len(table.logged("swap")) == 1


def test_the_middle_is_cleared_when_all_have_passed_since_it_last_changed():
    table = kemps({0: HAND}, MIDDLE)
    for seat in (1, 2, 3):
        table.say(seat, Action("pass"))
    table.swap(0, "AC", "2H")
    table.say(0, Action("pass"))
    assert len(table.logged("middle")) == 1
    for seat in (1, 2, 3):
        table.say(seat, Action("pass"))
    assert len(table.logged("middle")) == 2


def test_the_middle_is_cleared_anyway_after_thirty_seconds():
    table = kemps({0: HAND}, MIDDLE)
    table.swap(0, "AC", "2H", ms=29_000)
    table.match.go_on()
    assert table.logged("middle")[1].ms == 30_000


def test_any_call_shows_all_hands():
    table = kemps({1: NINES})
    assert table.match.view(0).hand_of(1) == ["??"] * 4
    table.call(3, "stop", side=0)
    assert table.match.view(0).hand_of(1) == NINES.split()


def test_a_team_agrees_signals_and_decoys_that_only_it_knows_and_may_change_them():
    match = Match(rules())
    match.go_on()
    assert answered(match, 2, ("ear", "nose"))
    assert answered(match, 1, ("wink",))
    assert not answered(match, 0, ("ear",)), "a signal cannot also be a decoy"
    assert answered(match, 0, ("yawn",))
    assert answered(match, 3, ())
    assert [match.view(seat).fact(SIGNALS, 0) for seat in (0, 1)] == [["ear", "nose"], None]
    answered(match, 0, Action("partner"))
    match.go_on()
    for seat, answer in ((0, "no"), (1, "yes"), (0, ("chin",)), (0, ())):
        assert answered(match, seat, answer)
    assert (match.view(2).fact(SIGNALS, 0), match.view(3).fact(SIGNALS, 1)) == (
        ["chin"],
        ["wink"],
    )


def test_a_partner_learns_that_a_gesture_was_the_signal_only_after_play():
    table = kemps({0: NINES})
    count = len(table.events)
    table.say(0, Action("gesture", gesture="wink"), ms=500)
    seen_by_partner = [e.to_json() for e in table.events[count:] if e.reaches(2)]
    assert seen_by_partner == [{"type": "gesture", "ms": 500, "seat": 0, "gesture": "wink"}]
    table.call(2, "partner")
    assert [(e.data["times"], e.seen_by) for e in table.logged("signalled")] == [
        ([[500, 0]], (0, 2))
    ]


def test_rivals_are_told_a_signal_only_when_the_match_ends():
    table = kemps({0: NINES})
    for _ in "KEMPS":
        if table.match.resting:
            table.next_round()
        table.say(0, Action("gesture", gesture="ear"))
        table.say(0, Action("gesture", gesture="wink"))
        table.call(2, "partner")
    seen = [event for event in table.events if event.reaches(1) and event.type != "gesture"]
    told = "{0} and {2} ended the match with the signal “wink”."
    ours = [at for at, event in enumerate(seen) if event.data.get("text") == told]
    assert ours == [len(seen) - 3]
    assert not any("signalled" in (event.type, *event.data) for event in seen)


def test_kents_teams_are_drawn_and_its_first_dealer_has_the_high_card_with_ties_drawing_again():
    ties, seatings = 0, set()
    for seed in range(100):
        match = Match(rules("kent", remove="one-knows-cannot-say"), seed)
        match.go_on()
        *tied, last = [e.data["value"] for e in match.events if e.data.get("fact") == "cut"]
        ties += bool(tied)
        heights = sorted((RANKS.index(card[0]), seat) for seat, card in last)
        assert heights[-1][0] > heights[-2][0]
        assert match.round.dealer == heights[-1][1]
        seatings |= {
            tuple(e.data["value"]) for e in match.events if e.data.get("fact") == "seating"
        }
    assert ties
    assert len(seatings) == 6


@pytest.mark.parametrize(("game", "first_served"), [("kemps", 1), ("kent", -1)])
def test_kemps_is_dealt_clockwise_and_kent_anticlockwise(game, first_served):
    match = Match(rules(game, remove="one-knows-cannot-say"))
    match.go_on()
    [deck] = [e.data["outcome"] for e in match.events if e.data.get("what") == "deck"]
    assert match.round.hands[(match.round.dealer + first_served) % 4][0] == deck[:2]


@pytest.mark.parametrize(("own", "letters"), [(KINGS, [0, 2]), (HAND, [1, 0])])
def test_a_double_call_is_right_only_if_both_partners_hold_four_for_two_letters(own, letters):
    assert "double" not in kemps().calls(0)
    table = kemps({0: own, 2: NINES}, double_call=True)
    table.call(0, "double")
    assert table.scores == letters * 2


def test_a_letter_that_a_team_cannot_pay_goes_to_its_rivals():
    table = kent(unpaid_goes_to_rivals=True)
    table.call(0, "stop", side=1)
    assert table.scores == [0, 1, 0, 1]


def test_a_match_that_reaches_the_cap_on_rounds_is_unfinished():
    table = kemps(max_rounds=1)
    table.run_out()
    end = table.events[-1].data
    assert (end["unfinished"], end["winners"], end["losers"]) == (True, [], [])


def test_at_the_time_limit_the_round_is_finished_and_the_best_side_wins():
    table = kemps({2: NINES}, time_limit_min=1)
    for _ in range(3):
        table.match.go_on()
    table.call(0, "partner")
    assert table.match.result.winners == {0, 2}
