"""The posters of the games and the tables, from what their specs say."""

from collections.abc import Collection
from functools import cache, partial
from math import ceil

from PySide6.QtWidgets import QGridLayout

from builder.catalog import GAMES
from builder.engine.words import listed
from builder.export.file_prose.mark import bundled_design
from builder.export.steps import paper_of
from builder.games import compile_design
from builder.games.declared import games_at, spec_of_game
from builder.tables import TABLES
from builder.tables.paper import Cover, PosterText
from builder.ui.preferences import Preferences
from builder.ui.start.poster import Poster

_MOST_IN_A_ROW = 4
_MOST_EXAMPLES = 2


@cache
def cover_of_game(game: str) -> Cover:
    paper = spec_of_game(game).paper
    own = paper.game_posters.get(game, PosterText()).cover
    return own or paper_of(compile_design(bundled_design(game))).own_cover()


def game_posters(preferences: Preferences) -> dict[str, Poster]:
    """By game: the three that come before the rest of the library."""
    posters = {}
    for game in (game for game in GAMES.values() if game.stands_in):
        own = spec_of_game(game.id).paper.game_posters[game.id]
        cover = partial(cover_of_game, game.id)
        posters[game.id] = Poster(preferences, cover, game.name, own.about, own.facts)
    return posters


def table_posters(preferences: Preferences) -> dict[str, Poster]:
    """By the table's first game."""
    posters = {}
    for spec in TABLES.values():
        own, games = spec.paper.poster, games_at(spec.id)
        about = own.about or f"{spec.about.capitalize()}."
        facts = own.facts or f"Like {listed(game.name for game in games[:_MOST_EXAMPLES])}"
        cover = partial(getattr, spec.paper, "cover")
        posters[games[0].id] = Poster(preferences, cover, spec.name, about, facts)
    return posters


def in_rows(posters: Collection[Poster]) -> QGridLayout:
    """As few rows as will do, about equally full."""
    grid, rows = QGridLayout(), ceil(len(posters) / _MOST_IN_A_ROW)
    grid.setSpacing(16)
    for place, poster in enumerate(posters):
        grid.addWidget(poster, *divmod(place, ceil(len(posters) / rows)))
    return grid
