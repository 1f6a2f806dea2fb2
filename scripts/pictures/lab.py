"""The strip and the Lab tab."""

from typing import Any

from PySide6.QtWidgets import QWidget

from builder.lab.playtests import PlaytestRecord, TableRecord, Version, recorded
from pictures.stage import Stage


def _page(stage: Stage, name: str) -> Any:
    return stage.window.show_tab("Lab").show_page(name)


def _run(stage: Stage, page: Any) -> QWidget:
    page.go.click()
    stage.wait_until(lambda: not page.monitor.foreground.progress)
    return stage.window


def _after_a_playtest(stage: Stage, page: str) -> QWidget:
    session = stage.open("kemps", feel=["tense", "sneaky"]).session
    tables = (
        TableRecord(4, 14, 7, ratings={"tense": [2, 3, 2, 2], "sneaky": [5, 4, 4, 5]}, name="1"),
        TableRecord(4, 17, 9, ratings={"tense": [2, 2, 1, 3], "sneaky": [4, 4, 5, 3]}, name="2"),
    )
    playtest = PlaytestRecord(Version.of(session.design), "2027-01-31", tables)
    session.edit("Record a playtest", recorded(session.design, playtest))
    stage.measure()
    _page(stage, page)
    return stage.window


def lab_strip(stage: Stage) -> QWidget:
    tab = stage.open("king", feel=["tense"]).design_tab()
    stage.measure()
    stage.change(add=["shared-pot"])
    stage.measure()
    assert tab.figures
    return tab.figures


def lab_findings(stage: Stage) -> QWidget:
    stage.open("king", add=["feedback-loop"])
    stage.measure()
    _page(stage, "Findings")
    return stage.window


def lab_feelings(stage: Stage) -> QWidget:
    return _after_a_playtest(stage, "Feelings")


def lab_people(stage: Stage) -> QWidget:
    return _after_a_playtest(stage, "People")


def lab_compare(stage: Stage) -> QWidget:
    stage.open("king", feel=["tense"])
    stage.change(add=["choose-your-target"])
    stage.measure()
    return _run(stage, _page(stage, "Compare"))


def lab_brief(stage: Stage) -> QWidget:
    stage.open("kemps", feel=["tense", "sneaky"])
    page = _page(stage, "Suggest")
    page.form.players.show_value(6)
    page.form.shortest.setValue(8)
    page.form.longest.setValue(12)
    return _run(stage, page)


def lab_board(stage: Stage) -> QWidget:
    stage.open("four-in-a-row")
    stage.measure()
    _page(stage, "Findings")
    return stage.window
