"""House rules and decks in the lab: what is measured, what is swept, and what is said."""

from dataclasses import replace

import pytest

from builder.document import CardRow, HouseRule
from builder.errors import UsageError
from builder.export.report import report
from builder.games import compile_design
from builder.games.matches import play_match
from builder.lab import moments
from builder.lab.plots import sweep_chart
from builder.lab.results import simulate
from builder.lab.sheets import results_csv
from builder.lab.study import Plan
from builder.lab.sweep import sweep
from builder.lab.varying import variables_of, with_values
from tests.house_rules.support import with_rules
from tests.scripted import design

LAST = "When a player wins the last trick, they gain 50 points."
NEVER = "When a player wins a trick, if they have at least 99 tricks, they gain 1 point."
BAN = "A player may not lead a club."


@pytest.fixture(scope="module")
def results():
    return simulate(with_rules("king", LAST, NEVER, BAN), Plan(3))


def test_each_rule_has_its_share_of_matches_and_one_that_never_fires_is_a_finding(results):
    last, never, ban = results.house_rules
    assert (last.matches.value, never.matches.value, ban.matches) == (1, 0, None)
    assert last.matches.low < 1
    assert (results.fired["house-rule-1"] > 0, results.fired["house-rule-2"]) == (True, 0)
    (finding,) = (each.text for each in results.findings if "House rule" in each.text)
    assert finding.startswith(f"“House rule 2” never fired in 3 matches: {NEVER}")


def test_a_rule_that_bots_cannot_foresee_is_named_beside_the_figures(results, qapp):
    def places(foreseen):
        wires = results.compiled.house_rules
        wires = tuple(replace(w, foreseen=foreseen or w.place != 1) for w in wires)
        changed = replace(results, compiled=replace(results.compiled, house_rules=wires))
        page = report(design("king"), changed)
        return [str(changed.to_json()["warnings"]), results_csv(changed).decode(), str(page)]

    assert all("Bots cannot foresee “House rule 2”." in text for text in places(False))
    assert not any("Bots cannot foresee" in text for text in places(True))


def test_a_swept_number_is_paid_and_names_the_chart():
    found = sweep(with_rules("king", LAST), {"rule.1": [0, 1000]}, Plan(2))
    low, high = (sum(row.results.mean_scores) for row in found.rows)
    assert high - low == 1000 * found.rows[0].results.metrics["rounds"].value
    assert sweep_chart(found, "rounds").across == "Number in house rule 1"
    assert not any("changes nothing" in text for text in found.caveats)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (NEVER, NEVER.replace("1 point", "3 points")),
        ("When a player calls, they take a letter.", "When a player calls, they take 3 letters."),
        ("Each coin is worth 5 points.", "Each coin is worth 3 points."),
        (
            "When a round ends, they show their hand and lose 2 points.",
            "When a round ends, they show their hand and lose 3 points.",
        ),
    ],
)
def test_the_number_is_the_effects_and_never_the_conditions(before, after):
    assert with_values(with_rules("king", before), {"rule.1": 3}).house_rules[0].text == after


@pytest.mark.parametrize(
    ("name", "card"), [("QS", "QS"), ("queen of spades", "QS"), ("qs", "QS"), ("Jokers", "joker")]
)
def test_a_cards_copies_are_varied_by_its_id_or_its_name(name, card):
    deck = compile_design(with_values(design("kemps"), {f"copies.{name}": 3})).rules.deck
    assert deck.every_copy.count(card) == 3
    assert len(set(deck.cards) | {"joker"}) == 53


def test_a_row_whose_deck_is_idle_is_named():
    rows = tuple(CardRow(name, copies=4) for name in "abcdefghi")
    few = replace(design("kemps", word="A"), deck=(CardRow("Fox", copies=40), *rows[:2]))
    found = sweep(few, {"copies.fox": [0, 40]}, Plan(1))
    assert found.caveats[0].startswith("With copies.fox at 0: Your deck is idle.")


@pytest.mark.parametrize(
    ("game", "key", "value", "why"),
    [
        ("king", "rule.4", 1, "no house rule 4: this game has 3"),
        ("king", "rule.x", 1, "no house rule 'x'"),
        ("king", "rule.1", 1.5, "whole number from -10,000 to 10,000"),
        ("king", "rule.2", 1, "no number in its effect"),
        ("king", "rule.3", 1, "plain text"),
        ("king", "copies.dragon", 1, "Unknown card 'dragon'"),
        ("king", "copies.QS", -1, "from 0 to 1,000"),
        ("pig", "copies.QS", 1, "without cards"),
    ],
)
def test_what_cannot_be_varied_says_why(game, key, value, why):
    made = with_rules(game, LAST, BAN)
    with pytest.raises(UsageError, match=why):
        with_values(replace(made, house_rules=(*made.house_rules, HouseRule(LAST))), {key: value})


def test_every_rule_and_card_on_offer_takes_its_values():
    made = with_rules("kemps", "Jokers are wild.", "When a player calls, they take 2 letters.")
    offered = variables_of(compile_design(made))
    assert [key for key in offered if "." in key][:2] == ["rule.2", "copies.joker"]
    for key in ("rule.2", "copies.joker"):
        versions = {repr(with_values(made, {key: value})) for value in offered[key].values}
        assert len(versions) == len(offered[key].values) > 2


def test_a_rule_that_bots_steer_clear_of_can_still_be_shown(monkeypatch):
    rules = compile_design(with_rules("king", LAST)).rules
    levels = []

    def unseen_by_casual_bots(events, block, telling):
        return 0 if levels[-1] == "random" else None

    def noted(rules, players, *seed):
        levels.append(players[0])
        return played

    played = play_match(rules, ["casual"] * 4)
    monkeypatch.setattr(moments, "play_match", noted)
    monkeypatch.setattr(moments, "_most_telling", unseen_by_casual_bots)
    assert moments.find_moment(rules, "house-rule-1")
    assert levels[0] == "casual"


def test_a_rule_that_seldom_fires_is_a_finding():
    rare = "When a player wins a trick, if they have at least 12 tricks, they gain 1 point."
    found = simulate(with_rules("king", LAST, rare), Plan(600)).findings
    assert [each.text[:29] for each in found if "House rule" in each.text] == [
        "“House rule 2” seldom matters"
    ]


def test_a_sweep_knows_which_figures_its_values_move():
    swept = sweep(with_rules("king", LAST), {"rule.1": [1, 5000]}, Plan(30))
    assert swept.moves("margin") and not swept.moves("rounds")
