"""`builder simulate`: bots play, and the figures are printed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from builder.catalog import BLOCKS, FEELINGS
from builder.cli import batch
from builder.cli.options import AsJson, Chosen, takes_game
from builder.cli.output import print_json, say, wrapped
from builder.document import Design

if TYPE_CHECKING:
    from builder.lab.results import Results

LogPath = Annotated[
    Path | None, typer.Option("--log", metavar="OUT.jsonl", help="Record the matches.")
]
_MARKS = {"problem": "!", "fact": "-", "good": "+"}


@takes_game
def command(
    chosen: Chosen,
    games: batch.Games = 1000,
    seed: batch.Seed = 1,
    bots: batch.Bots = "casual",
    style: batch.BotStyle = "usual",
    full: batch.Full = False,
    workers: batch.WorkerCount = None,
    scheduler: batch.Scheduler = None,
    log: LogPath = None,
    csv: batch.CsvPath = None,
    as_json: AsJson = False,
) -> None:
    """Bots play the design; print the figures."""
    from builder.lab.results import simulate
    from builder.lab.sheets import results_csv

    design, plan = chosen.design, batch.plan_of(games, seed, bots, full, style)
    batch.check_outputs([chosen.file], log, csv)
    batch.warn_of(design)
    with batch.running(games, workers, scheduler) as (pool, watch), _recording(log) as record:
        results = simulate(design, plan, pool, watch, record)
    if as_json:
        print_json(results.to_json())
    else:
        _print(design, results)
    if csv:
        with batch.writing(csv) as sheet:
            sheet.write(results_csv(results))


@contextmanager
def _recording(path: Path | None) -> Iterator[Callable[[str], object] | None]:
    """A log is too long to hold in memory. It takes its name only once it is whole."""
    if path is None:
        yield None
        return
    with batch.writing(path) as file:
        yield lambda text: file.write(text.encode())


def _print(design: Design, results: "Results") -> None:
    from builder.bots.style import USUAL, style_text
    from builder.engine.words import counted
    from builder.lab.estimates import wilson
    from builder.lab.feeling_advice import advice_on
    from builder.lab.metrics import as_share, metric
    from builder.lab.readings import Reading

    plan, name = results.plan, batch.name_of(design)
    matches = counted(results.games, "match", "matches")
    style = f" ({style_text(plan.style)})" * (plan.style != USUAL)
    say(f"{name}: {matches} by {','.join(plan.bots)} bots{style}, seed {plan.seed}.")
    say("These are bots' figures. Brackets hold 95% intervals.\n\nFindings")
    for finding in results.findings:
        _item(_MARKS[finding.tone], finding.text)
    if results.house_rules:
        say("\nHouse rules")
    for rule in results.house_rules:
        _item("-", f"{rule.wire.name}: {rule.wire.text} {rule.how_often} {rule.foresight}")
    if results.verdicts:
        say("\nMeasure blocks")
    for block, verdict in results.verdicts.items():
        _item("-", f"{BLOCKS[block].name}: {verdict.word}. {verdict.evidence}")
    if design.feelings:
        say("\nTarget feelings")
    for feeling in design.feelings:
        reading, advice = Reading.of(feeling, results), advice_on(feeling, results)
        _item("-", f"{FEELINGS[feeling].name}: {reading.aim}. {reading.text} {advice}")
    say("\nFigures")
    figures = [(metric(name), estimate) for name, estimate in results.metrics.items()]
    rows = [(m.label, m.amount(each.value), f"({m.interval(each)})") for m, each in figures]
    batch.print_table(("Metric", "Value", "Interval"), rows)
    say()
    seats = enumerate(zip(results.wins, results.mean_scores, strict=True), 1)
    by_seat = [
        (str(seat), as_share(wilson(won, results.games)), f"{score:.1f}")
        for seat, (won, score) in seats
    ]
    batch.print_table(("Seat", "Wins", "Mean score"), by_seat)
    if not plan.full:
        say("\nAdd --full to seat the expert and to look for exploits.")


def _item(mark: str, text: str) -> None:
    say(wrapped(text, f"  {mark} ", "    "))
