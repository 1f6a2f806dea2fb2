import subprocess
import sys

import pytest

from builder.games.matches import play_match, play_quickly
from builder.tables.tricks.bots.bot import TrickBot
from builder.tables.tricks.bots.memory import Memory
from tests.tables.tricks.bots.support import fired
from tests.tables.tricks.deals import king

DESIGNS = [
    {},
    {"preset": "turkish-king", "players": 5, "rounds": 4, "stop_early": True},
    {"preset": "oh-hell", "add": "trump-suit calling-a-contract"},
    {"add": "wild-cards forced-capture scoring-cards trump-suit", "players": 3, "rounds": 2},
    {"add": "hidden-identity declaring-combinations pie-rule dummy-hand", "rounds": 2},
    {"add": "team-vs-team one-knows-cannot-say doubling-the-stakes area-control", "rounds": 2},
    {"add": "traitor different-powers hand-management", "players": 6, "rounds": 3},
    {"add": "hidden-personal-goal events-and-shocks spare-hand", "hand_sizes": 5},
    {"add": "timed-turns", "decision_limit_s": 4, "rounds": 2},
    {"add": "grow-stronger deduction", "rounds": 2},
    {"add": "fully-cooperative deduction wild-cards", "rounds": 3},
    {"add": "traitor dummy-hand forced-capture", "rounds": 3},
    {"add": "semi-cooperative set-collection", "rounds": 2},
]


def apart_from_cards(match):
    return [event for event in match.events if event.type not in ("play", "trick", "skipped")]


@pytest.mark.parametrize("changes", DESIGNS)
def test_the_compiled_play_out_gives_the_same_match_as_playing_card_by_card(changes):
    rules = king(**changes)
    players = ["random", *["casual"] * (rules.players - 1)]
    for index in range(2):
        quick, full = (play(rules, players, 3, index) for play in (play_quickly, play_match))
        assert not any(event.type == "play" for event in quick.events)
        assert apart_from_cards(quick) == apart_from_cards(full)
        assert fired(quick) == fired(full)


@pytest.mark.parametrize("changes", [*DESIGNS, {"add": "everyone-at-once", "rounds": 2}])
def test_a_long_run_chooses_the_same_cards_with_compiled_code(changes, monkeypatch):
    rules = king(**changes)
    players = ["random", *["casual"] * (rules.players - 1)]
    monkeypatch.setattr(TrickBot, "memory_type", Memory)
    monkeypatch.setattr(Memory, "cards_chosen", 0)
    plain = play_match(rules, players)
    assert TrickBot.memory_type is Memory
    Memory.cards_chosen = 10**6
    assert play_match(rules, players).events == plain.events
    assert TrickBot.memory_type is not Memory


@pytest.mark.parametrize(
    "block",
    ["everyone-at-once", "timed-turns accelerated", "chance-alone-decides"],
)
def test_a_game_that_needs_decisions_during_play_is_played_card_by_card(block):
    rules = king(block, hand_sizes=3, rounds=2)
    assert play_quickly(rules, ["casual"] * 4).events == play_match(rules, ["casual"] * 4).events


def test_a_bot_that_picks_its_own_cards_is_asked_for_each():
    def own_way(view, seed):
        bot = TrickBot("casual", view, seed)
        bot.plays_by_policy = False
        return bot

    match = play_quickly(king(hand_sizes=3, rounds=1), [own_way, "casual", "casual", "casual"])
    assert sum(event.type == "play" for event in match.events) == 12


def test_casual_bots_play_card_by_card_without_numba_or_numpy():
    program = (
        "import sys; from builder.games import compile_design;"
        "from builder.games.open_game import open_game;"
        "from builder.games.matches import play_match;"
        "play_match(compile_design(open_game('king').design).rules, ['casual'] * 4);"
        "print({'numba', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
