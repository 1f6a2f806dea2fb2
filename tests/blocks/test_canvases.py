"""Any canvas at all plays to its end, or names its clash."""

from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from builder.blocks import Standing
from builder.catalog import BLOCKS, GAMES, GROUPS
from builder.document import Design
from builder.games import compile_design
from builder.games.matches import play_match
from tests.canvases import canvases
from tests.leaks import leaks
from tests.scripted import replayed


@settings(max_examples=120)
@given(canvases(), st.randoms(use_true_random=False), st.sampled_from(["casual", "random"]))
def test_any_canvas_plays_to_its_end_whatever_the_order_of_placing(design, rng, level):
    compiled = compile_design(design)
    shuffled = replace(design, blocks=tuple(rng.sample(design.blocks, len(design.blocks))))
    assert compile_design(shuffled) == compiled

    left_out = {w.block for w in compiled.wires.values() if w.standing is Standing.LEFT_OUT}
    assert left_out == {clash.blocks[-1] for clash in compiled.clashes}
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
