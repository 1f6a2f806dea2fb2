from dataclasses import replace

import pytest

from builder.errors import BuilderError
from builder.games import compile_design
from builder.games.open_game import open_game
from builder.lab.people import people_on
from builder.lab.playtest_sheet import blank_sheet, read_sheet
from builder.lab.playtests import PlaytestRecord, TableRecord, Version, playtests_of, recorded
from tests.scripted import design

KEMPS = design()
NOW = Version.of(KEMPS)
TABLES = (
    TableRecord(4, 12.5, 7, "Zoë's team", {"tense": [4, 5]}, {"role-play": "Never"}, "Stop calls"),
    TableRecord(6, 20, 9, ratings={"tense": [3]}, notes="Loud, and fun"),
)
SHEET = """Date,Table,Players,Minutes,Rounds,Winner,Rules misread,Notes,tense,role-play
2027-01-31,1,4,12.5,7,Zoë's team,Stop calls,,4 5,Never
2027-01-31,2,6,20,9,,,"Loud, and fun",3,
"""
PLAYED = PlaytestRecord(
    NOW, "2027-01-31", tuple(replace(t, name=n) for t, n in zip(TABLES, "12", strict=True))
)


def read(text, encoding="utf-8"):
    return read_sheet(text.encode(encoding), "forms.csv", {"now": NOW})


def test_a_playtest_survives_saving_and_stays_with_its_rules(tmp_path):
    file = open_game("kemps")
    played = PlaytestRecord(Version.of(file.design), PLAYED.date, TABLES)
    file.save(recorded(file.design, played), tmp_path / "mine.md")
    again = open_game(tmp_path / "mine.md").design
    assert playtests_of(again) == [played] and played.is_of(again)


def test_peoples_figures_come_with_how_many_there_were():
    people = people_on(recorded(KEMPS, PLAYED))
    assert (people.tables, people.players) == (2, 10)
    assert people.ratings["tense"].as_rating() == "4.0 of 5 (3 ratings)"
    assert people.rounds.as_amount() == "8 (7 to 9, 2 tables)"


def test_a_changed_rule_leaves_old_playtests_out_but_a_new_look_or_claim_does_not():
    played = recorded(KEMPS, PLAYED)
    assert people_on(played.with_block("mostly-skill").with_feeling("tense")).tables == 2
    for changed in (played.with_block("drafting"), played.with_setting("word", "AB")):
        assert (people_on(changed).tables, people_on(changed).of_other_versions) == (0, 1)


def test_time_on_the_screen_is_not_time_at_a_table():
    people = people_on(recorded(KEMPS, replace(PLAYED, on_screen=True)))
    assert people.minutes is None and people.ratings["tense"].reports == 3


def test_a_record_mangled_by_hand_gives_what_can_still_be_read():
    table = {
        "players": "four",
        "minutes": 9,
        "ratings": {"tense": [9, "x", 2], "odd": [1]},
        "notes": 3,
    }
    mangled = replace(KEMPS, played=({"version": 3, "date": [], "tables": [table, 7]}, {}))
    first, second = playtests_of(mangled)
    assert first.tables == (TableRecord(minutes=9, ratings={"tense": [2]}),) and second.tables == ()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (SHEET, "utf-8"),
        (SHEET.replace("\n", "\r\n"), "utf-8-sig"),
        (SHEET.replace("12.5", "1.25E+01"), "utf-8"),
        (SHEET.replace(",", "\t").replace("Loud\t", "Loud,"), "utf-16"),
        (
            "sep=;\n" + SHEET.replace(",", ";").replace("Loud;", "Loud,").replace("12.5", "12,5"),
            "utf-8",
        ),
        ("Our playtest,,\n,,\n" + SHEET + ",,,,\n\n", "utf-8"),
        (SHEET.replace("Minutes", " MINUTES (about) ").replace("tense", "Tense [1-5]"), "utf-8"),
        (SHEET.replace("2027-01-31", "31/01/2027"), "utf-8"),
        (SHEET.replace("2027-01-31", "1/31/27 0:00"), "utf-8"),
        (SHEET.replace("2027-01-31", "31-Jan-27"), "utf-8"),
        (SHEET.replace("2027-01-31", "46418"), "utf-8"),
        (SHEET.replace("2027-01-31,2", ",2"), "utf-8"),
        (SHEET.replace("12.5,7", "0:12:30,7.0").replace(",20,", ",20 min,"), "utf-8"),
        (SHEET.replace("4 5,Never", "4/5,Never\n2027-01-31,1,4,,,,,,5,"), "utf-8"),
    ],
)
def test_a_sheet_reads_the_same_however_a_spreadsheet_saved_it(text, encoding):
    assert read(text, encoding) == ([PLAYED], [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SHEET.replace("4 5", "4 7"), "line 2. tense: “4 7” is not ratings from 1 to 5"),
        (SHEET.replace(",6,", ",six,"), "line 3. Players: “six”"),
        (SHEET.replace("01-31", "02-31"), "line 2. Date: “2027-02-31” is not a date"),
        (SHEET.replace(",20,", ",1:20,"), "Minutes: “1:20”"),
        (SHEET.replace("Never", "Never, ever"), "line 2 has more cells"),
        (SHEET.replace('fun"', "fun"), "a quote is out of place"),
        (SHEET.replace("31,2,", "31,1,"), "another table number"),
        (SHEET.replace("Rounds", "Players"), "two columns headed “Players”"),
        (SHEET.partition("\n")[0], "rows under its headings"),
        ("a,b\n1,2\n", "no row of headings"),
        ("", "no row of headings"),
        ("PK\x03\x04\0\0", "save it as CSV"),
    ],
)
def test_a_sheet_that_cannot_be_read_names_the_cause(text, cause):
    with pytest.raises(BuilderError, match=cause):
        read(text)


def test_what_is_left_out_of_a_sheet_is_reported():
    imported = read(SHEET.replace("Winner", "Snacks") + "Total,,10,32.5,16\n,3,,\n")
    assert len(imported.playtests[0].tables) == 2
    assert "Snacks" in imported.warnings[0] and "Line 4" in imported.warnings[1]
    assert "Line 5 reports nothing" in imported.warnings[2]


def test_every_heading_of_the_blank_sheet_is_read_back():
    asking = design(add="role-play")
    header = blank_sheet(asking, compile_design(asking)).decode()
    imported = read(header + f"2027-01-31,3,{NOW.code}" + ",3" * (header.count(",") - 2))
    [table] = imported.playtests[0].tables
    assert (len(table.ratings), table.answers, imported.warnings) == (15, {"role-play": "3"}, [])
