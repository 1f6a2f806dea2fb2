from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from PySide6.QtGui import QFontMetricsF

from builder.house_rules.slot_choices import SlotChoices
from builder.ui import theme
from builder.ui.house_rules.prose import menu_pieces, runs_of

STEPS = 15


@pytest.mark.parametrize("on_event", [False, True])
@pytest.mark.parametrize("game", ["kemps", "king", "pig"])
def test_wherever_the_menus_lead_the_sentence_reads_back_and_wraps(session_on, game, on_event):
    menus, chance = session_on(game).compiled.menus, Random(game)
    menus = replace(menus, language=replace(menus.language, on_event=on_event))
    effect = "everyone gains 2 coins for each heart"  # Idle at some tables, as a typed one may be.
    sentence = menus.read(effect if on_event else f"When a round ends, {effect}")
    metrics = QFontMetricsF(theme.font(15))
    for _ in range(STEPS):
        pieces, width = menus.pieces(sentence), chance.randrange(150, 400)
        runs = runs_of(pieces, metrics, width)
        shown = " ".join(run.text for run in runs).replace(" ,", ",").replace(" .", ".")
        assert shown == menus.say(sentence)
        assert all(run.box.right() <= width for run in runs)
        assert not any(a.box.intersects(b.box) for a, b in combinations(runs, 2))

        slots = [
            piece for at, piece in enumerate(pieces) if at in menu_pieces(pieces) or not piece.text
        ]
        if choices := SlotChoices(menus, sentence, chance.choice(slots)).all:
            sentence = chance.choice(choices).sentence
            assert menus.say(menus.read(menus.say(sentence))) == menus.say(sentence)
            sentence = menus.read(menus.say(sentence))


def test_a_menu_of_cards_is_searched_by_digits_too(session_on):
    menus = session_on("king").compiled.menus
    sentence = menus.read("When a player takes the queen of spades, they lose 1 point.")
    card = next(piece for piece in menus.pieces(sentence) if "queen" in piece.text)
    found = SlotChoices(menus, sentence, card).matching("7 of dia")
    assert [each.label for each in found] == ["the seven of diamonds"]
