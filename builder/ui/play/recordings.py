"""Replays from a live match, from the lab and from files, and back to a file."""

from contextlib import closing
from itertools import islice
from pathlib import Path

from builder.blocks.looks import LOOKS, PLAIN, Look
from builder.document import write_atomically
from builder.engine.log import Line, LogError, Record, as_text, lines_of
from builder.engine.replay import confirm
from builder.games.logs import read_log, record_of
from builder.ui.play.live import LiveGame
from builder.ui.play.moment import Moment
from builder.ui.play.playback import Playback


def _look_in(header: Line, otherwise: Look) -> Look:
    theme = header.get("look")
    return LOOKS.get(theme, otherwise) if isinstance(theme, str) else otherwise


def of_game(game: LiveGame, title: str) -> Playback:
    """At the start of the round that is on the table.

    While people have secrets from each other, it shows no more than the table does.
    """
    record = record_of(lines_of(game.match, title=title))
    playback = Playback(record, record.events, game.look, f"Replay of {title}")
    starts = [at for at, event in enumerate(game.match.events) if event.type == "round-start"]
    playback.look_from(game.anchor, all_hands=True)
    match = game.match
    if game.people and match.result is None and (match.rules.secret_scores or not match.resting):
        secret = "match" if match.rules.secret_scores else "round"
        playback.limit_to(game.witness.view.seat)
        playback.caption += f". Other hands stay hidden until the {secret} ends."
    playback.go_to(next(stop for stop in playback.stops if stop > max(starts, default=-1)))
    return playback


def of_moment(moment: Moment, look: Look) -> Playback:
    record = record_of(moment.events)
    playback = Playback(record, record.events, _look_in(record.header, look), moment.caption)
    if moment.at:
        playback.go_to(moment.at)
    return playback


def of_file(path: Path, index: int) -> tuple[Playback, bool]:
    """A match of a log, and whether another follows. Only what the engine confirms is shown."""
    with closing(read_log(path)) as records:  # type: ignore[type-var]
        record, *following = islice(records, index, index + 2)
    try:
        events = confirm(record).events
    except LogError as error:
        raise LogError(error.line, error.cause, str(path)) from None
    trusted = Record(record.rules, record.header, [e.to_json() for e in events], record.numbers)
    caption = f"{path.name}, match {index + 1}" if index or following else path.name
    return Playback(trusted, events, _look_in(record.header, PLAIN), caption), bool(following)


def save(playback: Playback, path: Path) -> None:
    theme = next((theme for theme, look in LOOKS.items() if look == playback.look), None)
    lines = [{**playback.record.header, "look": theme}, *playback.record.lines]
    write_atomically(path, as_text(lines).encode())
