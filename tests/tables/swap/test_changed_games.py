"""What each block does to play at the swap table."""

import pytest

from builder.engine.facts import SHOWN
from builder.games import compile_design
from builder.games.matches import play_match
from builder.tables.swap.actions import Action
from builder.tables.swap.facts import SHARED_CARD
from builder.tables.swap.sets import Target
from tests.scripted import KINGS, NINES, Table, answered, design, replayed, rules
from tests.tables.swap.support import ALONE, HAND, MIDDLE, THREE_NINES, table


@pytest.mark.parametrize(
    ("answer", "complete", "incomplete"),
    [
        ("matching", NINES, "5C 6D 7H 8S"),
        ("running", "5C 6C 8H 7S", "AC 2D 3H 4S"),
        ("diverse", "5C 6D 8H 7S", "5C 6C 8H 7S"),
    ],
)
def test_set_collection_sets_the_target(answer, complete, incomplete):
    target = Target(rules(answers={"set-collection": {"set-type": answer}}).target)
    assert target.is_met(complete.split())
    assert not target.is_met(incomplete.split())


def test_a_hand_that_is_dealt_a_complete_run_is_dealt_again():
    game = table(hands={0: "5C 6D 7H 8S"}, answers={"set-collection": {"set-type": "running"}})
    assert not Target("running").is_met(game.hand(0))
    assert game.logged("round")[0].data["stock"][-4:] == ["5C", "6D", "7H", "8S"]


def test_pattern_building_asks_for_a_run_in_one_suit():
    game = table("pattern-building", {2: "5C 6C 7C 8D"}, "8C")
    game.swap(2, "8C", "8D")
    game.call(0, "partner")
    assert game.scores == [0, 1, 0, 1]
    assert not Target("suited").is_met(["5C", "6C", "7C", "8D"])


def test_change_the_rules_changes_the_target_each_round():
    game = table("change-the-rules")
    for _ in range(4):
        game.run_out()
        game.next_round()
    targets = [e.data["value"] for e in game.events if e.data.get("fact") == "target"]
    assert targets == ["matching", "running", "diverse", "suited", "matching"]


def test_wild_twos_stand_for_any_card():
    game = table("wild-cards", {2: THREE_NINES})
    game.call(0, "partner")
    assert game.scores == [0, 1, 0, 1]
    assert Target.of(rules(add="wild-cards"), "suited", None).is_met(["5C", "2D", "2H", "8C"])


def test_the_shared_card_counts_in_every_hand():
    game = table("shared-cards", {2: "AC AD AH 5S"})
    assert game.match.view(1).fact(SHARED_CARD) == "AS"
    game.call(0, "partner")
    assert game.scores == [0, 1, 0, 1]


def test_hand_management_gives_a_budget_of_swaps():
    game = table("hand-management", {0: HAND}, MIDDLE, swap_budget=2)
    swaps = [game.swap(0, *cards) for cards in (("AC", "2H"), ("AD", "5H"), ("QH", "8H"))]
    assert swaps == [True, True, False]


def test_taking_the_pile_swaps_for_cleared_cards_once_a_round():
    game = table("taking-the-pile", {0: HAND}, MIDDLE)
    assert not answered(game.match, 0, Action("rummage"))
    game.all_pass()
    game.say(0, Action("rummage"))
    game.say(0, ("AC", "AD"))
    game.say(0, ("2H", "5H"))
    assert game.match.view(0).hand == ["AC", "AD", "8H", "TH"]
    assert not answered(game.match, 0, Action("rummage"))


def test_map_revealed_as_you_go_turns_the_middle_up_a_card_at_a_time():
    game = table("map-revealed-as-you-go", {0: HAND}, MIDDLE)
    assert game.middle == ["AC", "??", "??", "??"]
    assert not game.swap(0, "AD", "2H")
    game.match.go_on()
    assert (game.match.now, game.middle) == (2000, ["AC", "AD", "??", "??"])
    assert game.swap(0, "AD", "2H")


