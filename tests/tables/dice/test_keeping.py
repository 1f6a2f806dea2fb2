"""Keeping dice, score cards, the pool and an exact finish, alone and together."""

from dataclasses import replace
from statistics import fmean, stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.errors import UsageError
from builder.games import compile_design
from builder.games.matches import play_match, play_quickly
from builder.games.settings import checked_setting
from builder.tables import TABLES
from builder.tables.dice.board import state_seen
from builder.tables.dice.boxes import KNOWN_BOXES
from builder.tables.dice.settings import box_json
from builder.tables.dice.solver import solver_for
from tests.house_rules.support import wires
from tests.leaks import leaks
from tests.scripted import design, replayed, rules
from tests.tables.dice.support import Game

TWO_BOXES = {"boxes": ["sixes", "choice"], "dice": 2}


@pytest.mark.parametrize(
    ("box", "hand", "points"),
    [
        ("fours", "44142", 12),
        ("fours", "11223", 0),
        ("full-house", "22555", 19),
        ("full-house", "55555", 0),
        ("full-house", "333666", 27),
        ("four-alike", "66662", 24),
        ("four-alike", "66666", 24),
        ("little-straight", "54321", 30),
        ("little-straight", "23456", 0),
        ("big-straight", "23456", 30),
        ("run-of-four", "13456", 25),
        ("run-of-four", "12356", 0),
        ("two-pairs", "22556", 14),
        ("two-pairs", "22226", 0),
        ("a-pair", "22556", 10),
        ("choice", "12366", 18),
        ("yacht", "11111", 50),
    ],
)
def test_what_a_box_scores(box, hand, points):
    assert KNOWN_BOXES[box].score(list(map(int, hand))) == points


def test_any_dice_are_kept_for_two_more_rolls_and_each_box_is_filled_once():
    game = Game("yacht", **TWO_BOXES).play("roll", 6, 2)
    assert game.legal == {"roll", "keep-2", "keep-6", "fill-sixes", "fill-choice"}
    assert game.play("keep-6", 3).play("keep-3", 6).legal == {"fill-sixes", "fill-choice"}
    game.play("fill-sixes").play("roll", 1, 1).play("fill-sixes").play("roll", 5, 5)
    assert (game.board.banked, "fill-sixes" in game.legal) == ([6, 0], False)
    game.play("fill-choice").play("roll", 6, 6).play("fill-choice")
    assert (game.match.standings.scores, game.match.result.winners) == ([16, 12], {0})


def test_a_kept_die_stays_where_it_lies():
    game = Game("yacht").play("roll", 2, 5, 2, 6, 5).play("keep-5-5", 1, 3, 4)
    assert [die.face for die in game.board.dice] == [1, 5, 3, 4, 5]


def test_with_no_card_the_last_dice_are_added_up():
    game = Game("yacht", remove="set-collection", dice=2).play("roll", 1, 6).play("keep-6", 4)
    assert game.play("bank").board.banked == [10, 0]


def test_only_a_roll_beyond_the_free_ones_busts_and_that_costs_a_box():
    game = Game("yacht", add="push-your-luck", throws_each=2, **TWO_BOXES).play("roll", 1, 6)
    game.play("keep-6", 1).play("keep-1", 6)
    assert "keep-6" in game.legal
    assert game.play("keep-6", 1).legal == {"fill-sixes", "fill-choice"}
    assert game.play("fill-sixes").board.cards[0] == {"sixes": 0}


def test_dice_are_taken_in_turn_from_one_throw_until_it_is_used_up():
    game = Game("yacht", add="drafting", remove="keep-and-reroll", **TWO_BOXES)
    game.play("roll", 1, 2, 3, 6, 6, 5).play("take-6").play("take-6").play("fill-sixes")
    assert game.legal == {"take-1", "take-2", "take-3", "take-5"}
    game.play("take-5").play("take-3").play("fill-choice").play("take-1").play("fill-choice")
    assert (game.board.banked, game.legal) == ([15, 8], {"roll"})


def test_at_pig_a_die_from_the_pool_cannot_bust():
    game = Game("pig", "drafting").play("roll", 1, 1, 4).play("take-1").play("roll", 5)
    assert game.play("bank").board.banked == [6, 0]


