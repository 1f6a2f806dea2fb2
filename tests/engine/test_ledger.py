"""Every change to a score is a line of the ledger, and the lines add up."""

from collections import Counter
from itertools import takewhile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.blocks import Step
from builder.engine import log, replay
from builder.engine.words import counted
from builder.games import compile_design
from builder.games.logs import record_of
from builder.games.matches import play_match, play_quickly
from tests.canvases import canvases
from tests.scripted import NINES, Table, answered, casual_match, design, rules


def lines_of(match, seat=None):
    scored = (event for event in match.events if event.type == "score")
    return [
        (e.data["seat"], e.data["amount"], e.data["why"], *e.blocks)[0 if seat is None else 1 :]
        for e in scored
        if seat in (None, e.data["seat"])
    ]


@pytest.mark.parametrize("crowded", [False, True])
@settings(max_examples=150)
@given(st.data(), st.sampled_from(["casual", "random"]))
def test_a_seats_lines_add_up_to_its_score_whenever_a_score_is_given(crowded, drawn, level):
    made = drawn.draw(canvases(crowded))
    compiled = compile_design(made).rules
    match = play_match(compiled, [level] * compiled.players)
    seats, in_force = range(compiled.players), compile_design(made).wires
    totals, at_last_end, lines = [0] * len(seats), None, [Counter() for _ in seats]
    for event in match.events:
        data = event.data
        if event.type == "score":
            assert data["amount"] != 0 and data["why"]
            assert set(event.blocks) <= set(in_force)
            totals[data["seat"]] += data["amount"]
            lines[data["seat"]][data["amount"], data["why"]] += 1
        elif event.type == "tally":
            assert data["scores"] == [totals[seat] for seat in data["seats"]]
            at_last_end = at_last_end or totals[:]
        elif event.type == "round-end":
            assert data["scores"] == totals
            assert data["changes"] == [totals[seat] - at_last_end[seat] for seat in seats]
            at_last_end = totals[:]
    assert match.events[-1].data["scores"] == totals == match.standings.scores
    for side in match.standings.sides:
        assert all(lines[seat] == lines[side[0]] for seat in side)


@settings(max_examples=60)
@given(canvases())
def test_a_batch_gives_the_same_lines_as_a_match_that_is_played_in_full(made):
    compiled = compile_design(made).rules
    players = ["casual"] * compiled.players
    assert lines_of(play_quickly(compiled, players)) == lines_of(play_match(compiled, players))


def test_kings_shortcut_gives_the_same_lines():
    compiled = rules("king", "scoring-cards shared-pot set-collection team-vs-team")
    quick, full = (play(compiled, ["casual"] * 4) for play in (play_quickly, play_match))
    assert "skipped" in {event.type for event in quick.events}
    assert lines_of(quick) == lines_of(full) != []


def test_a_letter_is_a_line_for_each_seat_of_the_side():
    game = Table(rules(), {2: NINES})
    game.call(0, "partner")
    assert lines_of(game.match) == [
        (1, 1, "Right “Kemps” call by {0}", "one-loser"),
        (3, 1, "Right “Kemps” call by {0}", "one-loser"),
    ]


def test_lives_and_a_handicap_are_lines_before_the_first_round():
    game = Table(rules(add="last-standing handicap", lives=3, handicap=1, handicap_seat=2))
    assert lines_of(game.match, 0) == [(3, "Starting score", "last-standing")]
    assert lines_of(game.match, 1) == [
        (3, "Starting score", "last-standing"),
        (-1, "Handicap", "handicap"),
    ]


def test_the_result_comes_first_then_multipliers_then_stakes_then_limits():
    compiled = rules(add="scoring-cards choose-your-target", word="K", players=6)
    game = Table(compiled, {3: "KC KD KH KS"})
    game.call(0, "partner")
    assert answered(game.match, 0, 1)
    assert [line[::2] for line in lines_of(game.match, 1)] == [
        (1, "one-loser"),
        (1, "scoring-cards"),
        (1, "choose-your-target"),
        (-2, "one-loser"),
    ]


@settings(max_examples=100)
@given(canvases())
def test_the_rulebook_tells_the_steps_before_play_in_the_order_in_which_they_are_asked(made):
    compiled = compile_design(made)
    told = [s.blocks[0] for s in compiled.sentences if s.step is Step.BEFORE_PLAY and s.blocks]
    events, asked = casual_match(made, max_rounds=1).events, []
    dealt = next(at for at, event in enumerate(events) if event.type == "round")
    for event in takewhile(lambda e: e.type not in ("play", "middle", "reveal"), events[dealt:]):
        # Naming a trump is credited to whatever brought it about, and has a step of its own.
        if event.type == "choice" and event.data["kind"] != "trump":
            asked += [told.index(block) for block in event.blocks[:1] if block in told]
    assert asked == sorted(asked)


def test_a_deal_of_king_has_a_line_for_each_seat_that_took_tricks():
    match = casual_match(design("king", rounds=1))
    taken = Counter(event.data["seat"] for event in match.events if event.type == "trick")
    assert [line[:3] for line in lines_of(match)] == [
        (seat, -20 * taken[seat], f"{counted(taken[seat], 'trick')} at −20")
        for seat in sorted(taken)
    ]


def _first_score(lines):
    return next(line for line in lines if line["type"] == "score")


@pytest.mark.parametrize("read", [replay.confirm, replay.watch])
@pytest.mark.parametrize(
    "tamper",
    [
        lambda lines: _first_score(lines).update(amount=7),
        lambda lines: _first_score(lines).update(amount="7"),
        lambda lines: _first_score(lines).update(seat=(_first_score(lines)["seat"] + 1) % 4),
        lambda lines: _first_score(lines).update(seat=9),
        lambda lines: lines.remove(_first_score(lines)),
        lambda lines: lines.insert(5, _first_score(lines)),
        lambda lines: lines.insert(-1, _first_score(lines)),
    ],
    ids=["amount", "text", "seat", "no such seat", "gone", "twice", "after the last round"],
)
def test_a_log_with_a_tampered_line_is_refused(read, tamper):
    lines = log.lines_of(casual_match(design("king", rounds=2)))
    read(record_of(lines))
    tamper(lines)
    with pytest.raises(log.LogError, match="score"):
        read(record_of(lines))
