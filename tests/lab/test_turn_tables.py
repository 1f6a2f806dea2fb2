"""The lab at a turn table that has no cards, and no measures of its own unless a test adds them."""

import re

import pytest

from builder.engine.events import EVERYONE, NOBODY, Event
from builder.lab.metrics import METRICS
from builder.lab.moments import open_replay
from builder.lab.plots import charts_of
from builder.lab.results import NO_RIVALS, simulate
from builder.lab.study import Plan
from builder.tables import TABLES
from builder.tables.measures import Habit, TableMeasures, TableMetric
from tests import toy_game
from tests.lab.support import match, values_of
from tests.tables.toy import toy_rules
from tests.toy_game import sticks


@pytest.fixture(autouse=True)
def toy(monkeypatch):
    toy_game.install(monkeypatch)


def turns(*chances, gambles=()):
    """Two seats take turns. Each number is seat 0's standing after one of them."""
    events = []
    for turn, chance in enumerate(chances):
        answer = "toss" if turn in gambles else "1"
        events += [
            Event("turn", 0, {"seat": turn % 2}, EVERYONE),
            Event(
                "choice", 0, {"seat": 0, "kind": "take", "answer": answer, "choices": 3}, EVERYONE
            ),
            Event("standing", 0, {"chances": [chance, 1000 - chance]}, NOBODY),
        ]
    return {"events": events}


def race(*chances, **more):
    return match([[1, 0]], [0], dealer=1, rounds={0: turns(*chances, **more)})


def test_the_drama_of_a_race_is_read_from_each_turns_standing():
    values = values_of(toy_rules(), race(600, 400, 450, 300, 200, 550, 700, 1000))
    assert (values["turns"], values["rounds"]) == (8, 1)
    assert (values["lead_changes"], values["comebacks"], values["settled"]) == (2, 1, 5 / 7)
    assert (values["upsets"], values["setbacks"]) == (4 / 7, 3 / 7)


def test_a_race_that_is_led_from_the_start_has_no_drama():
    values = values_of(toy_rules(), race(600, 550, 800, 1000))
    assert (values["lead_changes"], values["comebacks"], values["settled"]) == (0, 0, 0)


def test_a_game_already_won_outweighs_the_standing_in_the_next():
    games = {0: turns(600, 1000), 1: turns(300, 200, 1000)}
    values = values_of(toy_rules(goal="best-of"), match([[1, 0], [2, 0]], [0], rounds=games))
    assert (values["turns"], values["lead_changes"], values["settled"]) == (5, 0, 0)


def test_without_cards_the_order_of_play_is_counted_from_who_goes_first():
    values = values_of(toy_rules(), race(600, 1000))
    assert values["first_player_wins"] == 1 and "first_dealer_wins" not in values


def test_gambles_are_counted_by_the_turn(monkeypatch):
    toy_game.install(monkeypatch, measures=TableMeasures(gambles={"take": "toss".__eq__}))
    assert values_of(toy_rules(), race(500, 500, 500, 1000, gambles=[1]))["gambles"] == 1 / 4


@pytest.mark.parametrize("settings", [{}, {"players": 1}, {"players": 3}, {"max_turns": 2}])
def test_nothing_that_the_lab_says_of_a_race_is_of_rounds_dealers_or_tasks(settings):
    results = simulate(sticks(**settings), Plan(12))
    charts = charts_of(results).values()
    said = [
        *(finding.text for finding in results.findings),
        *(text for chart in charts for text in (chart.title, *chart.categories)),
    ]
    assert " turns. " in " ".join(said)
    assert [text for text in said if re.search("round|deal|task", text)] == []
    lines, at = open_replay(results.findings[0].replay)
    assert lines[at]["type"] == "turn"


def test_a_lone_player_has_no_race_and_the_lab_says_so():
    results = simulate(sticks(players=1), Plan(12))
    assert not {"lead_changes", "seat_gap", "table_wins"} & set(results.metrics)
    assert results.caveats == [NO_RIVALS]


def test_a_tables_own_metric_and_habit_reach_the_results(monkeypatch):
    def count(rules, rounds, counts):
        counts.count("taken", sum(event.data["sticks"] for event in rounds[0].events))

    measures = TableMeasures(
        events=frozenset({"take"}),
        count=count,
        metrics={"taken": TableMetric("Taken", "", "Sticks taken.", "{} go.", problem_above=9)},
        habits=(Habit("always one", {"take": "1"}),),
    )
    toy_game.install(monkeypatch, measures=measures)
    results = simulate(sticks(), Plan(3, full=True))
    assert 10 <= results.metrics["taken"].value <= 12
    assert any(each.text.endswith(" go.") for each in results.findings)
    assert [each.habit for each in results.exploits] == ["always one"]


def test_a_metrics_name_means_one_thing_at_all_tables():
    declared = [pair for spec in TABLES.values() for pair in spec.measures.metrics.items()]
    assert len(set(declared)) == len(dict(declared))
    assert not METRICS.keys() & dict(declared).keys()
