"""Decoding and encoding a file, keeping its encoding and each of its line ends."""

import codecs
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from os.path import commonprefix
from typing import NamedTuple

from builder.document.errors import BadFile, excerpt

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_OTHER_FORMATS = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a zip archive or a word processor's document",
    b"\xd0\xcf\x11\xe0": "a word processor's document",
    b"{\\rtf": "a rich text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_MATCH_LOG = b'{"type": "match"'
_LINE_END = re.compile(r"\r\n?|\n")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_STRAY_BYTE = re.compile(r"[\udc80-\udcff]")
# Every Windows encoding for an alphabet has these marks in the same places.
_GUESSED = re.compile(r"[^\x00-\x7f\xa0‘’“”–—…•\udc80-\udcff]")
_UTF8_LETTER = re.compile(r"[^\x00-\x7f\udc80-\udcff]")


class Splice(NamedTuple):
    """Put `text` in place of what lies between two offsets."""

    start: int
    end: int
    text: str


@dataclass(frozen=True)
class DecodedText:
    """A file's text with LF line ends, and what it takes to get its bytes back."""

    text: str
    line_ends: tuple[str, ...] = ()
    encoding: str = "utf-8"
    mark: bytes = b""

    @property
    def first_stray_byte(self) -> int | None:
        stray = _STRAY_BYTE.search(self.text)
        return stray.start() if stray else None

    @property
    def doubts(self) -> tuple[str, ...]:
        """A warning if the encoding was guessed, and another guess would read differently."""
        guessed = _GUESSED.search(self.text) if self.encoding == "cp1252" else None
        if not guessed:
            return ()
        at = guessed.start()
        before, after = self.text[max(0, at - 20) : at + 1], self.text[at + 1 : at + 20]
        word = re.split(r"[\s,;]", before)[-1] + re.split(r"[\s,;]", after)[0]
        return (
            "This file does not name its encoding, so it is read as Western European "
            f"(Windows-1252). If “{excerpt(word)}” on line {self.line(at)} looks wrong, "
            "save the file as UTF-8 in the program that made it.",
        )

    def line(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def column(self, offset: int) -> int:
        return offset - self.text.rfind("\n", 0, offset)

    def encoded(self, splices: Iterable[Splice]) -> bytes:
        """The bytes after these splices: in UTF-8 if they would not read back otherwise."""
        text = self._with_line_ends(splices)
        with suppress(UnicodeError):
            data = self.mark + text.encode(self.encoding, _handler(self.encoding))
            if _decoded(data)[0] == text:
                return data
        return _STRAY_BYTE.sub("\ufffd", text).encode()

    def _with_line_ends(self, splices: Iterable[Splice]) -> str:
        usual = Counter(self.line_ends).most_common(1)[0][0] if self.line_ends else "\n"
        ends = iter(self.line_ends)
        pieces: list[str] = []
        at = 0
        for splice in (*_in_order(splices), Splice(len(self.text), len(self.text), "")):
            start, end, text = self._narrowed(splice)
            *kept, rest = self.text[at:start].split("\n")
            pieces.extend(chain.from_iterable(zip(kept, ends, strict=False)))
            replaced = list(islice(ends, self.text.count("\n", start, end)))
            pieces += rest, text.replace("\n", replaced[0] if replaced else usual)
            at = end
        return "".join(pieces)

    def _narrowed(self, splice: Splice) -> Splice:
        """Less what it leaves as it is, so that those lines keep their own ends."""
        old, new = self.text[splice.start : splice.end], splice.text
        head = len(commonprefix([old, new]))  # noqa: RUF071 (these are not paths)
        tail = len(commonprefix([old[head:][::-1], new[head:][::-1]]))  # noqa: RUF071
        return Splice(splice.start + head, splice.end - tail, new[head : len(new) - tail])


def spliced(text: str, splices: Iterable[Splice]) -> str:
    pieces: list[str] = []
    at = 0
    for start, end, new in _in_order(splices):
        pieces += text[at:start], new
        at = end
    return "".join(pieces) + text[at:]


def decode(data: bytes, name: str) -> DecodedText:
    for magic, what in _OTHER_FORMATS.items():
        if data.startswith(magic):
            raise BadFile(f"{name} is {what}, not text. Save the rules as plain text or Markdown.")
    if data.startswith(_MATCH_LOG):
        raise BadFile(
            f"{name} is a match log, not a game file. "
            "Open it with File > Open a replay, or with `builder replay`."
        )
    binary = BadFile(f"{name} is a binary file, not text. A game file is Markdown or plain text.")
    try:
        text, encoding, mark = _decoded(data)
    except UnicodeError:
        raise binary from None
    start = text[:4096]
    if len(_CONTROL.findall(start)) > len(start) / 50:
        raise binary
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise BadFile(f"{name}, line {line}: a zero byte makes this a binary file, not text.")
    ends = tuple(
        map({end: end for end in ("\n", "\r\n", "\r")}.__getitem__, _LINE_END.findall(text))
    )
    return DecodedText(text.replace("\r\n", "\n").replace("\r", "\n"), ends, encoding, mark)


def _decoded(data: bytes) -> tuple[str, str, bytes]:
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    encoding = _MARKS.get(mark) or _unmarked_utf16(data) or "utf-8"
    text = data[len(mark) :].decode(encoding, _handler(encoding))
    # Windows-1252 hardly ever forms a UTF-8 letter, so one of those means damaged UTF-8.
    if not mark and _STRAY_BYTE.search(text) and not _UTF8_LETTER.search(text):
        return data.decode("cp1252", "surrogateescape"), "cp1252", b""
    return text, encoding, mark


def _unmarked_utf16(data: bytes) -> str | None:
    """Spaces, Markdown and JSON are ASCII, so in UTF-16 many of their bytes are zero."""
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if max(even, odd) < max(4, min(len(data), 4096) / 10) or min(even, odd) * 5 > max(even, odd):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _handler(encoding: str) -> str:
    return "surrogateescape" if encoding in ("utf-8", "cp1252") else "strict"


def _in_order(splices: Iterable[Splice]) -> list[Splice]:
    """Insertions at one offset stay in the order given."""
    return sorted(splices, key=lambda splice: splice[:2])
