"""The `builder` command. Each subcommand is the function `command` in the module of its name."""

import io
import os
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from importlib import import_module
from typing import TYPE_CHECKING

from builder.cli.output import complain, complain_of_a_fault
from builder.errors import BuilderError, UsageError

if TYPE_CHECKING:
    import typer

COMMANDS = (
    "check",
    "show",
    "games",
    "blocks",
    "edit",
    "rules",
    "replay",
    "simulate",
    "compare",
    "sweep",
    "suggest",
    "worth",
    "export",
    "host",
)
_HELP = """Design a tabletop game from blocks, and play it at once.

`builder GAME` opens the window, and `builder` alone opens it on Kemps. GAME is a file,
a boardgameBuilder share link, or a bundled name such as kemps: `builder games` lists them.
`builder --version` prints the version."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a file or a pipe in a code page that has no minus sign or suits.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    sys.exit(run(sys.argv[1:]))


def run(arguments: Sequence[str]) -> int:
    """The exit status: 0 done, 1 a bad file or a failed check, 2 wrong usage."""
    try:
        return _dispatch(arguments)
    except SystemExit as done:
        return done.code if isinstance(done.code, int) else int(done.code is not None)
    except BuilderError as error:
        complain(str(error))
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        return 130
    except Exception as fault:
        complain_of_a_fault(fault)
        return 1


def _dispatch(arguments: Sequence[str]) -> int:
    first = arguments[0] if arguments else ""
    if first not in COMMANDS:
        _refuse_misspelt_command(first)
        # Typer takes a fifth of the window's start, and here there is nothing to parse.
        if len(arguments) <= 1 and not first.startswith("-"):
            from builder.cli.launch import launch

            return launch(first) if arguments else launch()
    _app(first)(list(arguments), prog_name="builder")
    return 0


def _app(first: str) -> "typer.Typer":
    """Only the command that was asked for is imported."""
    import typer

    from builder.cli.options import refusing_missing

    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    if first not in (*COMMANDS, "-h", "--help"):
        app.command()(import_module("builder.cli.window").command)
        return app
    app.callback(help=_HELP)(lambda: None)
    for name in (first,) if first in COMMANDS else COMMANDS:
        app.command(name)(refusing_missing(import_module(f"builder.cli.{name}").command))
    return app


def _refuse_misspelt_command(word: str) -> None:
    near = get_close_matches(word.lower(), COMMANDS, n=1, cutoff=0.7)
    if near and word.isalpha() and not os.path.lexists(word):
        raise UsageError(f"Unknown command '{word}': did you mean {near[0]}?")
