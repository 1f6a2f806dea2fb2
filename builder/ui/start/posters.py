"""The posters of the games and the tables, from what their specs say."""

from collections.abc import Collection
from math import ceil

from PySide6.QtWidgets import QGridLayout

from builder.catalog import GAMES
from builder.engine.words import listed
from builder.games.declared import BUNDLED, spec_of_game
from builder.tables import TABLES
from builder.tables.paper import PosterText
from builder.ui.preferences import Preferences
from builder.ui.start.poster import Poster

_MOST_IN_A_ROW = 4
_MOST_EXAMPLES = 2


def game_posters(preferences: Preferences) -> dict[str, Poster]:
    """By game. Those that files are tried on come first."""
    posters = {}
    for game in sorted(GAMES, key=lambda game: not BUNDLED[game].stands_in):
        spec = spec_of_game(game)
        own = spec.paper.game_posters.get(game, PosterText())
        about = own.about or spec.paper.poster.about or f"{spec.about.capitalize()}."
        cover = own.cover or spec.paper.cover
        posters[game] = Poster(preferences, cover, GAMES[game].name, about, own.facts or spec.name)
    return posters


def table_posters(preferences: Preferences) -> dict[str, Poster]:
    """By the table's first game."""
    posters = {}
    for spec in TABLES.values():
        own, games = spec.paper.poster, spec.blocks.games
        about = own.about or f"{spec.about.capitalize()}."
        names = [game.name for game in games.values()][:_MOST_EXAMPLES]
        facts = own.facts or f"Like {listed(names)}"
        posters[next(iter(games))] = Poster(preferences, spec.paper.cover, spec.name, about, facts)
    return posters


def in_rows(posters: Collection[Poster]) -> QGridLayout:
    """As few rows as will do, about equally full."""
    grid, rows = QGridLayout(), ceil(len(posters) / _MOST_IN_A_ROW)
    grid.setSpacing(16)
    for place, poster in enumerate(posters):
        grid.addWidget(poster, *divmod(place, ceil(len(posters) / rows)))
    return grid
