"""What holds in every match, whatever is dealt and whoever plays."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.bots import LEVELS
from builder.engine.cards import DECK
from builder.engine.view import Views
from builder.games.matches import play_match
from builder.tables.swap.facts import SIGNALS
from tests.leaks import leaks
from tests.scripted import replayed, rules

SWAP_GAMES = [rules("kemps"), rules("kemps", players=8), rules("kent"), rules("kent", players=12)]


@st.composite
def swap_matches(draw):
    game = draw(st.sampled_from(SWAP_GAMES))
    levels = draw(st.lists(st.sampled_from(LEVELS), min_size=game.players, max_size=game.players))
    return replace(game, max_rounds=4), levels, draw(st.integers(0, 10_000))


@settings(max_examples=30)
@given(swap_matches())
def test_no_card_is_made_or_lost_and_hands_and_middle_stay_at_four(setup):
    """Follows the log alone, as an outside script would."""
    match = play_match(*setup)
    full = Counter(DECK * (1 if match.rules.players <= 8 else 2))
    for event in match.events:
        data = event.data
        if event.type == "round":
            hands, stock = deepcopy(data["hands"]), data["stock"]
            middle, cleared = [], []
        elif event.type == "middle":
            assert data["cards"] == stock[:4]
            cleared, middle, stock = cleared + middle, stock[:4], stock[4:]
        elif event.type == "swap":
            hand = hands[data["seat"]]
            for taken, given_up in zip(data["take"], data["give"], strict=True):
                middle.remove(taken)
                hand.remove(given_up)
            middle += data["give"]
            hand += data["take"]
            assert {len(middle), len(hand)} == {4}
        elif event.type == "reveal":
            assert list(map(sorted, data["hands"])) == list(map(sorted, hands))
            assert Counter([*cleared, *middle, *stock, *(c for h in hands for c in h)]) == full


@settings(max_examples=20)
@given(swap_matches())
def test_every_round_ends_a_seed_reproduces_its_match_and_nothing_leaks(setup):
    match = play_match(*setup)
    kinds = Counter(event.type for event in match.events)
    assert kinds["round"] == kinds["round-end"] > 0
    assert play_match(*setup).events == match.events == replayed(match).events
    assert leaks(match) == []


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", SWAP_GAMES, ids=lambda game: f"{game.word}-{game.players}")
def test_a_bot_never_makes_its_true_signal_without_a_set(game, level):
    """From the gestures, hands and agreed signals, and not from what the table says of them."""
    signalled = 0
    for index in range(3):
        match = play_match(replace(game, max_rounds=4), [level] * game.players, index=index)
        views = Views(game, all_seeing=True)
        for event in match.events:
            views.fold(event)
            if event.type == "gesture":
                seat, table = event.data["seat"], views.onlooker
                if event.data["gesture"] in table.fact(SIGNALS, table.side_of(seat)[0]):
                    signalled += 1
                    assert len({card[0] for card in table.hand_of(seat)}) == 1
    assert (signalled > 0) == (level != "random")


def test_two_versions_of_a_game_get_the_same_deals():
    def decks(*args):
        events = play_match(rules(*args), ["casual"] * 4).events
        return [e.data["outcome"] for e in events if e.data.get("what") == "deck"][:3]

    assert decks("kemps") == decks("kemps", "take-turns different-powers")


def test_a_trick_deal_with_passing_runs_through_the_same_loop_views_and_log():
    match = play_match(rules("king", "passing-cards", "change-the-rules", rounds=1), ["random"] * 4)
    kinds = [event.type for event in match.events]
    assert kinds.index("round") < kinds.index("hands") < kinds.index("play")
    assert (kinds.count("play"), kinds.count("trick"), sum(match.standings.scores)) == (52, 13, 325)
    assert replayed(match).events == match.events
    assert leaks(match) == []
