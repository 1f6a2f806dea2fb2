"""Recovery drafts: copies of unsaved work, which outlive a killed process.

Each window keeps one draft and holds a lock beside it. The system lets go of the lock however
the process ends, so a draft whose lock can be taken is abandoned.
"""

import base64
import json
import os
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

from builder.document.design import Design
from builder.document.errors import DamagedState, SaveFailed
from builder.document.game_file import GameFile
from builder.document.playtest_key import Knowledge
from builder.document.storage import lock, write_atomically

VERSION = 1


@dataclass(frozen=True)
class Draft:
    title: str
    path: Path | None
    """Of the game file, if the design had one."""
    saved_at: datetime
    saved_bytes: bytes = field(repr=False)
    edited_bytes: bytes = field(repr=False)
    record: Path

    def reopened(self, knowledge: Knowledge) -> tuple[GameFile, Design]:
        edited = GameFile(self.edited_bytes, self.path, knowledge)
        try:
            return GameFile(self.saved_bytes, self.path, knowledge), edited.design
        except DamagedState:
            return GameFile(self.saved_bytes, self.path, knowledge, True), edited.design

    def discard(self) -> None:
        _remove(self.record, self.record.with_suffix(".lock"))


class Recovery:
    """One window's draft, in a folder that all windows share."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._record = folder / f"{os.urandom(16).hex()}.json"
        self._lock: BinaryIO | None = None

    def keep(self, file: GameFile, design: Design, only_copy: bool = False) -> None:
        """Record the unsaved design, or raise SaveFailed.

        The `only_copy` of a design is recorded even if it has not been edited.
        """
        if design == file.design and not only_copy:
            self.clear()
            return
        record = {
            "version": VERSION,
            "title": design.title,
            "path": str(file.path) if file.path else None,
            "saved_at": datetime.now(UTC).isoformat(),
            "saved": base64.b64encode(file.saved_bytes).decode(),
            "edited": base64.b64encode(file.bytes_for(design)).decode(),
        }
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock = self._lock or _locked(self._record)
        except OSError as error:
            raise SaveFailed(f"No recovery copy in {self._folder}: {error.strerror}.") from None
        write_atomically(self._record, json.dumps(record).encode())

    def clear(self) -> None:
        """The work was saved, or thrown away on purpose."""
        _remove(self._record)

    def close(self) -> None:
        self.clear()
        if self._lock:
            self._lock.close()
            self._lock = None
            _remove(self._record.with_suffix(".lock"))

    def abandoned(self) -> list[Draft]:
        """Newest first. A draft that this release cannot read is left for one that can."""
        drafts = []
        for record in self._folder.glob("*.json"):
            with suppress(OSError, ValueError, KeyError, TypeError):
                _locked(record).close()
                drafts.append(_draft(record))
        return sorted(drafts, key=lambda draft: draft.saved_at, reverse=True)


def _draft(record: Path) -> Draft:
    held = json.loads(record.read_bytes())
    if held["version"] != VERSION:
        raise ValueError(held["version"])
    return Draft(
        str(held["title"]),
        Path(held["path"]) if held["path"] else None,
        datetime.fromisoformat(held["saved_at"]).astimezone(),
        base64.b64decode(held["saved"]),
        base64.b64decode(held["edited"]),
        record,
    )


def _locked(record: Path) -> BinaryIO:
    """The record's lock, held until it is closed. OSError if another window holds it."""
    file = record.with_suffix(".lock").open("ab")
    try:
        lock(file)
    except OSError:
        file.close()
        raise
    return file


def _remove(*paths: Path) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()
