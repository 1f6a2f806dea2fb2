"""The window lists whatever tables and games there are."""

import pytest
from PySide6.QtCore import QPoint

from builder.tables import TABLES
from builder.ui.start import TableDialog
from tests import toy_game


@pytest.fixture(autouse=True)
def toy(monkeypatch):
    toy_game.install(monkeypatch)


def test_the_start_page_has_a_whole_poster_for_each_game_in_the_smallest_window(window, qtbot):
    window.resize(window.minimumSize())
    window.show_start()
    posters = window.start_page.posters | window.start_page.library.posters
    assert list(posters)[:3] == ["kemps", "kent", "king"]
    assert posters["sticks"].accessibleDescription() == "Toy table"
    qtbot.waitUntil(
        lambda: len({each.mapTo(window, QPoint()) for each in posters.values()}) == len(posters)
    )
    for poster in posters.values():
        assert poster.mapTo(window, poster.rect().topRight()).x() < window.width()


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_a_new_design_can_start_at_any_table(window, person):
    dialog = TableDialog(window.session, window)
    dialog.show()
    assert len(dialog.posters) == len(TABLES)
    person.press(dialog, "Toy table")
    window.file_actions.new(dialog.game)
    assert "TOY TABLE" in person.reads(window.design_tab().inspector)


def test_a_design_moves_from_an_open_contract_to_a_table_that_has_none(window_on, person):
    window = window_on("king")
    inspector = window.design_tab().inspector
    person.press(inspector, "Contract 1: No tricks")
    window.session.edit("Move", window.session.design.played_on("sticks"))
    assert "TOY TABLE" in person.reads(inspector)
