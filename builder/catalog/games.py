"""The bundled games, on one of which every design is played. Their tables declare them."""

import json
from dataclasses import dataclass

from builder.paths import RESOURCES


@dataclass(frozen=True)
class CatalogGame:
    id: str
    name: str
    table: str
    blocks: frozenset[str]


# Generated from the tables, which lie above the catalogue and cannot be imported here.
_LISTED = json.loads((RESOURCES / "games.json").read_text(encoding="utf-8"))

GAMES: dict[str, CatalogGame] = {
    game: CatalogGame(game, entry["name"], entry["table"], frozenset(entry["blocks"]))
    for game, entry in _LISTED.items()
}
