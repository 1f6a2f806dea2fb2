"""`builder suggest`: versions of a design that come nearer to a brief."""

import shlex
from typing import TYPE_CHECKING, Annotated

import typer

from builder.catalog import BLOCKS
from builder.cli import batch
from builder.cli.options import AsJson, Chosen, takes_game
from builder.cli.output import print_json, say, wrapped
from builder.document.names import block_id
from builder.errors import unknown
from builder.games import SETTINGS

if TYPE_CHECKING:
    from builder.lab.candidates import Suggestions

Length = Annotated[
    str | None, typer.Option("--minutes", metavar="LOW-HIGH", help="How long a match should take.")
]
Fair = Annotated[bool, typer.Option("--fair", help="No seat or team should have an edge.")]
Pins = Annotated[
    list[str] | None,
    typer.Option("--pin", metavar="NAME", help="A block or setting that must stay. It repeats."),
]


@takes_game
def command(
    chosen: Chosen,
    minutes: Length = None,
    fair: Fair = False,
    pin: Pins = None,
    games: batch.Games = 1000,
    seed: batch.Seed = 1,
    bots: batch.Bots = "casual",
    workers: batch.WorkerCount = None,
    scheduler: batch.Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Search blocks and settings for the target feelings (--feel), a length and fairness."""
    from builder.lab.brief import Brief, Minutes
    from builder.lab.feelings import measurable_feelings
    from builder.lab.suggest import suggest

    design, length = chosen.design, None if minutes is None else Minutes.read(minutes)
    pinned = frozenset(map(_block_or_setting, pin or ()))
    brief = Brief(measurable_feelings(design), length, None, fair, pinned)
    warnings, plan = batch.warn_of(design), batch.plan_of(games, seed, bots)
    with batch.running(100 * games, workers, scheduler) as (pool, watch):
        found = suggest(design, brief, plan, pool, watch, with_blocks=True)
    if as_json:
        print_json({**found.to_json(chosen.changes), "warnings": warnings})
    else:
        say(wrapped(f"{batch.name_of(design)}. {found.method}") + "\n")
        _print(found)


def _block_or_setting(name: str) -> str:
    if known := name if name in SETTINGS else block_id(name):
        return known
    raise unknown("block or setting", name, [*BLOCKS, *SETTINGS])


def _print(found: "Suggestions") -> None:
    feelings, numbered = found.brief.feelings, list(enumerate(found.candidates, 1))
    rows = [
        (str(place), *map(each.feeling, feelings), each.length, each.fairness)
        for place, each in (("Now", found.as_it_is), *numbered)
    ]
    batch.print_table(("", *map(str.capitalize, feelings), "Length", "Seats"), rows)
    for place, each in numbered:
        say(f"\n{place}. {each.title}")
        for line in filter(None, (each.verdict, shlex.join(each.changes.flags()))):
            say(f"   {line}")
    if found.advice:
        say(f"\n{found.advice}")
