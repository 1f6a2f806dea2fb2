"""The common task on the swap table."""

from collections.abc import Iterable
from typing import Any

from builder.engine.zones import Zone
from builder.tables.frame import RoundTerms
from builder.tables.scene import Scene


def zones(scene: Scene[Any]) -> Iterable[Zone]:
    return ()


def terms(scene: Scene[Any], usual: RoundTerms) -> RoundTerms:
    """The round's terms, where a task takes the place of the usual aim."""
    return usual
