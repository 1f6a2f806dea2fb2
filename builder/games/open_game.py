"""Opening a game: `document` reads the file, and is handed what the tables know about blocks."""

import os
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from builder.catalog import GAMES
from builder.document import BadFile, Design, GameFile, is_share_link
from builder.document.game_file import UNTITLED
from builder.document.playtest_key import Knowledge
from builder.document.recovery import Draft
from builder.document.share import read_share_link
from builder.document.storage import bundled_path
from builder.errors import UsageError
from builder.games import SETTINGS, checked_setting
from builder.games.declared import spec_of_game
from builder.games.finding import with_its_game_found
from builder.games.inference import infer_game
from builder.games.stand_in import plays_none_of_its_core, relabelled

KNOWLEDGE = Knowledge(
    infer_game, plays_none_of_its_core, with_its_game_found, SETTINGS, checked_setting
)


def open_game(game: str | Path, without_state: bool = False) -> GameFile:
    """A path, a bundled game's name or a share link.

    `without_state` opens the prose and the block list of a file whose state is damaged.
    """
    if isinstance(game, str) and is_share_link(game):
        shared = read_share_link(game)
        played_on, stand_in = infer_game(shared.blocks)
        shared = replace(shared, game=played_on, stand_in=stand_in)
        return GameFile.holding(with_its_game_found(shared) if stand_in else shared, KNOWLEDGE)
    return GameFile.open(_path_of(game), KNOWLEDGE, without_state)


def new_game(game: str = "kemps") -> GameFile:
    """An empty canvas, on that bundled game's table."""
    blank = Design(title=UNTITLED, settings=dict(spec_of_game(game).blocks.blank))
    return GameFile.holding(blank.played_on(game), KNOWLEDGE)


def open_draft(draft: Draft) -> tuple[GameFile, Design]:
    """The file as it was last saved, and the design that was never saved."""
    return draft.reopened(KNOWLEDGE)


def restore_settings(design: Design, other: str | Path) -> Design:
    """Bring back what boardgameBuilder drops when it saves, from a copy that still has it."""
    file = open_game(other)
    old = file.design
    if not (old.settings or file.uses_playtest_key(old)):
        raise UsageError(f"{other} holds no playtest settings to restore.")
    restored = replace(
        design,
        game=old.game,
        stand_in=old.stand_in,
        canvas=old.canvas,
        like=old.like if old.blocks == design.blocks else None,
        settings={**design.settings, **old.settings},
        house_rules=tuple(dict.fromkeys(old.house_rules + design.house_rules)),
        deck=design.deck or old.deck,
        events=design.events or old.events,
        pinned=tuple(b for b in dict.fromkeys(old.pinned + design.pinned) if b in design.blocks),
        played=(*old.played, *(each for each in design.played if each not in old.played)),
    )
    return relabelled(restored, old)


def _path_of(game: str | Path) -> Path:
    """A file that exists comes before a bundled game of the same name."""
    if isinstance(game, Path) or os.path.isfile(game):  # noqa: PTH113 (it never raises)
        return Path(game)
    if game.lower() in GAMES:
        return bundled_path(game.lower())
    near = get_close_matches(game.lower(), GAMES, n=1)
    if near and game.isalpha() and not os.path.lexists(game):
        raise BadFile(f"{game} does not exist: there is no such file; did you mean {near[0]}?")
    return Path(game)
