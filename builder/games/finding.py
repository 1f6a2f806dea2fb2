"""A stand-in finds its own game, or else its family, among the games that are only files."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from builder.catalog import GAMES, CatalogGame
from builder.document import Design
from builder.document.own_text import stated_players
from builder.document.parts import Likeness
from builder.document.sentences import plainly
from builder.errors import UsageError
from builder.games.declared import RULES, core_mechanics, games_at
from builder.games.settings import checked_setting, settings_at
from builder.tables import TABLES

_STAND_IN_TABLES = {game.table for game in GAMES.values() if game.stands_in}
_TABLES = [table for table in TABLES if table not in _STAND_IN_TABLES]


def with_its_game_found(design: Design) -> Design:
    """For a stand-in that names no game. It is still one until its designer says otherwise."""
    core = set(core_mechanics(design.blocks))
    if game := _known_as(design, core):
        rules = RULES[game.table]
        idle = tuple(b for b in design.blocks if b in rules and b not in game.blocks)
        lacking = (b for b in rules if b in game.blocks and b not in design.blocks)
        found = replace(design, like=Likeness(idle, tuple(lacking)))
    elif game := _nearest_of_its_family(design, core) or _to_seat_anew(design, core):
        found = design
    else:
        return design
    return replace(found, game=game.id, former_game=design.game, settings=_seating(design, game))


def _known_as(design: Design, core: set[str]) -> CatalogGame | None:
    """A name is not enough: a card game may be called Hex. And where its text has shown which
    scoring it has, that beats its title."""
    source = re.split(r"[,(;]", design.fact("From") or "")[0]
    credits = {_bare(design.name), _bare(source)}
    for game in (game for game in GAMES.values() if game.id not in TABLES[game.table].blocks.games):
        if credits.intersection(map(_bare, game.names)) and core & game.blocks:
            scores_alike = not design.settings or all(
                design.settings.get(key) == game.settings.get(key)
                for key in ("preset", "contracts")
            )
            return game if scores_alike and not _has_another_core(core, game.table) else None
    return None


def _to_seat_anew(design: Design, core: set[str]) -> CatalogGame | None:
    """Its present game, if it is of that family but for another number of players."""
    game = GAMES[design.game]
    is_of_its_family = TABLES[game.table].blocks.core_block_brings_table and core & game.blocks
    return game if is_of_its_family and _seating(design, game) != design.settings else None


def _bare(name: str) -> str:
    return " ".join(re.findall(r"\w+", plainly(name)))


def _has_another_core(core: set[str], table: str) -> bool:
    """That of a card table, with no rule at this one."""
    others = (spec.blocks.core_block for spec in map(TABLES.__getitem__, _STAND_IN_TABLES))
    return any(block in core and block not in RULES[table] for block in others)


def _nearest_of_its_family(design: Design, core: set[str]) -> CatalogGame | None:
    """At a table that plays most of its core mechanics, and more than its present one does."""

    def played_at(table: str) -> int:
        return len(core & RULES[table].keys())

    table = max(_TABLES, key=played_at)
    to_beat = max(played_at(GAMES[design.game].table), len(core) // 2)
    if _has_another_core(core, table) or played_at(table) <= to_beat:
        return None

    def nearness(game: CatalogGame) -> tuple[int, ...]:
        """Among equals the least plain, since the plainest has the smallest board."""
        shared = game.blocks.intersection(design.blocks)
        return len(core & shared), len(shared), -len(game.blocks), len(game.settings)

    return max(games_at(table), key=nearness)


def _seating(design: Design, game: CatalogGame) -> dict[str, Any]:
    stated = stated_players(design) or ()
    counts = (count for count in stated if _fits(game.id, "players", count))
    players = game.players if game.players in stated else next(counts, game.players)
    return {**design.settings, **({} if players == game.players else {"players": players})}


def where_flags_fit(design: Design, settings: Iterable[tuple[str, Any]], bots: int = 1) -> Design:
    """Scripts were written for the stand-in that a file had before it found its game. If their
    settings or their number of bots fit only that one, it is still played there."""
    former, given = design.former_game, [(k, value) for k, value in settings if value is not None]
    if not former or design.fell_back or design.game_chosen:
        return design

    def all_fit(game: str, own: dict[str, Any]) -> bool:
        seats = {"players": GAMES[game].players, **own, **dict(given)}["players"]
        return bots in (1, seats) and all(_fits(game, *each) for each in given)

    own = {key: value for key, value in design.settings.items() if key != "players"}
    if all_fit(design.game, dict(design.settings)) or not all_fit(former, own):
        return design
    return replace(design, game=former, like=None, settings=own, fell_back=True)


def _fits(game: str, key: str, value: Any) -> bool:
    try:
        checked_setting(key, value, game)
    except UsageError:
        return False
    return key in settings_at(game)
