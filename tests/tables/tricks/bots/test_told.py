"""Bots use what they were told of other hands."""

import pytest

from builder.tables.tricks.bots.bot import TrickBot
from builder.tables.tricks.bots.search import imagine_hands
from tests.tables.tricks.bots.support import memory_of
from tests.tables.tricks.deals import USUAL, Deal


def after_questions(hands, question):
    """Seat 2 asks seat 3. The others ask about nothing that matters."""
    deal = Deal(*hands, contract="positive", add="deduction")
    deal.say("none")
    for answers in ((2, "8"), (2, "8"), (3, question), (2, "8")):
        deal.say(*answers).match.go_on()
    return deal


@pytest.mark.parametrize(("last_hand", "card"), [("KC 6C 7D", "AC"), ("JC 6C 7D", "QC")])
def test_it_wins_with_the_queen_if_the_last_player_has_said_it_has_no_king(last_hand, card):
    deal = after_questions(("5C 2D 3D", "3C 4D 5D", "AC QC 2H", last_hand), "C").play("5C 3C")
    view = deal.match.view(2)
    chosen = [TrickBot("casual", view, seed).choose(deal.asked) for seed in range(9)]
    assert chosen.count(card) > 6


@pytest.mark.parametrize(
    ("question", "cards", "holds_some"),
    [("H", USUAL.suit_masks["H"], False), ("2", USUAL.named_by("2"), True)],
)
def test_the_hands_that_an_expert_imagines_fit_the_answers(question, cards, holds_some):
    deal = after_questions(("5C 6D 3D", "3C 4D 5D", "AC QC 3H", "2C 6C 7D"), question)
    view, memory = deal.match.view(0), memory_of(deal, 0)
    for seed in range(30):
        dealt = [USUAL.mask_of(view.hand), 0, 0, 0]
        known = (memory.state, memory.lacks, [0] * 4, [0] * 4, memory.aim)
        imagine_hands(memory.terms.play_rules, *known, 0, dealt, seed)
        assert bool(dealt[3] & cards) == holds_some
