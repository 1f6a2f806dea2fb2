"""`builder export`: the design file, the rulebook, the report, the print kit or the cards."""

from dataclasses import replace
from pathlib import Path
from textwrap import indent
from typing import Annotated

import typer

from builder.cli import batch
from builder.cli.options import AsJson, Chosen, takes_game
from builder.cli.output import note, print_json, warn
from builder.document import Design
from builder.document.parts import DIFFERENCES
from builder.errors import UsageError
from builder.export import ProseUpdate
from builder.export.deck_sheet import deck_sheet
from builder.export.file_prose.update import ProseChange, ProseChoice
from builder.export.request import (
    MOST_PEOPLE,
    Export,
    ExportRequest,
    Format,
    Kind,
    Paper,
    format_of,
)
from builder.games import compile_design

_REWRITTEN = "The rules have changed, so the prose is rewritten. Add --keep-prose to keep it."
_WRITTEN = "The file has no prose, so How to play is written. Add --keep-prose to go without."
_KEPT = (
    f"The prose may no longer match the rules. It is kept, beside “{DIFFERENCES}”. "
    "Add --rewrite-rules to rewrite it."
)


@takes_game
def command(
    chosen: Chosen,
    out: Annotated[
        Path,
        typer.Option(
            "--out",
            "-o",
            metavar="OUT",
            help="Ends in .md, .html, .pdf or .csv. For cards, a folder.",
        ),
    ],
    kind: Annotated[Kind, typer.Option("--as", help="What to export.")] = Kind.DESIGN,
    rewrite_rules: Annotated[
        bool, typer.Option("--rewrite-rules", help="Design: rewrite How to play, Players and Time.")
    ] = False,
    keep_prose: Annotated[
        bool, typer.Option("--keep-prose", help="Design: keep the prose, and list what differs.")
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
    """Export the design, its rulebook, a playtest report, a print-and-play kit, or its cards."""
    request = ExportRequest(
        kind, format_of(kind, out), paper, four_colour, people, backs, seed=seed
    )
    _check_flags(kind, people, backs, keep_prose, rewrite_rules)
    choice: ProseChoice | None = "rewrite" if rewrite_rules else "keep" if keep_prose else None
    update = ProseUpdate(chosen.file, chosen.design, choice)
    design = _updated(update) if kind is Kind.DESIGN or rewrite_rules else chosen.design
    compiled = compile_design(design)
    warnings, changes = compiled.cautions, []
    if kind is Kind.DESIGN:
        _refuse_if_locked(chosen, design if rewrite_rules else chosen.design)
        export = Export(Format.MARKDOWN, chosen.file.export_bytes(design))
        changes = update.changes(design)
        if update.is_stale and not update.rewrites:
            warnings.append(_KEPT)
    elif kind is Kind.DECK:
        batch.check_outputs([chosen.file], out)
        export = deck_sheet(design)
    elif kind is Kind.CARDS:
        from builder.export.card_pictures import card_pictures

        export = card_pictures(design, request)
    else:
        from builder.export.render import compose, render
        from builder.lab.results import caveats_of

        batch.check_outputs([chosen.file], out)
        request = replace(request, opened=update.opened)
        if kind is Kind.REPORT:
            request = replace(
                request, games=games, bots=batch.plan_of(games, seed, bots).bots, full=full
            )
            warnings = caveats_of(compiled)
            with batch.running(games, workers, scheduler) as (pool, watch):
                page = compose(design, request, pool, watch)
        else:
            page = compose(design, request)
        export = render(page, design, request)
        warnings += page.warnings
    source = update.source_of(design) if kind is Kind.DESIGN else None
    written, replaced = export.write(out, source)
    warnings += replaced
    for change in changes:
        _show(change)
    if as_json:
        result = {"as": kind, "files": list(map(str, written)), "warnings": warnings}
        prose = {
            "prose": "rewritten" if update.rewrites else "kept",
            "prose_changes": [change._asdict() for change in changes],
        }
        print_json(result | prose if kind is Kind.DESIGN else result)
        return
    if changes and update.rewrites and not rewrite_rules:
        note(_REWRITTEN if update.has_prose else _WRITTEN)
    for warning in warnings:
        warn(warning)
    images = (
        f", and its images in {written[1].parent}" if written[1:] and kind is not Kind.CARDS else ""
    )
    note(f"Wrote {out}{images}. {export.summary}".strip())


def _check_flags(
    kind: Kind, people: int | None, backs: bool, keep_prose: bool, rewrite_rules: bool
) -> None:
    if kind is not Kind.KIT and (people or backs):
        raise UsageError(f"{'--people' if people else '--backs'} goes with --as kit.")
    if keep_prose and rewrite_rules:
        raise UsageError("Give --keep-prose or --rewrite-rules, not both.")
    if keep_prose and kind is not Kind.DESIGN:
        raise UsageError("--keep-prose goes with --as design.")


def _updated(update: ProseUpdate) -> Design:
    if not update.needs_timing:
        return update.result()
    from builder.export.sample_matches import playing_time

    return update.result(playing_time(update.design))


def _refuse_if_locked(chosen: Chosen, design: Design) -> None:
    if not chosen.saved.allows(design):
        raise UsageError(
            f"{chosen.file.name} is marked complete. "
            "To change it, first run `builder edit` with --develop-further."
        )


def _show(change: ProseChange) -> None:
    note(change.part)
    for lead, text in (("  was: ", change.was), ("  now: ", change.now or "(left out)")):
        if text:
            note(lead + indent(text, " " * len(lead)).lstrip())
