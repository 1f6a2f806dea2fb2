"""The lab's figures for the cells of a board."""

from collections import Counter

import pytest

from builder.art.charts import as_png
from builder.games.matches import play_quickly
from builder.lab.board_maps import FEWEST_GAMES
from builder.lab.plots import charts_of
from builder.lab.results import simulate
from builder.lab.study import Plan
from tests.scripted import design

GAMES = 120


@pytest.fixture(scope="module")
def results():
    return simulate(design("tic-tac-toe", "pie-rule"), Plan(GAMES, bots=("random",)))


def test_the_maps_agree_with_a_count_of_the_same_matches(results):
    opened, won, played = Counter(), Counter(), Counter()
    for index in range(GAMES):
        match = play_quickly(results.compiled.rules, ["random"] * 2, 1, index)
        cells = [event.data["at"] for event in match.events if event.type == "place"]
        played.update(cells)
        opened[cells[0]] += 1
        won[cells[0]] += match.result.winners == {match.view(0).table.first}
    values = {name: {c: e.value for c, e in cells.items()} for name, cells in results.maps.items()}
    assert values["played"] == {cell: count / GAMES for cell, count in played.items()}
    assert values["openings"] == {c: won[c] / n for c, n in opened.items() if n >= FEWEST_GAMES}
    assert results.metrics["colours_swapped"].value > 0


def test_a_map_is_drawn_and_its_caption_carries_an_interval(results, qapp):
    openings, played, *_ = charts_of(results).values()
    assert " to " in openings.caption
    assert as_png(openings) != as_png(played._replace(title=openings.title))
