"""An open game file: its design, and the way back to the disk."""

import os
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Self

from builder.document import upstream, writer
from builder.document.design import Design
from builder.document.errors import BadFile, ChangedOnDisk, SaveFailed
from builder.document.plain_rules import Suggestion
from builder.document.playtest_key import Knowledge
from builder.document.reader import ParsedFile, read
from builder.document.storage import (
    LARGEST_FILE,
    TOO_LARGE,
    is_bundled,
    is_same_file,
    read_bytes,
    write_atomically,
)

UNTITLED = "Untitled game"


class GameFile:
    """Every design is written as a change to the bytes that were opened.

    So undoing all edits and saving gives those bytes again, however many saves came between.
    """

    def __init__(
        self, data: bytes, path: Path | None, knowledge: Knowledge, without_state: bool = False
    ) -> None:
        self._knowledge = knowledge
        self.opened = read(data, str(path or UNTITLED), knowledge, without_state)
        """The file as it was first read, however often it has been saved since."""
        self._left_out_its_state = bool(self.opened.outline.state and not self.opened.state)
        self._spare_the_original = bool(self.opened.suggestion) or self._left_out_its_state
        self.path = path.absolute() if path else None
        self.design = self.opened.design
        """As it was opened or last saved."""
        self.saved_bytes = data

    @classmethod
    def open(cls, path: Path, knowledge: Knowledge, without_state: bool = False) -> Self:
        return cls(read_bytes(path), path, knowledge, without_state)

    @classmethod
    def holding(cls, design: Design, knowledge: Knowledge) -> Self:
        """A new file, not yet on disk."""
        blank = cls(f"# {UNTITLED}\n\n## Its blocks\n".encode(), None, knowledge)
        file = cls(blank.export_bytes(design), None, knowledge)
        file.design = replace(file.design, game_chosen=False)
        return file

    @property
    def warnings(self) -> tuple[str, ...]:
        return (*self.opened.source.doubts, *self.opened.warnings)

    @property
    def suggestion(self) -> Suggestion | None:
        """For plain rules text, what it seems to describe."""
        return self.opened.suggestion

    @property
    def name(self) -> str:
        return self.path.name if self.path else UNTITLED

    @property
    def is_bundled(self) -> bool:
        return self.path is not None and is_bundled(self.path)

    @property
    def needs_path(self) -> bool:
        """Whether Save must ask where: for a new design, an example, plain text or a salvage."""
        return self.path is None or self.is_bundled or self._spare_the_original

    def suggested_name(self, design: Design) -> str:
        kept = (char if _suits_a_file_name(char) else " " for char in design.name[:60].lower())
        return ("-".join("".join(kept).split()) or "game") + ".md"

    def bytes_for(self, design: Design) -> bytes:
        """The file, in its own form, changed only where this design differs."""
        if design == self.opened.design and not self._left_out_its_state:
            return self.opened.data
        return self._rewritten(design)

    def export_bytes(self, design: Design) -> bytes:
        """The file in a form that boardgameBuilder always opens."""
        return upstream.portable(self._read_back(self._rewritten(design), self.name))

    def uses_playtest_key(self, design: Design) -> bool:
        return "playtest" in writer.state_for(self.opened, design, self._knowledge)

    def is_at(self, path: Path) -> bool:
        return self.path is not None and is_same_file(path, self.path)

    def missing_on_disk(self) -> bool:
        """Whether it was deleted or moved after it was opened or last saved."""
        return self.path is not None and not os.path.isfile(self.path)  # noqa: PTH113 (it never raises)

    def changed_on_disk(self) -> bool:
        """Whether the file holds something other than what was opened or last saved."""
        if self.path is None or self.missing_on_disk():
            return False
        try:
            return read_bytes(self.path) != self.saved_bytes
        except BadFile:
            return True

    def save(
        self, design: Design, path: Path | str | None = None, overwrite: bool = False
    ) -> tuple[str, ...]:
        """Save here, or at a new path that the file then keeps. Returns notices to show."""
        target = Path(path) if path else self.path
        if target is None:
            raise SaveFailed("This design has no file yet: say where to save it.")
        if self.is_at(target) and not overwrite and self.changed_on_disk():
            raise ChangedOnDisk(f"{target} was changed by another program after it was opened.")
        data = self.bytes_for(design)
        written = self.opened if data is self.opened.data else self._read_back(data, str(target))
        write_atomically(target, data)
        self.path, self.design, self.saved_bytes = target.absolute(), design, data
        self._spare_the_original = False
        return tuple(self._notices(written))

    def _rewritten(self, design: Design) -> bytes:
        return self.opened.source.encoded(writer.splices(self.opened, design, self._knowledge))

    def _read_back(self, data: bytes, name: str) -> ParsedFile:
        """Never write what could not be opened again."""
        if len(data) > LARGEST_FILE:
            raise SaveFailed(f"{name} was not saved: it would be {TOO_LARGE}.")
        try:
            return read(data, name, self._knowledge)
        except BadFile as error:
            raise SaveFailed(f"Not saved, because it would not open again. {error}") from None

    def _notices(self, written: ParsedFile) -> Iterator[str]:
        if written.source.encoding != self.opened.source.encoding and not written.data.isascii():
            yield "Saved as UTF-8: the file's old encoding cannot hold all of its text."
        if reasons := upstream.obstacles(written):
            yield (
                "boardgameBuilder will not open this file properly, because "
                f"{' and '.join(reasons)}. Export the design to get a copy that it opens."
            )


def _suits_a_file_name(char: str) -> bool:
    return unicodedata.category(char)[0] in "LMN"
