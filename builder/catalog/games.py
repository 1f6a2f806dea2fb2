"""The bundled games, on one of which every design is played."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Game:
    id: str
    name: str
    table: Literal["swap", "tricks"]
    blocks: frozenset[str]


def _game(name: str, table: Literal["swap", "tricks"], blocks: str) -> Game:
    return Game(name.lower(), name, table, frozenset(blocks.split()))


_SIGNALLING = "set-collection team-vs-team one-knows-cannot-say no-turns"

GAMES: dict[str, Game] = {
    game.id: game
    for game in (
        _game("Kemps", "swap", f"{_SIGNALLING} one-loser"),
        _game("Kent", "swap", f"{_SIGNALLING} race-to-finish everyone-at-once"),
        _game(
            "King",
            "tricks",
            "trick-taking change-the-rules most-points direct-confrontation "
            "skill-with-luck-tempering hidden-hands take-turns",
        ),
    )
}
