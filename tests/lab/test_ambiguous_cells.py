"""A cell that can be read in two ways is asked about, and never guessed."""

import pytest

from builder.errors import BuilderError
from builder.lab.playtest_sheet import read_sheet, table_from
from builder.lab.playtests import Version


def read(text, answers=None, encoding="utf-8"):
    return read_sheet(text.encode(encoding), "forms.csv", {"now": Version(0)}, answers)


def tables(imported):
    return [table for playtest in imported.playtests for table in playtest.tables]


def readings(text, named):
    """What each answer to the sheet's one question gives."""
    with pytest.raises(BuilderError, match=f"forms.csv, line 2.*“{named}”") as raised:
        read(text)
    question, choices = raised.value.doubt
    return {choice: read(text, {question: choice}) for choice in choices}


@pytest.mark.parametrize("delimiter", ";\t")
@pytest.mark.parametrize(
    ("cell", "separate", "decimals"),
    [("3,4", [3, 4], [3.4]), ("3,5 4,5", [3, 5, 4, 5], [3.5, 4.5])],
)
def test_a_comma_in_ratings_may_be_a_list_or_a_decimal(delimiter, cell, separate, decimals):
    found = readings(f"Players{delimiter}tense\n2{delimiter}{cell}\n", cell)
    assert {choice: tables(each)[0].ratings["tense"] for choice, each in found.items()} == {
        "Separate ratings": separate,
        "Decimals": decimals,
    }


@pytest.mark.parametrize(
    ("cell", "ratings"),
    [("3,4,5", [3, 4, 5]), ("3, 4", [3, 4]), ("3,75", [3.75]), ("3,7 4", [3.7, 4]), ("4,0", [4])],
)
def test_ratings_with_one_reading_are_not_asked_about(cell, ratings):
    assert tables(read(f"Players;tense\n2;{cell}\n"))[0].ratings == {"tense": ratings}


@pytest.mark.parametrize("cell", ["12:30:00", "12:30"])
def test_a_time_may_start_with_minutes_or_hours(cell):
    found = readings(f"Players,Minutes\n4,{cell}\n", cell)
    assert {choice: tables(each)[0].minutes for choice, each in found.items()} == {
        "Minutes and seconds": 12.5,
        "Hours and minutes": 750,
    }
    with pytest.raises(BuilderError, match=r"could be 12\.5 minutes or 750\. A plain number"):
        table_from({("field", "minutes"): cell})


def test_a_time_with_seconds_or_no_hours_is_not_asked_about():
    sheet = "Players,Minutes\n4,0:25:00\n4,1:10:30\n"
    assert [table.minutes for table in tables(read(sheet))] == [25, 70.5]


@pytest.mark.parametrize(
    ("cell", "dates"),
    [
        ("27-01-31", {"Day first": "2031-01-27", "Year first": "2027-01-31"}),
        ("27.01.31", {"Day first": "2031-01-27", "Year first": "2027-01-31"}),
        ("01/02/2027", {"Day first": "2027-02-01", "Month first": "2027-01-02"}),
    ],
)
def test_a_date_may_start_with_any_part_that_fits(cell, dates):
    found = readings(f"Date,Players\n{cell},4\n", cell)
    assert {choice: each.playtests[0].date for choice, each in found.items()} == dates


def test_a_date_is_settled_only_by_dates_of_its_own_form():
    imported = read("Date,Players\n01/02/2027,4\n31/01/2027,4\n")
    assert [each.date for each in imported.playtests] == ["2027-02-01", "2027-01-31"]
    assert len(readings("Date,Players\n27-01-31,4\n30/01/2027,4\n", "27-01-31")) == 2


@pytest.mark.parametrize("column", ["Notes", "Winner", "Overall"])
def test_a_row_that_begins_with_the_word_average_may_be_a_report(column):
    found = readings(f"{column},Players,Minutes\nAverage,4,12\nFun,4,10\n", "Average")
    assert {choice: [t.minutes for t in tables(each)] for choice, each in found.items()} == {
        "A table’s report": [12, 10],
        "A row of totals": [10],
    }


def test_a_row_of_totals_is_left_out_though_it_has_a_date():
    imported = read("Date,Table,Minutes\n2027-01-31,1,12\n2027-01-31,Total,12\n")
    assert len(tables(imported)) == 1
    assert "Line 3" in imported.warnings[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Players,Notes\n4," + "x" * 140_000, "line 2: a cell runs on for over 131,072 characters"),
        ('Players,Notes\n4,"Loud\n4,Fun\n4,Slow\n', "line 2: a quote is out of place"),
        ("Players,Minutes\n4,0.00868\n", "“0.00868” is not a number of minutes"),
        ("Players,Minutes\n4,0:75:00\n", "“0:75:00” is not a number of minutes"),
        ("Date,Players\n270131,4\n", "“270131” is not a date"),
        ("Date,Players\n31/01/202,4\n", "“31/01/202” is not a date"),
        ("Date,Players\n31/01/2027,4\n01/30/2027,4\n", "in different orders"),
        ("Players,tense (1-10)\n4,5\n", "ratings go from 1 to 5"),
        ("Players,tense (out of 10)\n4,5\n", "ratings go from 1 to 5"),
        ("Minutes,tense,Notes\n12,5,4,\n10,3,\n", "line 2 has more cells"),
    ],
    ids=lambda value: value[:30],
)
def test_what_would_be_misread_stops_the_import(text, cause):
    with pytest.raises(BuilderError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("winner", "encoding", "shown"), [("Zoë", "cp1252", "Zoë"), ("Юг", "cp1251", "Þã")]
)
def test_a_guessed_encoding_is_reported(winner, encoding, shown):
    imported = read(f"Players,Winner\n4,{winner}\n", encoding=encoding)
    assert tables(imported)[0].winner == shown
    assert f"(Windows-1252). If “{shown}” on line 2 looks wrong" in imported.warnings[0]
