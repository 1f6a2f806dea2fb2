"""A backup of the file that an output replaces."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from builder.document.encoding import decode
from builder.document.errors import BadFile
from builder.document.game_file import GameFile
from builder.document.outline import find_state, outline
from builder.document.parts import BLOCK_LIST, OUR_GAME
from builder.document.storage import is_bundled, read_bytes, write_copy

_LONGEST_NAME_BYTES = 200


@contextmanager
def keeping_replaced(
    out: Path, source: GameFile | None = None, *, only_designs: bool = False
) -> Iterator[list[str]]:
    """Write `out` inside this. Afterwards the list holds a warning, if a file was replaced.

    No copy is kept of `source`, the file that the output is made from, nor of a file that
    ends up unchanged. `only_designs` is for an output such as a report, which may replace
    an earlier report freely.
    """
    warnings: list[str] = []
    old = _contents(out)
    if not old or is_bundled(out) or _is_source(old, source):
        yield warnings
        return
    is_design = _is_design(old)
    if only_designs and not is_design:
        yield warnings
        return
    copy, is_new = _copy_of(out, old)
    try:
        yield warnings
    finally:
        if _contents(out) != old:
            what = "a different design" if is_design else "something else"
            warnings.append(f"{out} held {what}. A copy of it is kept as {copy}.")
        elif is_new:
            with suppress(OSError):
                copy.unlink()


def _contents(path: Path) -> bytes:
    """Empty for whatever could not be a game file, such as a pipe or a missing file."""
    try:
        return read_bytes(path)
    except BadFile:
        return b""


def _is_source(old: bytes, source: GameFile | None) -> bool:
    """Not once another program has changed it: the output would lack that change."""
    if source is None or source.path is None:
        return False
    return old == source.saved_bytes == _contents(source.path)


def _is_design(data: bytes) -> bool:
    try:
        text = decode(data, "").text
    except BadFile:
        return False
    found = outline(text, find_state(text))
    return bool(found.state or found.part(BLOCK_LIST) or found.part(OUR_GAME))


def _copy_of(out: Path, old: bytes) -> tuple[Path, bool]:
    """An earlier copy of these bytes, or else a new one; and whether it is new."""
    original = Path(os.path.realpath(out)) if out.is_symlink() else out
    name = os.fsencode(original.name)[:_LONGEST_NAME_BYTES].decode(errors="ignore")
    for number in count(1):
        copy = original.with_name(f"{name}.{number}.bak")
        if not copy.is_symlink() and _contents(copy) == old:
            return copy, False
        with suppress(FileExistsError):
            write_copy(original, old, copy)
            break
    return copy, True
