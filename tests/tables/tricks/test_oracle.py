"""Hearts and Spades beside OpenSpiel, in random deals. docs/king.md names what differs."""

from random import Random

import pytest

from builder.catalog import GAMES
from builder.engine.match import Match
from builder.engine.standings import Standings
from tests.scripted import answered, rules

pyspiel = pytest.importorskip("pyspiel")
DEALS = 500


class Ours:
    """One deal, which the last seat deals."""

    def __init__(self, made, hands, number=1):
        self._hands = hands
        self.match = match = Match(made, chance=self)
        round_ = match.round = made.table.round_type(match.context, Standings(made), number, 3)
        match.standings = round_.standings
        match._script = match._play_round(round_)
        match.go_on()

    def shuffled(self, what, cards):
        return [card for lap in zip(*self._hands, strict=True) for card in lap]

    def legal(self, seat):
        return set(self.match.decision(seat).options)

    def say(self, seat, answer):
        assert answered(self.match, seat, answer)


def dealt(state, rng, name_of):
    hands = [[], [], [], []]
    for turn in range(52):
        action = rng.choice(state.legal_actions())
        hands[turn % 4].append(name_of(state.action_to_string(action)))
        state.apply_action(action)
    return hands


def play_on(state, ours, rng, name_of, choose=None):
    while not state.is_terminal():
        legal = {name_of(state.action_to_string(each)): each for each in state.legal_actions()}
        seat = state.current_player()
        assert ours.legal(seat) == set(legal), state
        answer = (choose or rng.choice)(sorted(legal))
        state.apply_action(legal[answer])
        ours.say(seat, answer)


def test_hearts_agrees_with_open_spiel():
    oracle, made = pyspiel.load_game("hearts(qs_breaks_hearts=false)"), rules("hearts")
    rng, moons = Random(1), 0
    for _ in range(DEALS):
        state = oracle.new_initial_state()
        ways = {state.action_to_string(action): action for action in state.legal_actions()}
        number, way = rng.choice(list(enumerate(("Left", "Right", "Across", "No Pass"), 1)))
        state.apply_action(ways[way])
        ours = Ours(made, dealt(state, rng, str), number)
        for seat in range(4) if way != "No Pass" else ():
            passed = rng.sample(state.legal_actions(), 3)
            ours.say(seat, tuple(map(state.action_to_string, passed)))
            for action in passed:
                state.apply_action(action)
        if way != "No Pass":
            ours.match.go_on()
        play_on(state, ours, rng, str)
        assert ours.match.standings.scores == [26 - points for points in state.returns()], state
        moons += sum(ours.match.standings.scores) == 78
    assert moons


def spades_answer(name):
    return 0 if name == "Nil" else int(name) if name.isdigit() else name[::-1]


def test_spades_agrees_with_open_spiel():
    # In OpenSpiel, playing a spade does not lift the ban on leading them.
    contracts = [{**each, "ban_lifts": False} for each in GAMES["spades"].settings["contracts"]]
    oracle, made, rng = pyspiel.load_game("spades"), rules("spades", contracts=contracts), Random(1)

    def mostly_low_bids(legal):
        """Or hardly any would be made."""
        is_low = isinstance(legal[0], int) and rng.random() < 0.8
        return rng.choice(legal[:4] if is_low else legal)

    for _ in range(DEALS):
        state = oracle.new_initial_state()
        ours = Ours(made, dealt(state, rng, spades_answer))
        play_on(state, ours, rng, spades_answer, mostly_low_bids)
        assert ours.match.standings.scores == state.returns(), state
