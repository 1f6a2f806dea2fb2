from dataclasses import replace

import pytest

from builder.export.html import as_html
from builder.export.report import report
from builder.export.report.people import beside_bots, records
from builder.export.request import Export, Format
from builder.games import compile_design
from builder.lab.people import people_on
from builder.lab.playtests import PlaytestRecord, TableRecord, Version, recorded
from builder.lab.results import simulate
from builder.lab.study import Plan
from tests.export.support import AWKWARD, Seen, design

PLAN = Plan(games=3, seed=7)


@pytest.fixture(scope="module")
def played(qapp):
    """A design with a history and with playtests, its results, and its report."""
    old = design(word="NO").with_feeling("sneaky").with_feeling("silly").iterated("Shorter word.")
    old = recorded(
        old, PlaytestRecord(Version.of(old), "2026-11-02", (TableRecord(4, 55, notes="Too long."),))
    )
    new = old.with_setting("cards_per_take", 2)
    tables = (
        TableRecord(
            4, 10, 3, "a | b", {"sneaky": [5, 4]}, misread="Who clears?", notes=" ".join(AWKWARD)
        ),
        TableRecord(4, 14, 2, ratings={"sneaky": [3]}),
    )
    new = recorded(new, PlaytestRecord(Version.of(new), "2026-12-01", tables))
    results = simulate(new, PLAN)
    return results, report(new, results)


def test_a_report_gives_findings_feelings_history_and_the_seed(played):
    results, page = played
    text = Seen(as_html(page)).text
    assert all(finding.text in text for finding in results.findings)
    assert "silly ask people not rated only people can judge" in text
    assert "Turn 1. Shorter word." in text
    assert "--games 3 --seed 7 --bots casual" in text


def test_people_stand_beside_bots_with_their_number_and_only_for_these_rules(played):
    text = Seen(as_html(played[1])).text
    assert "2 tables, with 8 players in all" in text
    assert "12 min (10 to 14, 2 tables)" in text
    assert "4.0 of 5 (3 ratings)" in text
    assert "the rules have changed: 1 playtest" in text
    assert "Too long." in text


def test_a_game_on_phones_is_said_to_have_had_bots_only_if_it_had():
    hosted = PlaytestRecord(Version.of(design()), "", (TableRecord(4),), on_screen=True, id="a")
    for table, players in ((TableRecord(4), "4"), (TableRecord(1, bots=3), "1, with 3 bots")):
        chosen = recorded(design(), replace(hosted, tables=(table,)))
        _, heading, tables = records(chosen, compile_design(chosen))
        assert heading.text.endswith(", on phones") and tables.rows[0][1] == players


def test_a_game_on_phones_has_rows_of_its_own(played):
    table = TableRecord(2, 2.2, 1, bots=2)
    hosted = PlaytestRecord(Version.of(design()), "", (table,), on_screen=True, id="a")
    *_, figures, note = beside_bots(played[0], people_on(recorded(design(), hosted)))
    assert [row[:2] for row in figures.rows] == [
        ("Mean length", "none from a real table"),
        ("Rounds", "none from a real table"),
        ("Length on phones", "2.2 min (1 table)"),
        ("Rounds on phones", "1 (1 table)"),
    ]
    assert "with or without bots" in note.text


def test_the_html_report_is_one_file_that_loads_nothing(played):
    seen = Seen(as_html(played[1]))
    assert len(seen.sources) >= 3
    assert all(source.startswith("data:image/png;base64,") for source in seen.sources)
    assert not {"script", "link", "a", "b"} & set(seen.tags)
    assert " ".join(AWKWARD) in seen.text


def test_the_markdown_report_keeps_its_images_in_a_folder_beside_it(played, tmp_path):
    out = tmp_path / "my report (1).md"
    _, *images = Export(Format.MARKDOWN, played[1]).write(out).files
    seen = Seen.in_markdown(out.read_text(encoding="utf-8"))
    assert seen.sources == [f"my%20report%20%281%29-images/{image.name}" for image in images]
    assert images
    assert all(image.read_bytes().startswith(b"\x89PNG") for image in images)
    assert " ".join(AWKWARD) in seen.text


def test_a_stand_ins_report_says_whose_figures_they_are():
    chosen = replace(design(word="A"), stand_in=True)
    text = Seen(as_html(report(chosen, simulate(chosen, Plan(games=1))))).text
    assert text.index("tried on Kemps as a stand-in") < text.index("Findings")
