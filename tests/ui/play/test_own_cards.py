from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage

from tests.own_designs import DECK, king_with

WORDY = tuple(
    replace(row, text=f"Words {number}", colour="#ff00ff") for number, row in enumerate(DECK)
)


@pytest.fixture
def player(sit_down):
    player = sit_down("king", seed=None)
    assert player.session.edit("Deck", king_with(deck=WORDY))
    player.tab.playtest(1)
    player.reach_my_turn()
    player.wait(1000)
    return player


def is_enlarged(table):
    """Whether any title is wider than a card of the hand."""
    image = table.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
    return b"\xff\x00\xff" * 110 in bytes(image.constBits())


def test_the_arrow_keys_enlarge_a_card_and_read_it_out_and_space_plays_it(player):
    table = player.tab.table
    assert not is_enlarged(table)
    player.keys("Right")
    card = table.pointed.piece["face"]
    assert is_enlarged(table)
    assert player.view.rules.deck.face[card].text in table.accessibleDescription()
    player.keys("Space")
    player.wait(300)
    assert card not in player.view.hand


def test_a_tooltip_has_a_cards_words_but_not_a_hidden_ones(player):
    table = player.tab.table
    mine, theirs = player.spots("hand", 0)[0], player.spots("hand", 1)[-1]
    text = player.view.rules.deck.face[mine.piece["face"]].text
    assert table._tip_at(QPointF(player.point_of(mine))) == f"{mine.piece['name']}\n{text}"
    assert "Words" not in table._tip_at(QPointF(player.point_of(theirs)))
