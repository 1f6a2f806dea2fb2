"""The pieces of a file's prose that can contradict its rules."""

from enum import StrEnum
from hashlib import sha256

from builder.document import Design
from builder.document.design import full_title
from builder.document.parts import HOW_TO_PLAY, WHAT_YOU_NEED
from builder.export.file_prose.mark import unmarked


class ProsePiece(StrEnum):
    """In the order of the file."""

    TAGLINE = "Tagline"
    PLAYERS = "Players"
    TIME = "Time"
    VERSION = "This version"
    INTRODUCTION = "Introduction"
    NEEDS = WHAT_YOU_NEED
    STEPS = HOW_TO_PLAY

    def text_in(self, design: Design) -> str:
        match self:
            case ProsePiece.TAGLINE:
                return design.tagline
            case ProsePiece.INTRODUCTION:
                return design.intro
            case ProsePiece.NEEDS | ProsePiece.STEPS:
                return unmarked(design.section(self.value) or "")
            case _:
                return design.fact(self.value) or ""

    def put_in(self, design: Design, text: str) -> Design:
        """No text removes the piece."""
        match self:
            case ProsePiece.TAGLINE:
                return design.with_title(full_title(design.name, text))
            case ProsePiece.INTRODUCTION:
                return design.with_intro(text)
            case ProsePiece.NEEDS | ProsePiece.STEPS:
                return design.with_section(self.value, text or None)
            case _:
                return design.with_fact(self.value, text or None)

    def checksum_in(self, design: Design) -> str:
        """Any edit changes it, but for one to the spacing."""
        words = " ".join([self.value, *self.text_in(design).split()])
        return sha256(words.encode(errors="replace")).hexdigest()[:6]
