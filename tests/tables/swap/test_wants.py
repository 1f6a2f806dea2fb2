from random import Random

from builder.engine.cards import DECK
from builder.tables.swap.bots.evaluator import CollectingAim, Wants, wants
from builder.tables.swap.bots.ranks import Ranks
from builder.tables.swap.sets import Target


def test_wants_that_go_by_rank_are_those_of_weighing_whole_hands():
    rng, target = Random(1), Target("matching")
    cards = [card for card in DECK if card[0] in "2345"]
    leanings = (("2", (0, 7, 3, -22, 0)), ("2", (0, 0, 1, 6, 0)), ("3", (0, 6, 40, 15, 0)))
    for extras in ((), leanings):
        aim = CollectingAim(target, Ranks(target.cards), extras=extras)
        for _ in range(200):
            hand = rng.sample(cards, rng.randint(0, 4))
            quick, whole = wants(aim, hand), Wants(aim, aim.simplified(hand))
            assert quick.progress == whole.progress
            assert all(quick[card] == whole[card] for card in cards)
