"""The errors of a game file. The window offers a different way out of each."""

# ruff: noqa: N818 (they are named for what happened)

from builder.errors import BuilderError


class BadFile(BuilderError):
    """The file cannot be opened at all."""


class DamagedState(BadFile):
    """The saved state cannot be read, but the prose and the block list can."""


class ChangedOnDisk(BuilderError):
    """Another program changed the file, and saving would overwrite its work."""


class SaveFailed(BuilderError):
    """Nothing was written, and whatever was there before is whole."""


class Fault(Exception):
    """A flaw at an offset in some text. The reader adds the file's name and the line."""

    def __init__(self, why: str, offset: int) -> None:
        super().__init__(why, offset)
        self.why = why
        self.offset = offset


def excerpt(text: str, longest: int = 60) -> str:
    """Somebody's text, made short and safe enough to quote in a message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:longest])
    return shown + "…" if len(text) > longest else shown
