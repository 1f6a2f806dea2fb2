"""What the words do that mean the same at every table."""

from dataclasses import replace
from operator import add

import pytest

from builder.document import EventRow
from builder.engine.moments import PLAY_STARTS, ROUND_JUDGED
from builder.games import compile_design
from builder.house_rules import moves
from builder.house_rules.effects import EFFECTS, HAND_EFFECTS
from builder.house_rules.facts import COUNTERS, HOUSE_POT
from builder.house_rules.table import TableHouseRules
from builder.tables import TABLES
from tests.house_rules.support import HANDS, added, round_with, run, told, with_rules
from tests.scripted import casual_match, design, replayed


class Plain(TableHouseRules):
    effects = EFFECTS | HAND_EFFECTS
    moves, periods = ("lead", "play"), ("round", "match")


PLAIN = Plain()


@pytest.fixture(autouse=True)
def tables_with_only_the_shared_words(monkeypatch):
    for spec in TABLES.values():
        monkeypatch.setattr(spec.table, "house_rules", PLAIN)


def started(made, *effects, answers=(), **more):
    texts = (
        e if e.startswith(("Each", "The first")) else f"When a round starts, {e}" for e in effects
    )
    round_ = round_with(made, *texts, **more)
    run(round_.reach(PLAY_STARTS), *answers)
    return round_


@pytest.mark.parametrize(
    ("effect", "points"),
    [
        ("they gain 5 points", [5, 5, 5, 5]),
        ("everyone gains 5 points", [5, 5, 5, 5]),
        ("the next player gains 5 points", [5, 0, 0, 0]),
        ("the previous player loses -5 points", [0, 0, 5, 0]),
        ("whoever is ahead loses 5 points", [0, -5, -5, 0]),
        ("whoever is behind gains 1 stake", [25, 0, 0, 0]),
        ("whoever holds a spade loses 3 points and everyone else gains 1 point", [-3, -3, 1, 1]),
        ("whoever holds a heart gains 2 points and loses 5 points", [-3, 0, -3, 0]),
        ("they gain 10 points for each heart", [20, 0, 10, 0]),
        ("if they hold a club and hold no court cards, they gain 1 point", [0, 0, 0, 1]),
        ("if they have at least 30 points, they gain 1 point", [0, 1, 1, 0]),
        ("if they have at most 0 points, they gain 1 point", [1, 0, 0, 1]),
        ("if they have exactly -10 points, they gain 1 point", [1, 0, 0, 0]),
        ("if everyone holds a black card, the next player gains 1 point", [0, 0, 0, 0]),
        ("if it is round 1, the next player gains 1 point", [1, 0, 0, 0]),
        ("if it is the last round, everyone gains 1 point", [0, 0, 0, 0]),
        ("whoever is ahead gives 7 points to whoever is behind", [14, -7, -7, 0]),
        ("whoever holds the ace of hearts gives 2 points to everyone else", [2, 2, -6, 2]),
    ],
)
def test_who_is_paid_and_how_much(effect, points):
    assert added(started("king", effect, scores=(-10, 30, 30, 0))) == points


def test_points_are_literal_where_the_fewest_win():
    made = design("king", "fewest-points")
    assert added(started(made, "the next player loses 5 points")) == [-5, 0, 0, 0]


def test_a_letter_goes_to_a_side_once():
    assert added(started("kemps", "whoever holds a heart takes a letter")) == [1, 0, 1, 0]
    assert added(started("kemps", "they take a letter")) == [1, 1, 1, 1]


def test_rules_run_in_their_order_and_a_counter_stops_at_none():
    lose, gain = "they lose 2 coins", "they gain 3 coins"
    for effects, left in (((lose, gain), 3), ((gain, lose), 1)):
        round_ = started("king", *effects, "Each coin is worth 1 point")
        assert round_.context.fact(COUNTERS, 0) == {"coin": left}


def test_the_pot_gets_what_a_player_has_and_is_shared_evenly():
    round_ = started(
        "king",
        "whoever holds a club gains 3 coins",
        "everyone gives 9 coins to the pot",
        "whoever holds a black card takes the pot",
        "the next player gains 1 coin and gives 1 coin to the pot",
        "whoever holds a spade takes the pot",
        "Each coin is worth 1 point",
    )
    coins = [round_.context.fact(COUNTERS, seat, {}).get("coin", 0) for seat in range(4)]
    assert (coins, round_.context.fact(HOUSE_POT)) == ([2, 2, 0, 2], {"coin": 1})


def test_a_choice_is_asked_and_declining_stops_what_follows():
    effect = "the next player may lose 1 point and a player they choose loses 9 points"
    assert added(started("king", f"if they hold a ten, {effect}", answers=[(0, "no")])) == [0] * 4
    round_ = started("king", f"if they hold a ten, {effect}", answers=[(0, "yes"), (3, 2)])
    assert added(round_) == [-1, 0, -9, 0]


