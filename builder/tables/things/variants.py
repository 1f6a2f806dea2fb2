"""Ballots and event cards, as things on the table."""

from collections.abc import Iterable
from typing import Any

from builder.engine.zones import Zone
from builder.tables.scene import Scene


def zones(scene: Scene[Any]) -> Iterable[Zone]:
    return ()
