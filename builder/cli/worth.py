"""`builder worth`: what each rule is worth to a side that may use it."""

from typing import Annotated

import typer

from builder.cli import batch
from builder.cli.options import AsJson, Chosen, takes_game
from builder.cli.output import print_json, say, wrapped
from builder.document.names import block_id

Only = Annotated[
    list[str] | None,
    typer.Option("--of", metavar="RULE", help="Only this block, or house-rule-N. It repeats."),
]


@takes_game
def command(
    chosen: Chosen,
    of: Only = None,
    games: batch.Games = 1000,
    seed: batch.Seed = 1,
    style: batch.BotStyle = "usual",
    workers: batch.WorkerCount = None,
    scheduler: batch.Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """For each rule, a side that may not use it plays sides that may."""
    from builder.lab.worth import METHOD, WORDS, worth_of

    warnings, plan = batch.warn_of(chosen.design), batch.plan_of(games, seed, "casual", style=style)
    only = [block_id(name) or name for name in of or ()]
    with batch.running(10 * games, workers, scheduler) as (pool, watch):
        found = worth_of(chosen.design, plan, pool, watch, only)
    if as_json:
        print_json({**found.to_json(), "warnings": warnings})
        return
    say(wrapped(f"{batch.name_of(chosen.design)}. {METHOD}"))
    for rule in found.shown:
        say(f"\n{rule.name}: {WORDS[rule.worth].lower()}")
        say(wrapped(rule.text, "  ", "  "))
