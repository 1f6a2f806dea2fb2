"""`builder suggest`: single block changes, ranked by how far they move the chosen feelings."""

from textwrap import fill
from typing import TYPE_CHECKING

from builder.cli import batch
from builder.cli.options import AsJson, Chosen, takes_game
from builder.cli.output import print_json, say

if TYPE_CHECKING:
    from builder.lab.suggest import Suggestions


@takes_game
def command(
    chosen: Chosen,
    games: batch.Games = 1000,
    seed: batch.Seed = 1,
    bots: batch.Bots = "casual",
    workers: batch.WorkerCount = None,
    scheduler: batch.Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Rank single block changes by the target feelings. Add one with --feel."""
    from builder.lab.suggest import suggest

    warnings = batch.warn_of(chosen.design)
    plan = batch.plan_of(games, seed, bots)
    with batch.running(100 * games, workers, scheduler) as (hired, watch):
        found = suggest(chosen.design, plan, hired, watch)
    if as_json:
        print_json({**found.to_json(), "warnings": warnings})
    else:
        say(fill(f"{batch.name_of(chosen.design)}. {found.method}", 96))
        _print(found)


def _print(found: "Suggestions") -> None:
    for place, each in enumerate(found.ranked, 1):
        flag = f"--add {each.edit.add}" if each.edit.add else f"--remove {each.edit.remove}"
        say(f"\n{place}. {each.edit}  ({flag})\n   {each.effect}\n   {each.cost}")
    if found.advice:
        say(f"\n{found.advice}")
