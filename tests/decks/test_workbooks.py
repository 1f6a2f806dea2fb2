"""Decks in Excel workbooks."""

import io
import subprocess
import sys
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from builder.decks.sheets import read_data
from builder.document import BadFile, CardRow, EventRow

SHEET = "xl/worksheets/sheet1.xml"


def workbook(change=lambda book: None, **sheets):
    book, data = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(data)
    return data.getvalue()


def rewritten(data, old, new):
    with ZipFile(io.BytesIO(data)) as source, ZipFile(out := io.BytesIO(), "w", ZIP_DEFLATED) as to:
        assert old in source.read(SHEET)
        for name in source.namelist():
            to.writestr(
                name, source.read(name).replace(old, new) if name == SHEET else source.read(name)
            )
    return out.getvalue()


def read(data, kind=CardRow):
    return read_data(data, "a.xlsx", kind)


def test_titles_gaps_numbers_and_merged_suits_are_read_as_they_look():
    rows = [["Zoo"], [], [None, "Suit", "Rank", "Count"], [None, "Lions", 2.0, 3], [None, None, 10]]
    data = workbook(lambda book: book["A"].merge_cells("B4:B5"), A=rows)
    data = rewritten(data, b'<dimension ref="A1:D5"', b'<dimension ref="A1:A1"')
    assert read(data).rows == (CardRow("", "Lions", "2", 3), CardRow("", "Lions", "10"))


def test_a_formula_gives_its_result_and_one_without_a_result_is_refused():
    data = workbook(A=[["name", "copies", "text"], ["Fox", "=1+2", '=""']])
    with pytest.raises(BadFile, match="row 2: the formula under copies was saved without"):
        read(data)
    data = rewritten(data, b"1+2</f><v />", b"1+2</f><v>3</v>")
    data = rewritten(data, b'<c r="C2">', b'<c r="C2" t="str">')
    assert read(data).rows == (CardRow("Fox", copies=3),)


def test_the_likeliest_visible_sheet_is_read_and_the_others_are_named():
    def hide(book):
        book["Cards"].sheet_state = "hidden"

    named = {"Events": "Storm", "Old": "Dodo", "Cards": "Secret", "Deck": "Fox"}
    sheets = {title: [["Name", "Copies"], [name]] for title, name in named.items()}
    data = workbook(hide, Notes=[["Remember the milk"]], **sheets)
    assert read(data).rows == (CardRow("Fox"),)
    assert read(data).warnings == ("Only the sheet “Deck” is read, not “Events” and “Old”.",)
    assert read(data, EventRow).rows == (EventRow("Storm"),)


def test_a_fault_names_its_sheet_and_row():
    data = workbook(Notes=[], Zoo=[[], ["name"], ["Fox"], [], ["FOX"]])
    assert (
        read(data).faults[0].startswith("a.xlsx, sheet “Zoo”, row 5: it has the same id as row 3")
    )


def test_damaged_huge_and_other_archives_are_refused():
    data = workbook(A=[["name"], ["Fox"]])
    with ZipFile(other := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", "")
    for bad, why in (
        (data[:-40], "is a damaged workbook"),
        (rewritten(data, b"</sheetData>", b""), "is a damaged workbook"),
        (rewritten(data, b"</sheetData>", b" " * 11_000_000), "holds too much"),
        (other.getvalue(), "is not an Excel workbook"),
    ):
        with pytest.raises(BadFile, match=why):
            read(bad)


def test_openpyxl_is_loaded_only_for_a_workbook():
    code = "import sys, builder.decks; sys.exit('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_second_sheet_with_no_name_is_still_mentioned():
    book, data, renamed = Workbook(), io.BytesIO(), io.BytesIO()
    for sheet in (book.active, book.create_sheet("Other")):
        sheet.append(["name", "copies"])
        sheet.append(["Owl", 2])
    book.save(data)
    with ZipFile(data) as whole, ZipFile(renamed, "w") as out:
        for part in whole.namelist():
            out.writestr(part, whole.read(part).replace(b'name="Other"', b'name=""'))
    assert "Only the sheet" in read_data(renamed.getvalue(), "a.xlsx", CardRow).warnings[0]
