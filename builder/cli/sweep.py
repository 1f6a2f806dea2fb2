"""`builder sweep`: one row of figures for each combination of some settings."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from builder.cli import batch
from builder.cli.options import AsJson, Chosen, pair, takes_game
from builder.cli.output import print_json, say, warn
from builder.document import Design
from builder.errors import UsageError

if TYPE_CHECKING:
    from builder.lab.sweep import Sweep

Vary = Annotated[
    list[str],
    typer.Option(
        "--vary",
        metavar="KEY=V1,V2",
        help="A setting, rule.N or copies.CARD. It repeats.",
    ),
]


@takes_game
def command(
    chosen: Chosen,
    vary: Vary,
    games: batch.Games = 1000,
    seed: batch.Seed = 1,
    bots: batch.Bots = "casual",
    style: batch.BotStyle = "usual",
    full: batch.Full = False,
    workers: batch.WorkerCount = None,
    scheduler: batch.Scheduler = None,
    csv: batch.CsvPath = None,
    as_json: AsJson = False,
) -> None:
    """Play a batch for each combination of some settings' values."""
    from builder.lab.results import bot_matches
    from builder.lab.sheets import sweep_csv
    from builder.lab.sweep import sweep, values_in

    varied: dict[str, list[Any]] = {}
    for key, values in (pair("--vary", each) for each in vary):
        if key in varied:
            raise UsageError(f"'{key}' is varied twice: give all its values in one --vary.")
        varied[key] = values_in(values)
    batch.check_outputs([chosen.file], csv)
    plan = batch.plan_of(games, seed, bots, full, style)
    with batch.running(2 * games, workers, scheduler) as (pool, watch):
        found = sweep(chosen.design, varied, plan, pool, watch)
    for caveat in found.caveats:
        warn(caveat)
    if as_json:
        print_json(found.to_json())
    else:
        say(f"{batch.name_of(chosen.design)}: {bot_matches(games)} a row, seed {seed}.\n")
        _print(chosen.design, found)
    if csv:
        with batch.writing(csv) as sheet:
            sheet.write(sweep_csv(found))


def _print(design: Design, found: "Sweep") -> None:
    from builder.lab.feelings import about_figure
    from builder.lab.sweep import value_text

    names = found.worth_showing(design)
    rows = [
        [*map(value_text, each.settings.values()), *map(each.cell, names)] for each in found.rows
    ]
    batch.print_table([*found.varied, *(about_figure(name).label for name in names)], rows)
    say("\nBrackets hold 95% intervals. --csv and --json give every figure.")
