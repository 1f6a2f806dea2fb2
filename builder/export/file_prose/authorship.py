"""Authorship: which pieces of the prose are not the designer's, and which rules they tell.

A piece that differs by one word from what we or a known game wrote is the designer's own.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from builder.blocks import Compiled
from builder.catalog import GAMES
from builder.document import Design, GameFile
from builder.document.own_text import stated_players
from builder.document.parts import DIFFERENCES, HOW_TO_PLAY
from builder.export.file_prose.mark import bundled_design, bundled_with_prose, mark_in
from builder.export.file_prose.pieces import ProsePiece
from builder.export.file_prose.sentence_checksums import SENTENCE_END, was_released
from builder.export.steps import numbered_steps, players_in_words
from builder.games import compile_design
from builder.games.declared import BUNDLED

# The checksums of boardgameBuilder's own file for Kemps.
_KNOWN_KEMPS = "d4bd70 04c102 bf9021 88b3cf 4f0eb2 789047"
_KNOWN_GAMES_STAMP = re.compile(r"(?m)^Made with boardgameBuilder\b")
_STEP = re.compile(r"(?m)^\d+\. \*\*.+?\*\* ")
_NUMBER_AND_TITLE = re.compile(r"(?m)^\d+\. (\*\*[^*]+\.\*\* )?")
# No person writes these three titles, in bold and in this order, by chance.
_OUR_TITLES = re.compile(r"(?ms)\A1\. \*\*Set-up\.\*\* .*\*\*The deal\.\*\* .*\*\*The end\.\*\* ")
_RULES = ("game", "blocks", "answers", "settings", "house_rules", "deck", "events")


@dataclass(frozen=True)
class Opened:
    """A file before any change, however often it has been saved since."""

    design: Design
    is_known_game: bool = False
    """One of boardgameBuilder's traditional games, as far as its form shows."""
    lists_feelings: bool = False
    """Its form has a section for the target feelings, which every save renews."""
    players_suggested: bool = False
    """Its Players row is ours, from what its plain text suggests."""

    @classmethod
    def of(cls, file: GameFile) -> Self:
        reading = file.opened
        design = file.suggestion.accepted(reading.design) if file.suggestion else reading.design
        stamped = bool(_KNOWN_GAMES_STAMP.search(reading.source.text))
        return cls(
            design,
            is_known_game=stamped and _is_like_a_known_game(design),
            lists_feelings=reading.is_saved_design,
            players_suggested=design.fact("Players") != reading.design.fact("Players"),
        )


@dataclass(frozen=True)
class ProseOrigin:
    """Where a piece that the designer did not write comes from."""

    written_for: Design
    game: str | None = None
    """The bundled game whose file it is from."""


def sources_of(design: Design, opened: Opened) -> dict[ProsePiece, ProseOrigin]:
    mark = mark_in(design.section(HOW_TO_PLAY))
    from_the_file = _not_the_designers(opened)
    found = {}
    for piece in (piece for piece in ProsePiece if piece.text_in(design)):
        checksum = piece.checksum_in(design)
        if game := _bundled_checksums().get(checksum):
            found[piece] = ProseOrigin(bundled_design(game), game)
        elif mark and mark.written_for and checksum in mark.checksums:
            found[piece] = ProseOrigin(mark.written_for)
        elif piece in from_the_file and checksum == piece.checksum_in(opened.design):
            found[piece] = ProseOrigin(opened.design)
    return found


def compiled_as(told: Design, design: Design) -> Compiled:
    """Those rules with this prose, since a theme leaves alone the suits that the prose names."""
    return compile_design(replace(design, **{field: getattr(told, field) for field in _RULES}))


