import shutil

import pytest

from builder.paths import EXAMPLES
from builder.ui.export import ExportDialog
from tests.ui.play.player import Player


@pytest.fixture(params=["ours", "boardgameBuilder's"])
def kemps(request, tmp_path):
    folder = EXAMPLES if request.param == "ours" else request.getfixturevalue("shared") / "games"
    return shutil.copyfile(folder / "kemps.md", tmp_path / "kemps.md")


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_a_designer_opens_changes_plays_undoes_saves_exports_and_reopens(
    window_on, person, qtbot, kemps, tmp_path, monkeypatch
):
    monkeypatch.setattr("builder.live.host.new_seed", lambda: 1)
    window = window_on(None)
    session = window.session

    person.paths.append(kemps)
    person.keys("Ctrl+O")
    tab = window.design_tab()
    assert "one-loser" in tab.canvas.pieces.tiles

    person.drags_to_the_canvas(tab, "race-to-finish")
    person.press(tab.feelings, "Pick a feeling")
    person.press(tab.feelings.picker, "tense")
    person.press(tab.feelings.picker, "silly")
    person.keys("Escape")

    person.press(window.header, "Playtest")
    player = Player(window.tabs["Play"])
    player.reach_the_middle()
    player.play_the_round()
    (end,) = player.seen("round-end", reason="call")
    assert "race-to-finish" in end.blocks

    person.answers.append("OK")  # To the notice that the file now names its game.
    person.keys("Ctrl+1", "Ctrl+Z", "Ctrl+S")
    assert session.design.feelings == ("tense",)
    assert not window.isWindowModified()

    def export_the_design(dialog):
        dialog.show()
        qtbot.waitUntil(person.finds(dialog, "Save…").isEnabled, timeout=90_000)
        person.press(dialog, "Save…")
        dialog.reject()

    monkeypatch.setattr(ExportDialog, "exec", export_the_design)
    person.paths.append(tmp_path / "exported.md")
    person.press(window.header, "Export")

    for path in (kemps, tmp_path / "exported.md"):
        reopened = window_on(path).session.design
        assert (reopened.blocks, reopened.feelings) == (session.design.blocks, ("tense",))
        assert "- Victory condition: race to finish" in path.read_text(encoding="utf-8")
    assert "K-E-M-P-S loses" in kemps.read_text(encoding="utf-8")
    assert "K-E-M-P-S loses" not in (tmp_path / "exported.md").read_text(encoding="utf-8")
