import ast
import importlib
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from builder.paths import EXAMPLES

ROOT = EXAMPLES.parent


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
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


def test_an_older_build_of_a_library_is_preferred_to_compiling_the_newest(script, monkeypatch):
    environment, commands = script("environment"), []
    monkeypatch.setattr(environment, "quietly", lambda *command: not commands.append(command))
    environment._install(environment.python_in(ROOT / "absent"), (), ())
    assert "--prefer-binary" in commands[-1]


@pytest.mark.parametrize("name", ["run", "test"])
def test_an_old_python_is_told_so_before_it_meets_code_that_it_cannot_load(name):
    for file in (name, "environment"):
        ast.parse((ROOT / "scripts" / f"{file}.py").read_bytes(), feature_version=(3, 6))
    old = "sys.version_info = (3, 7); sys.modules['system_packages'] = None"
    code = f"import runpy, sys; {old}; runpy.run_path('{name}.py', run_name='__main__')"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT / "scripts", capture_output=True)
    assert done.stderr.startswith(b"Playtest Builder needs Python 3.11 or later")


def allows(name, version, **machine):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return all(
        version in each.specifier
        for each in map(Requirement, project["dependencies"])
        if each.name == name and (not each.marker or each.marker.evaluate(machine))
    )


@pytest.mark.parametrize(
    ("name", "version"), [("typer", "0.16.0"), ("PySide6-Essentials", "6.8.0.2")]
)
def test_a_library_version_that_breaks_the_app_is_not_allowed(name, version):
    assert not allows(name, version)


def test_only_an_intel_mac_is_held_to_the_last_numba_that_is_built_for_it():
    intel = {"sys_platform": "darwin", "platform_machine": "x86_64"}
    assert allows("numba", "0.62.1", **intel) and not allows("numba", "0.63.0", **intel)
    assert allows("numba", "0.63.0", sys_platform="darwin", platform_machine="arm64")


PROJECT = """[project]
requires-python = ">={python}"
dependencies = ["a>=1.2", "a<3; os_name == 'nt'", {more}]
optional-dependencies = {{cluster = ["b-c >= 0.9"], dev = ["d>=1"]}}
"""


@pytest.fixture
def pins(script, monkeypatch, tmp_path):
    def pins_for(python, builds=(), more=""):
        (tmp_path / "pyproject.toml").write_text(PROJECT.format(python=python, more=more))
        monkeypatch.setattr(script("floors"), "ROOT", tmp_path)
        return script("floors").pins(lambda name: builds)

    return pins_for


def test_the_floors_are_pinned_exactly_on_the_oldest_python(pins):
    this_python = "{}.{}".format(*sys.version_info)
    assert pins(this_python, ["2.0"]) == ["a==1.2", "b-c==0.9"]


def test_on_a_later_python_the_first_builds_from_the_floors_up_are_pinned(pins):
    assert pins("3.0", ["1.10", "1.9", "1.3rc1", "1.1", "0.8"]) == ["a==1.9", "b-c==1.1"]


def test_a_dependency_without_a_floor_fails_the_check(pins):
    with pytest.raises(SystemExit, match="no oldest version for e"):
        pins("3.0", more='"e"')


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_git_on_windows_checks_out_examples_with_lf_and_test_inputs_as_they_are(tmp_path):
    files = {
        "examples/kemps.md": b"a\nb\n",
        "tests/engine/frozen/log.jsonl": b"a\nb\n",
        "tests/engine/frozen/windows.md": b"a\r\nb\r\n",
        "tests/lab/sheet.csv": b"a\r\nb\n",
    }
    for name, data in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    for step in ("init", "add .", "checkout-index --all --prefix=out/"):
        git = ["git", "-c", "core.autocrlf=true", *step.split()]
        subprocess.run(git, cwd=tmp_path, capture_output=True, check=True)
    assert {name: (tmp_path / "out" / name).read_bytes() for name in files} == files
