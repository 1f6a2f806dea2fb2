"""The window's slow jobs, as they run in a process of their own."""

import signal
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from builder.document import Design
from builder.errors import BuilderError
from builder.export.order import Export, Order
from builder.export.page import Page

Progress = Callable[[str, int, int], None]
"""Told the stage of a batch, how many matches are done, and of how many."""


def make_with_proofs(
    progress: Progress, design: Design, order: Order, page: Page | None
) -> tuple[Page, Export]:
    """Given the page again, another format or paper needs no new matches."""
    from builder.export.press import bind, compose

    page = page or compose(design, order, watch=lambda news: progress(*news))
    return page, bind(page, design, order, proofs=True)


def time_the_game(progress: Progress, design: Design) -> float:
    from builder.export.rehearsal import playing_time

    return playing_time(design)


def run(send: Callable[[object], None], errand: Callable[..., Any], *arguments: object) -> None:
    """Sends ("progress", counts) as it goes, then ("done", result) or ("failed", why)."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    outcome: tuple[str, object]
    try:
        outcome = "done", errand(lambda *count: send(("progress", count)), *arguments)
    except BuilderError as error:
        outcome = "failed", str(error)
    except Exception as fault:
        outcome = "failed", f"Something unexpected went wrong ({type(fault).__name__}: {fault})."
    with suppress(OSError):  # The window has gone.
        send(outcome)
