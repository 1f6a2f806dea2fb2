from dataclasses import replace

import pytest

from builder.games.open_game import open_game
from builder.lab.people import people_on
from builder.lab.playtest_import import plan_import
from builder.lab.playtest_sheet import read_sheet
from builder.lab.playtests import Version, playtests_of, recorded

KEMPS = open_game("kemps").design
FIRST = "2027-01-31,5,4\n2027-01-31,7,2"


def sheet(rows, design=KEMPS):
    return read_sheet(
        f"Date,Table,tense\n{rows}".encode(), "a.csv", {"now": Version.of(design)}
    ).playtests


def tables(design):
    named = (pair for each in playtests_of(design) for pair in each.named_tables())
    return [(name, table.ratings["tense"]) for name, table in named]


def test_tables_keep_the_numbers_on_their_forms_through_a_save(tmp_path):
    open_game("kemps").save(recorded(KEMPS, *sheet(FIRST)), tmp_path / "mine.md")
    assert tables(open_game(tmp_path / "mine.md").design) == [("5", [4]), ("7", [2])]


@pytest.mark.parametrize(
    ("name", "again"),
    [("2", "Table 2"), ("2", "02"), ("2", "#2"), ("2", "2.0"), ("Red", "table red"), ("0", "00")],
)
def test_spellings_of_a_tables_name_are_one_table(name, again):
    assert tables(recorded(KEMPS, *sheet(f",{name},4\n,{again},5"))) == [(name, [4, 5])]


def test_a_corrected_sheet_replaces_only_the_tables_that_differ():
    before = recorded(KEMPS, *sheet(FIRST))
    plan = plan_import(before, sheet("2027-01-31,7,2\n2027-01-31,Table 5,4 5\n2027-01-31,8,1"))
    assert (len(plan.repeated), len(plan.corrections)) == (1, 1)
    assert tables(plan.replacing()) == [("5", [4, 5]), ("7", [2]), ("8", [1])]
    assert tables(plan.keeping_both()) == [("5", [4]), ("7", [2]), ("5", [4, 5]), ("8", [1])]


def test_an_iterate_between_imports_counts_no_table_twice():
    later = recorded(KEMPS, *sheet(FIRST)).iterated("The same rules.")
    assert people_on(plan_import(later, sheet(FIRST, later)).keeping_both()).tables == 2


def test_another_day_or_other_rules_are_no_correction():
    before = recorded(KEMPS, *sheet(FIRST))
    for other in (sheet("2027-02-01,5,1"), sheet(FIRST, KEMPS.with_block("wild-cards"))):
        plan = plan_import(before, other)
        assert (list(plan.new), plan.corrections) == (other, ())


def test_a_record_with_no_table_names_is_numbered_in_order_and_can_be_corrected():
    stored = [{"ratings": {"tense": [4]}}, "unreadable", {"ratings": {"tense": [2]}}]
    record = {**sheet(FIRST)[0].to_json(), "tables": stored, "room": "B"}
    before = replace(KEMPS, played=(record,))
    assert tables(before) == [("1", [4]), ("2", [2])]
    after = plan_import(before, sheet(f"{FIRST} 3")).replacing()
    assert tables(after) == [("5", [4]), ("7", [2, 3])]
    assert (after.played[0]["room"], after.played[0]["tables"][1]) == ("B", "unreadable")
