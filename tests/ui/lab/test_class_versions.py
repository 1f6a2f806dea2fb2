import pytest

from builder.lab.playtests import PlaytestRecord, TableRecord, Version
from builder.lab.version_code import version_code
from builder.ui.lab.class_versions import class_letters

DAY = "2027-01-31"


def played(tables, hosted=True):
    """From such as "x1 y2": each a version, and the table that played it."""
    return [
        PlaytestRecord(Version(0, {"game": game}), DAY, (TableRecord(name=name),), id="id" * hosted)
        for game, name in tables.split()
    ]


@pytest.mark.parametrize("tables", ["x1 y2 x3 y4", "x1 x2 y2"])
def test_b_is_the_version_that_only_even_tables_played(tables):
    x, y = (version_code({"game": game}) for game in "xy")
    assert class_letters(played(tables)) == {DAY: {x: "A", y: "B"}}


@pytest.mark.parametrize("tables", ["x1 x2", "x1 y1", "x1 x2 y1 y2", "x2 y4", "x1 y?"])
def test_other_days_have_no_letters(tables):
    assert class_letters(played(tables)) == {}


def test_paper_forms_have_no_letters():
    assert class_letters(played("x1 y2", hosted=False)) == {}
