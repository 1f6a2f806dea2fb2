from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.engine.cards import DECK, RANKS, SUITS
from builder.tables.tricks import kernel
from builder.tables.tricks.deal_rules import new_state, terms_of
from tests.tables.tricks.deals import USUAL, king

PASS, FIRST_BID = 52, 55


def bridge_card(action):
    return RANKS[action // 4] + SUITS[action % 4]


def test_following_suit_and_trick_winners_agree_with_open_spiels_bridge():
    pyspiel = pytest.importorskip("pyspiel")
    bridge = pyspiel.load_game("bridge", {"use_double_dummy_result": False})
    rules, rng = king(), Random(1)
    for deal in range(1000):
        oracle, deck = bridge.new_initial_state(), rng.sample(range(52), 52)
        # Seat 0 bids one of each suit in turn, or of no trump, so seat 1 leads.
        for action in (*deck, FIRST_BID + deal % 5, PASS, PASS, PASS):
            oracle.apply_action(action)
        play_rules, prices = terms_of(
            rules, rules.contract_with("positive"), [*SUITS, None][deal % 5], 1
        )
        hands, state = [USUAL.mask_of(map(bridge_card, deck[s::4])) for s in range(4)], new_state(1)
        while not kernel.is_over(play_rules, state):
            seat, actions = state[kernel.TURN], oracle.legal_actions()
            # The declarer plays the dummy's cards.
            assert oracle.current_player() == (0 if seat == 2 else seat)
            assert kernel.legal(play_rules, state, hands[seat]) == USUAL.mask_of(
                map(bridge_card, actions)
            )
            oracle.apply_action(action := rng.choice(actions))
            hands[seat] ^= 1 << USUAL.of[bridge_card(action)]
            kernel.play(play_rules, prices, state, seat, USUAL.of[bridge_card(action)])
        short = 7 - state[kernel.TRICKS] - state[kernel.TRICKS + 2]
        assert min(0, oracle.returns()[0]) == -50 * max(0, short)


@given(st.sets(st.sampled_from(DECK), max_size=24))
def test_sets_and_runs_on_masks_are_those_of_the_cards(cards):
    rows = [RANKS[start : start + 4] for start in range(10)]
    expected = [
        any(all(rank + suit in cards for suit in SUITS) for rank in RANKS),
        any(set(row) <= {card[0] for card in cards} for row in rows),
        any(
            {*map(str.__add__, row, suits)} <= cards
            for row in rows
            for suits in permutations(SUITS)
        ),
    ]
    assert [kernel.holds_set(USUAL.mask_of(cards), kind) for kind in range(3)] == expected
    threes = [{rank + suit for rank in RANKS[at : at + 3]} for at in range(11) for suit in SUITS]
    in_runs = {card for three in threes if three <= cards for card in three}
    assert set(USUAL.cards_in(kernel.in_runs(USUAL.mask_of(cards)))) == in_runs
