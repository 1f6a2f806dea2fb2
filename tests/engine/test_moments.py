"""A phase can be hung on any named moment, of the match or of a table."""

from importlib import import_module

import pytest

from builder.engine.decisions import yes_or_no
from builder.engine.moments import MATCH_MOMENTS, Phase
from builder.games.declared import first_game_at
from builder.games.matches import play_match, play_quickly
from builder.tables import TABLES
from tests.scripted import replayed, rules

_TURN_MOMENTS = {"turn-starts": "turn", "turn-ends": "turn"}
_WITH_EVERY_MOMENT = {"grid": "reversi", "piles": "rummy", "track": "ludo"}
"""A game to use where the table's first has no use for some moment."""


def hang(monkeypatch, table, moment):
    """Returns a list that gains the actor, and the number of events so far, each time it runs."""
    runs = []

    def ask(round_):
        actor = round_.actor
        runs.append((actor, len(round_.context.events)))
        question = yes_or_no(actor or 0, "hung", "Well?", "Yes", "No")
        answer = yield from round_.context.ask(question)
        round_.context.announce(f"The answer was {answer}.")

    phases = {**table.phases, moment: (Phase("", ask), *table.phases.get(moment, ()))}
    monkeypatch.setattr(table, "phases", phases)
    return runs


def played(table, play=play_match):
    compiled = rules(_WITH_EVERY_MOMENT.get(table) or first_game_at(table), max_rounds=2)
    return play(compiled, ["casual"] * compiled.players)


def events_of_moments(table):
    """By the id of each moment during play, the type of the event whose seat is its actor."""
    if own := [m for m in TABLES[table].table.moments if m.id not in _TURN_MOMENTS]:
        listed = import_module(f"tests.tables.{table}.moments").EVENT_BEFORE
        return _TURN_MOMENTS | {moment.id: listed[moment.id] for moment in own}
    return _TURN_MOMENTS


def each(moments_of):
    cases = [(table, moment) for table in TABLES for moment in moments_of(TABLES[table].table)]
    return pytest.mark.parametrize(
        ("table", "moment"), cases, ids=[f"{table}-{moment.id}" for table, moment in cases]
    )


@each(lambda table: (*MATCH_MOMENTS, *table.moments))
def test_a_phase_may_ask_a_question_at_any_moment_and_the_log_replays(table, moment, monkeypatch):
    runs = hang(monkeypatch, TABLES[table].table, moment)
    match = played(table)
    asked = [event.data["seat"] for event in match.events if event.data.get("kind") == "hung"]
    assert asked == [actor or 0 for actor, _ in runs] != []
    assert replayed(match).events == match.events


@each(lambda table: table.moments)
def test_a_moment_of_play_follows_each_of_its_events_with_that_seat_as_actor(
    table, moment, monkeypatch
):
    runs = hang(monkeypatch, TABLES[table].table, moment)
    events, type_ = played(table).events, events_of_moments(table)[moment.id]
    causes = [(event.data["seat"], at) for at, event in enumerate(events) if event.type == type_]
    assert [actor for actor, _ in runs] == [seat for seat, _ in causes]
    ends = [at for _, at in causes[1:]] + [len(events)]
    assert all(at < ran <= end for (_, at), (_, ran), end in zip(causes, runs, ends, strict=True))


@pytest.mark.parametrize("table", TABLES)
def test_the_moments_of_a_match_come_in_order_and_have_no_actor(table, monkeypatch):
    kind = TABLES[table].table
    runs = {moment.id: hang(monkeypatch, kind, moment) for moment in MATCH_MOMENTS}
    for moment in kind.moments:
        hang(monkeypatch, kind, moment)
    match = played(table)
    assert {actor for found in runs.values() for actor, _ in found} == {None}
    marks = ("round-start", "round", "reveal", "round-end")
    timeline = [(at, 0, moment) for moment, found in runs.items() for _, at in found]
    timeline += [(at, 1, e.type) for at, e in enumerate(match.events) if e.type in marks]
    each_round = (
        "round-starts round dealt play-starts reveal "
        "play-ends points-shared round-judged round-ends round-end"
    )
    later_rounds = [f"round-start {each_round}"] * (match.round.number - 1)
    expected = " ".join([f"round-start match-starts {each_round}", *later_rounds, "match-ends"])
    expected = expected.replace("round-end match-ends", "last-scoring round-end match-ends")
    assert [name for _, _, name in sorted(timeline)] == expected.split()


@each(lambda table: (*MATCH_MOMENTS, *table.moments))
def test_a_batch_runs_a_phase_as_often_as_a_match_that_is_played_in_full(
    table, moment, monkeypatch
):
    runs = hang(monkeypatch, TABLES[table].table, moment)
    full = played(table)
    actors = [actor for actor, _ in runs]
    runs.clear()
    assert played(table, play_quickly).standings.scores == full.standings.scores
    assert [actor for actor, _ in runs] == actors


@pytest.mark.parametrize("moment", TABLES["tricks"].table.moments, ids=lambda moment: moment.id)
def test_a_phase_during_play_turns_kings_shortcut_off(moment, monkeypatch):
    def skips():
        return any(event.type == "skipped" for event in played("tricks", play_quickly).events)

    assert skips()
    hang(monkeypatch, TABLES["tricks"].table, moment)
    assert not skips()
