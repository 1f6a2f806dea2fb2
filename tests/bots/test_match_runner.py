"""The clock, the people and the bots at one match."""

from collections import Counter
from concurrent.futures import Future
from statistics import median

import pytest

from builder.bots import PERSON, levels_per_seat
from builder.engine.match import Match
from builder.errors import UsageError
from builder.games.matches import play_match, runner_for
from builder.tables.swap.bots.bot import SwapBot
from tests.scripted import rules

CASUAL = ["casual"] * 4


def seated(game="kemps", players=(PERSON, "casual", "casual", "casual"), **how):
    runner = runner_for(Match(rules(game, **how)), players)
    runner.next_round()
    return runner


def agree_signal(runner):
    while (asked := runner.match.decision(0)) is None or asked.kind != "act":
        if asked:
            assert runner.answer(0, asked.id, ("wink",) if asked.kind == "signals" else ())
        runner.advance(50)


def own(runner, kind):
    return [e for e in runner.match.events if e.type == kind and e.data["seat"] == 0]


@pytest.mark.parametrize("frame_ms", [17, 1000])
def test_frame_rate_never_changes_a_match(frame_ms):
    runner = seated(players=CASUAL, word="AB")
    while runner.match.result is None:
        runner.next_round() if runner.match.resting else runner.advance(frame_ms)
    assert runner.match.events == play_match(rules(word="AB"), CASUAL).events


def test_a_bot_leaves_its_sides_decisions_to_a_person():
    runner = seated()
    runner.advance(60_000)
    assert runner.match.decision(0).kind == "signals"


def test_a_person_who_does_nothing_passes_and_fidgets_but_never_signals():
    runner = seated()
    agree_signal(runner)
    runner.advance(600_000)
    events, first_pass = runner.match.events, own(runner, "pass")[0]
    changes = [e.ms for e in events[: events.index(first_pass)] if e.type in ("swap", "middle")]
    assert first_pass.ms == changes[-1] + 4000
    assert {e.data["gesture"] for e in own(runner, "gesture")} - {"wink"}
    assert "wink" not in {e.data["gesture"] for e in own(runner, "gesture")}


def test_a_person_in_the_middle_of_a_move_is_not_passing():
    runner = seated()
    agree_signal(runner)
    for _ in range(10):
        runner.advance(2000)
        runner.stir(0)
    assert own(runner, "pass") == []


def test_a_bot_can_take_a_seat_in_the_middle_of_a_round():
    runner = seated()
    agree_signal(runner)
    runner.advance(15_000)
    runner.seat(0, "expert")
    assert not runner.finish().result.unfinished
    assert own(runner, "swap")


def test_the_clock_is_held_while_a_slow_bot_thinks_elsewhere():
    class Slow(SwapBot):
        def is_slow(self, decision):
            return decision.kind == "signals"

    class Elsewhere:
        def submit(self, choose, decision):
            jobs.append((Future(), choose(decision)))
            return jobs[-1][0]

    jobs = []
    runner = runner_for(Match(rules()), [lambda v, s: Slow("casual", v, s)] * 4, Elsewhere())
    runner.next_round()
    runner.advance(60_000)
    assert runner.thinking
    assert runner.match.round is None
    for future, answer in jobs:
        future.set_result(answer)
    runner.advance(15_000)
    assert runner.match.round.number == 1


def test_an_exact_tie_goes_by_lot_and_not_by_seat():
    class Punctual(SwapBot):
        def thinking_ms(self, decision):
            return 1000

    def first_to_answer(index):
        runner = runner_for(Match(rules(), 1, index), [lambda v, s: Punctual("casual", v, s)] * 4)
        runner.next_round()
        runner.advance(1000)
        return next(e.data["seat"] for e in runner.match.events if e.type == "choice")

    firsts = Counter(map(first_to_answer, range(200)))
    assert len(firsts) == 4
    assert min(firsts.values()) > 30


def test_levels_are_one_for_all_or_one_for_each_seat():
    assert levels_per_seat(["expert"], 4) == ["expert"] * 4
    with pytest.raises(UsageError, match="each of the 4 seats"):
        levels_per_seat(["expert", "casual"], 4)
    with pytest.raises(UsageError, match="did you mean casual"):
        levels_per_seat(["causal"], 4)


def test_casual_kemps_has_a_human_pace_and_every_kind_of_ending():
    matches = [play_match(rules(), CASUAL, index=index) for index in range(150)]
    reveals = [event for match in matches for event in match.events if event.type == "reveal"]
    calls = [event.data["call"] for event in reveals]
    endings = Counter((call["call"], call["right"]) if call else "drawn" for call in calls)
    assert 25_000 <= median(event.ms for event in reveals) <= 60_000
    assert endings.pop("drawn", 0) < 0.1 * len(reveals)
    assert len(endings) == 4
    assert min(endings.values()) >= 0.03 * len(reveals)


@pytest.mark.parametrize("players", [4, 6, 8, 10, 12])
def test_casual_kent_finishes_at_every_player_count(players):
    game = rules("kent", players=players)
    assert all(play_match(game, ["casual"] * players, index=n).result.winners for n in range(4))


@pytest.mark.parametrize(
    ("strong", "weak", "share"), [("casual", "random", 0.9), ("expert", "casual", 0.65)]
)
def test_each_level_beats_the_one_below_at_kemps(strong, weak, share):
    wins = [0 in play_match(rules(), [strong, weak] * 2, index=n).result.winners for n in range(40)]
    assert sum(wins) >= share * len(wins)
