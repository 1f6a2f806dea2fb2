"""`builder replay`: play a log back through the engine, and confirm it."""

from pathlib import Path
from typing import Annotated

import typer

from builder.cli.options import AsJson
from builder.cli.output import print_json, say
from builder.engine.log import LogError
from builder.engine.words import counted
from builder.games.logs import check, read_log


def command(
    log: Annotated[Path, typer.Argument(metavar="LOG", help="A match log, in JSON Lines.")],
    as_json: AsJson = False,
) -> None:
    """Play a log back through the engine and confirm it."""
    matches = events = partial = older = 0
    try:
        for record in read_log(log):
            match = check(record)
            matches, events = matches + 1, events + len(match.events)
            if not match.is_finished and not record.header.get("in_progress"):
                raise LogError(record.numbers[-1], "the match breaks off here, before its end.")
            partial += not match.is_finished
            older += not match.confirmed
    except LogError as error:
        if as_json:
            print_json({"ok": False, "matches": matches, "line": error.line, "why": error.cause})
        raise LogError(error.line, error.cause, str(log)) from None
    if as_json:
        counts = {"matches": matches, "events": events, "in_progress": partial}
        print_json({"ok": True, "confirmed": not older, **counts})
        return
    saved_early = f" {partial} saved before the end." if partial else ""
    read = f"{counted(matches, 'match', 'matches')}, {counted(events, 'event')}"
    if older:
        why = "played under older rules, and can be watched but not confirmed"
        say(f"Read: {read}. {counted(older, 'match was', 'matches were')} {why}.{saved_early}")
    else:
        say(f"Confirmed: {read}, all by the rules.{saved_early}")
