"""Decks as people save them in CSV, or paste them."""

import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.decks import USUAL_ROWS, csv_of, pasted_cells, read_file, read_pasted, with_cell
from builder.decks.sheets import read_data
from builder.document import BadFile, CardRow, EventRow
from builder.errors import UsageError

RULE = "When a player calls, whoever holds this card takes a letter."
CSV = f'name,suit,rank,copies,value,rule\n,Lions,2,1,0,\nCafé,Owls,10,3,-5,"{RULE}"\nJoker,,,2,,\n'
ROWS = (
    CardRow(suit="Lions", rank="2"),
    CardRow("Café", "Owls", "10", 3, -5, rule=RULE),
    CardRow("Joker", copies=2),
)


def read(text, kind=CardRow):
    return read_data(text if isinstance(text, bytes) else text.encode(), "a.csv", kind)


def delimited(delimiter, change=list):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(map(change, csv.reader(io.StringIO(CSV))))
    return out.getvalue()


FORMS = {
    "plain": CSV,
    "a byte order mark": CSV.encode("utf-8-sig"),
    "Excel's Unicode text": delimited("\t").encode("utf-16"),
    "old Mac line ends": CSV.replace("\n", "\r"),
    "semicolons": delimited(";"),
    "a named delimiter": "sep=:\n" + delimited(":"),
    "titles": "Cards\n\nMy deck, second try\n" + CSV,
    "blank rows and columns": delimited(",", lambda r: ["", *r, ""]).replace("\n", "\n,,\n"),
    "another order": delimited(",", reversed),
    "synonyms": CSV.replace(CSV.split()[0], "Card Name, SUITS ,Rank,Qty (each),Points,Effect"),
    "decimals": CSV.replace(",2,1,0", ",2.0,1.0,0.00").replace("3,-5", "x3,−5"),
    "dashes for nothing": CSV.replace("Joker,,,2,,", "Joker,-,n/a,2,—,none"),
    "headings again": CSV.replace("Joker", CSV.split()[0] + "\nJoker"),
    "short rows": CSV.replace("2,,\n", "2\n"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_usual_form_gives_the_same_rows_in_silence(form):
    imported = read(FORMS[form])
    assert (imported.rows, imported.warnings, imported.faults) == (ROWS, (), ())


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (CSV.encode("cp1252"), "Windows-1252"),
        (delimited(",", lambda r: [*r, "Artist"]), "left out: “Artist”"),
        (delimited(",", lambda r: [*r, "x" * (r[0] == "Joker")]), "no heading.*“x” in row 4"),
        (CSV + "Total,,,6,,\n", "Row 5, “Total”, is not read"),
        (CSV + "# to do: art\n", "Row 5"),
    ],
)
def test_what_is_guessed_or_left_out_is_said(text, warning):
    imported = read(text)
    assert imported.rows == ROWS
    assert [bool(re.search(warning, each)) for each in imported.warnings] == [True]


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("Name\nFox", CardRow("Fox")),
        ("Suit,Value\nLions,7", CardRow(suit="Lions", rank="7")),
        ("Colour,Number,Count\nRed,7,2", CardRow("", "Red", "7", 2)),
        ("Name,Effect,Rule\nFox,Sly,Do", CardRow("Fox", text="Sly", rule="Do")),
        ("Title,Name\nSir,Fox", CardRow("Fox")),
        ("Event;What happens;Count\nStorm;Rain;2", EventRow("Storm", 2, "Rain")),
    ],
)
def test_a_heading_means_what_the_others_leave_to_it(text, row):
    assert read(text, type(row)).rows == (row,)


