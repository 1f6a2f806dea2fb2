"""`builder edit`: apply changes and save."""

from pathlib import Path
from typing import Annotated

import typer

from builder.cli.check import warnings_about
from builder.cli.options import AsJson, Chosen, takes_game_as_saved
from builder.cli.output import note, print_json, warn
from builder.document import PLAYTEST_KEY_NOTICE, Design, GameFile, keeping_replaced
from builder.document.own_text import own_text
from builder.errors import UsageError
from builder.export import Opened
from builder.export.file_prose.differences import differences_in
from builder.games import compile_design
from builder.games.open_game import restore_settings

_UNTOLD = (
    "Its prose is unchanged, and a later export cannot tell that it was written for other rules. "
    "To list what differs, give the change flags to `builder export` instead."
)


@takes_game_as_saved
def command(
    chosen: Chosen,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="OUT", help="Where to save.")],
    title: Annotated[str | None, typer.Option(help="Change the title.")] = None,
    accept: Annotated[
        bool, typer.Option("--accept", help="Accept what a plain rules text suggests.")
    ] = False,
    my_game: Annotated[
        bool, typer.Option("--my-game", help="Say that a stand-in is really your game.")
    ] = False,
    restore_from: Annotated[
        str | None, typer.Option(metavar="FILE", help="Restore playtest settings from a copy.")
    ] = None,
    develop_further: Annotated[
        bool, typer.Option("--develop-further", help="Unlock a design that is marked complete.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Apply the change flags and save. With none, OUT gets the same bytes."""
    file = chosen.file
    design = start = file.design.developed_further() if develop_further else file.design
    if accept and file.suggestion:
        design = file.suggestion.accepted(design)
    if restore_from:
        design = restore_settings(design, restore_from)
    design = chosen.changes.applied_to(design)
    if title is not None:
        design = design.with_title(title)
    if my_game:
        design = design.claimed()
    if not start.allows(design):
        raise UsageError(f"{file.name} is marked complete. Add --develop-further to change it.")
    warnings = warnings_about(file, design)
    if file.uses_playtest_key(design) and not file.uses_playtest_key(file.design):
        warnings.append(PLAYTEST_KEY_NOTICE)
    with keeping_replaced(out, file) as replaced:
        warnings += file.save(design, out)
    warnings += replaced
    if as_json:
        print_json({"saved": str(out), "warnings": warnings})
        return
    for warning in warnings:
        warn(warning)
    note(f"Saved {out}.")
    if _hides_a_change(file, design):
        note(_UNTOLD)


def _hides_a_change(file: GameFile, design: Design) -> bool:
    """Whether an export would see differences now, and none once the saved file is opened."""
    if file.suggestion or not own_text(design).strip():
        return False
    compiled = compile_design(design)
    now, later = (differences_in(design, compiled, o) for o in (Opened.of(file), Opened(design)))
    return bool(now) and not later
