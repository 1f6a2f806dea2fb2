from dataclasses import replace
from random import Random

import pytest

from builder.blocks.measures import MEASURES
from builder.engine import replay
from builder.games.logs import record_of
from builder.games.matches import play_match
from builder.lab.exploit_bots import exploit_bots_for
from builder.lab.exploits import exploits_of
from builder.lab.feelings import INDICATORS
from builder.lab.findings import findings_of
from builder.lab.ladder import MASTERY, SENSE
from builder.lab.metrics import METRICS, figures_of
from builder.lab.moments import find_moment, open_replay
from builder.lab.results import simulate
from builder.lab.study import Plan, Study, play
from builder.lab.trials import Duel
from builder.lab.verdicts import verdict_on
from builder.lab.workers import Workers, workers_for
from tests.lab.support import add_duel, dice_match, study_of
from tests.scripted import design, rules

KING = rules("king")


def dice(edge=0):
    rng = Random(3)
    return study_of(KING, [dice_match(rng, edge) for _ in range(400)])


def problems(study):
    found = findings_of(study, figures_of(study.rules, study.total))
    return [each.text for each in found if each.tone == "problem"]


def test_a_planted_advantage_for_the_first_dealer_is_found():
    assert [text[:21] for text in problems(dice(edge=8))] == ["The first dealer wins"]
    assert problems(dice()) == []


def test_a_planted_advantage_for_the_first_seat_is_found_in_real_matches():
    behind = design(add="handicap", word="ABC", handicap=2, handicap_seat=2)
    first = simulate(behind, Plan(20)).findings[0]
    assert first.tone == "problem" and first.text.startswith("Team 1 wins")
    assert 0 in open_replay(first.replay)[0][-1]["winners"]


def test_each_finding_opens_a_match_that_shows_it():
    results = simulate(design(word="ABC"), Plan(12))
    wrong = next(each for each in results.findings if "wrong call" in each.text)
    lines, at = open_replay(wrong.replay)
    replay.confirm(record_of(lines))
    assert lines[at]["type"] == "middle"
    assert next(line for line in lines[at:] if line["type"] == "reveal")["call"]["right"] is False


def test_a_cap_that_stops_every_match_is_the_first_thing_said():
    results = simulate(design(max_rounds=1), Plan(3))
    assert results.unfinished == 3 and results.wins == (0, 0, 0, 0)
    assert "no result after 1 round" in results.findings[0].text


@pytest.mark.parametrize(("wins", "word"), [(31, "not yet"), (62, "undecided"), (80, "confirmed")])
def test_a_claim_is_settled_only_when_the_whole_interval_is_on_one_side(wins, word):
    study = dice()
    add_duel(study, MASTERY, wins, 100)
    verdict = verdict_on("mostly-skill", study, figures_of(KING, study.total))
    assert verdict.word == word
    assert f"The expert wins {wins}% against 25% by chance" in verdict.evidence


@pytest.mark.parametrize(
    ("wins", "matches", "words"),
    [
        (8, 20, "does not clearly pay: against random play, steady play wins 40% (22 to 61) of 20"),
        (8, 20, "So Sense is 20% (−4 to 48), which could be luck."),
        (40, 100, "pays: against random play, steady play wins 40% (31 to 50) of 100 matches"),
        (40, 100, "So Sense is 20% (8 to 33)."),
    ],
)
def test_a_finding_about_skill_names_its_figure_and_its_matches(wins, matches, words):
    study = dice()
    add_duel(study, SENSE, wins, matches)
    found = findings_of(study, figures_of(KING, study.total))
    assert words in next(each.text for each in found if "sensibly" in each.text)


def test_a_claim_waits_for_the_expert_but_fails_on_partners_that_do_not_exist():
    study = dice()
    figures = figures_of(KING, study.total)
    assert verdict_on("mostly-skill", study, figures).outcome == "open"
    assert verdict_on("fun-cooperation", study, figures).outcome == "missed"


def test_every_claim_states_its_thresholds_on_metrics_that_exist():
    for measure in MEASURES.values():
        assert {each.metric for each in measure.thresholds} <= set(METRICS)
        assert any(map(str.isdigit, measure.claim))


def test_no_problem_is_named_before_the_batch_is_whole():
    study = dice(edge=8)
    assert problems(study)
    study.plan = Plan(800)
    assert problems(study) == []


