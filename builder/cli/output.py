"""Results go to standard output, and everything else to standard error."""

import json
import re
import sys
import tempfile
import traceback
from contextlib import suppress
from textwrap import fill
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rich.console import Console

_WIDTH = 96
# A file's text must not be able to drive the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)


def wrapped(text: str, first: str = "", rest: str = "") -> str:
    """With these before its first line, and before each other. Ids are never split."""
    return fill(text, _WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)


def say(text: str = "") -> None:
    print(printable(text))


def note(text: str) -> None:
    print(printable(text), file=sys.stderr)


def warn(text: str) -> None:
    note(f"Warning: {text}")


def complain(text: str) -> None:
    note(f"Error: {text}")


def complain_of_a_fault(fault: Exception) -> None:
    """For a fault of ours: one line for the user, and the traceback in a file."""
    complain(f"something unexpected went wrong ({type(fault).__name__}: {fault}).")
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile(prefix="builder-", suffix=".log", delete=False) as log,
    ):
        log.write("".join(traceback.format_exception(fault)).encode(errors="replace"))
        note(f"The details are in {log.name}.")


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=2, allow_nan=False))


def console(stderr: bool = False) -> "Console":
    """For tables and progress bars. Text is never read as markup."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)
