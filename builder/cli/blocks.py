"""`builder blocks`: the catalogue, with each block's connection to each table."""

from typing import Any

from builder.catalog import BLOCKS, GROUPS, Block
from builder.cli.options import AsJson
from builder.cli.output import print_json, say, wrapped
from builder.engine.words import listed
from builder.games import connection_of
from builder.tables import TABLES


def command(as_json: AsJson = False) -> None:
    """List every block, and what it does at each table."""
    if as_json:
        print_json([_entry(block) for block in BLOCKS.values()])
        return
    for group in GROUPS.values():
        say(f"{group.label}\n")
        for block in BLOCKS.values():
            if block.group == group.id:
                say(_paragraph(block))


def _entry(block: Block) -> dict[str, Any]:
    entry = {"id": block.id, "group": block.group, "name": block.name, "means": block.means}
    keys = ("connection", "text")
    return entry | {t: dict(zip(keys, connection_of(block.id, t), strict=True)) for t in TABLES}


def _paragraph(block: Block) -> str:
    alike: dict[tuple[str, str], list[str]] = {}
    for table in TABLES:
        alike.setdefault(connection_of(block.id, table), []).append(table)
    places = {listed(at) if len(alike) > 1 else "every table": how for how, at in alike.items()}
    lines = (f"{connection} ({place}): {text}" for place, (connection, text) in places.items())
    body = (wrapped(line, " " * 4, " " * 6) for line in lines)
    return "\n".join([f"  {block.id}: {block.means}", *body, ""])
