"""What the tricks table's own blocks put on it."""

from collections.abc import Iterable
from typing import Any

from builder.engine.zones import Zone
from builder.tables.scene import Scene


def zones(scene: Scene[Any]) -> Iterable[Zone]:
    return ()