def test_faults_name_rows_as_the_spreadsheet_numbers_them_and_the_rows_are_kept():
    imported = read('sep=,\nMy deck\n\nname,text,suit\nFox,"two\nlines"\n\nfox,\n,,Lions\n')
    assert [row.name for row in imported.rows] == ["Fox", "fox", ""]
    assert imported.faults == (
        "a.csv, row 6: it has the same id as row 4, “fox”. Rename it, or use copies.",
        "a.csv, row 7: a card needs a name, or a suit and a rank.",
    )
    with pytest.raises(BadFile, match="row 6"):
        imported.faultless()


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "is empty"),
        ("Fox,2\nOwl,3", "no row of headings"),
        ("name,copies\n", "no cards under"),
        ("name,Name\na,b", "two columns headed “Name”"),
        ("name,copies\nFox,many\nOwl,2.5", "row 2: copies .* “many”.\n.*row 3: .* “2.5”"),
        ("name;value\nFox;1.000", "row 2: “1.000” .* thousands or decimals"),
        ("name,copies\n#NAME?,1", r"row 2: .* error, #NAME\?"),
        (f"name,rule\nFox,{RULE}", "row 2: it has more cells .* quotes"),
        ('name,text\nFox,"open\nOwl,', "line 2: a quote"),
        ("name,copies\nFox,600\nOwl,401", "row 3: this makes more than 1,000 cards"),
        ("name\n" + "Fox\n" * 9, "row 7: .*\nAnd 3 more"),
        pytest.param("name\n" + "a\n" * 100_000, "over 5,000 rows", id="long"),
        (b"\x89PNG\r\n", "is not text"),
        (b"\xd0\xcf\x11\xe0", r"old workbook \(.xls\)"),
    ],
)
def test_a_refusal_names_its_cause(text, why):
    with pytest.raises(BadFile, match=why):
        read(text).faultless()


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(BadFile, match=r"none\.csv does not exist"):
        read_file(tmp_path / "none.csv", CardRow)
    with pytest.raises(BadFile, match="a folder, not a spreadsheet"):
        read_file(tmp_path, CardRow)


def test_pasted_text_is_a_deck_only_with_headings():
    assert read_pasted(delimited("\t"), CardRow).rows == ROWS
    cells = 'Card\t"Hi" she said\n\nOwl\t2\n'
    assert read_pasted(cells, CardRow) is None
    assert pasted_cells(cells) == [["Card", '"Hi" she said'], [], ["Owl", "2"]]
    assert with_cell(CardRow("Owl"), "copies", " 2.0") == CardRow("Owl", copies=2)
    with pytest.raises(UsageError, match="whole number"):
        with_cell(CardRow(), "value", "lots")


AWKWARD = ["=1+1", "+2", "-", "@a", "'=x", "''", "'tis", '="7"', "2.0", "none", "Total", "#REF!"]
PIECES = st.sampled_from([*AWKWARD, "# x", "name", "sep=;", *",;\t\n\"'| 龍"])
TEXTS = st.lists(PIECES, max_size=3).map("".join).map(str.strip)
CARDS = st.builds(CardRow, TEXTS, TEXTS, TEXTS, st.integers(0, 9), st.integers(-9, 9), *[TEXTS] * 4)


@settings(max_examples=60)
@given(st.lists(CARDS.filter(lambda row: row != CardRow()), max_size=3))
def test_what_is_written_reads_back_the_same_and_no_cell_is_a_formula(drawn):
    rows = (
        *drawn,
        *(CardRow(text, rank=text) for text in AWKWARD),
        CardRow("Total"),
        *USUAL_ROWS[:2],
    )
    data = csv_of(rows, CardRow)
    assert read(data).rows == rows
    for cells in csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")):
        assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells[:3] + cells[5:])


def test_one_refusal_lists_unreadable_cells_and_other_faults_together():
    with pytest.raises(BadFile, match=r"(?s)row 2.*row 4"):
        read("name,copies\nOwl,many\nFox,1\nFox,1\n")


def test_a_cell_that_looks_like_a_row_of_headings_comes_back_as_a_cell():
    rows = (EventRow("name\tcopies\trule\ttext\tcount", 1, ""), EventRow("Calm\t2", 1, ""))
    assert read(csv_of(rows, EventRow), EventRow).rows == rows
