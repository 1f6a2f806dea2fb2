"""How a block is connected to a table when it has no rule there: measure, look or question."""

import json

from builder.blocks.compiled import Connection, Fix, Standing, Wire
from builder.blocks.declaration import Feature
from builder.blocks.looks import LOOKS, PLAIN, Look
from builder.blocks.measures import MEASURES
from builder.catalog import BLOCKS
from builder.engine.words import listed
from builder.games.declared import games_at, tables_of
from builder.paths import RESOURCES
from builder.tables import TABLES

QUESTIONS: dict[str, str] = json.loads((RESOURCES / "questions.json").read_text(encoding="utf-8"))
"""For the people who have just played: one for each block that bots cannot judge."""


def plain_wire(block: str, table: str, look: Look | None = None) -> Wire:
    """`look` is the one in force, which may differ from the theme's own."""
    if block in MEASURES:
        return Wire(block, Connection.MEASURE, Standing.ACTIVE, MEASURES[block].claim)
    if block in LOOKS:
        text = f"The felt and the printed pages take the colours of “{BLOCKS[block].name}”."
        if Feature.HANDS in TABLES[table].blocks.features:
            text = _described(look or LOOKS[block])
        text += " Play does not change."
        return Wire(block, Connection.LOOK, Standing.ACTIVE, text)
    why = "Bots cannot judge this, so the players are asked."
    elsewhere = [other for other in tables_of(block) if other != table]
    if elsewhere:
        places = f"{listed(elsewhere)} {'tables' if elsewhere[1:] else 'table'}"
        why = f"It has a rule only at the {places}. Here, the players are asked."
    games = (max(games_at(other), key=lambda game: block in game.blocks) for other in elsewhere)
    fixes = tuple(
        Fix(f"Move to the {game.table} table, as {game.name}", game=game.id) for game in games
    )
    question = QUESTIONS.get(block, "")
    return Wire(block, Connection.QUESTION, Standing.ACTIVE, question, why=why, fixes=fixes)


def _described(look: Look) -> str:
    kept = [name for name in look.suit_names.values() if name in PLAIN.suit_names.values()]
    why = f" The game's own text names {listed(kept)}, so they stay." if kept else ""
    return (
        f"The suits become {listed(look.suit_names.values())}, and the court cards "
        f"{listed(look.court_names.values())}, on a felt to match.{why}"
    )
