"""Adds the playtests that were hosted while their game was not open in a window."""

from contextlib import suppress
from functools import partial

from builder.engine.words import counted
from builder.lab.playtests import with_hosted
from builder.room import inbox
from builder.ui.session import Session


def add_waiting(session: Session) -> None:
    """From then on they are unsaved work, which the recovery draft guards."""
    waiting = inbox.waiting_for(inbox.home_of(session.file, session.design))
    for path, playtest in waiting.items():
        session.edit_throughout(partial(with_hosted, playtest=playtest))
        with suppress(OSError):
            path.unlink()
    if waiting:
        added = counted(len(waiting), "playtest")
        session.notice.emit(f"Added {added} from phones to the lab. Save the game to keep them.")
