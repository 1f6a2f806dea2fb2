"""What casual bots make of the table's own blocks."""

from builder.engine.decisions import NO, NO_SEAT
from tests.tables.tricks.bots.support import answers
from tests.tables.tricks.deals import Deal


def test_a_bot_neither_doubles_nor_redoubles_a_partner_who_showed_the_other_queen():
    hands = "QS AS AD AH", "JC QC KC 2D", "2C 4C 2S 3D", "5C 7C 4S 5D"
    contract = {"name": "Up", "per_trick": 25}
    blocks = "hidden-identity declaring-combinations doubling-the-stakes"

    def deal():
        return Deal(*hands, contracts=[contract], add=blocks, combination_points=1)

    assert 1 in answers(deal().say(NO, NO, NO, NO))
    shown = deal().say(NO, "JC QC KC", NO, NO)
    assert answers(shown) - {NO_SEAT} == {2, 3}
    assert answers(shown.say(NO_SEAT, 0)) == {NO}


def test_a_bot_buries_for_the_next_contract_too():
    hands = "AC AD 2S 2D", "3C 4C 5C 6C", "7C 8C 9C TC", "3D 4D 5D 6D"

    def buried(next_price):
        contracts = [{"name": "Now", "per_trick": -5}, {"name": "Next", "per_trick": next_price}]
        return answers(Deal(*hands, contracts=contracts, add="hand-management", cards_kept=2))

    assert buried(50) == {("AC", "AD")}
    assert buried(-50) == {("2D", "2S")}
