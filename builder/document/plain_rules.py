"""Suggestions for a plain rules text, each with the sentence that it comes from."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal

from builder.catalog import BLOCKS, GAMES
from builder.document.cues import (
    CUES,
    IMPLIED_BY_TRICKS,
    PLAYER_COUNTS,
    POINTS_TO_END,
    POINTS_TO_WIN,
    WRONG_CALL_COSTS,
    Cue,
    mentions,
)
from builder.document.design import Design
from builder.document.known_games import KnownGame, named_in, recognised
from builder.document.likeness import Support, likeness_of
from builder.document.playtest_key import Knowledge
from builder.document.sentences import Sentences, in_another_language, sentences_of
from builder.document.state import one_per_single_group
from builder.errors import UsageError

ONLY_ENGLISH = "Only English rules are read, and this text seems to be in another language."
_USUAL_PLAYERS = 4
_IMPLYING = ("trick-taking", "change-the-rules", "set-collection")


@dataclass(frozen=True)
class Clue:
    kind: Literal["block", "players", "table", "settings"]
    value: str | int
    """A block's id, a number of players, the id of the game whose table it is, or a setting."""
    label: str
    sentence: str
    settings: Mapping[str, Any] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Suggestion:
    clues: tuple[Clue, ...]
    game: str
    stand_in: bool
    notices: tuple[str, ...] = ()

    @property
    def blocks(self) -> tuple[str, ...]:
        return tuple(str(clue.value) for clue in self.clues if clue.kind == "block")

    def accepted(self, design: Design, clues: Iterable[Clue] | None = None) -> Design:
        """The design with these of the clues applied, or with all of them."""
        for clue in self.clues if clues is None else clues:
            if clue.kind == "block":
                design = design.with_block(str(clue.value))
            elif clue.kind == "table":
                design = replace(design, game=self.game, stand_in=self.stand_in)
            elif clue.kind == "players":
                design = design.with_fact("Players", clue.label)
            for key, value in clue.settings.items():
                design = design.with_setting(key, deepcopy(value))
        return design


def suggest(title: str, text: str, knowledge: Knowledge) -> Suggestion:
    """It is a stand-in unless the text has a bundled game's blocks, traits and numbers."""
    sentences = sentences_of(text)
    opening = next(iter(sentences.values()), "")
    named = named_in((opening, title), _may_stand_in(knowledge))
    if in_another_language(sentences):
        return _by_title(named, knowledge.infer_game(())[0])
    evidence: dict[str, str] = {}
    for cue in CUES:
        if cue.block not in evidence and (sentence := _evidence(cue, sentences, evidence)):
            evidence[cue.block] = sentence
    likeness = likeness_of(sentences, evidence)
    likely = _likely(likeness.support, evidence, named)
    evidence |= {block: said for block, said in likely.items() if said and block not in evidence}
    if "change-the-rules" in evidence:
        evidence.pop("trump-suit", None)  # Trumps belong to some of the contracts.
    implied = IMPLIED_BY_TRICKS if "trick-taking" in {*evidence, *likely} else ()
    blocks = one_per_single_group((*evidence, *likely, *implied))
    game, other_blocks = knowledge.infer_game(blocks)
    players, seats_them = _players(sentences, partial(_table_seats, knowledge, game))
    stand_in = bool(sentences) and (other_blocks or not likeness.close or not seats_them)
    clues = [*(_block_clue(block, evidence) for block in blocks), *players]
    if core := evidence.get(next((b for b in _IMPLYING if b in GAMES[game].blocks), "")):
        clues.append(_table_clue(game, core))
        if stand_in and (known := recognised(title, sentences, blocks, game)):
            clues += _settings_clues(*known)
        clues += _ending(sentences, blocks, game)
    return Suggestion(tuple(clues), game, stand_in)


def _may_stand_in(knowledge: Knowledge) -> list[str]:
    """A file that names no game is only ever played on these: those that their blocks lead to."""
    return [id_ for id_, game in GAMES.items() if knowledge.infer_game((*game.blocks,))[0] == id_]


def _table_seats(knowledge: Knowledge, game: str, players: int) -> bool:
    """Whether any game at that game's table is for so many."""
    for other in GAMES.values():
        if other.table == GAMES[game].table:
            with suppress(UsageError):
                knowledge.check_setting("players", players, other.id)
                return True
    return False


