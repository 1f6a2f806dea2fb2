"""How a playtest falls short of the design: a stand-in, a clash, a rule that is not simulated."""

from PySide6.QtWidgets import QWidget

from builder.blocks.compiled import Compiled, Standing
from builder.catalog import BLOCKS, GAMES
from builder.engine.words import listed
from builder.games.stand_in import unplayed_core
from builder.ui.notes import notice

_MOST_NAMED = 5


def caveats(compiled: Compiled) -> list[QWidget]:
    found = []
    if compiled.stand_in:
        label = f"Stand-in: your blocks, tried on {GAMES[compiled.game].name}."
        found.append(notice("caution", " ".join([label, *compiled.stand_in_notes])))
    for clash in compiled.clashes:
        wires = filter(None, map(compiled.wires.get, clash.blocks))
        left_out = [BLOCKS[w.block].name for w in wires if w.standing is Standing.LEFT_OUT]
        without = f" Playing without “{'”, “'.join(left_out)}”." if left_out else ""
        found.append(notice("alarm", f"Clash: {clash.why}{without}"))
    if unplayed := unplayed_core(compiled.wires, compiled.game):
        names = listed(f"“{BLOCKS[block].name}”" for block in unplayed)
        found.append(notice("note", f"Not simulated: this table has no rule for {names}."))
    if compiled.deck_fault:
        found.append(notice("caution", f"Your deck is idle. {compiled.deck_fault}"))
    printed = [sentence.text for sentence in compiled.sentences if not sentence.simulated]
    found += [notice("note", f"Not simulated: {text}") for text in printed[:_MOST_NAMED]]
    if more := len(printed[_MOST_NAMED:]):
        found.append(notice("note", f"Not simulated: {more} more, which the rulebook lists."))
    return found
