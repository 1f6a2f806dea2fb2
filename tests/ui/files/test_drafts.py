import subprocess
import sys

import pytest

from builder.data_folder import data_folder
from builder.document.recovery import Recovery
from builder.games.open_game import open_game

EDITOR = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from builder.games.open_game import open_game
from builder.ui.design import DesignTab, changes
from builder.ui.window import Window

DesignTab.mount_figures = lambda tab: None
app = QApplication([])
window = Window(open_game(Path(sys.argv[1])))
window.show()
changes.add(window.session, "race-to-finish")
changes.toggle_feeling(window.session, "tense")
window.session.edit("Retitle", window.session.design.with_title("Never saved"))
print("edited", flush=True)
app.exec()
"""


@pytest.fixture
def editor(own_kemps, tmp_path, monkeypatch):
    """Another process, with a window full of unsaved work."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    command = [sys.executable, "-c", EDITOR, str(own_kemps)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "edited\n"
        yield process
        process.kill()


def test_work_is_offered_back_once_its_process_is_killed(editor, window_on, person, own_kemps):
    before = own_kemps.read_bytes()
    window_on("king")
    assert person.asked == [], "a living window's work is its own"
    editor.kill()
    editor.wait()

    person.answers += ["Later", "Recover it"]
    window_on("king")
    window = window_on("king")

    design = window.session.design
    assert (design.title, design.feelings) == ("Never saved", ("tense",))
    assert "race-to-finish" in design.blocks
    assert window.session.file.path == own_kemps
    assert window.isWindowModified()
    assert own_kemps.read_bytes() == before
    assert len(list(data_folder().glob("unsaved/*.json"))) == 1, "the new window keeps it now"


def test_the_work_of_two_killed_windows_is_offered_one_start_after_another(window_on, person):
    file = open_game("kemps")
    for title in ("One", "Two"):
        killed = Recovery(data_folder() / "unsaved")
        killed.keep(file, file.design.with_title(title))
        killed._lock.close()
    person.answers += ["Recover it", "Recover it"]
    windows = [window_on("king"), window_on("king")]
    assert {window.session.design.title for window in windows} == {"One", "Two"}
    assert ["More unsaved work" in question for question in person.asked] == [True, False]


@pytest.mark.parametrize("answer", ["Save", "Don’t save"])
def test_a_window_that_closes_properly_leaves_nothing_behind(window_on, own_kemps, person, answer):
    window = window_on(own_kemps)
    window.session.edit("Feel", window.session.design.with_feeling("tense"))
    assert list(data_folder().glob("unsaved/*.json"))
    person.answers.append(answer)
    window.close()
    assert not list(data_folder().glob("unsaved/*"))
