"""Export jobs, which the window runs in a process of their own."""

import signal
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from builder.document import Design
from builder.errors import BuilderError
from builder.export.page import Page
from builder.export.request import Export, ExportRequest

OnProgress = Callable[[str, int, int], None]
"""Told the stage of a batch, how many matches are done, and of how many."""


def make_with_previews(
    progress: OnProgress, design: Design, request: ExportRequest, page: Page | None
) -> tuple[Page, Export]:
    """Given the page again, another format or paper needs no new matches."""
    from builder.export.render import compose, render

    page = page or compose(design, request, watch=lambda news: progress(*news))
    return page, render(page, design, request, previews=True)


def draw_the_cards(progress: OnProgress, design: Design, request: ExportRequest) -> Export:
    from builder.export.card_pictures import card_pictures

    return card_pictures(design, request, progress)


def time_the_game(progress: OnProgress, design: Design) -> float:
    from builder.export.sample_matches import playing_time

    return playing_time(design)


def run(send: Callable[[object], None], job: Callable[..., Any], *arguments: object) -> None:
    """Sends ("progress", counts) as it goes, then ("done", result) or ("failed", why)."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    outcome: tuple[str, object]
    try:
        outcome = "done", job(lambda *count: send(("progress", count)), *arguments)
    except BuilderError as error:
        outcome = "failed", str(error)
    except Exception as fault:
        outcome = "failed", f"Something unexpected went wrong ({type(fault).__name__}: {fault})."
    with suppress(OSError):  # The window has gone.
        send(outcome)
