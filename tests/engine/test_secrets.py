"""Nothing leaks, and the check that says so fails on every kind of secret that is given away."""

from contextlib import contextmanager
from dataclasses import replace
from functools import cache

import pytest

from builder.catalog import GAMES
from builder.engine import facts
from builder.engine.context import MatchContext
from builder.engine.deck import Deck
from builder.engine.events import EVERYONE, Event
from builder.engine.facts import Known
from builder.games import compile_design
from builder.games.declared import RULES
from builder.tables import TABLES
from builder.tables.swap import facts as swap_facts
from builder.tables.tricks import facts as trick_facts
from tests.audiences.allowed import everyone
from tests.frozen_logs import wanted
from tests.house_rules.support import with_rules
from tests.leaks import SHARED, audiences_of, entry_for, kind_of, leaks, verdicts
from tests.scripted import casual_match, design, with_companions

_IN_TEAMS = ("secret-scores", "betting-on-your-hand", "doubling-the-stakes", "bluffing")
_HOUSE_RULES = (
    "When a round starts, a player they choose may gain 1 stake.",
    "When a player loses a round, they lose 1 point.",
    "Once a round, a player may gain 1 stake.",
    "A player may not take a heart.",
)


@cache
def sample_matches(table):
    """A short one of each game, preset, rule block and answer, of some blocks in teams, and of
    house rules with secret scores."""
    designs = [made for made, _ in wanted().values()]
    if "team-vs-team" in RULES[table]:
        teams = with_companions("team-vs-team", table)
        designs += [teams.with_block(block) for block in _IN_TEAMS if block in RULES[table]]
    designs += [with_rules(design(game, "secret-scores"), *_HOUSE_RULES) for game in GAMES]
    compiled = ((made, compile_design(made).rules) for made in designs)
    return [
        casual_match(made, max_rounds=rules.max_rounds if rules.traitor else 2)
        for made, rules in compiled
        if rules.table.id == table
    ]


@cache
def secrets(table):
    """A match and an event for each kind of private event, size of audience and cause."""
    found = {}
    for match in sample_matches(table):
        for event in match.events:
            if event.seen_by is not None and len(event.seen_by) < match.rules.players:
                part, name = kind_of(event)
                name = entry_for(table, part, name)[0] if part == "lines" else name
                found.setdefault((part, name, len(event.seen_by), event.blocks), (match, event))
    return found


@contextmanager
def changed(thing, **values):
    """It is changed in place, and put back: frozen constants and cached matches are shared."""
    before = {name: getattr(thing, name) for name in values}
    try:
        for name, value in values.items():
            object.__setattr__(thing, name, value)
        yield
    finally:
        for name, value in before.items():
            object.__setattr__(thing, name, value)


def is_caught(match, event):
    return bool(next(each for each in verdicts(match) if each.event is event).fault)


@pytest.mark.parametrize("table", TABLES)
def test_no_game_preset_rule_block_or_answer_leaks(table):
    assert [leak for match in sample_matches(table) for leak in leaks(match)] == []


@pytest.mark.parametrize("table", TABLES)
def test_every_kind_of_secret_is_caught_if_it_is_made_public_or_shown_to_one_wrong_seat(table):
    assert secrets(table)
    for kind, (match, event) in secrets(table).items():
        outsiders = [seat for seat in range(match.rules.players) if not event.reaches(seat)]
        for audience in (EVERYONE, *((*event.seen_by, seat) for seat in outsiders)):
            with changed(event, seen_by=audience):
                assert is_caught(match, event), f"{kind} went unnoticed, shown to {audience}"


def test_every_secret_that_the_check_lists_comes_up_in_the_samples():
    """So a secret line cannot be reworded and made public at once, and pass for commentary."""
    seen = {
        (part, entry[0])
        for table in TABLES
        for match in sample_matches(table)
        for part, name in set(map(kind_of, match.events))
        if (entry := entry_for(table, part, name))
    }
    listed = {
        (part, key)
        for audiences in (SHARED, *map(audiences_of, TABLES))
        for part in ("facts", "choices", "lines")
        for key, allowed in getattr(audiences, part).items()
        if allowed.seats is not everyone
    }
    assert listed - seen == set()


@pytest.mark.parametrize(
    ("fact", "game", "block"),
    [
        (swap_facts.SIGNALS, "kemps", ""),
        (swap_facts.DECOYS, "kemps", ""),
        (facts.ROLE, "kemps", "traitor"),
        (facts.TRAITOR, "king", "traitor"),
        (trick_facts.BURIED, "king", "hand-management"),
        (trick_facts.BLACK_QUEENS_HELD, "king", "hidden-identity"),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_fact_that_is_declared_public_by_mistake_is_caught(fact, game, block):
    made = with_companions(block, GAMES[game].table) if block else design(game)
    with changed(fact, known=Known.TO_ALL):
        found = leaks(casual_match(made, max_rounds=1))
    assert {event.data["fact"] for event, _ in found} == {fact.name}


def test_answers_that_are_recorded_for_everyone_are_caught(monkeypatch):
    record = MatchContext._record

    def for_everyone(context, decision, answer):
        record(context, replace(decision, team=tuple(range(context.rules.players))), answer)

    monkeypatch.setattr(MatchContext, "_record", for_everyone)
    found = leaks(casual_match(design(add="passing-cards"), max_rounds=1))
    assert {event.data["kind"] for event, _ in found} == {"signals", "decoys", "give-cards"}


def faults_with(match, event):
    """Put in just before the first card is played, or else before play ends."""
    place = next(at for at, each in enumerate(match.events) if each.type in ("play", "reveal"))
    with changed(match, events=[*match.events[:place], event, *match.events[place:]]):
        return [fault for _, fault in leaks(match)]


@pytest.mark.parametrize(
    ("type_", "data", "seen_by"),
    [
        ("weather", {}, EVERYONE),
        ("note", {"fact": "mood", "seat": 0, "value": 1}, (0,)),
        ("choice", {"seat": 0, "kind": "mood", "answer": "yes"}, (0,)),
        ("note", {"text": "{0} felt lucky."}, (0,)),
    ],
)
def test_a_kind_that_the_check_does_not_list_is_a_fault(type_, data, seen_by):
    [fault] = faults_with(casual_match(design(), max_rounds=1), Event(type_, 0, data, seen_by))
    assert "not listed" in fault


@pytest.mark.parametrize(
    "made",
    [design(), design("kent", players=12), design(add="solo-in-parallel"), design("king")],
    ids=["one deck", "two decks", "own middles", "tricks"],
)
@pytest.mark.parametrize("spell", [str, Deck().short_name, Deck().name])
def test_a_card_that_is_named_where_no_rule_shows_one_is_caught_whatever_caused_it(made, spell):
    match = casual_match(made, max_rounds=1)
    card = next(event for event in match.events if event.type == "round").data["hands"][1][0]
    name = spell(card)
    for type_, data, seen_by in (
        ("note", {"text": f"{{1}} held the {name}."}, EVERYONE),
        ("note", {"fact": "pot", "seat": None, "value": 1, "label": name}, EVERYONE),
        ("choice", {"seat": 0, "kind": "perk", "answer": "peek", "best": name}, (0,)),
        ("score", {"seat": 1, "amount": 1, "why": f"Held the {name}"}, EVERYONE),
        ("hand", {"seat": 0, "cards": [], "next": [name]}, (0,)),
    ):
        event = Event(type_, 0, data, seen_by, blocks=("drafting",))
        assert faults_with(match, event) == [f"it may not name ['{card}']"]
