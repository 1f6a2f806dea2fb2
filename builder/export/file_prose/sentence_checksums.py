"""Checksums of sentences, by which our words are known again after we have changed them."""

import re
from functools import cache
from hashlib import sha256

from builder.document.parts import folded
from builder.paths import RESOURCES

RELEASED = RESOURCES / "released-sentences.txt"
SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[.!?][\"'”’)])\s+")
_SETTING = re.compile(r"\d+|\b(?:\w-)+\w\b|“[^”]*”")
"""A number, a word that is spelt out, or the name of a call."""


def checksum(sentence: str) -> str:
    return sha256(folded(sentence).encode(errors="replace")).hexdigest()[:8]


def checksum_of_pattern(sentence: str) -> str:
    """The same whatever the settings that it names."""
    return checksum(_SETTING.sub("0", sentence))


def was_released(sentence: str) -> bool:
    """Whether a release wrote it, under some settings."""
    return checksum_of_pattern(sentence) in _released()


@cache
def _released() -> frozenset[str]:
    return frozenset(RELEASED.read_text(encoding="utf-8").split())
