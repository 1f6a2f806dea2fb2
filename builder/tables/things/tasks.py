"""Role cards, the tally of tasks and the vote, as things on the table."""

from collections.abc import Iterable
from typing import Any

from builder.engine.zones import Zone
from builder.tables.scene import Scene


def zones(scene: Scene[Any]) -> Iterable[Zone]:
    return ()


def outcome(scene: Scene[Any]) -> str:
    """For the reveal: why the task failed, and after a match who the traitor was."""
    return ""
