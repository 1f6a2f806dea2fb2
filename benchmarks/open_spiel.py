"""OpenSpiel's `hearts` with random cards, as quickly as it can be played. Each gives its deals."""

from functools import partial
from random import Random

import pyspiel

HEARTS = pyspiel.load_game("hearts", {"pass_cards": False})
CARDS = range(52)


def from_python(deals: int = 3000) -> int:
    new_state, draw = HEARTS.new_initial_state, Random(1).random
    by_lot = partial(next, iter(draw, None))
    for _ in range(deals):
        state = new_state()
        apply, legal = state.apply_action, state.legal_actions
        apply(0)  # Any other first action passes cards after all.
        for card in sorted(CARDS, key=by_lot):
            apply(card)
        for _ in CARDS:
            options = legal()
            apply(options[int(draw() * len(options))])
    assert state.is_terminal()
    return deals


def rollouts_in_cpp(deals: int = 20, rollouts: int = 1000) -> int:
    """From after the deal. Python reaches them only through a search, here of one step."""
    rng, evaluator = Random(1), pyspiel.RandomRolloutEvaluator(rollouts, 1)
    bot = pyspiel.MCTSBot(HEARTS, evaluator, 2, 1, 100, False, 1, False)
    for _ in range(deals):
        state = HEARTS.new_initial_state()
        for action in (0, *rng.sample(CARDS, len(CARDS))):
            state.apply_action(action)
        assert bot.mcts_search(state).explore_count == 1
    return deals * rollouts
