"""The block list: the rows of prose that name a design's blocks."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from builder.catalog import BLOCKS, GROUPS
from builder.document.encoding import Splice, spliced
from builder.document.names import block_id, group_id

_ROW = re.compile(
    r"""(?mx)
    ^(?P<lead> [ \t]*+ (?P<bullet>[-*+•–][^\S\n]++)? (?P<label>[^:\n]{1,40}+):(?:\*\*)? [^\S\n]*+ )
    (?P<names> .*+ (?: \n (?![ \t]*+[-*+•–]\s) (?![^:\n]*+:) [ \t]++ \S.*+ )*+ ) \n?
    """
)
NO_BLOCKS = "No blocks yet."


@dataclass(frozen=True)
class BlockRow:
    match: re.Match[str]
    group: str | None
    names: tuple[tuple[str, str | None], ...]
    """Each name as it is written, and its block if we know it."""


def rows(text: str) -> Iterator[BlockRow]:
    for match in _ROW.finditer(text):
        group = group_id(match["label"])
        if group or (match["bullet"] and not match["names"].startswith("//")):
            written = (" ".join(name.split()) for name in match["names"].split(";"))
            names = (each for name in written if name for each in _resolved(name, group))
            yield BlockRow(match, group, tuple(names))


def _resolved(name: str, group: str | None) -> list[tuple[str, str | None]]:
    """One name, or several that were typed with commas between them."""
    if block := block_id(name, group):
        return [(name, block)]
    pieces = [(piece.strip(), block_id(piece, group)) for piece in name.split(",")]
    return pieces if all(block for _, block in pieces) else [(name, None)]


def listed_blocks(text: str) -> list[str]:
    return list(dict.fromkeys(block for row in rows(text) for _, block in row.names if block))


def unknown_names(text: str) -> list[str]:
    return [name for row in rows(text) for name, block in row.names if not block]


def block_rows(blocks: Iterable[str]) -> str:
    names: dict[str, list[str]] = {group: [] for group in GROUPS}
    for block in blocks:
        names[BLOCKS[block].group].append(BLOCKS[block].name)
    return "\n".join(
        f"- {GROUPS[group].label}: {'; '.join(names[group])}" for group in GROUPS if names[group]
    )


def updated(text: str, blocks: tuple[str, ...]) -> str:
    """The list with just these blocks. Rows that are right, and unknown names, stay."""
    text += "\n"
    found = list(rows(text))
    listed = {block for row in found for _, block in row.names}
    missing = {
        group: [block for block in blocks if block not in listed and BLOCKS[block].group == group]
        for group in GROUPS
    }
    if not found:
        rest = text.replace(NO_BLOCKS, "").strip("\n")
        return "\n\n".join(filter(None, (rest, block_rows(blocks))))
    splices = []
    for row in found:
        kept = [name for name, block in row.names if block is None or block in blocks]
        added = [BLOCKS[block].name for block in missing.pop(row.group or "", ())]
        if added or len(kept) < len(row.names):
            line = row.match["lead"].rstrip() + " " + "; ".join(kept + added) + "\n"
            splices.append(Splice(*row.match.span(), line if kept or added else ""))
    bullet = found[0].match["bullet"] or ""
    for group, new in missing.items():
        if new:
            at = _place_for(group, found)
            splices.append(Splice(at, at, bullet + block_rows(new)[2:] + "\n"))
    return spliced(text, splices).strip("\n")


def _place_for(group: str, found: list[BlockRow]) -> int:
    order = list(GROUPS)
    later = order[order.index(group) + 1 :]
    return next((row.match.start() for row in found if row.group in later), found[-1].match.end())
