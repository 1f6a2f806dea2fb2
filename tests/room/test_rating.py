"""What a room records, a class with two versions, and the companion for a real table."""

import json
from dataclasses import replace

import pytest

from builder.engine.log import as_text
from builder.games.logs import check, record_of
from builder.lab.people import people_on
from builder.lab.people_compared import compare_ratings
from builder.lab.playtests import (
    PlaytestRecord,
    TableRecord,
    Version,
    playtest_from,
    playtests_of,
    recorded,
    with_hosted,
)
from builder.room import inbox
from builder.room.hosted import HostedDesign
from builder.room.requests import AddRow, Command, Rate, RefusedError, Score
from tests.room.rooms import Party, hosted


def finished(party):
    party.press(party.guests[0], "Start")
    party.play_until(lambda: party.room.tables[0].stage == "over")
    return party


def test_a_finished_game_is_recorded_with_its_minutes_its_log_and_each_rating_as_it_comes():
    game = hosted("tic-tac-toe")
    party = Party(game, names=("Ana", "Bo"))
    party.wait(60_000)
    party.press(party.guests[0], "Start")
    party.wait(90_000)
    party.play_until(lambda: party.room.tables[0].stage == "over")
    feeling = party.screen(party.guests[0])["forms"][0]["feelings"][0]["id"]
    party.rate(party.guests[0], "Too\nshort", **{feeling: 5})
    party.rate(party.guests[1], "A fine game", **{feeling: 2})
    design = game.design
    for report in party.reports:
        design = with_hosted(design, report.record)
    [record] = design.played
    assert record["tables"] == [
        {
            "name": "1",
            "players": 2,
            "minutes": 1.5,
            "rounds": 1,
            "ratings": {feeling: [2, 5]},
            "notes": "A fine game / Too short",
        }
    ]
    assert people_on(design).phone_minutes.mean == 1.5 and people_on(design).minutes is None
    lines = list(map(json.loads, party.reports[-1].log.splitlines()))
    assert check(record_of(lines)).confirmed and "Ana" not in as_text(lines) + json.dumps(record)


def test_a_rating_is_given_once_by_a_player_and_shows_on_no_other_screen():
    party = finished(Party(hosted("tic-tac-toe"), names=("Ana", "Bo")))
    ana, bo = party.guests
    form, before = party.screen(ana)["forms"][0], party.screen(bo)
    feeling = form["feelings"][0]["id"]
    for ratings, answers in (({feeling: 6}, {}), ({"sleepy": 3}, {}), ({}, {"dexterity": "no"})):
        with pytest.raises(RefusedError, match="not what the form asked"):
            party.room.take(ana, Rate(form["game"], ratings, answers, ""))
    party.rate(ana, "secret", **{feeling: 1})
    assert party.screen(bo) == before
    for guest in (ana, party.join("Cy")):
        with pytest.raises(RefusedError):
            party.room.take(guest, Rate(form["game"], {feeling: 5}, {}, ""))
    assert party.reports[-1].record.tables[0].ratings == {feeling: [1]}


def test_a_form_that_is_sent_after_the_next_deal_counts_for_the_version_that_was_played():
    first = hosted("tic-tac-toe")
    party = finished(Party(first, names=("Ana", "Bo")))
    ana, bo = party.guests
    played = party.game(ana)
    party.room.set_versions([hosted("reversi")])
    party.wait()
    party.rate(ana, "late", played)
    assert party.reports[-1].record.version == first.version
    assert [*party.forms(ana).values()] == [False] and [*party.forms(bo).values()] == [True, False]


def test_whoever_says_not_now_is_not_asked_about_that_game_again_but_may_still_rate_it():
    party = finished(Party(hosted("tic-tac-toe"), names=("Ana", "Bo")))
    ana, first = party.guests[0], party.room.tables[0]
    party.rate(ana)
    party.room.deal_again(first)
    party.wait()
    assert party.forms(ana) == {first.id: False, party.game(ana): False}
    party.rate(ana, "after all", first.id)
    assert party.reports[-1].record.id == first.id


