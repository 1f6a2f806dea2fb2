"""Replays from a live match, from the lab and from files, and back to a file."""

from collections.abc import Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path

from builder.blocks.looks import LOOKS, PLAIN, Look
from builder.document import write_atomically
from builder.engine.log import LogError, LogLine, Record, as_text, lines_of
from builder.games.logs import OLDER_RULES, check, read_log, record_of
from builder.live.playback import Playback
from builder.live.shared_screen import SharedScreen


def of_game(screen: SharedScreen, title: str) -> Playback:
    """At the start of the round that is on the table.

    While people have secrets from each other, it shows no more than the table does.
    """
    host, match = screen.host, screen.host.match
    playback = Playback(record_of(lines_of(match, title=title)), host.look, f"Replay of {title}")
    starts = [at for at, event in enumerate(match.events) if event.type == "round-start"]
    viewer = screen.connection.seat
    playback.look_from(screen.connection.feed.anchor if viewer is None else viewer, all_hands=True)
    # Such as a rival's signal, or who the traitor is.
    lasting = match.rules.secret_scores or any(
        event.data.get("lasting") and not event.reaches(viewer) for event in match.events
    )
    if host.people and match.result is None and (lasting or not match.resting):
        secret = "match" if lasting else match.rules.table.round_noun
        hidden = "Other hands stay hidden" if match.rules.deck.cards else "It keeps to your view"
        playback.limit_to(viewer)
        playback.caption += f". {hidden} until the {secret} ends."
    start = max(starts, default=-1)
    playback.go_to(next((stop for stop in playback.stops if stop > start), playback.stops[-1]))
    return playback


def of_lines(lines: Sequence[LogLine], at: int, caption: str, look: Look) -> Playback:
    """For a log of our own making, opened at line `at`."""
    record = record_of(lines)
    playback = Playback(record, _look_in(record.header, look), caption)
    if at:
        playback.go_to(at)
    return playback


def of_file(path: Path, index: int) -> tuple[Playback, bool]:
    """A match of a log, and whether another follows."""
    with closing(read_log(path)) as records:  # type: ignore[type-var]
        found = list(islice(records, index, index + 2))
    if not found:
        raise LogError(1, f"it no longer holds a match {index + 1}.", str(path))
    caption = f"{path.name}, match {index + 1}" if index or found[1:] else path.name
    try:
        return _checked(found[0], caption), len(found) > 1
    except LogError as error:
        raise LogError(error.line, error.cause, str(path)) from None


def save(playback: Playback, path: Path) -> None:
    record = playback.record
    theme = next((theme for theme, look in LOOKS.items() if look.felt == playback.look.felt), None)
    header = {**record.header, "look": theme}
    if not any(line["type"] == "match-end" for line in record.lines):
        header["in_progress"] = True
    write_atomically(path, as_text([header, *record.lines]).encode())


def _look_in(header: LogLine, otherwise: Look) -> Look:
    theme = header.get("look")
    return LOOKS.get(theme, otherwise) if isinstance(theme, str) else otherwise


def _checked(record: Record, caption: str) -> Playback:
    checked, look = check(record), _look_in(record.header, PLAIN)
    trusted = record_of([record.header, *(event.to_json() for event in checked.events)])
    if checked.confirmed:
        return Playback(trusted, look, caption)
    # No rule vouches for these events, so every frame is tried before any is shown.
    try:
        playback = Playback(trusted, look, f"{caption}. {OLDER_RULES}", confirmed=False)
        for stop in playback.stops:
            playback.go_to(stop)
            playback.frame()
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        cause = "this match was played under older rules, and some of its events cannot be shown."
        raise LogError(record.numbers[0], cause) from None
    playback.go_to(playback.stops[0])
    return playback
