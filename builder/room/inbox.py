"""Hosted playtests on disk: records that wait for their game's window, and the logs."""

import json
import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from builder.data_folder import data_folder
from builder.document import Design, GameFile, write_atomically
from builder.document.errors import SaveFailed
from builder.lab.playtests import PlaytestRecord, playtest_from

VERSION = 1


def home_of(file: GameFile, design: Design) -> str:
    """Names a game for as long as its file stays where it is, or while it has none."""
    if file.path and not file.is_bundled:
        return str(file.path.resolve())
    return f"{file.name if file.is_bundled else design.name}, unsaved"


def log_of(playtest: PlaytestRecord) -> Path | None:
    """If it is on this computer. The id comes from a file, so it is not trusted as a path."""
    is_ours = re.fullmatch(r"[0-9a-f]{16}", playtest.id)
    return path if is_ours and (path := _log_path(playtest)).is_file() else None


def keep_log(playtest: PlaytestRecord, log: str) -> None:
    if log:
        _write(_log_path(playtest), log)


def keep_record(home: str, playtest: PlaytestRecord) -> None:
    held = {"version": VERSION, "record": playtest.to_json()}
    _write(_folder(home) / f"{playtest.id}.json", json.dumps(held))


def waiting_for(home: str) -> dict[Path, PlaytestRecord]:
    """Oldest first. What this release cannot read is left for one that can."""
    found = []
    for path in _folder(home).glob("*.json"):
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            if (held := json.loads(path.read_bytes()))["version"] == VERSION:
                found.append((path.stat().st_mtime, path, playtest_from(held["record"])))
    return {path: record for _, path, record in sorted(found, key=lambda each: each[:2])}


def _folder(home: str) -> Path:
    return data_folder() / "playtests" / sha256(home.encode(errors="replace")).hexdigest()[:16]


def _log_path(playtest: PlaytestRecord) -> Path:
    return data_folder() / "logs" / f"{playtest.id}.jsonl"


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SaveFailed(f"Nothing can be kept in {path.parent}: {error.strerror}.") from None
    write_atomically(path, text.encode())
