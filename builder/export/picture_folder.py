"""Pictures written to a folder, under safe names, and over nothing but earlier ones of ours."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from builder.document import SaveFailed, write_atomically
from builder.engine.words import counted

SOFTWARE = "Playtest Builder"
"""Each picture names it, and is known by that as one that an export may replace."""
_SIGNATURE = f"tEXtSoftware\0{SOFTWARE}".encode()
_HEADER_BYTES = 512
_LONGEST_STEM = 120
"""In bytes, of the 255 that disks allow a name."""
_KEPT_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class NamedPicture(NamedTuple):
    name: str
    """Any words. Its file's name is made from them."""
    png: bytes


def write_pictures(pictures: Iterable[NamedPicture], folder: Path) -> tuple[list[Path], list[str]]:
    """The files that were written, and any warnings."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        there = {_compared(path.name): path for path in folder.iterdir()}
    except OSError as error:
        why = "it is a file" if folder.is_file() else error.strerror
        raise SaveFailed(f"{folder} cannot be the folder for the cards: {why}.") from None
    ours = {name for name, path in there.items() if _is_ours(path)}
    written: dict[str, Path] = {}
    warnings = []
    for picture in pictures:
        free = (name for name in _names_for(picture.name) if _compared(name) not in written)
        name = wanted = next(free)
        while _compared(name) in there and _compared(name) not in ours:
            name = next(free)
        if name != wanted:
            warnings.append(f"{wanted} is not from an export, so it is kept. Ours is {name}.")
        path = written[_compared(name)] = there.get(_compared(name), folder / name)
        write_atomically(path, picture.png)
    if old := sorted(there[name].name for name in ours - written.keys()):
        left = counted(len(old), "picture")
        warnings.append(f"The folder also has {left} from an earlier export, such as {old[0]}.")
    return list(written.values()), warnings


def _names_for(words: str) -> Iterator[str]:
    """Letters, marks and digits of any script are kept. A name with none, such as an emoji's,
    is spelt out."""
    words = unicodedata.normalize("NFKC", words).lower()
    stem = _hyphenated(words) or _hyphenated(
        " ".join(unicodedata.name(c, "") for c in words).lower()
    )
    stem = stem.encode()[:_LONGEST_STEM].decode(errors="ignore").rstrip("-") or "card"
    if _KEPT_BY_WINDOWS.fullmatch(stem):
        stem += "-card"
    yield f"{stem}.png"
    yield from (f"{stem}-{number}.png" for number in count(2))


def _hyphenated(words: str) -> str:
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in words)
    return "-".join(kept.replace("\ufe0f", "").split())


def _compared(name: str) -> str:
    """As a disk that ignores case and composition would."""
    return unicodedata.normalize("NFD", name.upper().casefold())


def _is_ours(path: Path) -> bool:
    try:
        if path.suffix != ".png" or path.is_symlink() or not path.is_file():
            return False
        with path.open("rb") as file:
            return _SIGNATURE in file.read(_HEADER_BYTES)
    except OSError:
        return False
