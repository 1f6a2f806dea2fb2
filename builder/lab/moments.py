"""Replays of a batch's matches, played again from their seeds so that they can be watched."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from builder.bots import Player
from builder.engine.events import Event
from builder.engine.log import LogLine, lines_of
from builder.engine.rules import Rules
from builder.games.matches import play_match
from builder.tables import spec_of

_SEARCHED = ("casual",) * 30 + ("random",) * 10
"""The bots of each match. Casual ones may steer clear of a penalty, where random ones do not."""
_TELLING = {"shock": 3, "match-end": 2, "hand": 0, "round-start": 0, "tally": 0, "standing": 0}
_COMMENTARY = 4


class Replay(NamedTuple):
    """All that is needed to play one match of a batch again."""

    rules: Rules
    players: tuple[Player, ...]
    seed: int
    match: int
    round: int = 1


def open_replay(replay: Replay) -> tuple[list[LogLine], int]:
    """The log, and the index in it of the line at which its round's play starts."""
    match = play_match(replay.rules, replay.players, replay.seed, replay.match)
    events = match.events
    starts = [at for at, event in enumerate(events) if event.type == "round-start"]
    start = starts[min(replay.round, len(starts)) - 1]
    in_play = {*spec_of(replay.rules).measures.play_starts, "reveal"}
    first = next(at for at in range(start, len(events)) if events[at].type in in_play)
    return lines_of(match), 1 + first


def find_moment(rules: Rules, block: str) -> tuple[list[LogLine], int] | None:
    """A log, and the index in it of a line at which the block's rule decides something."""
    if block not in rules.credited:
        return None
    for index, level in enumerate(_SEARCHED):
        match = play_match(rules, [level] * rules.players, 1, index)
        at = _most_telling(match.events, block, {**_TELLING, **spec_of(rules).measures.telling})
        if at is not None:
            return lines_of(match), 1 + at
    return None


def _most_telling(events: Sequence[Event], block: str, telling: Mapping[str, int]) -> int | None:
    caused = [at for at, event in enumerate(events) if block in event.blocks]
    return max(caused, key=lambda at: _weight(events[at], telling), default=None)


def _weight(event: Event, telling: Mapping[str, int]) -> tuple[int, bool, int, int, bool]:
    """What is said to everyone, is owed to this block alone, and leaves a fact, tells most."""
    weight = _COMMENTARY if event.data.get("text") else telling.get(event.type, 1)
    return (
        weight,
        event.seen_by is None,
        -len(event.blocks),
        telling.get(event.type, 1),
        "fact" in event.data,
    )
