"""Menus offer only what a game has, and whatever is chosen can be read again."""

from random import Random

import pytest

from builder.catalog import GAMES
from builder.games import compile_design
from tests.house_rules.support import wires
from tests.scripted import design


def labels(game, text, path):
    menus = compile_design(design(game)).menus
    sentence = menus.read(text)
    piece = next(each for each in menus.pieces(sentence) if each.path == path)
    return [choice.label for choice in menus.choices(sentence, piece)]


def test_a_menu_holds_only_what_this_game_has():
    text = "When a player wins a round, they gain 1 point."
    kemps, king = (labels(game, text, ("moment",)) for game in ("kemps", "king"))
    assert "a player calls" in set(kemps) - set(king)
    assert "a player wins a trick" in set(king) - set(kemps)
    assert "their partner" in labels("kemps", text, ("effect", "who"))
    assert "their partner" not in labels("king", text, ("effect", "who"))
    assert "win the round" not in labels("king", text, ("effect",))


def test_completion_holds_only_what_this_game_has():
    offered = [each.text for each in compile_design(design("pig")).menus.completions("When a ")]
    assert "a player rolls" in offered
    assert "a player calls" not in offered


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_a_dozen_ready_rules_that_play_without_a_warning(game):
    ready = compile_design(design(game)).menus.ready
    assert len(ready) >= 12
    for texts in ready:
        assert [caution for wire in wires(game, *texts) for caution in wire.cautions] == []


@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_chosen_is_read_back_as_the_same_rule(game):
    menus, rng = compile_design(design(game)).menus, Random(game)
    sentence = menus.read("When a round starts, they gain 1 point.")
    for _ in range(150):
        if choices := menus.choices(sentence, rng.choice(menus.pieces(sentence))):
            sentence = rng.choice(choices).sentence
            assert menus.read(menus.say(sentence)) == sentence, menus.say(sentence)
