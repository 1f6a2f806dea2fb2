"""How a block is connected to a table when it has no rule there: measure, look or question."""

import json

from builder.blocks.compiled import Connection, Fix, Standing, Wire
from builder.blocks.looks import LOOKS, PLAIN, Look
from builder.blocks.measures import MEASURES
from builder.catalog import GAMES
from builder.engine.words import listed
from builder.games.declared import tables_of
from builder.paths import RESOURCES

QUESTIONS: dict[str, str] = json.loads((RESOURCES / "questions.json").read_text(encoding="utf-8"))
"""For the people who have just played: one for each block that bots cannot judge."""


def plain_wire(block: str, table: str, look: Look | None = None) -> Wire:
    """`look` is the one in force, which may differ from the theme's own."""
    if block in MEASURES:
        return Wire(block, Connection.MEASURE, Standing.ACTIVE, MEASURES[block].claim)
    if block in LOOKS:
        return Wire(block, Connection.LOOK, Standing.ACTIVE, _described(look or LOOKS[block]))
    why, fixes = (
        "Bots at a card table cannot judge this, so the players are asked.",
        tuple[Fix, ...](),
    )
    if elsewhere := [other for other in tables_of(block) if other != table]:
        game = next(game for game in GAMES.values() if game.table == elsewhere[0])
        why = f"It has a rule only at the {game.table} table. Here, the players are asked."
        fixes = (Fix(f"Move the design to {game.name}'s table", game=game.id),)
    question = QUESTIONS.get(block, "")
    return Wire(block, Connection.QUESTION, Standing.ACTIVE, question, why=why, fixes=fixes)


def _described(look: Look) -> str:
    kept = [name for name in look.suit_names.values() if name in PLAIN.suit_names.values()]
    why = f" The game's own text names {listed(kept)}, so they stay." if kept else ""
    return (
        f"The suits become {listed(look.suit_names.values())}, and the court cards "
        f"{listed(look.court_names.values())}, on a felt to match.{why} Play does not change."
    )
