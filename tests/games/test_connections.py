import pytest

from builder.games import compile_design
from tests import toy_game
from tests.toy_game import sticks


@pytest.fixture(autouse=True)
def toy(monkeypatch):
    toy_game.install(monkeypatch)


def test_a_block_with_no_rule_here_names_every_table_that_has_one():
    wires = compile_design(sticks("drafting", "trump-suit")).wires
    assert "only at the swap, tricks, piles and dice tables." in wires["drafting"].why
    assert [fix.game for fix in wires["drafting"].fixes] == ["kemps", "king", "crazy-eights", "pig"]
    assert "only at the tricks table." in wires["trump-suit"].why


def test_a_theme_speaks_of_no_suits_where_there_are_no_cards():
    text = compile_design(sticks("fantasy")).wires["fantasy"].text
    assert "felt" in text and "suit" not in text and "card" not in text
