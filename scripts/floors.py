"""The oldest version of each library that pyproject.toml allows."""

import re
import sys
import tomllib
from collections.abc import Callable

from environment import ROOT

_FLOOR = re.compile(r"(?P<name>[\w.-]*)\s*>=\s*(?P<version>[\d.]+)")
_RELEASE = re.compile(r"\d+(\.\d+)*")


def floors(pyproject: str) -> dict[str, str]:
    """Of Python, and of what a user installs: the dependencies and the `cluster` extra."""
    project = tomllib.loads(pyproject)["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["cluster"]]
    found = {}
    for requirement in (f"python{project['requires-python']}", *wanted):
        if floor := _FLOOR.match(requirement):
            found[floor["name"]] = floor["version"]
        elif re.split(r"[^\w.-]", requirement)[0] not in found:
            sys.exit(f"pyproject.toml gives no oldest version for {requirement}.")
    return found


def pins(builds_of: Callable[[str], list[str]]) -> list[str]:
    """Exactly the floors. On a later Python than the oldest, the first builds that exist for it."""
    pyproject = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    oldest, markers = floors(pyproject), _markers(pyproject)
    if sys.version_info[:2] > _numbers(oldest.pop("python")):
        oldest = {name: _first_from(floor, builds_of(name)) for name, floor in oldest.items()}
    return [f"{name}=={version}{markers.get(name, '')}" for name, version in oldest.items()]


def _markers(pyproject: str) -> dict[str, str]:
    """By name, what follows a floor: the platforms to which it is limited."""
    found = map(_FLOOR.match, tomllib.loads(pyproject)["project"]["dependencies"])
    return {floor["name"]: floor.string[floor.end() :] for floor in found if floor}


def _first_from(floor: str, versions: list[str]) -> str:
    releases = filter(_RELEASE.fullmatch, versions)
    allowed = (each for each in releases if _numbers(each) >= _numbers(floor))
    return min(allowed, key=_numbers, default=floor)


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))
