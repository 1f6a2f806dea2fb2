import pickle
from statistics import fmean

from builder.games.matches import play_match, play_quickly
from builder.tables.tricks.bots.aims import aim_of
from builder.tables.tricks.bots.bot import TrickBot
from builder.tables.tricks.bots.search import find_doubts, imagine_hands
from builder.tables.tricks.deal_rules import new_state
from builder.tables.tricks.kernel import GONE
from builder.tables.tricks.masks import count
from tests.tables.tricks.bots.support import memory_of
from tests.tables.tricks.deals import USUAL, Deal, king


def test_it_ducks_the_king_of_hearts():
    hands = "2H 3H 4H", "KH 2D 3D", "5H 4D 5D", "6H AH 6D"
    deal = Deal(*hands, contract="no-king-of-hearts").play("2H KH 5H")
    assert TrickBot("expert", deal.match.view(3), 0).choose(deal.asked) == "6H"


def test_its_choice_is_the_same_whatever_the_cards_that_it_cannot_see():
    own, others = "2C 9C KD 4H JS", ["3C 4C 5C 6C 7C", "AD QD 2H 3H AS", "AC KC KH KS QS"]
    deals = [Deal(own, *hands, contract="no-men") for hands in (others, others[::-1])]
    for seed in range(5):
        first, second = (TrickBot("expert", d.match.view(0), seed).choose(d.asked) for d in deals)
        assert first == second


def test_a_copy_in_another_process_would_choose_as_the_bot_itself_does():
    class Copied(TrickBot):
        def choose(self, decision):
            if not self.is_slow(decision):
                return super().choose(decision)
            copy = TrickBot(self.level, pickle.loads(pickle.dumps(self.view)), self.seed)
            return copy.choose(decision)

    rules = king("calling-a-contract", hand_sizes=6, rounds=2)
    copied = play_match(rules, [lambda view, seed: Copied("expert", view, seed), *["casual"] * 3])
    assert copied.events == play_match(rules, ["expert", *["casual"] * 3]).events


def test_imagined_hands_fit_all_that_has_been_seen():
    hands = "AC KC QC", "2D 3D 4D", "2C 2H 3H", "3C 2S 3S"
    deal = Deal(*hands, contract="no-king-of-hearts", add="dummy-hand").play("AC 2D 2C 3C KC 3D 2H")
    memory, seen = memory_of(deal, 3), set()
    for seed in range(50):
        dealt = [0, 0, 0, USUAL.mask_of(["2S", "3S"])]
        known = (memory.state, memory.lacks, [0] * 4, [0] * 4, memory.aim)
        imagine_hands(memory.terms.play_rules, *known, 3, dealt, seed)
        assert [count(hand) for hand in dealt] == [1, 1, 1, 2]
        assert count(sum(dealt)) == 5 and not sum(dealt) & memory.state[GONE]
        assert dealt[1] == USUAL.bit["4D"]
        # It could not follow clubs, and would have had to throw the king of hearts.
        assert not dealt[2] & (USUAL.suit_masks["C"] | USUAL.bit["KH"])
        seen.add(dealt[2])
    assert len(seen) > 10


def test_it_doubts_that_a_player_who_took_a_queen_could_have_ducked():
    deal = Deal("5C 2D", "QC 3D", "6C 4D", "AC 5D", contract="no-queens").play("5C QC 6C AC")
    memory, doubts = memory_of(deal, 0), [0] * 4
    plays = [n for seat, card in memory.board.plays for n in (seat, USUAL.of[card])]
    table = [aim_of(deal.match.view(0), seat) for seat in range(4)]
    room = (new_state(0), [0] * 4, doubts)
    find_doubts(*memory.terms, memory.state, plays, table, 0, USUAL.bit["2D"], *room)
    assert doubts[3] & USUAL.bit["2C"] and not doubts[3] & USUAL.bit["2H"]


def test_it_beats_casual_players_on_the_same_deals():
    rules = king(preset="oh-hell")
    tables = [["expert" if seat == own else "casual" for seat in range(4)] for own in range(4)]
    leads = []
    for index in range(8):
        for own, table in enumerate(tables):
            scores = play_quickly(rules, table, index=index).standings.scores
            leads.append(scores[own] - fmean(scores))
    assert fmean(leads) > 2
