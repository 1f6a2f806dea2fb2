import importlib

import pytest

from builder.paths import EXAMPLES


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES.parent / "scripts")
    return importlib.import_module


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libEGL.so.1", "libegl1"),
        ("libxcb-icccm.so.4", "libxcb-icccm4"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_missing_library_is_named_by_its_debian_package(script, library, package):
    assert script("system_packages").debian_package(library) == package


def test_without_the_right_to_install_the_one_command_is_printed(script, monkeypatch, capsys):
    system = script("system_packages")
    monkeypatch.setattr(system, "_missing", lambda venv: ["libEGL.so.1"])
    monkeypatch.setattr(system.shutil, "which", lambda name: name == "apt-get")
    assert not system.provide_qt_libraries(None, may_install=False)
    printed = capsys.readouterr()
    assert printed.out == ""
    assert "sudo apt-get install -y --no-install-recommends libegl1\n" in printed.err


def test_installing_happens_again_only_for_a_new_extra_or_a_changed_project(
    script, monkeypatch, tmp_path
):
    environment, installs = script("environment"), []
    python = environment.python_in(tmp_path / ".venv")
    python.parent.mkdir(parents=True)
    python.touch()
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(environment, "provide_qt_libraries", lambda venv, may_install: True)
    monkeypatch.setattr(environment, "_install", lambda _, extras, more: installs.append(extras))
    for project, extras in [("a", ()), ("a", ()), ("a", ("dev",)), ("a", ()), ("b", ())]:
        (tmp_path / "pyproject.toml").write_text(project)
        environment.prepare(extras)
    assert installs == [(), ("dev",), ()]
