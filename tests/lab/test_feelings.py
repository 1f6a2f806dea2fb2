from functools import cache

import pytest

from benchmarks.feelings import rules_of
from builder.bots.style import STYLES
from builder.catalog import BLOCKS, FEELINGS, GAMES
from builder.lab import feeling_advice
from builder.lab.feeling_advice import advice_on
from builder.lab.feelings import CANNOT_TELL, INDICATORS, ONLY_PEOPLE, landmarks, levels_of
from builder.lab.readings import Reading
from builder.lab.results import NO_RIVALS, simulate
from builder.lab.study import Plan, Study, complete
from builder.lab.workers import Workers
from tests.scripted import design


@cache
def levels(name):
    complete([study := Study(rules_of(name), Plan(40))], Workers())
    return levels_of(study.figures())


def test_the_plainest_orderings_hold():
    for feeling, more, less in (
        ("thoughtful", "king", "kemps"),
        ("clever", "king", "kemps"),
        ("fast", "kemps", "king"),
        ("sneaky", "kemps", "king"),
        ("lucky", "snakes-and-ladders", "reversi"),
        ("tense", "kemps", "kemps, one round"),
        ("sneaky", "kemps", "kemps, no stop calls"),
    ):
        assert levels(more)[feeling].value > levels(less)[feeling].value, (feeling, more)
    for feeling, level in levels("kemps").items():
        assert level.low - 0.05 <= landmarks()[feeling]["Kemps"] <= level.high + 0.05, feeling
    assert sum(level.value >= 0.5 for level in levels("kemps").values()) <= 6


def test_one_round_is_not_confirmed_tense():
    results = simulate(design(word="A", add="fun-tension"), Plan(30))
    assert results.verdicts["fun-tension"].word == "not yet" and not results.feelings["tense"].value


def test_having_a_secret_that_nobody_can_catch_is_only_somewhat_sneaky():
    level = simulate(design("king", add="hidden-personal-goal"), Plan(4)).feelings["sneaky"]
    assert 0.2 < level.value < 0.5


def test_daring_rises_with_how_often_a_risk_is_taken():
    doubling = design(add="doubling-the-stakes", word="AB")
    plans = (Plan(12, style=STYLES[name]) for name in ("careful", "usual", "bold"))
    careful, usual, bold = (simulate(doubling, plan).feelings["daring"].value for plan in plans)
    assert 0 < careful < usual < bold


def test_every_feeling_has_an_indicator_with_landmarks_or_is_left_to_people():
    assert sorted([*INDICATORS, *ONLY_PEOPLE]) == sorted(FEELINGS)
    assert {f: list(marks) for f, marks in landmarks().items()} == {
        feeling: [game.name for game in GAMES.values()] for feeling in INDICATORS
    }


def test_without_rivals_the_lab_names_every_feeling_that_it_cannot_judge():
    results = simulate(design("king", add="fully-cooperative"), Plan(4))
    unknown = [feeling for feeling, level in results.feelings.items() if level == CANNOT_TELL]
    assert unknown == ["tense", "surprised"] and results.caveats == [NO_RIVALS]
    assert Reading.of("tense", results).short == "ask people" and not advice_on("tense", results)
    assert results.feelings["careful"].value > 0


def test_a_coin_flip_is_neither_tense_nor_clever():
    flip = simulate(design(add="chance-alone-decides", word="AB"), Plan(12))
    assert flip.feelings["tense"].high == flip.feelings["clever"].high == 0


def test_every_part_of_an_indicator_has_advice_with_real_blocks():
    ramps = [ramp for each in INDICATORS.values() for ramp in (*each.ramps, *each.gates)]
    assert {(ramp.metric, ramp.full > ramp.none) for ramp in ramps} == set(feeling_advice._ADVICE)
    assert all(b in BLOCKS for each in feeling_advice._ADVICE.values() for b in each.blocks.split())


@pytest.mark.parametrize(
    ("game", "feeling", "says", "never"),
    [
        ("kemps", "thoughtful", "against the clock. Give players time: try “take turns”", "roll"),
        ("king", "together", "nobody has a partner", "bluff"),
        ("pig", "lucky", "edge over", "events and shocks"),
        ("pig", "sneaky", "caught or fooled in only 0%", "try"),
    ],
)
def test_advice_names_what_holds_a_feeling_back_and_only_this_tables_blocks(
    game, feeling, says, never
):
    advice = advice_on(feeling, simulate(design(game, max_rounds=3), Plan(6)))
    assert says in advice and never not in advice