def test_the_world_replaces_the_oldest_card_in_the_middle():
    game = table("world-takes-a-turn", {0: HAND}, f"{MIDDLE} KC")
    game.swap(0, "AC", "2H")
    game.match.go_on()
    assert (game.match.now, game.middle) == (6000, ["2H", "KC", "QH", "9S"])


def test_alone_you_call_your_own_set_but_only_once_the_next_middle_is_dealt():
    game = table(hands={0: THREE_NINES}, stock=MIDDLE, remove=ALONE)
    game.swap(0, "9S", "2S")
    assert game.calls(0) == {"stop"}
    game.all_pass()
    game.call(0, "own")
    assert game.scores == [0, 1, 1, 1]


def test_direct_confrontation_lets_a_rival_stop_a_set_by_naming_its_holder():
    game = table("direct-confrontation", {2: NINES})
    game.call(0, "stop", side=2)
    assert game.scores == [0, 0, 1, 0]


def test_indirect_via_board_has_no_stop_calls_and_so_no_wait():
    game = table("indirect-via-board", {0: NINES})
    assert (game.calls(0), game.calls(1)) == ({"own"}, set())


def test_solo_in_parallel_gives_each_seat_a_deck_and_a_middle_of_its_own():
    game = table("solo-in-parallel")
    game.say(1, Action("pass"))
    middles = game.match.view(0).table.middles
    assert [middle.dealt for middle in middles] == [1, 2, 1, 1]
    assert [len(stock) for stock in game.match.round.stocks] == [44, 40, 44, 44]


def test_team_vs_team_makes_larger_teams_where_the_players_allow():
    answers = {"team-vs-team": {"team-size": "small"}}
    assert rules(answers=answers, players=6).standing_sides() == ((0, 2, 4), (1, 3, 5))
    assert rules(answers=answers, players=8).team_size == 2


@pytest.mark.parametrize(("caller", "scores"), [(3, [0, 0, 0, 3]), (0, [1, 1, 1, 0])])
def test_the_dealer_plays_against_the_rest_for_their_stakes_combined(caller, scores):
    game = table("one-against-the-rest most-points", {caller: NINES})
    game.all_pass()
    game.call(caller, "own")
    assert game.scores == scores


def test_hidden_hands_has_no_signals_so_you_call_your_own_set():
    game = table("hidden-hands", {0: NINES})
    game.all_pass()
    assert game.calls(0) == {"own", "stop"}
    assert not answered(game.match, 0, Action("gesture", gesture="wink"))


def test_the_signals_can_be_kept_as_a_setting():
    assert table("deduction", keep_signals=True).rules.signals


def test_full_information_shows_all_hands_and_none_can_be_stop_called():
    game = table("full-information", {1: NINES})
    assert game.match.view(0).hand_of(1) == NINES.split()
    assert game.calls(0) == set()


def test_the_dummy_hand_is_the_one_opposite_the_dealer():
    game = table("dummy-hand", {1: NINES})
    assert [game.match.view(0).hand_of(seat)[0] for seat in (1, 2, 3)] == ["9C", "??", "??"]


def test_playing_in_silence_leaves_the_call_to_the_partner_with_no_gestures():
    game = table("playing-in-silence", {0: NINES}, remove="one-knows-cannot-say")
    assert game.calls(0) == {"partner", "stop"}
    assert not answered(game.match, 0, Action("gesture", gesture="wink"))


@pytest.mark.parametrize(
    ("hand", "challenge", "letters"),
    [(HAND, "no", [0, 1]), (HAND, "yes", [2, 0]), (NINES, "yes", [0, 2])],
)
def test_a_claim_is_conceded_for_one_stake_or_challenged_for_two(hand, challenge, letters):
    game = table("bluffing", {0: hand})
    game.call(0, "own")
    game.say(3, challenge)
    assert game.scores == letters * 2


def test_stop_on_a_signal_makes_the_last_to_react_lose():
    game = table("stop-on-a-signal", {0: NINES}, remove=ALONE)
    game.call(0, "own")
    for seat in (3, 1, 2):
        game.say(seat, "slap")
    assert game.scores == [0, 0, 1, 0]


