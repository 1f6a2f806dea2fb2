"""People's ratings and times, where there are some, come before the bots' figures."""

from dataclasses import replace

import pytest

from builder.lab.comparison import compare
from builder.lab.pace import GUESSED, pace_of
from builder.lab.playtests import PlaytestRecord, TableRecord, Version, recorded
from builder.lab.readings import Reading
from builder.lab.results import simulate
from builder.lab.study import Plan
from tests.scripted import design

SHORT = design(word="AB")


def played(made, on_screen=False, **table):
    return recorded(made, PlaytestRecord(Version.of(made), "", (TableRecord(**table),), on_screen))


def minutes_of(made):
    return simulate(made, Plan(20)).metrics["minutes"].value


def test_a_rating_decides_the_reading_and_a_gap_is_the_first_finding():
    results = simulate(played(SHORT, ratings={"fast": [1, 2], "together": [5]}), Plan(20))
    fast = Reading.of("fast", results)
    assert (fast.short, fast.aim) == ("people: 1.5 of 5", "under target") and fast.bots.low > 0.5
    assert results.findings[0].text.startswith("People found it less fast than the bots suggest")
    assert not results.findings[1].text.startswith("People")


def test_a_timed_table_sets_the_pace_and_an_edit_keeps_it():
    guessed = minutes_of(SHORT)
    timed = played(SHORT, minutes=3 * guessed, players=4)
    results = simulate(timed, Plan(20))
    assert results.metrics["minutes"].value == pytest.approx(3 * guessed, rel=0.15)
    assert "play slower than the lab guessed" in results.findings[0].text
    assert pace_of(timed.with_setting("word", "ABCD").with_block("wild-cards")) == results.pace


def test_a_table_that_stopped_early_is_timed_by_its_rounds():
    whole = simulate(design(), Plan(20)).metrics
    a_round = whole["minutes"].value / whole["rounds"].value
    assert pace_of(played(design(), minutes=2 * a_round, rounds=2)).factor == pytest.approx(
        1, rel=0.1
    )


def test_a_screen_another_game_and_another_size_of_table_set_no_pace():
    assert pace_of(played(SHORT, on_screen=True, minutes=30)) == GUESSED
    assert pace_of(replace(design("king"), played=played(SHORT, minutes=30).played)) == GUESSED
    results = simulate(played(SHORT, minutes=30, players=6), Plan(2))
    assert results.pace == GUESSED and "played with 6 at a table" in results.findings[0].text


@pytest.mark.parametrize("part", ["blocks", "answers", "settings", "house_rules"])
@pytest.mark.parametrize("junk", [None, 7, ["nonsense"], {"word": [], "no-turns": 3}])
def test_a_record_that_was_edited_by_hand_does_no_harm(part, junk):
    timed = played(SHORT, minutes=30)
    timed.played[0]["version"]["rules"][part] = junk
    assert pace_of(timed).factor >= 1


def test_a_comparison_opens_with_people_who_rated_both_and_keeps_one_pace():
    first = played(SHORT, ratings={"tense": [2]}, minutes=30)
    plays_alike = first.with_setting("max_rounds", 77)
    second = played(plays_alike.with_feeling("tense"), ratings={"tense": [4, 5]})
    found = compare(SHORT, second, Plan(6))
    assert found.gist[0] == "Out of 5, people rated tense 2.0, then 4.5."
    assert found.metrics["minutes"].a == found.metrics["minutes"].b > 20
