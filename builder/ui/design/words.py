"""The Design tab's names for things."""

from builder.blocks import Connection, Standing
from builder.catalog import BLOCKS
from builder.document import Design
from builder.games import Preview, compile_design

CONNECTIONS = {
    Connection.RULE: "Plays here",
    Connection.MEASURE: "Measured by the lab",
    Connection.LOOK: "Changes the look",
    Connection.QUESTION: "Asked of players",
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def quoted(block: str) -> str:
    return f"“{BLOCKS[block].name}”"


def losses(outlook: Preview) -> str:
    """The rules that placing a block would cost."""
    lost = (f"You lose {quoted(wire.block)}: {wire.brief or wire.text}" for wire in outlook.lost)
    return "\n\n".join(lost) or "No rule in play is lost."


def without(design: Design, block: str) -> str:
    """What would become of the game if a block were taken off the canvas."""
    before, after = compile_design(design), compile_design(design.without_block(block))
    if before.wires[block].connection is not Connection.RULE:
        return "The game plays just the same."
    if block in after.wires:
        return "The table plays the same rule by default."
    news = []
    for other, wire in after.wires.items():
        was = before.wires[other].standing if other in before.wires else None
        if wire.standing is was:
            continue
        if wire.standing is Standing.GHOST:
            news.append(f"{quoted(other)} stands in: {wire.brief or wire.text}")
        elif wire.standing is Standing.ACTIVE:
            news.append(f"{quoted(other)} comes into play.")
        else:
            news.append(f"{quoted(other)} stops playing. {wire.why}")
    if before.wires[block].standing is Standing.ACTIVE:
        return "\n\n".join(news) or "Its rule is gone, and the rest plays as now."
    return "\n\n".join(news) or "Nothing changes, since it is not playing now."
