"""`builder replay`: play a log back through the engine, and confirm it."""

from pathlib import Path
from typing import Annotated

import typer

from builder.cli.options import AsJson
from builder.cli.output import print_json, say
from builder.engine.events import counted
from builder.engine.log import LogError, read_log
from builder.engine.replay import confirm


def command(
    log: Annotated[Path, typer.Argument(metavar="LOG", help="A match log, in JSON Lines.")],
    as_json: AsJson = False,
) -> None:
    """Play a log back through the engine and confirm it."""
    matches = events = partial = 0
    try:
        for record in read_log(log):
            match = confirm(record)
            matches, events = matches + 1, events + len(match.events)
            if match.result is None and not record.header.get("in_progress"):
                raise LogError(record.numbers[-1], "the match breaks off here, before its end.")
            partial += match.result is None
    except LogError as error:
        if as_json:
            print_json({"ok": False, "matches": matches, "line": error.line, "why": error.cause})
        raise LogError(error.line, error.cause, str(log)) from None
    if as_json:
        print_json({"ok": True, "matches": matches, "events": events, "in_progress": partial})
    else:
        saved_early = f" {partial} saved before the end." if partial else ""
        confirmed = f"{counted(matches, 'match', 'matches')}, {counted(events, 'event')}"
        say(f"Confirmed: {confirmed}, all by the rules.{saved_early}")