def rules_told(design: Design, opened: Opened, players: int) -> Design | None:
    """The design that the prose was written for. None for a rewrite that has lost its mark, or
    that an earlier release wrote in other words, and perhaps of other rules."""
    steps = design.section(HOW_TO_PLAY) or ""
    source = sources_of(design, opened).get(ProsePiece.STEPS)
    if source and _OUR_TITLES.search(steps) and not _is_as_written_today(design, source):
        return None
    if (mark := mark_in(steps)) and mark.written_for:
        return mark.written_for
    if _OUR_TITLES.search(steps):
        return source.written_for if source else None
    earlier = mark_in(design.section(DIFFERENCES))
    if source and source.game:
        told = source.written_for
    elif earlier and earlier.written_for:
        told = earlier.written_for
    elif steps and not design.stand_in and (game := game_named_by(design)):
        told = bundled_design(game)
    else:
        told = opened.design
    if players in (stated_players(design) or ()):
        return told.with_setting("players", players)
    return told


def has_earlier_wording(design: Design) -> bool:
    """Whether its How to play began as a rewrite from before there were marks."""
    steps = design.section(HOW_TO_PLAY) or ""
    return bool(_OUR_TITLES.search(steps)) and not mark_in(steps)


def allows_players(design: Design, players: int) -> bool:
    stated = stated_players(design)
    return not stated or players in stated


def _not_the_designers(opened: Opened) -> tuple[ProsePiece, ...]:
    design, steps = opened.design, opened.design.section(HOW_TO_PLAY) or ""
    if opened.is_known_game:
        return tuple(ProsePiece)
    if opened.players_suggested:
        return (ProsePiece.PLAYERS,)
    if mark_in(steps) or not _OUR_TITLES.search(steps):
        return ()
    # A rewrite with no mark is known by writing it again, or by a release's sentences.
    compiled = compile_design(design)
    if steps.split() != numbered_steps(compiled).split() and not all(
        map(was_released, _sentences_of(steps))
    ):
        return ()
    pieces = {
        ProsePiece.STEPS: True,
        ProsePiece.PLAYERS: design.fact("Players") == players_in_words(compiled),
        ProsePiece.TIME: bool(re.fullmatch(r"about \d+ min", design.fact("Time") or "")),
    }
    return tuple(piece for piece, is_ours in pieces.items() if is_ours)


def _is_as_written_today(design: Design, source: ProseOrigin) -> bool:
    today = numbered_steps(compiled_as(source.written_for, design))
    return _wording(ProsePiece.STEPS.text_in(design)) == _wording(today)


def _wording(steps: str) -> list[str]:
    """However it is divided into steps."""
    return _NUMBER_AND_TITLE.sub("", steps).split()


def _sentences_of(steps: str) -> list[str]:
    return SENTENCE_END.split(_STEP.sub("", steps).replace("\\", "").strip())


def _is_like_a_known_game(design: Design) -> bool:
    """Never a bundled game: its words are known, so any others are a designer's."""
    steps = design.section(HOW_TO_PLAY) or ""
    return (
        (design.fact("Made by") or "").startswith("Traditional")
        and (design.fact("From") or "").casefold().startswith(design.name.casefold())
        and all(_STEP.match(line) for line in steps.split("\n"))
        and not (design.stand_in or _OUR_TITLES.search(steps) or game_named_by(design))
        and not design.section(DIFFERENCES)
    )


def game_named_by(design: Design) -> str | None:
    credits = (design.name, design.fact("From") or "")
    # A game that was bundled later must not claim files that only share its name.
    for game in (g for g in GAMES.values() if BUNDLED[g.id].stands_in or g.id == design.game):
        named = any(re.match(rf"{game.name}\b(?! of)", credit) for credit in credits)
        if named or "-".join(game.name.upper()) in (design.section(HOW_TO_PLAY) or ""):
            return game.id
    return None


@cache
def _bundled_checksums() -> Mapping[str, str]:
    """For each, the game."""
    examples = {game: bundled_with_prose(game) for game in GAMES}
    own = {piece.checksum_in(each): game for game, each in examples.items() for piece in ProsePiece}
    return own | dict.fromkeys(_KNOWN_KEMPS.split(), "kemps")
