"""What the commands that play batches share: their flags, workers, progress and output files."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO

import typer

from builder.cli.output import console, note, printable, warn
from builder.document import Design, GameFile, keeping_replaced
from builder.document.storage import writing_atomically
from builder.errors import BuilderError, UsageError
from builder.games import compile_design
from builder.games.stand_in import stand_in_label

if TYPE_CHECKING:
    from builder.lab.study import Plan, Progress, Watch
    from builder.lab.workers import Workers

_TOO_FEW_TO_SHARE = 50
"""Matches. Starting processes would take longer than playing them."""

Games = Annotated[int, typer.Option("--games", metavar="N", min=1, help="Matches to play.")]
Seed = Annotated[int, typer.Option("--seed", metavar="S", help="Decides all the luck.")]
Bots = Annotated[
    str,
    typer.Option(
        "--bots", metavar="LEVEL", help="random, casual or expert; or one a seat, with commas."
    ),
]
BotStyle = Annotated[
    str,
    typer.Option(
        "--style", metavar="STYLE", help="Such as bold, calm, or reaction=1.5,memory=0.5."
    ),
]
WorkerCount = Annotated[
    int | None,
    typer.Option("--workers", metavar="N", min=1, max=256, help="Processes; one a core if absent."),
]
Scheduler = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Play on a Dask cluster.")
]
Full = Annotated[
    bool, typer.Option("--full", help="Also seat the expert and the exploit bots. Slower.")
]
CsvPath = Annotated[
    Path | None, typer.Option("--csv", metavar="OUT", help="Save the figures for a spreadsheet.")
]


def plan_of(games: int, seed: int, bots: str, full: bool = False, style: str = "usual") -> "Plan":
    from builder.bots.style import style_from
    from builder.lab.study import Plan

    levels = tuple(level.strip().lower() for level in bots.split(","))
    return Plan(games, seed, levels, full, style_from(style))


def name_of(design: Design) -> str:
    if design.stand_in:
        return stand_in_label(design.game)
    return design.name or "Your game"


def warn_of(*designs: Design) -> list[str]:
    from builder.lab.results import caveats_of

    caveats = list({text: 0 for each in designs for text in caveats_of(compile_design(each))})
    for caveat in caveats:
        warn(caveat)
    return caveats


def check_outputs(games: Sequence[GameFile], *paths: Path | None) -> None:
    """Before the batch, so that no work is lost to a mistyped path."""
    for path in filter(None, paths):
        if path.is_dir() or not path.parent.is_dir():
            cause = "it is a folder" if path.is_dir() else "its folder does not exist"
            raise BuilderError(f"{path} cannot be written: {cause}.")
        if any(game.is_at(path) for game in games):
            raise UsageError(f"{path} is the game file: choose another name for the output.")


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """For figures and logs."""
    with keeping_replaced(path, only_designs=True) as replaced, writing_atomically(path) as file:
        yield file
    for warning in replaced:
        warn(warning)


@contextmanager
def running(
    matches: int, count: int | None, scheduler: str | None
) -> Iterator[tuple["Workers", "Watch"]]:
    """Workers, and a progress bar where there is a terminal to draw it on."""
    from rich.progress import BarColumn, MofNCompleteColumn, TimeRemainingColumn
    from rich.progress import Progress as Bar

    from builder.lab.workers import cores, workers_for

    began, errors = time.perf_counter(), console(stderr=True)
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    bar = Bar(*columns, console=errors, transient=True, disable=not errors.is_terminal)
    task = bar.add_task("Starting", total=None)

    def watch(progress: "Progress") -> None:
        bar.update(task, description=progress.stage, completed=progress.done, total=progress.total)

    with workers_for(
        count or (cores() if matches > _TOO_FEW_TO_SHARE else 1), scheduler
    ) as workers:
        if not bar.disable:
            bar.start()
        try:
            yield workers, watch
        finally:
            if not bar.disable:
                bar.stop()
    note(f"Played in {time.perf_counter() - began:.1f} s.")


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """As wide as it needs to be: a terminal's width must not change the output."""
    lines = [headings, *rows]
    widths = [max(map(len, cells)) for cells in zip(*lines, strict=True)]
    for cells in lines:
        padded = (cell.ljust(width) for cell, width in zip(cells, widths, strict=True))
        print(printable("  " + "  ".join(padded)).rstrip())