@pytest.mark.parametrize(
    ("blocks", "slaps", "scores"),
    [
        ("one-against-the-rest", (1, 3, 2), [1, 1, 1, -3]),
        ("one-against-the-rest", (3, 1, 2), [-1, -1, -1, 0]),
        ("", (2, 1, 3), [1, -1, 1, -1]),
        ("", (1, 3, 2), [-1, 0, -1, 0]),
    ],
)
def test_a_set_wins_if_one_of_its_side_slaps_before_the_last_rival(blocks, slaps, scores):
    game = table(f"stop-on-a-signal most-points {blocks}", {0: NINES}, "", "one-knows-cannot-say")
    game.call(0, "own")
    for seat in slaps:
        game.say(seat, "slap")
    assert game.scores == scores


def test_promises_do_not_stack():
    game = table("calling-a-contract one-against-the-rest fewest-points", {0: NINES})
    for seat, promise in enumerate(("win", "quick", "no", "no")):
        game.say(seat, promise)
    game.all_pass()
    game.call(0, "own")
    assert game.scores == [-2, -3, -1, 3 * 3]


@pytest.mark.parametrize(("hand", "letters"), [(KINGS, 2), (NINES, 1)])
def test_scoring_cards_make_a_set_of_court_cards_count_double(hand, letters):
    game = table("scoring-cards", {2: hand})
    game.call(0, "partner")
    assert game.scores == [0, letters] * 2


@pytest.mark.parametrize(
    ("promise", "middles", "scores"),
    [("quick", 3, [3, 0]), ("quick", 4, [0, 0]), ("win", 4, [2, 0])],
)
def test_a_kept_promise_multiplies_the_win_and_a_broken_one_costs_a_stake(promise, middles, scores):
    game = table("calling-a-contract most-points", {2: NINES})
    game.say(0, promise)
    game.say(1, "no")
    for _ in range(middles - 1):
        game.all_pass()
    game.call(0, "partner")
    assert game.scores == scores * 2


@pytest.mark.parametrize(("accepts", "letters"), [("yes", 2), ("no", 1)])
def test_a_double_is_accepted_or_conceded_for_a_stake(accepts, letters):
    game = table("doubling-the-stakes", {2: NINES})
    game.say(0, "yes")
    game.say(1, accepts)
    if accepts == "yes":
        game.call(0, "partner")
    assert game.scores == [0, letters] * 2


def test_take_turns_allows_one_swap_or_pass_each_and_calls_at_any_time():
    game = table("take-turns", {0: HAND, 1: KINGS}, MIDDLE)
    assert not game.swap(1, "AC", "KC")
    assert game.swap(0, "AC", "2H")
    assert not game.swap(0, "AD", "5H")
    assert game.calls(3) == {"partner", "stop"}
    assert game.swap(1, "AD", "KC")


def test_no_turns_lets_anyone_swap_again_and_again():
    game = table(hands={2: HAND}, stock=MIDDLE)
    assert game.swap(2, "AC", "2H")
    assert game.swap(2, "AD", "5H")


def test_everyone_at_once_alone_swaps_in_secret_and_a_card_chosen_twice_stays():
    game = table("everyone-at-once", {0: HAND, 1: KINGS, 2: THREE_NINES}, MIDDLE, "no-turns")
    for move in ((0, "AC", "2H"), (1, "AC", "KC"), (2, "9S", "2S")):
        assert game.swap(*move)
    assert game.middle == MIDDLE.split()
    game.say(3, Action("pass"))
    assert (game.middle, game.hand(0)) == (["AC", "AD", "QH", "2S"], HAND.split())


def test_timed_turns_clear_the_middle_on_a_timer_in_real_time():
    game = table("timed-turns")
    game.match.go_on()
    assert game.logged("middle")[1].ms == 8000


def test_timed_turns_make_a_late_move_by_lot():
    game = table("timed-turns take-turns", remove="no-turns")
    game.match.go_on()
    [move] = game.logged("swap") + game.logged("pass")
    assert (move.ms, move.data["seat"], game.match.view(0).table.turn) == (8000, 0, 1)


