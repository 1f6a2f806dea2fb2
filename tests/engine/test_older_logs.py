"""Logs outlive the rules: confirmed after any change of wording, and watched after any other."""

import json
from copy import deepcopy
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from builder.blocks import resolution
from builder.cli import run
from builder.engine import log, replay
from builder.engine import table as any_table
from builder.engine.context import MatchContext
from builder.engine.rules import Rules
from builder.engine.view import Views
from builder.games import compile_design
from builder.games.declared import RULES
from builder.games.logs import check, present_revisions, record_of
from builder.tables import TABLES
from builder.tables.swap import personal_goals as swap_goals
from builder.tables.swap import pool
from builder.tables.swap.sets import Target
from builder.tables.tricks import declarations
from builder.tables.tricks import personal_goals as trick_goals
from tests.frozen_logs import FOLDER, is_of_present_rules, lines_in
from tests.scripted import casual_match, design, with_companions


@cache
def frozen_records():
    return {path: record_of(lines_in(path)) for path in sorted(FOLDER.glob("*/*.gz"))}


def longer_shuffle(patch):
    patch.setattr(any_table, "_BETWEEN_ROUNDS_MS", any_table._BETWEEN_ROUNDS_MS + 1000)


def new_key_on_dealt(patch):
    emit = MatchContext.emit

    def with_a_key(context, type_, data, *more):
        emit(context, type_, {**data, "backs": "blue"} if type_ == "dealt" else data, *more)

    patch.setattr(MatchContext, "emit", with_a_key)


def reworded_goals(patch):
    for goal in (swap_goals.RankGoal, trick_goals.TrickGoal):
        patch.setattr(goal, "words", lambda goal, deck: f"aim for {goal.number} {goal.what}")


def reworded_combinations(patch):
    patch.setattr(declarations, "name_of", lambda cards, deck: f"a meld of {len(cards)}")


def reordered_event_cards(patch):
    for spec in TABLES.values():
        patch.setattr(spec.table, "event_cards", spec.table.event_cards[::-1])


def retitled_event_cards(patch):
    for spec in TABLES.values():
        cards = [card._replace(title=card.title[::-1]) for card in spec.table.event_cards]
        patch.setattr(spec.table, "event_cards", tuple(cards))


def reordered_perks(patch):
    for spec in TABLES.values():
        patch.setattr(spec.table, "perks", lambda rules, old=spec.table.perks: old(rules)[::-1])


def reordered_goal_piles(patch):
    for cards in (swap_goals.GOAL_CARDS, trick_goals.GOAL_CARDS):
        patch.setattr(cards, "in_round", lambda *deal, old=cards.in_round: old(*deal)[::-1])


@pytest.mark.parametrize(
    "change",
    [
        longer_shuffle,
        new_key_on_dealt,
        reworded_goals,
        reworded_combinations,
        reordered_event_cards,
        retitled_event_cards,
        reordered_perks,
        reordered_goal_piles,
    ],
)
def test_every_frozen_log_is_confirmed_after_a_change_that_is_no_change_of_rule(
    change, monkeypatch
):
    records = frozen_records()
    change(monkeypatch)
    for path, record in records.items():
        if record.rules.revisions == present_revisions(record.rules):
            assert check(record).confirmed, path


def replay_command(lines, tmp_path, capsys):
    path = tmp_path / "match.jsonl"
    path.write_text(log.as_text(lines), encoding="utf-8")
    status = run(["replay", str(path), "--json"])
    report = json.loads(capsys.readouterr().out)
    return status, report["ok"], report.get("confirmed")


CONFIRMED, WATCHED, FAULT = (0, True, True), (0, True, False), (1, False, None)


def raise_revision(patch, of, table="swap"):
    if of == "match":
        patch.setattr(resolution, "REVISION", resolution.REVISION + 1)
    elif of == "table":
        patch.setattr(TABLES[table].table, "revision", TABLES[table].table.revision + 1)
    else:
        rule = RULES[table][of]
        patch.setitem(RULES[table], of, replace(rule, revision=rule.revision + 1))


def change_a_rule(patch, of):
    """One that bears on a log of Kemps with wild cards."""
    if of == "match":
        patch.setattr(Rules, "left_of", lambda rules, seat, steps=1: (seat - steps) % rules.players)
    elif of == "table":
        deal = pool.Pool._draw
        patch.setattr(pool.Pool, "_draw", lambda self, count: deal(self, count)[::-1])
    else:
        patch.setattr(Target, "is_met", lambda target, hand: False)


def log_with_wild_cards(version):
    if version == 1:
        return lines_in(FOLDER / "swap/wild-cards.jsonl.gz")
    return log.lines_of(casual_match(design(add="wild-cards"), max_rounds=3))


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("of", ["wild-cards", "table", "match"])
def test_a_changed_rule_is_a_fault_until_its_revision_is_raised_and_then_the_log_is_watched(
    of, version, monkeypatch, tmp_path, capsys
):
    lines = log_with_wild_cards(version)
    change_a_rule(monkeypatch, of)
    assert replay_command(lines, tmp_path, capsys) == FAULT
    raise_revision(monkeypatch, of)
    assert replay_command(lines, tmp_path, capsys) == WATCHED
    record = record_of(lines)
    assert check(record).events == record.events


