"""The Design tab's names for things."""

from builder.blocks import Compiled, Connection, Standing, Step
from builder.catalog import BLOCKS
from builder.document import Design
from builder.games import Preview, compile_design

CONNECTIONS = {
    Connection.RULE: "Plays here",
    Connection.MEASURE: "Measured by the lab",
    Connection.LOOK: "Changes the look",
    Connection.QUESTION: "Asked of players",
}


def quoted(block: str) -> str:
    return f"“{BLOCKS[block].name}”"


def gist_of(compiled: Compiled, step: Step) -> str:
    """Where no rule of the step has a gist, the first of them."""
    said = [each for each in compiled.sentences if each.step is step and each.simulated]
    gists = " ".join(each.gist for each in said if each.gist)
    return (gists or "".join(each.text for each in said[:1])).replace("\n- ", " ")


def losses(outcome: Preview) -> str:
    """The rules that placing a block would cost."""
    news = [f"You lose {quoted(wire.block)}: {wire.brief or wire.text}" for wire in outcome.lost]
    if outcome.replaces and outcome.stays:
        news.append(f"The table still plays {quoted(outcome.replaces)} by default.")
    return "\n\n".join(news) or "No rule in play is lost."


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
        if wire.standing is Standing.DEFAULT:
            news.append(f"{quoted(other)} stands in: {wire.brief or wire.text}")
        elif wire.standing is Standing.ACTIVE:
            news.append(f"{quoted(other)} comes into play.")
        else:
            news.append(f"{quoted(other)} stops playing. {wire.why}")
    if before.wires[block].standing is Standing.ACTIVE:
        return "\n\n".join(news) or "Its rule is gone, and the rest plays as now."
    return "\n\n".join(news) or "Nothing changes, since it is not playing now."