def test_past_an_exact_target_the_rest_is_counted_back():
    game = Game("pig", "finish-on-exact-number", target_score=10).roll(6, 6)
    assert game.legal == {"bank"}
    assert game.bank().board.banked == [8, 0]
    assert game.roll(1).roll(2).bank().match.result.winners == {0}


def test_a_die_has_the_faces_that_are_written_and_one_of_them_busts():
    game = Game("pig", die_faces="0, 0, 5, 10", bust_face=1).roll(10, 5)
    assert (game.board.at_risk, game.roll(0).asked.seat) == (15, 1)


def test_a_race_on_cards_ends_when_they_are_full():
    made = rules("yacht", "race-to-finish", boxes=["choice"], target_score=60)
    match = play_match(made, ["casual"] * 2)
    assert max(match.standings.scores) <= 30 and match.result.winners


def test_turns_cannot_be_changed_on_a_card():
    (wire,) = wires("yacht", "When a player rolls 6, they take another turn.")
    assert "fills one box a turn" in wire.why


def test_the_solver_finds_the_known_odds():
    played = rules("yacht")
    pars = dict(zip((box.id for box in played.boxes), solver_for(played).pars, strict=True))
    assert pars["yacht"] == pytest.approx(50 * 2_783_176 / 6**10)
    assert pars["choice"] == pytest.approx(5 * 14 / 3)
    assert pars["sixes"] == pytest.approx(30 * (1 - (5 / 6) ** 3))


@pytest.mark.parametrize("add", ["", "push-your-luck"])
def test_the_expert_scores_what_its_plan_promises(add):
    played = rules("yacht", add, players=1, dice=3, boxes=["ones", "a-pair", "run-of-three"])
    scores = [play_quickly(played, ["expert"], 1, n).standings.scores[0] for n in range(600)]
    assert abs(fmean(scores) - solver_for(played).best_rest(0b111)) < 3 * stdev(scores) / 600**0.5


def test_boxes_are_stored_as_they_were_edited_and_named_apart():
    stored = ["yacht", {"name": "Yacht", "pattern": "run", "number": 3}, {"name": "<b>"}]
    boxes = checked_setting("boxes", stored, "yacht")
    assert [box.id for box in boxes] == ["yacht", "yacht-2", "b"]
    assert list(map(box_json, boxes)) == stored


@pytest.mark.parametrize(
    ("value", "says"),
    [
        ([], "1 to 16 boxes"),
        (["yatch"], "Box 1 .* did you mean yacht"),
        (["ones", {"name": "A", "pattern": "flush"}], "Box 2 .* 'pattern' must be one of"),
        ([{"name": "A", "colour": 3}], "'colour'"),
        ([{"points": 3}], "must be an id"),
    ],
)
def test_a_bad_box_names_its_place_and_its_cause(value, says):
    with pytest.raises(UsageError, match=says):
        checked_setting("boxes", value, "yacht")


@pytest.mark.parametrize(
    ("add", "changes", "says"),
    [("", {"dice": 4}, "Full house, Little"), ("drafting", {"players": 3}, "always pick first")],
)
def test_a_design_that_cannot_work_says_so(add, changes, says):
    assert says in " ".join(compile_design(design("yacht", add, **changes)).warnings)


@settings(max_examples=80)
@given(
    st.lists(st.sampled_from([rule.block for rule in TABLES["dice"].blocks.rules]), unique=True),
    st.fixed_dictionaries(
        {
            "players": st.integers(1, 4),
            "dice": st.integers(1, 4),
            "die_faces": st.just([])
            | st.lists(st.integers(0, 7), min_size=2, max_size=5).filter(any),
            "boxes": st.lists(st.sampled_from(list(KNOWN_BOXES)), min_size=1, max_size=3),
            "target_score": st.integers(10, 40),
            "throws_each": st.integers(2, 3),
            "max_turns": st.just(40),
        }
    ),
    st.sampled_from(["random", "casual", "expert"]),
)
def test_any_game_of_dice_ends_replays_and_looks_to_the_seats_as_it_is(blocks, changes, level):
    made = design("pig", " ".join(blocks), "push-your-luck race-to-finish", **changes)
    played = replace(compile_design(made).rules, max_rounds=3)
    match = play_match(played, [level] * played.players)
    real, seen = match.round.state, state_seen(match.view(0))
    assert (seen.banked, seen.pool, seen.filled) == (real.banked, real.pool, real.filled)
    assert replayed(match).result == match.result
    assert leaks(match) == []
