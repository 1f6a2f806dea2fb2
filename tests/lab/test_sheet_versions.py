import pytest

from builder.errors import BuilderError
from builder.lab.cells import AmbiguousError
from builder.lab.people import people_on
from builder.lab.playtest_import import plan_import
from builder.lab.playtest_sheet import read_sheet
from builder.lab.playtests import Version, playtests_of, versions_on_offer
from tests.scripted import design

A, B = design(), design(add="drafting")
CODE_A, CODE_B = Version.of(A).code, Version.of(B).code
BOTH = f"1,{CODE_A.lower()},1\n1,,2\n2,Version {CODE_B},5\n"
YES = {f"Is {CODE_A} the code on the form?": f"Yes, file it under {CODE_A}"}


def planned(rows, now=B, saved=A, answers=None):
    sheet = f"Table,Version,tense\n{rows}".encode()
    read = read_sheet(sheet, "a.csv", versions_on_offer(now, saved), answers)
    return plan_import(now, read.playtests)


def test_each_table_is_filed_under_the_code_on_its_form():
    stored = playtests_of(planned(BOTH).keeping_both())
    assert [(each.version, each.tables[0].ratings["tense"]) for each in stored] == [
        (Version.of(A), [1, 2]),
        (Version.of(B), [5]),
    ]


def test_a_code_that_the_file_has_forgotten_is_asked_about_and_still_finds_its_rules():
    with pytest.raises(AmbiguousError, match=f"line 2.*is unknown: your file knows {CODE_B}"):
        planned(BOTH, saved=B)
    kept = planned(BOTH, saved=B, answers=YES).keeping_both()
    assert people_on(kept).ratings["tense"].mean == 5
    assert not planned(BOTH, kept, kept).new
    back = kept.without_block("drafting")
    assert people_on(back).ratings["tense"].mean == 1.5 and not planned(BOTH, back, back).new


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("1,B,3", f"line 2. Version: “B” is not a code.*knows {CODE_B} and {CODE_A}"),
        (f"1,{CODE_A},3\n2,,3", "line 3. Version is blank"),
        ("1,,3", "names no version"),
    ],
)
def test_a_version_is_never_guessed(rows, words):
    with pytest.raises(BuilderError, match=words):
        planned(rows)
