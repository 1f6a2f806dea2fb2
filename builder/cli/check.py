"""`builder check`: validate game files."""

from pathlib import Path
from typing import Annotated, Any

import typer

from builder.cli.options import GAME_HELP, AsJson
from builder.cli.output import complain, print_json, say
from builder.document import Design, GameFile
from builder.errors import BuilderError
from builder.games import compile_design
from builder.games.open_game import open_game


def command(
    games: Annotated[list[str], typer.Argument(metavar="GAME...", help=GAME_HELP)],
    as_json: AsJson = False,
) -> None:
    """Validate game files. Warnings leave the exit status 0."""
    results = [_checked(game) for game in games]
    for result in results:
        if result["error"]:
            complain(result["error"])
        elif not as_json:
            say(f"{result['game']}: ok")
            for warning in result["warnings"]:
                say(f"  warning: {warning}")
    if as_json:
        print_json(results)
    if not all(result["ok"] for result in results):
        raise typer.Exit(1)


def warnings_about(file: GameFile, design: Design) -> list[str]:
    compiled = compile_design(design)
    clashes = (f"{' and '.join(clash.blocks)} clash: {clash.why}" for clash in compiled.clashes)
    deck = [f"Your deck is idle. {compiled.deck_fault}"] if compiled.deck_fault else []
    own = (caution for wire in compiled.house_rules for caution in wire.cautions)
    return [*file.warnings, *deck, *clashes, *own, *compiled.warnings]


def _checked(game: str) -> dict[str, Any]:
    try:
        file = open_game(game)
        warnings = warnings_about(file, file.design)
    except BuilderError as error:
        named = str(error) if Path(game).name in str(error) else f"{game}: {error}"
        return {"game": game, "ok": False, "error": named, "warnings": []}
    return {"game": game, "ok": True, "error": None, "warnings": warnings}