@pytest.mark.parametrize("of", ["wild-cards", "table", "match"])
def test_a_log_that_still_fits_is_confirmed_whatever_has_risen(of, monkeypatch, tmp_path, capsys):
    lines = log_with_wild_cards(2)
    raise_revision(monkeypatch, of)
    assert replay_command(lines, tmp_path, capsys) == CONFIRMED


@pytest.mark.parametrize(
    ("of", "table"), [("drafting", "swap"), ("wild-cards", "tricks"), ("table", "tricks")]
)
def test_a_revision_that_the_log_does_not_use_excuses_nothing(
    of, table, monkeypatch, tmp_path, capsys
):
    lines = log_with_wild_cards(2)
    change_a_rule(monkeypatch, "wild-cards")
    raise_revision(monkeypatch, of, table)
    assert replay_command(lines, tmp_path, capsys) == FAULT


@pytest.mark.parametrize("of", ["wild-cards", "table", "match"])
def test_a_log_written_since_the_revision_is_not_excused_by_it(of, monkeypatch, tmp_path, capsys):
    raise_revision(monkeypatch, of)
    lines = log_with_wild_cards(2)
    assert of in lines[0]["rules"]["revisions"]
    change_a_rule(monkeypatch, of)
    assert replay_command(lines, tmp_path, capsys) == FAULT


@pytest.mark.parametrize("table", TABLES)
def test_every_rule_block_can_be_found_in_the_header_of_its_logs(table):
    """Or a revision of it would excuse none of them."""
    for block in RULES[table]:
        sources = compile_design(with_companions(block, table)).rules.sources
        assert any(block in blocks for blocks in sources.values()), block


_JUNK = [
    None,
    True,
    -1,
    0,
    1,
    7,
    99,
    1.0,
    10**30,
    "",
    "AS",
    "x",
    [],
    [[]],
    [99],
    ["x"],
    {},
    {"a": 1},
]


def damaged(value, rng):
    """A copy with one value, at any depth, gone or replaced."""
    if not value or not isinstance(value, dict | list) or rng.random() < 0.15:
        return deepcopy(rng.choice(_JUNK))
    copy = value.copy()
    key = rng.choice(list(copy)) if isinstance(copy, dict) else rng.randrange(len(copy))
    if rng.random() < 0.2:
        del copy[key]
    else:
        copy[key] = damaged(copy[key], rng)
    return copy


def damaged_logs(version, count, rng):
    logs = [lines for lines in map(lines_in, frozen_records()) if lines[0]["version"] == version]
    logs = list(filter(is_of_present_rules, logs))
    for _ in range(count):
        lines = rng.choice(logs)[:]
        # By type, or nearly all damage would fall on moves.
        type_ = rng.choice(sorted({line["type"] for line in lines}))
        place = rng.choice([at for at, line in enumerate(lines) if line["type"] == type_])
        if rng.random() < 0.15:
            lines[0] = {**lines[0], "rules": damaged(lines[0]["rules"], rng)}
        elif rng.random() < 0.1:
            lines.insert(rng.randrange(len(lines)), lines.pop(place))
        elif isinstance(line := damaged(lines[place], rng), dict):
            lines[place] = {**line, "type": type_}
        yield lines


def shown_or_refused(lines):
    """Whether it was confirmed, or None if it was refused. What is not refused can be shown."""
    try:
        record = record_of(lines)
        events, confirmed = check(record)
    except log.LogError:
        return None
    for views in (Views(record.rules), Views(record.rules, all_seeing=True)):
        for event in events:
            views.fold(event)
    return confirmed


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("older_rules", [False, True])
def test_a_damaged_log_is_refused_with_its_line_or_can_be_shown(version, older_rules, monkeypatch):
    logs = list(damaged_logs(version, 120, Random(1)))
    if older_rules:
        raise_revision(monkeypatch, "match")
    outcomes = set(map(shown_or_refused, logs))
    assert outcomes == ({None, True, False} if older_rules else {None, True})


@pytest.mark.parametrize(
    ("type_", "damage"),
    [
        ("hand", {"seen_by": [4]}),
        ("hand", {"seat": 4}),
        ("hand", {"cards": [1, 2]}),
        ("round-start", {"dealer": 1.0}),
        ("gesture", {"gesture": None}),
        ("swap", {"give": ["1X"]}),
        ("swap", {"slots": [9]}),
        ("shock", {"change": {"players": 9}}),
        ("shock", {"change": {"face_up": "some"}}),
        ("round-end", {"scores": [0]}),
        ("match-end", {"winners": "all"}),
    ],
)
def test_watching_refuses_a_value_that_no_screen_could_show(type_, damage):
    lines = log.lines_of(casual_match(design(add="events-and-shocks"), max_rounds=1))
    place = next(at for at, line in enumerate(lines) if line["type"] == type_)
    lines[place] |= damage
    with pytest.raises(log.LogError) as caught:
        replay.watch(record_of(lines))
    assert caught.value.line == place + 1
