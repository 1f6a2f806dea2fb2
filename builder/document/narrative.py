"""The @tags in a design's narrative."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Literal

from builder.catalog import BLOCKS, FEELINGS
from builder.document.design import Design

_Kind = Literal["block", "feeling"]


@dataclass(frozen=True)
class Tag:
    start: int
    end: int
    kind: _Kind
    id: str
    stale: bool
    """It names something that is not on the canvas."""


def tag_names(design: Design) -> list[str]:
    """What may follow an @ without being stale."""
    return list(_by_name(design.blocks, design.feelings))


def tags(design: Design) -> list[Tag]:
    """Where two names begin alike, the longer is the one that is meant."""
    on_canvas = _by_name(design.blocks, design.feelings)
    meanings = _by_name(tuple(BLOCKS), tuple(FEELINGS)) | on_canvas
    return [
        Tag(*found.span(), *meanings[found[1]], stale=found[1] not in on_canvas)
        for found in _tag_pattern().finditer(design.narrative)
    ]


def _by_name(blocks: tuple[str, ...], feelings: tuple[str, ...]) -> dict[str, tuple[_Kind, str]]:
    named: dict[str, tuple[_Kind, str]] = {FEELINGS[f].name: ("feeling", f) for f in feelings}
    named.update({BLOCKS[block].name: ("block", block) for block in blocks})
    return named


@cache
def _tag_pattern() -> re.Pattern[str]:
    names = sorted(_by_name(tuple(BLOCKS), tuple(FEELINGS)), key=len, reverse=True)
    return re.compile(f"@({'|'.join(map(re.escape, names))})")
