"""Random designs for property tests: any game, blocks, answers and settings."""

from random import Random

from hypothesis import strategies as st

from builder.catalog import BLOCKS, GAMES
from builder.document import Design
from builder.engine.boards import BoardPlan
from builder.games import compile_design
from builder.games.declared import RULES
from builder.tables.dice.boxes import KNOWN_BOXES
from builder.tables.grid.settings import PAINTS


def values_of(setting):
    if setting.kind == "number":
        return st.integers(setting.low, setting.high)
    if setting.kind == "numbers":
        return st.lists(st.integers(1, 17), max_size=4)
    if setting.kind == "lists":
        return st.lists(st.lists(st.integers(1, 17), unique=True), max_size=3)
    if setting.kind == "ranks":
        return st.lists(st.sampled_from("23456789TJQKA"), unique=True)
    if setting.kind == "squares":
        return st.dictionaries(st.integers(1, 30).map(str), st.integers(0, 30), max_size=5)
    if setting.kind == "boxes":
        return st.lists(st.sampled_from(list(KNOWN_BOXES)), min_size=1, max_size=4)
    if setting.kind == "cards":
        return st.sampled_from(["twos", "jokers", "sevens and the queen of spades", "hearts", "?"])
    if setting.kind == "board":
        cells = st.sampled_from(BoardPlan(6, 6).cells)
        return st.dictionaries(cells, st.sampled_from(PAINTS), max_size=12)
    if setting.kind == "word":
        return st.text("ABCÉ{}", min_size=setting.low, max_size=setting.high)
    return st.booleans() if setting.kind == "switch" else st.sampled_from(list(setting.choices))


@st.composite
def canvases(draw, crowded=False):
    """Left to itself, Hypothesis prefers few blocks, so that rules rarely meet."""
    game = draw(st.sampled_from(list(GAMES.values())))
    rule_blocks = st.sampled_from(list(RULES[game.table]))
    design = Design(game=game.id)
    for block in draw(st.lists(rule_blocks | st.sampled_from(list(BLOCKS)), max_size=24)):
        design = design.with_block(block)
    more = (
        Random(draw(st.integers(0, 2**32))).sample(list(RULES[game.table]), 12) if crowded else ()
    )
    for block in more:
        design = design.with_block(block)
    for block in design.blocks:
        for question in BLOCKS[block].questions:
            option = draw(st.sampled_from([None, *(option.id for option in question.options)]))
            design = design.with_answer(block, question.id, option)
    compiled = compile_design(design)
    offered = [s for wire in compiled.wires.values() for s in wire.settings]
    for setting in (*compiled.table_settings, *offered):
        if setting.kind != "contracts" and draw(st.integers(0, 2)) == 2:
            design = design.with_setting(setting.key, draw(values_of(setting)))
    return design.with_setting("max_rounds", draw(st.integers(1, 4)))
