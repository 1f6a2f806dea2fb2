"""The library: the bundled games, on one of which every design is played."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from builder.paths import RESOURCES


@dataclass(frozen=True)
class CatalogGame:
    id: str
    name: str
    table: str
    blocks: frozenset[str]
    settings: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """Those in its file."""
    players: int = 2
    tagline: str = ""
    stands_in: bool = False

    @property
    def names(self) -> list[str]:
        """All that people know it by."""
        return [self.name, *_OTHER_NAMES.get(self.id, ())]


# Generated from the examples and the tables, since what reads those lies above the catalogue.
_LISTED = json.loads((RESOURCES / "games.json").read_text(encoding="utf-8"))
_OTHER_NAMES = json.loads((RESOURCES / "other-names.json").read_text(encoding="utf-8"))

GAMES: dict[str, CatalogGame] = {
    game: CatalogGame(game, **{**entry, "blocks": frozenset(entry["blocks"])})
    for game, entry in _LISTED.items()
}
