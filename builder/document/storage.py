"""Reading a file within limits, and replacing one so that it is never half written."""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from builder.catalog import GAMES
from builder.document.errors import BadFile, SaveFailed
from builder.paths import EXAMPLES

LARGEST_FILE = 10 * 1024 * 1024
TOO_LARGE = "over 10 MB, the limit for a game file"

_TEMPORARY = ".builder-tmp"
_LONGEST_SAVE_SECONDS = 60
_RETRY_SECONDS = (0.05, 0.1, 0.2, 0.4)
_HELD_OPEN_ON_WINDOWS = (5, 32, 33)
"""Access denied, a sharing violation and a lock violation. Python calls them all EACCES."""

_CAUSES = {
    errno.ENOENT: "its folder does not exist",
    errno.ENOSPC: "the disk is full",
    errno.EACCES: "it or its folder is read-only",
    errno.EPERM: "it or its folder is read-only",
    errno.EROFS: "the disk is read-only",
    errno.EISDIR: "it is a folder",
    errno.EBUSY: "another program has it open. Close it there, and try again",
}


def bundled_path(game: str) -> Path:
    return EXAMPLES / f"{game}.md"


def is_bundled(path: Path) -> bool:
    return any(is_same_file(path, bundled_path(game)) for game in GAMES)


def is_same_file(one: Path, other: Path) -> bool:
    """Names alone cannot tell: some disks ignore letter case."""
    try:
        return one.samefile(other)
    except OSError:
        return os.path.realpath(one) == os.path.realpath(other)


def read_bytes(path: Path, expected: str = "a game file") -> bytes:
    try:
        facts = path.stat()
        if not stat.S_ISREG(facts.st_mode):
            what = "a folder" if stat.S_ISDIR(facts.st_mode) else "a device or a pipe"
            raise BadFile(f"{path} is {what}, not {expected}.")
        if facts.st_size > LARGEST_FILE:
            raise BadFile(f"{path} is too large: it is over 10 MB, the limit for {expected}.")
        return path.read_bytes()
    except FileNotFoundError:
        raise BadFile(f"{path} does not exist: there is no such file.") from None
    except OSError as error:
        raise BadFile(f"{path} cannot be read: {_lowered(error)}.") from None


def write_atomically(path: Path, data: bytes) -> None:
    with writing_atomically(path) as file:
        file.write(data)


@contextmanager
def writing_atomically(path: Path) -> Iterator[BinaryIO]:
    """Whatever happens, the path holds all of the old bytes or all of the new.

    A symbolic link is followed, and the file keeps its permissions and extended attributes.
    """
    if is_bundled(path):
        raise SaveFailed(f"{path} is a bundled example. Save your copy somewhere else.")
    try:
        # A pipe or a device cannot be swapped for a new file.
        is_stream = path.exists() and not path.is_file()
        with path.open("wb") if is_stream else _replacing(Path(os.path.realpath(path))) as file:
            yield file
    except OSError as error:
        raise _not_saved(path, error) from None


def write_copy(original: Path, data: bytes, copy: Path) -> None:
    """A new file, as private as the original. Raises FileExistsError if its name is taken."""
    try:
        copy.touch(0o600, exist_ok=False)
    except FileExistsError:
        raise
    except OSError as error:
        raise _not_saved(original, error) from None
    try:
        with copy.open("wb") as file:
            _copy_attributes(original, copy)
            file.write(data)
            _sync(file)
    except OSError as error:
        with suppress(OSError):
            copy.unlink()
        raise _not_saved(original, error) from None


def lock(file: BinaryIO) -> None:
    """Held until the file is closed or the process ends. OSError if another holds it."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _not_saved(path: Path, error: OSError) -> SaveFailed:
    cause = _CAUSES.get(error.errno or 0) or _lowered(error)
    return SaveFailed(f"{path} could not be saved: {cause}. Nothing was changed.")


@contextmanager
def _replacing(target: Path) -> Iterator[BinaryIO]:
    try:
        old = target.stat()
    except FileNotFoundError:
        old = None
    # Renaming would get past a file's own protection.
    if old and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "read-only")
    _remove_leftovers(target.parent)
    temporary = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}{_TEMPORARY}")
    try:
        with temporary.open("xb") as file:
            with suppress(OSError):  # Some disks have no locks.
                lock(file)
            if old:
                _copy_attributes(target, temporary)
            yield file
            _sync(file)
        _rename(temporary, target)
    finally:
        with suppress(OSError):
            temporary.unlink()
    _sync_folder(target.parent)


def _rename(temporary: Path, target: Path) -> None:
    """Windows refuses while a program has the file open. A sync client soon lets go."""
    for pause in (0, *_RETRY_SECONDS):
        if pause:
            time.sleep(pause)
        try:
            temporary.replace(target)
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _HELD_OPEN_ON_WINDOWS:
                raise
    raise OSError(errno.EBUSY, "held open")


def _remove_leftovers(folder: Path) -> None:
    """Remove what killed saves left behind, but not what is still being written."""
    with suppress(OSError):
        for leftover in folder.glob(f".*{_TEMPORARY}"):
            with suppress(OSError):
                if time.time() - leftover.stat().st_mtime > _LONGEST_SAVE_SECONDS:
                    with leftover.open("r+b") as file:
                        lock(file)  # A match log takes as long as its batch.
                    leftover.unlink()


def _copy_attributes(original: Path, path: Path) -> None:
    old = original.stat()
    # Only an administrator may give a file away, and some disks have no permissions at all.
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(path, -1, old.st_gid)
            os.chown(path, old.st_uid, -1)
    if sys.platform == "linux":  # Python has no extended attributes elsewhere.
        with suppress(OSError):
            for name in os.listxattr(original):
                with suppress(OSError):
                    os.setxattr(path, name, os.getxattr(original, name))
    with suppress(OSError):
        path.chmod(stat.S_IMODE(old.st_mode))


def _sync(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())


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
