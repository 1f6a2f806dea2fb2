"""Whole races: against an exact answer, between the bots, and on any board."""

from itertools import combinations
from math import dist
from statistics import fmean, stdev

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.games import compile_design
from builder.games.matches import play_match, play_quickly
from builder.tables import TABLES
from builder.tables.track.evaluator import evaluator_for
from builder.tables.track.plan import cell_of, plan_of
from tests.leaks import leaks
from tests.scripted import replayed, rules
from tests.tables.track.support import race

BLOCKS = [rule.block for rule in TABLES["track"].blocks.rules if rule.block != "events-and-shocks"]
SQUARES = st.integers(1, 45)
RACES = st.builds(
    race,
    st.lists(st.sampled_from(BLOCKS), unique=True).map(" ".join),
    squares=st.integers(5, 40),
    players=st.integers(2, 6),
    pieces=st.integers(1, 3),
    course=st.sampled_from(["path", "ring", "lanes"]),
    own_start=st.integers(0, 5),
    own_end=st.integers(0, 5),
    routes=st.just([]) | st.lists(st.lists(SQUARES, unique=True), max_size=3),
    dice=st.integers(1, 3),
    die_faces=st.lists(st.integers(0, 6), min_size=2, max_size=6).filter(any),
    enters_on=st.sampled_from([0, 0, 1, 6]),
    sharing=st.booleans(),
    overshoot=st.sampled_from(["lost", "bounce"]),
    jumps=st.dictionaries(SQUARES.map(str), st.integers(0, 45), max_size=4),
    safe_squares=st.lists(SQUARES, max_size=3),
    again_squares=st.lists(SQUARES, max_size=3),
    miss_squares=st.lists(SQUARES, max_size=3),
    max_turns=st.just(120),
)


def chain_of(jumps, squares=100):
    """From each square short of home to each other: the chance in one throw."""
    chain = np.zeros((squares + 1, squares + 1))
    for square in range(squares):
        for lands in range(square + 1, square + 7):
            chain[square, square if lands > squares else jumps.get(str(lands), lands)] += 1 / 6
    return chain[:-1, :-1]


def test_snakes_and_ladders_agrees_with_its_markov_chain():
    played = rules("snakes-and-ladders")
    chain, where, still_going = chain_of(played.jumps), np.eye(100)[0], []
    for _ in range(2000):
        still_going.append(where.sum())
        where = where @ chain
    going = np.array(still_going)
    turns = (going * going).sum() + (going[1:] * going[:-1]).sum()
    first_wins = ((going[:-1] - going[1:]) * going[:-1]).sum()
    matches = [play_quickly(played, ["random"] * 2, 5, index) for index in range(1000)]
    lengths = [sum(event.type == "turn" for event in match.events) for match in matches]
    assert abs(fmean(lengths) - turns) < 3 * stdev(lengths) / 1000**0.5
    assert abs(fmean(0 in match.result.winners for match in matches) - first_wins) < 0.048
    assert evaluator_for(played).outlooks[0].turns[0] == pytest.approx(going.sum(), rel=0.01)
    for match in matches[:50]:
        at = [0, 0]
        for event in (event for event in match.events if event.type == "roll"):
            lands = at[seat := event.data["seat"]] + event.data["dice"][0]
            at[seat] = at[seat] if lands > 100 else played.jumps.get(str(lands), lands)
        assert match.view(0).table.squares == [[at[0]], [at[1]]]


@pytest.mark.parametrize(
    "made",
    [
        race("landing-sends-back", pieces=3),
        race("push-your-luck", squares=40),
        race("chance-with-mitigation special-squares", jumps={"5": 0, "9": 17, "15": 2}),
        race("hand-management special-squares", jumps={"5": 0, "9": 17, "15": 2}),
    ],
    ids=["hits", "throwing on", "rerolls", "cards"],
)
def test_a_casual_bot_beats_a_random_one(made):
    played, seats = compile_design(made).rules, ["casual", "random"]
    results = (play_quickly(played, seats[:: 1 - 2 * (n % 2)], 3, n).result for n in range(200))
    assert sum(n % 2 in result.winners for n, result in enumerate(results)) > 115


@settings(max_examples=60)
@given(RACES, st.sampled_from(["random", "casual"]))
def test_any_race_ends_replays_and_looks_to_the_seats_as_it_is(made, level):
    played = compile_design(made).rules
    match = play_match(played, [level] * played.players)
    position = match.round.state.position
    real = [
        sorted(line.squares[place] for place in own)
        for line, own in zip(position.lines, position.places, strict=True)
    ]
    assert [sorted(own) for own in match.view(0).table.squares] == real
    on_the_board = [square for own in real for square in own if 0 < square < played.squares]
    assert played.sharing or len(set(on_the_board)) == len(on_the_board)
    assert replayed(match).result == match.result
    assert leaks(match) == []


@settings(max_examples=100)
@given(RACES, st.integers(5, 200))
def test_any_board_has_a_place_for_each_square_and_none_lies_on_another(made, squares):
    played = compile_design(made.with_setting("squares", squares)).rules
    plan, sides = plan_of(played), range(len(played.colours))
    used = {cell_of(played, s, square) for s in sides for square in (0, *played.routes[s])}
    assert used | {cell for jump in plan.jumps for cell in jump[:2]} <= set(plan.cells)
    for one, other in combinations(plan.places, 2):
        assert dist(one[1:3], other[1:3]) > 0.42 * (one.size + other.size), (one, other)