@pytest.mark.parametrize(
    ("made", "plan", "says"),
    [
        (design("king", add="feedback-loop"), Plan(60), "The leader runs away"),
        (design("snakes-and-ladders"), Plan(4), "Players have no decisions"),
        (
            design("king", add="chance-alone-decides", max_rounds=1),
            Plan(1),
            "Players have no decisions",
        ),
        (design("tic-tac-toe"), Plan(20, full=True), "Good players nearly always draw"),
        (design("tic-tac-toe", columns=5, rows=5), Plan(20), "Seat 1 wins"),
    ],
    ids=["runaway", "dice", "lots", "draws", "first player"],
)
def test_a_known_flaw_is_a_problem_finding_with_a_replay(made, plan, says):
    [found] = (each for each in simulate(made, plan).findings if each.text.startswith(says))
    assert found.tone == "problem" and open_replay(found.replay)


def test_what_a_small_handicap_did_is_said():
    texts = [
        each.text for each in simulate(design("king", add="handicap"), Plan(40, seed=2)).findings
    ]
    assert any(text.startswith("The handicap is too small to show") for text in texts)


def test_sound_games_seldom_raise_an_alarm_in_real_matches():
    alarms = [
        each.text
        for seed in range(12)
        for each in simulate(design("king"), Plan(60, seed)).findings
        if each.tone == "problem"
    ]
    assert len(alarms) <= 1, alarms


def test_a_batch_stops_early_once_it_is_narrow_and_at_the_same_match_on_any_workers():
    plan = Plan(1000, stops_early=True)
    alone = simulate(design("king"), plan)
    assert alone.is_whole and 400 <= alone.games < 1000 and alone.metrics["seat_gap"].high <= 0.2
    with workers_for(2) as workers:
        assert simulate(design("king"), plan, workers).to_json() == alone.to_json()
    assert simulate(design("king"), replace(plan, games=60)).games == 60


def test_bots_stop_believing_a_decoy():
    study = Study(rules(), Plan(40))
    play("", study.exploit_bots(["repeat one decoy"]), Workers())
    [exploit] = exploits_of(study)
    assert not exploit.works and exploit.result.wins.value < 0.65


def test_choices_that_do_not_help_to_win_are_not_tense_either():
    study = dice()
    add_duel(study, SENSE, 100, 400)
    figures = figures_of(KING, study.total)
    figures["choices"] = figures["rounds"]
    assert INDICATORS["tense"].level(figures).value == 0


def test_an_exploit_must_beat_luck_across_all_the_habits_tried():
    study = dice()
    for habit, wins in zip(exploit_bots_for(KING), (50, 34, 25, 20, 10, 0), strict=False):
        add_duel(study, Duel(habit.name, habit, "casual"), wins, 100)
    assert [each.works for each in exploits_of(study)] == [True] + [False] * 5
    assert problems(study)[0].startswith("A bot whose one habit is “always double” beats")


def test_an_exploit_bot_keeps_to_its_habit():
    study = Study(rules(add="doubling-the-stakes", word="AB"), Plan(2))
    play("", study.batch(duels=()), Workers())
    duels = {part.trial.name: part.trial for part in study.exploit_bots()}
    assert "always double" in duels and "always raise" not in duels

    def events(name):

        match = play_match(study.rules, duels[name].seated(study.rules, 0))
        return [event for event in match.events if event.data.get("seat") in (0, 2)]

    doubles = [
        e.data["answer"] for e in events("always double") if e.data.get("kind") == "confident"
    ]
    assert set(doubles) == {"yes"}
    assert "call" not in {event.type for event in events("never call")}
    assert all(event.ms < 10_000 for event in events("call at once") if event.type == "call")


def test_a_broken_rule_that_rewards_one_habit_is_caught(monkeypatch):
    monkeypatch.setattr("builder.tables.swap.referee.Referee._sets_named", lambda *_: [0])
    study = Study(rules(word="A"), Plan(20))
    play("", study.exploit_bots(["call at once"]), Workers())
    [exploit] = exploits_of(study)
    assert exploit.works


def test_show_me_stops_on_a_line_that_the_block_caused():
    lines, at = find_moment(rules(add="doubling-the-stakes"), "doubling-the-stakes")
    assert "doubled" in lines[at]["text"] and "doubling-the-stakes" in lines[at]["blocks"]
    assert find_moment(rules(), "drafting") is None
