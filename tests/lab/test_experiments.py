from dataclasses import replace

import pytest

from builder.document.spreadsheet import as_csv
from builder.lab.plots import charts_of, sweep_chart
from builder.lab.results import simulate
from builder.lab.study import Plan
from builder.lab.sweep import sweep, values_in
from builder.lab.versions import last_version, narrate
from tests.scripted import design

SHORT = design(word="A")


def test_a_sweep_has_a_row_for_each_combination_and_a_line_for_each_second_value():
    found = sweep(SHORT, {"word": ["A", "AB"], "players": [4, 6]}, Plan(2))
    assert [tuple(row.settings.values()) for row in found.rows] == [
        ("A", 4),
        ("A", 6),
        ("AB", 4),
        ("AB", 6),
    ]
    assert found.rows[0].results.metrics == simulate(SHORT, Plan(2)).metrics
    chart = sweep_chart(found, "rounds")
    assert chart.categories == ("A", "AB")
    assert chart.series["Players: 6"][1] == found.rows[3].results.metrics["rounds"]


def test_a_feeling_is_charted_out_of_100():
    found = sweep(SHORT, {"players": [4]}, Plan(2))
    [point] = sweep_chart(found, "feeling: fast").series[""]
    assert point.value == found.rows[0].results.feelings["fast"].value * 100 > 1


def test_a_sweep_of_a_setting_that_no_block_uses_says_so():
    assert "'lives', so it changes nothing" in sweep(SHORT, {"lives": [2]}, Plan(1)).caveats[0]


@pytest.mark.parametrize(
    ("text", "values"),
    [("4,6", [4, 6]), ("AB, ABC", ["AB", "ABC"]), ("true,x,2", [True, "x", 2]),
     ("[1,2],[3]", [[1, 2], [3]]), ("", [])],
)  # fmt: skip
def test_values_are_json_or_else_text(text, values):
    assert values_in(text) == values


def test_a_version_is_told_as_its_edits_and_what_they_did():
    longer = design(word="AB", add="wild-cards").with_feeling("tense")
    text = narrate(SHORT, longer, Plan(12))
    assert text.startswith("Added “wild cards”; set word to AB; aimed for tense. For bots, tense")
    assert "length rose from about 1 min" in text and text.endswith("12 bot matches of each.")


def test_an_unchanged_stand_in_is_described_and_called_a_stand_in():
    other = replace(SHORT, stand_in=True)
    text = narrate(other, other, Plan(2))
    assert "rounds 1.0" in text and "tried on Kemps as a stand-in" in text


def test_the_last_version_has_the_blocks_of_the_last_iterate():
    edited = SHORT.iterated("First.").with_block("drafting")
    assert last_version(edited, edited).blocks == SHORT.blocks


def test_the_bars_of_match_lengths_account_for_every_match():
    [bars] = charts_of(simulate(design(word="AB"), Plan(6)))["length"].series.values()
    assert sum(bar.value for bar in bars) == pytest.approx(100)


def test_a_chart_says_whose_figures_it_shows():
    source = charts_of(simulate(replace(SHORT, stand_in=True), Plan(2)))["length"].source
    assert source.startswith("From 2 bot matches.") and "stand-in" in source


def test_text_in_a_spreadsheet_is_never_a_formula():
    assert as_csv([["=1+1", -2, "@x"]]) == b"'=1+1,-2,'@x\r\n"
    assert as_csv([["카드"]]).startswith(b"\xef\xbb\xbf")