def test_a_form_that_was_put_aside_during_play_is_still_due_at_the_end():
    party = Party(names=("Ana",)).start_a_race()
    [ana] = party.guests
    party.rate(ana)
    party.room.tables[0].end()
    assert party.forms(ana) == {party.game(ana): True}


def test_a_game_that_a_new_deal_cut_short_may_be_rated_but_is_not_due():
    party = Party(names=("Ana",)).start_a_race()
    cut_short = party.room.tables[0]
    party.room.deal_again(cut_short, start=False)
    assert party.forms(party.guests[0]) == {cut_short.id: False}


def test_a_form_that_is_due_outlives_a_game_that_was_only_dealt_away():
    party = Party().start_a_race()
    ana, stopped = party.guests[0], party.room.tables[0]
    stopped.end()
    for _ in range(2):
        party.room.deal_again(party.room.tables[0])
        party.wait(200)
    assert party.forms(ana) == {stopped.id: True, party.game(ana): False}


def test_a_game_that_was_stopped_keeps_its_ratings_but_gives_no_minutes():
    party = Party(names=("Ana",)).start_a_race()
    party.room.tables[0].end()
    party.wait()
    assert not party.reports
    party.rate(party.guests[0], tense=4)
    [table] = party.reports[-1].record.tables
    assert (table.players, table.bots, table.minutes, table.rounds) == (1, 3, None, None)


def test_half_of_a_class_plays_each_version_and_both_are_asked_the_same():
    a, b = hosted("pig"), hosted("pig", target_score=30)
    b = replace(b, design=b.design.with_feeling("silly"))
    party = Party(a, b, names="ABCDEFGH", tables=4)
    assert [table.host.rules.target_score for table in party.room.tables] == [100, 30, 100, 30]
    for table in party.room.tables:
        table.start()
    party.wait()
    for guest, rating in zip(party.guests, (1, 2, 4, 4, 2, 3, 5, 5), strict=True):
        party.rate(guest, silly=rating)
    [gap] = party.room.comparison()
    assert (gap.a, gap.b) == ([1.5, 2.5], [4, 5])
    # Student's t for two degrees of freedom is 4.303, and the standard error is √0.5.
    assert gap.difference == pytest.approx((2.5, 2.5 - 3.0424, 2.5 + 3.0424), abs=1e-3)
    assert gap.cells[1:] == (
        "2.0 (2 tables)",
        "4.5 (2 tables)",
        "+2.5 (−0.5 to +5.5), could be chance",
    )


def rate_a_game(party, guests, rating):
    party.room.deal_again(party.room.tables[0])
    party.wait()
    for guest in guests:
        party.rate(guest, "", party.game(guest), silly=rating)


def test_a_table_is_its_people_and_not_its_number():
    game = hosted("pig")
    game = replace(game, design=game.design.with_feeling("silly"))
    friends, school = Party(game, names="AB"), Party(game, names="CD")
    for rating in (4, 5):
        rate_a_game(friends, friends.guests, rating)
    rate_a_game(school, school.guests, 3)
    school.room.tables[0].end()
    for guest in school.guests[:]:
        school.room.remove(guest)
    next_class = [school.room.join(name) for name in "EF"]
    for guest in next_class:
        school.room.open_screen(guest)
    rate_a_game(school, next_class, 2)
    design = game.design
    for report in (*friends.reports, *school.reports):
        design = with_hosted(design, report.record)
    paper = TableRecord(2, name="1", ratings={"silly": [1]})
    design = recorded(design, PlaytestRecord(game.version, report.record.date, (paper,)))
    assert compare_ratings(playtests_of(design), [])[0].a == [4.5, 3, 2, 1]
    assert (people_on(design).tables, people_on(design).players) == (4, 8)


