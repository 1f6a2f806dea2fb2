"""Any canvas at all plays to its end, or names its clash."""

from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from builder.blocks import Standing
from builder.catalog import BLOCKS, GAMES, GROUPS
from builder.document import Design
from builder.games import compile_design
from builder.games.declared import RULES
from builder.games.matches import play_match
from tests.scripted import leaks, replayed


def values_of(setting):
    if setting.kind == "number":
        return st.integers(setting.low, setting.high)
    if setting.kind == "numbers":
        return st.lists(st.integers(1, 17), max_size=4)
    if setting.kind == "word":
        return st.text("ABCÉ{}", min_size=setting.low, max_size=setting.high)
    return st.booleans() if setting.kind == "switch" else st.sampled_from(list(setting.choices))


@st.composite
def canvases(draw):
    game = draw(st.sampled_from(list(GAMES.values())))
    rule_blocks = st.sampled_from(list(RULES[game.table]))
    design = Design(game=game.id)
    for block in draw(st.lists(rule_blocks | st.sampled_from(list(BLOCKS)), max_size=24)):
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


@settings(max_examples=120)
@given(canvases(), st.randoms(use_true_random=False), st.sampled_from(["casual", "random"]))
def test_any_canvas_plays_to_its_end_whatever_the_order_of_placing(design, rng, level):
    compiled = compile_design(design)
    shuffled = replace(design, blocks=tuple(rng.sample(design.blocks, len(design.blocks))))
    assert compile_design(shuffled) == compiled

    benched = {w.block for w in compiled.wires.values() if w.standing is Standing.BENCHED}
    assert benched == {clash.blocks[-1] for clash in compiled.clashes}
    assert all(sentence.text.strip() for sentence in compiled.sentences)

    match = play_match(compiled.rules, [level] * compiled.rules.players)
    assert match.events[-1].type == "match-end"
    assert replayed(match).result == match.result
    assert leaks(match) == []


def test_fewer_than_a_third_of_canvases_with_one_block_per_group_clash():
    rng = Random(1)
    groups = [[block.id for block in BLOCKS.values() if block.group == group] for group in GROUPS]
    designs = [
        Design(blocks=tuple(map(rng.choice, groups)), game=game) for game in list(GAMES) * 200
    ]
    clashing = sum(bool(compile_design(design).clashes) for design in designs)
    assert 0 < clashing < len(designs) / 3
