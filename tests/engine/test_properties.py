"""What holds in every match, whatever is dealt and whoever plays."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.bots import LEVELS
from builder.engine.cards import DECK
from builder.engine.chance import SeededChance
from builder.engine.match import Match
from builder.games.matches import play_match, runner_for
from tests.scripted import leaks, replayed, rules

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


@settings(max_examples=20)
@given(swap_matches())
def test_a_bot_never_makes_its_true_signal_without_a_set(setup):
    for event in play_match(*setup).events:
        if event.type == "reveal":
            held_since = dict(event.data["held_since"])
            assert all(held_since[seat] <= ms for ms, seat in event.data["signalled"])


def test_the_leak_check_notices_a_hand_shown_to_a_rival():
    match = play_match(rules(), ["casual"] * 4)
    hand = next(event for event in match.events if event.type == "hand")
    hand.seen_by = None
    assert leaks(match) == [hand]


class Redealt(SeededChance):
    """Shuffles again every card but seat 0's hand and the first middle."""

    def __init__(self, seed, kept):
        super().__init__(seed, 0)
        self._kept = kept

    def shuffled(self, what, cards):
        deck = super().shuffled(what, cards)
        if what != "deck":
            return deck
        unseen = super().shuffled("again", [card for card in deck if card not in self._kept])
        return [card if card in self._kept else unseen.pop() for card in deck]


@pytest.mark.parametrize("game", ["kemps", "kent", "king"])
@pytest.mark.parametrize("level", ["casual", "expert"])
def test_redealing_what_a_seat_cannot_see_changes_neither_its_view_nor_its_choice(game, level):
    def up_to_first_move(seed, chance=None):
        runner = runner_for(Match(rules(game), seed, chance=chance), [level] * 4)
        events = runner.match.events
        runner.next_round()
        while not (
            moves := [
                n for n, e in enumerate(events) if e.type in ("swap", "pass", "play", "trump")
            ]
        ):
            runner.advance(50)
        return events[: moves[0] + 1]

    compared = 0
    for seed in range(16):
        first = up_to_first_move(seed)
        shown = [e.data["cards"] for e in first if e.type in ("hand", "middle") and e.reaches(0)]
        second = up_to_first_move(seed, Redealt(seed, {card for cards in shown for card in cards}))
        if first[-1].data["seat"] == second[-1].data["seat"] == 0:
            compared += 1
            assert first != second
            assert [e for e in first if e.reaches(0)] == [e for e in second if e.reaches(0)]
    assert compared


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
