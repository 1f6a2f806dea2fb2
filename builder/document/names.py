"""Looking up an id from an id or a name, as somebody typed it."""

from builder.catalog import BLOCKS, FEELINGS, GROUPS
from builder.document.parts import folded

SHORT_GROUP_LABELS = {"chance-skill": "Chance / skill", "information": "Information"}

_GROUPS = {folded(name): each.id for each in GROUPS.values() for name in (each.id, each.label)}
_FEELINGS = {folded(name): each.id for each in FEELINGS.values() for name in (each.id, each.name)}
_IN_GROUP = {
    (each.group, folded(name)): each.id
    for each in BLOCKS.values()
    for name in (each.name.partition(" (")[0], each.name, each.id)
}
# An id outranks a name: "negotiation" is the id of one block and the name of two.
_ANYWHERE = {name: block for (_, name), block in _IN_GROUP.items()} | {
    folded(block): block for block in BLOCKS
}


def group_id(name: str) -> str | None:
    return _GROUPS.get(folded(name))


def feeling_id(name: str) -> str | None:
    return _FEELINGS.get(folded(name))


def block_id(name: str, group: str | None = None) -> str | None:
    """A block of that group if it has one so called, else a block of any group."""
    if name in BLOCKS and BLOCKS[name].group == group:
        return name
    return _IN_GROUP.get((group or "", folded(name))) or _ANYWHERE.get(folded(name))