def test_accelerated_shrinks_the_limit_every_round():
    game = table("timed-turns accelerated", decision_limit_s=20, speed_up_percent=50)
    limits = []
    for _ in range(5):
        limits.append(game.match.wait.until)
        game.run_out()
        game.next_round()
    assert limits == [20_000, 10_000, 5000, 3000, 3000]


def test_sedated_makes_a_seat_wait_after_each_swap():
    game = table("sedated", {0: HAND}, MIDDLE)
    assert game.swap(0, "AC", "2H", ms=100)
    assert not game.swap(0, "AD", "5H", ms=4099)
    assert game.swap(0, "AD", "5H", ms=4100)


@pytest.mark.parametrize(
    ("hand", "shown", "turn"),
    [("AH 5H 8H TH", ["AH"], 0), ("2H 5H 8H TH", None, 1), ("QC 5H 8H TH", None, 1)],
    ids=["a match and more to take", "no match", "another card would match"],
)
def test_an_extra_turn_is_taken_without_a_question(hand, shown, turn):
    game = table("take-turns extra-turn", {0: hand}, MIDDLE, "no-turns")
    assert game.swap(0, "AC", "5H")
    assert (game.match.view(1).fact(SHOWN, 0), game.match.view(1).table.turn) == (shown, turn)
    assert {decision.kind for decision in game.decisions()} == {"act"}


def test_a_match_is_not_shown_where_nothing_else_is_worth_taking():
    game = table("take-turns extra-turn", {0: "QC 5H 8H TH"}, MIDDLE, "no-turns")
    game.swap(0, "QH", "5H")
    assert (game.match.view(1).fact(SHOWN, 0), game.match.view(1).table.turn) == (None, 1)


def test_a_hidden_match_earns_no_extra_turn_and_looks_like_no_match():
    hiding, unmatched = (
        table("take-turns extra-turn", {0: f"{card} 5H 8H TH"}, MIDDLE, "no-turns")
        for card in ("AH", "KH")
    )
    hiding.say(0, Action("hide-matches"))
    seen = []
    for game in (hiding, unmatched):
        start = len(game.events) - (game is hiding)
        game.swap(0, "AC", "5H")
        seen.append([event for event in game.events[start:] if event.reaches(1)])
    assert seen[0] == seen[1]
    hiding.run_out()
    assert replayed(hiding.match)


def test_when_chance_alone_decides_the_players_make_no_difference():
    lottery = rules(add="chance-alone-decides")
    first, second = (play_match(lottery, [level] * 4) for level in ("random", "expert"))
    assert first.events == second.events
    assert first.result.winners


def test_no_signals_are_agreed_where_all_is_by_lot():
    events = play_match(rules(add="chance-alone-decides", word="K"), ["casual"] * 4).events
    assert not [event for event in events if "signal" in str(event.data)]


def test_a_head_start_holds_the_others_back_for_two_seconds():
    game = table("catch-up-help", {2: NINES, 1: HAND, 0: KINGS}, MIDDLE.replace("9S", "3S"))
    game.call(0, "partner")
    game.next_round()
    game.say(1, "head-start")
    game.say(3, "cancel")
    assert not game.swap(0, "AC", "KC", ms=1999)
    assert game.swap(1, "AD", "2H", ms=1999)
    assert game.swap(0, "AC", "KC", ms=2000)


def test_a_perk_cancels_one_wrong_call():
    game = table("build-your-own-side")
    for seat in range(4):
        game.say(seat, "cancel")
    game.call(0, "partner")
    assert not game.match.resting
    game.call(0, "partner")
    assert game.scores == [1, 0, 1, 0]


def test_the_face_up_hand_calls_its_own_set_at_once_and_the_rulebook_says_so():
    changes = {"add": "dummy-hand direct-confrontation"}
    game = Table(rules(**changes), {0: NINES, 1: KINGS})
    assert ["own" in game.calls(seat) for seat in (0, 1)] == [False, True]
    told = " ".join(sentence.text for sentence in compile_design(design(**changes)).sentences)
    assert "The face-up hand need not wait." in told
