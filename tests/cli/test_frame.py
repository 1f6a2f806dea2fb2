import os
import subprocess
import sys
from importlib.metadata import version

import pytest
from typer.core import TyperArgument, TyperOption

from builder.cli import COMMANDS, run
from builder.paths import EXAMPLES


def test_help_lists_every_command(capsys):
    assert run(["--help"]) == 0
    listed = capsys.readouterr().out
    assert all(f"\n  {command} " in listed for command in COMMANDS)


def test_version_is_the_packages(capsys):
    assert run(["--version"]) == 0
    assert capsys.readouterr().out == f"Playtest Builder {version('playtest-builder')}\n"


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        ("chek kemps", 2, "did you mean check?"),
        ("show", 2, "Missing argument"),
        ("show kemps --nonsense", 2, "No such option"),
        ("show kemps --add draftin", 2, "did you mean drafting?"),
        ("show kemps --feel tens", 2, "did you mean tense?"),
        ("show kemps --set playrs=4", 2, "did you mean players"),
        ("show kemps --set players=99", 2, "'players' must be"),
        ("show kemps --on king --set players=12", 2, "from 2 to 6"),
        ("show kemps --set players", 2, "NAME=VALUE"),
        ("show kemps --on kin", 2, "did you mean king"),
        ("show kemps --answer set-type=runing", 2, "did you mean running?"),
        ("show kemps --answer format=open", 2, "asked by drafting"),
        ("show kemp", 1, "did you mean kemps?"),
        ("missing.md", 1, "missing.md does not exist"),
    ],
)
def test_a_mistake_gets_its_exit_status_and_a_message(capsys, arguments, status, says):
    assert run(arguments.split()) == status
    printed = capsys.readouterr()
    assert printed.out == ""
    assert says in printed.err


@pytest.mark.parametrize(
    ("arguments", "missing"),
    [
        ("edit mine.md --add bluffing", "option '--out'"),
        ("export mine.md --add bluffing", "option '--out'"),
        ("sweep mine.md --games 1", "option '--vary'"),
        ("edit -o mine.md", "argument 'GAME'"),
        ("check", "argument 'GAME...'"),
        ("replay", "argument 'LOG'"),
    ],
)
def test_what_is_required_is_refused_when_missing_even_if_typer_lets_it_through(
    capsys, monkeypatch, tmp_path, arguments, missing
):
    for parameter in (TyperArgument, TyperOption):
        monkeypatch.setattr(parameter, "value_is_missing", lambda *_: False)
    monkeypatch.chdir(tmp_path)
    kemps = (EXAMPLES / "kemps.md").read_bytes()
    (tmp_path / "mine.md").write_bytes(kemps)
    status = run(arguments.split())
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [kemps]
    assert (status, capsys.readouterr().err) == (2, f"Error: Missing {missing}.\n")


def test_redirected_output_is_utf_8_whatever_the_systems_code_page():
    windows = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, "-m", "builder", "rules", "king"]
    printed = subprocess.run(command, capture_output=True, env=windows).stdout
    assert "−20 for each trick".encode() in printed


def test_a_fault_of_ours_is_logged_and_never_shown_as_a_traceback(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr("builder.cli.show.share_link", lambda design: 1 / 0)
    assert run(["show", "kemps", "--link"]) == 1
    (log,) = tmp_path.iterdir()
    shown = capsys.readouterr().err
    assert str(log) in shown and "Traceback" not in shown
    assert "Traceback" in log.read_text()


def test_check_loads_no_heavy_library():
    code = (
        "import sys; from builder.cli import run; run(['check', 'kemps', 'king']);"
        "print({'PySide6', 'numba', 'numpy', 'pyqtgraph', 'distributed'} & set(sys.modules))"
    )
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert printed == "kemps: ok\nking: ok\nset()\n"


@pytest.mark.parametrize(("arguments", "game"), [([], "kemps"), (["king"], "king")])
def test_with_no_command_the_window_opens_on_the_game(monkeypatch, arguments, game):
    opened = []
    monkeypatch.setattr("builder.ui.run", lambda file: opened.append(file.design.game) or 0)
    assert (run(arguments), opened) == (0, [game])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("display", ["", "not a display"])
def test_with_no_display_it_says_so_and_bots_play_instead(capsys, monkeypatch, display):
    monkeypatch.delenv("QT_QPA_PLATFORM", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setattr("builder.cli.launch._QUICK_PLAYTEST", 3)
    assert run(["kent"]) == 0
    printed = capsys.readouterr()
    assert "no display" in printed.err
    assert "Kent: 3 matches" in printed.out
