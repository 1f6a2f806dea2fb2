import json
from dataclasses import replace

import pytest

from builder.cli import run
from builder.errors import UsageError
from builder.games import compile_design
from builder.games.changes import Changes
from builder.games.open_game import open_game
from builder.lab.brief import Brief, Minutes
from builder.lab.edits import Edit, Versions
from builder.lab.results import simulate
from builder.lab.study import Plan
from builder.lab.suggest import suggest
from tests.scripted import design

SHORT = design(word="A")


@pytest.fixture
def only(monkeypatch):
    """Narrows the search to some blocks and settings."""
    every = Versions.single_edits

    def narrow(*names):
        def some(versions):
            return (edit for edit in every(versions) if {*edit.touches} & {*names})

        monkeypatch.setattr(Versions, "single_edits", some)

    return narrow


def made(start, pinned=()):
    versions = Versions(start, pinned)
    return {
        edit: version for edit in versions.single_edits() if (version := versions.make((edit,)))
    }


@pytest.mark.parametrize(
    ("game", "label"), [("pig", "Points to win"), ("hearts", "Limit"), ("spades", "Target score")]
)
def test_a_setting_is_called_what_this_design_calls_it(game, label):
    compiled = compile_design(open_game(game).design)
    edit = Edit(setting="target_score", value=50)
    assert edit.in_words(compiled) == f"Set “{label}” to 50 points"


def test_the_search_leaves_pins_players_and_the_table_alone_and_causes_no_clash():
    free = made(design())
    assert {Edit("race-to-finish", "one-loser"), Edit(setting="word", value="KEM")} <= set(free)
    assert not any(each.cautions or each.game != "kemps" for each in free.values())
    assert not {edit.setting for edit in free} & {"players", "bot_reaction_ms", "max_rounds"}
    for pinned in (made(design().with_pin("one-loser")), made(design(), ["one-loser"])):
        assert not any(edit.remove == "one-loser" or edit.setting == "word" for edit in pinned)
    assert set(made(design(), ["word"])) == {edit for edit in free if edit.setting != "word"}


def test_the_block_that_brings_the_feeling_tops_the_list_on_a_fresh_seed(only):
    only("doubling-the-stakes", "wild-cards")
    found = suggest(SHORT, Brief(("daring",)), Plan(40), with_blocks=True)
    best = found.candidates[0]
    assert Edit("doubling-the-stakes") in best.edits and best.verdict.startswith("A clear gain")
    assert found.plan.seed != 1 and {"bold", "careful", "jumpy"} <= set(best.styles)
    first, second = found.to_json()["suggestions"]
    assert (first["add"], first["remove"], second["add"]) == (
        "doubling-the-stakes",
        None,
        "wild-cards",
    )
    assert set(first["costs"]) == {"skill", "minutes"} and first["gain"]["b"] > 0


def test_a_gain_that_is_only_a_habit_of_the_bots_does_not_top_the_list(only):
    only("choose-your-target", "shared-pot")
    found = suggest(design("king"), Brief(("tense",)), Plan(160), with_blocks=True)
    pot, target = found.blocks
    assert (pot.edits, target.worst_style) == ((Edit("shared-pot"),), "hits-anyone")
    assert "for bots that hit anyone" in target.verdict


def test_a_feeling_and_a_length_are_met_together_and_hold_on_another_seed(only):
    only("doubling-the-stakes", "word")
    brief, reports = Brief(("daring",), Minutes(2, 4), players=6), []
    found = suggest(design(word="ABCDEF"), brief, Plan(20), report=reports.append)
    assert {edit.add or edit.setting for edit in found.candidates[0].edits} >= {
        "doubling-the-stakes"
    }
    for each in found.candidates:
        results = simulate(each.applied_to(design(word="ABCDEF")), Plan(10, seed=99))
        assert results.compiled.rules.players == 6 and 2 <= results.metrics["minutes"].value <= 4
    assert found.as_it_is.faults == ["too long"]
    assert reports[0].candidates and "not confirmed" in reports[0].method


def test_a_brief_that_cannot_be_met_says_so_and_gives_the_nearest(only):
    only("word")
    found = suggest(design(word="AB"), Brief(minutes=Minutes(100, 120)), Plan(4))
    assert found.candidates[0].edits == (Edit(setting="word", value="ABXX"),)
    assert found.advice.startswith("None meets the whole brief")


def test_fair_finds_the_change_that_takes_an_edge_away(only):
    only("handicap", "wild-cards")
    unfair = design(add="handicap", word="ABC", handicap=2)
    found = suggest(unfair, Brief(fair=True), Plan(64))
    assert found.as_it_is.faults == ["unfair"]
    assert "handicap" in found.candidates[0].title.lower() and not found.candidates[0].faults


def test_with_everything_pinned_it_says_so(only):
    only()
    assert "pinned" in suggest(SHORT, Brief(("tense",)), Plan(2)).advice


def test_a_candidates_flags_make_it_from_the_game_as_saved(only, capsys):
    only("wild-cards", "word")
    given = ["--set", "players=6", "--set", "word=ABCD", "--add", "secret-scores"]
    assert run(["suggest", "kemps", *given, "--minutes", "1-3", "--games", "10", "--json"]) == 0
    [best, *_] = json.loads(capsys.readouterr().out)["candidates"]
    assert run(["rules", "kemps", *best["flags"], "--json"]) == 0
    rules = json.loads(capsys.readouterr().out)
    assert rules["players"] == 6 and rules["settings"]["word"] in ("AB", "ABC")
    assert "secret-scores" in best["flags"] and 1 <= best["minutes"] <= 3


def test_flags_take_back_a_block_that_an_earlier_flag_added():
    first = Changes(add=["Wild cards"], settings={"word": "true"}, rule=["A rule."])
    both = first.then(replace(Changes(), remove=["wild-cards"], settings={"lives": 2}))
    assert both.flags() == [
        *(
            "--remove",
            "wild-cards",
            "--set",
            'word="true"',
            "--set",
            "lives=2",
            "--rule",
            "A rule.",
        ),
    ]


@pytest.mark.parametrize(
    ("text", "read"), [("8-12", (8, 12)), (" 0,5 to 2.5", (0.5, 2.5)), ("8 – 12", (8, 12))]
)
def test_minutes_are_read_as_people_write_them(text, read):
    assert Minutes.read(text) == read


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        (["--feel", "silly"], "--feel tense"),
        (["--minutes", "ten"], "LOW-HIGH"),
        (["--minutes", "12-8"], "must end higher"),
        (["--fair", "--pin", "wurd"], "word"),
    ],
)
def test_a_brief_that_cannot_be_read_is_wrong_usage(flags, says, capsys):
    assert run(["suggest", "kemps", *flags]) == 2
    assert says in capsys.readouterr().err


def test_a_brief_needs_an_aim():
    with pytest.raises(UsageError):
        Brief(players=4)