def _likely(
    support: Support, evidence: dict[str, str], named: tuple[KnownGame, str] | None
) -> Support:
    """Kent starts each middle with a countdown, and Kemps does not."""
    countdown = "everyone-at-once"
    called_kemps = named is not None and named[0].game == "kemps"
    if "one-loser" in evidence or (called_kemps and not support.get(countdown)):
        return {block: said for block, said in support.items() if block != countdown}
    return support


def _by_title(named: tuple[KnownGame, str] | None, usual_game: str) -> Suggestion:
    """For a text that cannot be read. Nothing shows that its rules are ours."""
    if not named:
        return Suggestion((), usual_game, True, (ONLY_ENGLISH,))
    known, heading = named
    clues = (
        *(Clue("block", b, f"{BLOCKS[b].name} (by the title)", heading) for b in known.blocks),
        _table_clue(known.game, heading),
        *_settings_clues(known, heading),
    )
    notice = f"{ONLY_ENGLISH} {known.name} is suggested by its title alone."
    return Suggestion(clues, known.game, True, (notice,))


def _table_clue(game: str, sentence: str) -> Clue:
    return Clue("table", game, f"{GAMES[game].name}'s {GAMES[game].table} table", sentence)


def _settings_clues(known: KnownGame, sentence: str) -> list[Clue]:
    label = f"the scoring of {known.name}"
    return [Clue("settings", "preset", label, sentence, known.settings)] if known.settings else []


def _ending(sentences: Sentences, blocks: tuple[str, ...], game: str) -> Iterator[Clue]:
    if "fewest-points" in blocks and (found := _first(POINTS_TO_END, sentences)):
        limit, said = int(found[0]["points"]), found[1]
        yield Clue("settings", "target_score", f"play to {limit}", said, {"target_score": limit})
    races_by_calls = {"race-to-finish", "one-knows-cannot-say"} <= set(blocks)
    if races_by_calls and (found := _first(POINTS_TO_WIN, sentences)):
        # A race counts letters, so its word gets one for each point.
        points, usual = int(found[0]["points"]), GAMES[game].name.upper()
        if points != len(usual):
            word = usual[:points].ljust(points, "!")
            label = f"first to {points}, counted as the letters of {word}"
            yield Clue("settings", "word", label, found[1], {"word": word})
        if found := _first(WRONG_CALL_COSTS, sentences):
            key = "wrong_partner_call_costs"
            yield Clue("settings", key, "any wrong call costs a letter", found[1], {key: True})


def _first(pattern: str, sentences: Sentences) -> tuple[re.Match[str], str] | None:
    """The first match, and its sentence as it was written."""
    matches = ((re.search(pattern, plain), said) for plain, said in sentences.items())
    return next(((match, said) for match, said in matches if match), None)


def _block_clue(block: str, evidence: dict[str, str]) -> Clue:
    """A block that no sentence supports says so, and quotes the one that names the kind of game."""
    name = BLOCKS[block].name
    if block in evidence:
        return Clue("block", block, name, evidence[block])
    core = next(evidence[each] for each in _IMPLYING if each in evidence)
    return Clue("block", block, f"{name} (implied)", core)


def _evidence(cue: Cue, sentences: Sentences, found: dict[str, str]) -> str | None:
    if (cue.needs and cue.needs not in found) or any(block in found for block in cue.not_with):
        return None
    if not all(any(mentions(words, plain) for plain in sentences) for words in cue.elsewhere):
        return None
    return next((said for plain, said in sentences.items() if cue.fits(plain)), None)


def _players(sentences: Sentences, can_seat: Callable[[int], bool]) -> tuple[list[Clue], bool]:
    """The count that the text gives, and whether the table can have it."""
    for pattern in PLAYER_COUNTS:
        if (found := _first(pattern, sentences)) and (least := int(found[0]["least"])):
            most = int(found[0]["most"] or least)
            label = f"{least} to {most}" if most != least else str(least)
            label += " player" if label == "1" else " players"
            seated = least if can_seat(least) else _USUAL_PLAYERS
            settings = {} if seated == _USUAL_PLAYERS else {"players": seated}
            return [Clue("players", least, label, found[1], settings)], least <= seated <= most
    return [], True
