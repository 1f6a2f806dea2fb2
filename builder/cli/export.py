"""`builder export`: the design file, the rulebook, the report or the print kit."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from builder.blocks import compile_design
from builder.cli import batch
from builder.cli.options import AsJson, Chosen, takes_game
from builder.cli.output import note, print_json, warn
from builder.document import Design
from builder.errors import UsageError
from builder.export import prose_drift, with_rewritten_prose
from builder.export.order import MOST_PEOPLE, Export, Format, Kind, Order, Paper, format_of


@takes_game
def command(
    chosen: Chosen,
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="OUT", help="Ends in .md, .html or .pdf.")
    ],
    kind: Annotated[Kind, typer.Option("--as", help="What to export.")] = Kind.DESIGN,
    rewrite_rules: Annotated[
        bool, typer.Option("--rewrite-rules", help="Design: rewrite How to play, Players and Time.")
    ] = False,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="For a PDF.")] = Paper.A4,
    people: Annotated[
        int | None, typer.Option(min=1, max=MOST_PEOPLE, help="Kit: plan for a class of this size.")
    ] = None,
    backs: Annotated[bool, typer.Option("--backs", help="Kit: print the cards' backs.")] = False,
    four_colour: Annotated[
        bool, typer.Option("--four-colour", help="Give each suit its own colour.")
    ] = False,
    games: batch.Games = 1000,
    seed: batch.Seed = 1,
    bots: batch.Bots = "casual",
    full: batch.Full = False,
    workers: batch.WorkerCount = None,
    scheduler: batch.Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Export the design, its rulebook, a playtest report or a print-and-play kit."""
    order = Order(kind, format_of(kind, out), paper, four_colour, people, backs, seed=seed)
    if kind is not Kind.KIT and (people or backs):
        raise UsageError(f"{'--people' if people else '--backs'} goes with --as kit.")
    design = _rewritten(chosen.design) if rewrite_rules else chosen.design
    compiled = compile_design(design)
    warnings = compiled.cautions
    if kind is Kind.DESIGN:
        export = _design_file(chosen, design)
        if drift := prose_drift(design, compiled, chosen.saved):
            warnings.append(f"{drift} Add --rewrite-rules to rewrite it.")
    else:
        from builder.export.press import bind, compose
        from builder.lab.results import caveats_of

        batch.check_outputs([chosen.file], out)
        if kind is Kind.REPORT:
            order = replace(
                order, games=games, bots=batch.plan_of(games, seed, bots).bots, full=full
            )
            warnings = caveats_of(compiled)
            with batch.running(games, workers, scheduler) as (hired, watch):
                page = compose(design, order, hired, watch)
        else:
            page = compose(design, order)
        export = bind(page, design, order)
    written = export.write(out)
    if as_json:
        print_json({"as": kind, "files": list(map(str, written)), "warnings": warnings})
        return
    for warning in warnings:
        warn(warning)
    images = f", and its images in {written[1].parent}" if written[1:] else ""
    note(f"Wrote {out}{images}. {export.summary}".strip())


def _rewritten(design: Design) -> Design:
    from builder.export.rehearsal import playing_time

    return with_rewritten_prose(design, playing_time(design))


def _design_file(chosen: Chosen, design: Design) -> Export:
    if not chosen.saved.allows(design):
        raise UsageError(
            f"{chosen.file.name} is marked complete. "
            "To change it, first run `builder edit` with --develop-further."
        )
    return Export(Format.MARKDOWN, chosen.file.export_bytes(design))
