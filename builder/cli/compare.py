"""`builder compare`: two versions of a game on the same deals."""

from typing import TYPE_CHECKING, Annotated

import typer

from builder.cli import batch
from builder.cli.launch import opened
from builder.cli.options import AsJson, Chosen, playable, takes_game
from builder.cli.output import note, print_json, say, wrapped
from builder.document import GameFile

if TYPE_CHECKING:
    from builder.lab.comparison import Comparison

Other = Annotated[
    str | None, typer.Argument(metavar="[OTHER]", help="Another game. Change flags apply to it.")
]
Styles = Annotated[bool, typer.Option("--styles", help="Compare in every style of bot. Slower.")]


@takes_game
def command(
    chosen: Chosen,
    other: Other = None,
    games: batch.Games = 1000,
    seed: batch.Seed = 1,
    bots: batch.Bots = "casual",
    style: batch.BotStyle = "usual",
    styles: Styles = False,
    full: batch.Full = False,
    workers: batch.WorkerCount = None,
    scheduler: batch.Scheduler = None,
    csv: batch.CsvPath = None,
    as_json: AsJson = False,
) -> None:
    """Compare GAME as saved with OTHER, or with itself once the change flags are applied."""
    from builder.lab.comparison import compare
    from builder.lab.edit_summary import differences
    from builder.lab.sheets import comparison_csv

    second = opened(other) if other else chosen.file
    changed = chosen.changes.applied_to(playable(second)) if other else chosen.design
    batch.check_outputs([chosen.file, second], csv)
    if not (other or chosen.changes):
        note("Both sides are the same design. Name another game, or add a flag such as --add.")
    batch.warn_of(chosen.saved, changed)
    plan = batch.plan_of(games, seed, bots, full, style)
    with batch.running(2 * games, workers, scheduler) as (pool, watch):
        comparison = compare(chosen.saved, changed, plan, pool, watch, in_every_style=styles)
    edits = differences(chosen.saved, changed)
    if as_json:
        print_json({**comparison.to_json(), "differences": edits})
    else:
        say(f"A: {batch.name_of(chosen.saved)}, {_source(chosen.file)}.")
        flagged = ", with the changes" if chosen.changes else ""
        say(f"B: {batch.name_of(changed)}, {_source(second)}{flagged}.")
        if edits:
            say(wrapped(f"From A to B, you {'; '.join(edits)}."))
        _print(comparison)
    if csv:
        with batch.writing(csv) as sheet:
            sheet.write(comparison_csv(comparison))


def _source(file: GameFile) -> str:
    """Two versions of a game usually share their title."""
    return f"from {file.path.name}" if file.path else "as given"


def _print(comparison: "Comparison") -> None:
    from builder.lab.comparison import CAUTION

    say()
    for sentence in filter(None, (*comparison.gist, comparison.of_styles)):
        say(wrapped(sentence))
    say()
    rows = [
        (m.label, m.amount(c.a), m.amount(c.b), m.difference(c.difference), c.word, styles)
        for m, c, styles in comparison.rows()
    ]
    styles = "In other styles" if comparison.styles else ""
    batch.print_table(("Metric", "A", "B", "B − A (95% interval)", "Change", styles), rows)
    say("\n" + wrapped(f"{comparison.method} {CAUTION}"))