def test_a_record_has_a_letter_only_if_its_game_was_one_of_two_versions():
    a, b = hosted("pig"), hosted("pig", target_score=30)
    party = Party(a, names="ABCD", tables=2)
    feeling = a.design.feelings[0]
    for table in party.room.tables:
        table.start()
    party.wait()
    party.rate(party.guests[2], **{feeling: 3})
    party.room.set_versions([a, b])
    party.wait()
    for guest in party.guests[::2]:
        party.rate(guest, "", party.game(guest), **{feeling: 3})
    stored = [playtest_from(each.to_json()) for each in party.room.records.values()]
    assert [(each.tables[0].name, each.letter) for each in stored] == [
        ("2", ""),
        ("1", "A"),
        ("2", "B"),
    ]


def records(*tables):
    return [
        PlaytestRecord(
            Version(0), "2027-01-31", (TableRecord(name=name, ratings={"tense": given}),)
        )
        for name, given in tables
    ]


def test_more_heads_or_more_games_at_the_same_tables_do_not_narrow_an_interval():
    b = records(("2", [4]), ("4", [5]))
    [few] = compare_ratings(records(("1", [1]), ("3", [2])), b)
    [many] = compare_ratings(records(("1", [1] * 9), ("3", [2] * 9), ("1", [1]), ("3", [2])), b)
    assert few.difference == many.difference
    assert compare_ratings(records(("1", [1] * 30)), b)[0].cells[3] == "needs two tables of each"
    [agreed] = compare_ratings(records(("1", [4]), ("3", [4])), records(("2", [5]), ("4", [5])))
    assert not agreed.clear and agreed.difference.low < 0


def test_a_companion_gives_the_files_own_steps_keeps_time_and_score_and_asks_at_the_end():
    design = replace(hosted().design, stand_in=True)
    design = design.with_section("How to play", "1. **Hum.** Hum a <tune>.\n2. Guess it.")
    design = design.with_section("After playing, talk about", "- Which tune was hardest?")
    party = Party(HostedDesign(design, "home", True), names=("Ana", "Bo"))
    ana, bo = party.guests
    steps = {"heading": "How to play", "texts": ["1. Hum. Hum a <tune>.", "2. Guess it."]}
    assert steps in party.screen(ana)["rules"] and "frame" not in party.screen(ana)
    game = party.game(ana)
    for request in (
        Command(game, "30 s"),
        AddRow(game, "Owls"),
        Score(game, 2, 10),
        Score(game, 0, -1),
    ):
        party.room.take(ana, request)
    party.wait(12_000)
    assert party.screen(bo)["companion"]["countdown"] == 18
    party.press(bo, "Pause")
    party.wait(60_000)
    for label in ("We have finished", "No, play on", "We have finished", "Yes, it is over"):
        assert not party.reports
        party.press(bo, label)
    shown = party.screen(ana)["companion"]
    assert [tuple(row.values()) for row in shown["pad"]] == [("Ana", -1), ("Bo", 0), ("Owls", 10)]
    assert shown["talk"] == ["Which tune was hardest?"]
    with pytest.raises(RefusedError):
        party.room.take(ana, Score(game, -1, 1))
    party.rate(ana, silly=5)
    people = people_on(with_hosted(design, party.reports[-1].record))
    assert (people.minutes.mean, people.players, people.ratings["silly"].mean) == (0.2, 2, 5)


def test_the_inbox_keeps_each_game_once_and_leaves_what_it_cannot_read(tmp_path, monkeypatch):
    monkeypatch.setattr(inbox, "data_folder", lambda: tmp_path)
    first = replace(records(("1", [1]))[0], id="0123456789abcdef")
    grown = replace(records(("1", [1, 4]))[0], id=first.id)
    for record in (first, grown):
        inbox.keep_record("mine", record)
    [path] = inbox.waiting_for("mine")
    for at, damaged in enumerate(
        ("{", "[]", '{"version": 2, "record": {}}', '{"version": 1, "record": 3}')
    ):
        path.with_name(f"{at}.json").write_text(damaged)
    assert list(inbox.waiting_for("mine").values()) == [grown] and not inbox.waiting_for("yours")
    inbox.keep_log(first, "{}\n")
    assert inbox.log_of(first).read_text() == "{}\n"
    assert inbox.log_of(replace(first, id=f"../logs/{first.id}")) is None
