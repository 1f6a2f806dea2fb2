import json

import pytest

from builder.catalog import GAMES
from builder.cli import run
from builder.games import compile_design
from builder.games.declared import RULES
from builder.games.matches import play_match
from builder.lab.restricted_bots import RestrictedBot
from builder.lab.study import Plan
from builder.lab.trials import Styled
from builder.lab.worth import worth_of
from tests.house_rules.support import with_rules
from tests.scripted import design, rules, with_companions


def worth(made, rule, games):
    [found] = worth_of(made, Plan(games), only=[rule]).rules
    return found


def test_a_team_without_signals_hardly_wins():
    assert worth(design(), "one-knows-cannot-say", 24).worth == "dominant"


def test_a_rule_that_changes_no_score_is_ignored_and_one_that_none_can_decline_binds():
    made = design("king", add="secret-scores forced-capture")
    found = {each.id: each for each in worth_of(made, Plan(4)).rules}
    assert (found["secret-scores"].worth, found["forced-capture"].worth) == ("ignored", "binding")
    assert found["trick-taking"].worth == "binding" and "4 matches" in found["secret-scores"].text


def test_a_house_rule_that_wins_by_itself_is_dominant_and_a_trifle_is_dead():
    made = with_rules(design("pig"), "Once a round, a player may gain 80 points.")
    assert worth(made, "house-rule-1", 40).worth == "dominant"
    made = with_rules(design("pig", target_score=30), "Once a round, a player may gain 1 point.")
    assert worth(made, "house-rule-1", 400).worth == "dead"


def test_a_restricted_bot_declines_while_its_rivals_do_not():
    played = rules(add="doubling-the-stakes", word="ABC")
    players = [RestrictedBot("doubling-the-stakes", Styled("casual")), "casual"] * 2
    events = [event for index in range(4) for event in play_match(played, players, 1, index).events]
    doubles = [e.data for e in events if e.data.get("kind") == "confident"]
    assert {each["seat"] % 2 for each in doubles if each["answer"] == "yes"} == {1}


@pytest.mark.parametrize("table", RULES)
def test_a_bot_can_go_without_any_block(table):
    for block in RULES[table]:
        played = compile_design(with_companions(block, table).with_setting("max_rounds", 1)).rules
        others = ["casual"] * (played.players - 1)
        assert play_match(played, [RestrictedBot(block, Styled("casual")), *others]).result, block


def test_the_command_lists_every_rule_and_names_one_that_is_not_there(capsys):
    assert run(["worth", "kemps", "--set", "word=A", "--games", "2", "--json"]) == 0
    assert {each["id"] for each in json.loads(capsys.readouterr().out)["rules"]} == GAMES[
        "kemps"
    ].blocks
    assert run(["worth", "kemps", "--of", "drafting"]) == 2
    assert "drafting" in capsys.readouterr().err
