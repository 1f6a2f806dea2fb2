"""Reading a file within limits, and replacing one so that it is never half written."""

import errno
import os
import stat
import time
from contextlib import suppress
from pathlib import Path

from builder.catalog import GAMES
from builder.document.errors import BadFile, SaveFailed
from builder.paths import EXAMPLES

LARGEST_FILE = 10 * 1024 * 1024
TOO_LARGE = "over 10 MB, the limit for a game file"

_TEMPORARY = ".builder-tmp"
_LONGEST_SAVE_SECONDS = 60

_CAUSES = {
    errno.ENOENT: "its folder does not exist",
    errno.ENOSPC: "the disk is full",
    errno.EACCES: "it or its folder is read-only",
    errno.EPERM: "it or its folder is read-only",
    errno.EROFS: "the disk is read-only",
    errno.EISDIR: "it is a folder",
}


def bundled_path(game: str) -> Path:
    return EXAMPLES / f"{game}.md"


def is_bundled(path: Path) -> bool:
    return os.path.realpath(path) in (os.path.realpath(bundled_path(game)) for game in GAMES)


def read_bytes(path: Path) -> bytes:
    try:
        facts = path.stat()
        if not stat.S_ISREG(facts.st_mode):
            what = "a folder" if stat.S_ISDIR(facts.st_mode) else "a device or a pipe"
            raise BadFile(f"{path} is {what}, not a game file.")
        if facts.st_size > LARGEST_FILE:
            raise BadFile(f"{path} is too large: it is {TOO_LARGE}.")
        return path.read_bytes()
    except FileNotFoundError:
        raise BadFile(f"{path} does not exist: there is no such file.") from None
    except OSError as error:
        raise BadFile(f"{path} cannot be read: {_lowered(error)}.") from None


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever happens, the path holds all of the old bytes or all of the new.

    A symbolic link is followed, and the file keeps its permissions.
    """
    if is_bundled(path):
        raise SaveFailed(f"{path} is a bundled example. Save your copy somewhere else.")
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device cannot be swapped for a new file.
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0) or _lowered(error)
        raise SaveFailed(f"{path} could not be saved: {cause}. Nothing was changed.") from None


def _replace(target: Path, data: bytes) -> None:
    try:
        old = target.stat()
    except FileNotFoundError:
        old = None
    # Renaming would get past a file's own protection.
    if old and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "read-only")
    _sweep(target.parent)
    temporary = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}{_TEMPORARY}")
    try:
        with temporary.open("xb") as file:
            if old:
                _copy_permissions(old, temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink()
    _sync_folder(target.parent)


def _sweep(folder: Path) -> None:
    """Remove what killed saves left behind, but not what another window is writing now."""
    with suppress(OSError):
        for leftover in folder.glob(f".*{_TEMPORARY}"):
            with suppress(OSError):
                if time.time() - leftover.stat().st_mtime > _LONGEST_SAVE_SECONDS:
                    leftover.unlink()


def _copy_permissions(old: os.stat_result, path: Path) -> None:
    # Only an administrator may give a file away, and some disks have no permissions at all.
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(path, -1, old.st_gid)
            os.chown(path, old.st_uid, -1)
    with suppress(OSError):
        path.chmod(stat.S_IMODE(old.st_mode))


def _sync_folder(folder: Path) -> None:
    """Make the rename survive a power cut, where the system can."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _lowered(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