@pytest.mark.parametrize(
    ("effect", "dealt_to"),
    [
        ("everyone passes their hand left", [3, 0, 1, 2]),
        ("whoever holds a spade passes their hand left", [2, 0, 1, 3]),
        ("everyone swaps hands with their partner", [2, 3, 0, 1]),
        ("whoever holds the ace of hearts swaps hands with the next player", [0, 1, 3, 2]),
    ],
)
def test_hands_move_whole(effect, dealt_to):
    assert started("kemps", effect).hands == [HANDS[seat].split() for seat in dealt_to]


def test_a_rule_shows_what_it_found_and_no_more():
    round_ = started("king", "whoever holds a heart loses 5 points")
    assert told(round_) == [
        "House rule 1: A held the two of hearts.",
        "House rule 1: C held the ace of hearts.",
        "House rule 1: A lost 5 points.",
        "House rule 1: C lost 5 points.",
    ]
    assert told(started("king", "if they hold a heart and hold a ten, they lose 5 points")) == []


def test_secret_scores_stay_secret():
    round_ = started(design("king", "secret-scores"), "the next player gains 5 points")
    assert (told(round_, 0), told(round_, 1)) == (["House rule 1: A gained 5 points."], [])


def test_a_rule_of_the_verdict_runs_for_each_winner():
    round_ = round_with("king", "When a player wins a round, the next player loses 1 point")
    round_.decide((0, 3), (1,))
    run(round_.reach(ROUND_JUDGED))
    assert added(round_) == [-1, -1, 0, 0]


def test_a_rule_is_used_once_a_round_and_only_if_it_can_be_paid_for():
    round_ = round_with(
        "king",
        "Once a round, a player may pay 2 coins to gain 9 points",
        "When a round starts, whoever holds a spade gains 5 coins",
    )
    run(round_.reach(PLAY_STARTS))
    (rule,) = moves.usable(PLAIN, round_, 0)
    assert moves.use_label(rule) == "Pay 2 coins to gain 9 points"
    run(moves.use(PLAIN, round_, 0, rule))
    assert (added(round_)[0], round_.context.fact(COUNTERS, 0)) == (9, {"coin": 3})
    assert [bool(moves.usable(PLAIN, round_, seat)) for seat in range(3)] == [False, True, False]
    round_.number += 1
    assert moves.usable(PLAIN, round_, 0) == [rule]


def test_a_ban_holds_unless_its_condition_does():
    round_ = round_with("king", "A player may not play a black card unless they hold no hearts")
    banned = [list(moves.banned(PLAIN, round_, s, "lead", round_.hands[s])) for s in range(2)]
    assert (banned, told(round_)) == ([["QS"], []], [])


def lines(match, why):
    return [e.data["amount"] for e in match.events if e.data.get("why") == why]


def test_counters_pay_once_within_the_last_round_and_can_change_who_wins():
    plain = casual_match(design("king"), rounds=2)
    texts = "When a round ends, if it is round 2, whoever is behind gains 2 coins"
    match = casual_match(with_rules("king", texts, "Each coin is worth 5000 points"), rounds=2)
    ends = [e.data for e in match.events if e.type == "round-end"]
    assert set(lines(match, "House rule 2")) == {10_000}
    assert ends[1]["scores"] == match.standings.scores != plain.standings.scores
    assert list(map(add, ends[0]["scores"], ends[1]["changes"])) == ends[1]["scores"]
    assert max(match.standings.scores[seat] for seat in match.result.winners) > 9000
    assert replayed(match).events == match.events


def test_the_first_to_a_count_ends_the_match():
    texts = "When a player wins a round, they gain 1 gem", "The first to 2 gems wins"
    match = casual_match(with_rules("king", *texts))
    wins = [seat for e in match.events if e.type == "round-end" for seat in e.data["won"]]
    assert match.result.winners == {seat for seat in wins if wins.count(seat) == 2} != set()
    assert match.round.number < 10


def test_a_start_is_a_line_before_play():
    match = casual_match(with_rules("king", "Each player starts with 40 points"), rounds=1)
    assert next(e.data["scores"] for e in match.events if e.type == "tally") == [40] * 4


def test_an_event_is_drawn_by_its_copies_and_is_the_drawers():
    events = EventRow("Gift", 1, "They gain 3 points"), EventRow("Ruin", 0, "They lose 99 points")
    made = replace(design("king"), events=events)
    assert added(started(made, "whoever holds a ten draws an event card")) == [0, 0, 0, 3]


def test_rules_that_multiply_stay_finite():
    texts = ["When a round ends, they gain 10000 points for each point"] * 20
    made = with_rules("king", "Each player starts with 9 points", *texts)
    assert max(map(abs, casual_match(made).standings.scores)) < 10**9
    assert all(wire.plays for wire in compile_design(made).house_rules)
