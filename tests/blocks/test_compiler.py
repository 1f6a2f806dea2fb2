"""Defaults, idle blocks, clashes, settings, looks and previews."""

import json
from dataclasses import replace

import pytest

from builder.blocks import Connection, Standing
from builder.blocks.looks import LOOKS
from builder.blocks.measures import MEASURES
from builder.catalog import BLOCKS, GAMES
from builder.cli import run
from builder.document import Design, HouseRule
from builder.errors import UsageError
from builder.games import checked_setting, compile_design, preview
from builder.games.connections import QUESTIONS
from builder.games.declared import RULES
from builder.games.inference import infer_game
from builder.games.matches import play_match
from builder.games.open_game import open_game
from scripts.generate import generated
from tests.scripted import casual_match, design, rules


def standing(made, wanted):
    return {w.block for w in compile_design(made).wires.values() if w.standing is wanted}


@pytest.mark.parametrize("game", GAMES)
def test_a_bundled_game_has_no_default_no_clash_and_every_rule_block_fires(game):
    compiled = compile_design(open_game(game).design)
    assert set(compiled.wires) == GAMES[game].blocks
    assert compiled.cautions == []
    match = play_match(compiled.rules, ["casual"] * compiled.rules.players)
    fired = {block for event in match.events for block in event.blocks}
    blocks = {w.block for w in compiled.wires.values() if w.connection is Connection.RULE}
    assert fired == blocks | {wire.id for wire in compiled.house_rules}


@pytest.mark.parametrize(
    ("game", "own"), [("kemps", "set-collection no-turns"), ("king", "trick-taking take-turns")]
)
def test_on_an_empty_canvas_the_tables_defaults_stand_in(game, own):
    defaults = {"most-points", "direct-confrontation", "hidden-hands", *own.split()}
    assert standing(Design(game=game), Standing.DEFAULT) == defaults


def test_a_signal_with_no_partner_is_idle_and_its_fix_makes_it_play():
    alone = design(remove="team-vs-team")
    wire = compile_design(alone).wires["one-knows-cannot-say"]
    assert (wire.standing, "partners" in wire.why) == (Standing.IDLE, True)
    assert standing(alone, Standing.DEFAULT) == {"direct-confrontation", "hidden-hands"}
    assert compile_design(wire.fixes[0].applied_to(alone)).rules == rules()


@pytest.mark.parametrize(
    ("added", "pair"),
    [
        ("take-turns", ("take-turns", "no-turns")),
        ("shared-objective", ("shared-objective", "team-vs-team")),
    ],
)
def test_a_clash_is_named_the_later_block_sits_out_and_either_fix_ends_it(added, pair):
    clashing = design(add=added)
    compiled = compile_design(clashing)
    [clash] = compiled.clashes
    assert clash.blocks == pair
    assert compiled.rules == compile_design(clashing.without_block(pair[1])).rules
    assert [compile_design(fix.applied_to(clashing)).clashes for fix in clash.fixes] == [(), ()]


def test_a_rule_of_the_other_table_is_a_question_here_and_offers_the_move():
    made = design(add="forced-capture")
    wire = compile_design(made).wires["forced-capture"]
    assert wire.connection is Connection.QUESTION
    moved = compile_design(wire.fixes[0].applied_to(made))
    assert moved.wires["forced-capture"].connection is Connection.RULE


def test_adding_trick_taking_moves_a_design_unless_its_game_was_chosen():
    assert preview(design(), "trick-taking").design.game == "king"
    assert preview(design().played_on("kemps"), "trick-taking").design.game == "kemps"


def test_before_a_block_replaces_the_signals_it_says_so_and_offers_to_keep_them():
    seen = preview(design(), "deduction")
    assert seen.replaces == "one-knows-cannot-say"
    assert [wire.block for wire in seen.lost] == ["one-knows-cannot-say"]
    assert compile_design(seen.offer.applied_to(seen.design)).rules.signals
    assert preview(design(), "wild-cards").offer is None


def test_a_look_renames_the_calls_and_changes_no_play():
    themed = rules(add="fantasy")
    assert themed.partner_call_name == "Abracadabra"
    played, plain = (str(play_match(each, ["casual"] * 4).events) for each in (themed, rules()))
    assert (
        played.replace(themed.stop_call_name, "Stop Kemps").replace("Abracadabra", "Kemps") == plain
    )


def test_a_house_rule_is_printed_at_its_step_and_not_simulated():
    compiled = compile_design(replace(design(), house_rules=(HouseRule("Hum {0}.", "deal"),)))
    [house] = [sentence for sentence in compiled.sentences if not sentence.simulated]
    assert (house.text, house.step, compiled.rules) == ("Hum {0}.", "deal", rules())


def test_a_setting_that_this_game_cannot_take_falls_back_with_a_warning():
    compiled = compile_design(design("king", players=12))
    assert compiled.rules.players == 4
    assert "'players'" in compiled.warnings[0]


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("playrs", 4, "did you mean players"),
        ("players", True, "must be"),
        ("max_rounds", 0, "from 1 to 500"),
        ("word", "two words", "one word"),
        ("double_call", "yes", "true or false"),
    ],
)
def test_a_bad_setting_is_refused_with_its_range(key, value, message):
    with pytest.raises(UsageError, match=message):
        checked_setting(key, value)


def test_whatever_any_game_offers_for_a_setting_can_be_stored():
    for game in GAMES.values():
        table = compile_design(Design(game=game.id)).table_settings
        for setting in (*table, *(s for rule in RULES[game.table].values() for s in rule.settings)):
            for value in (
                (setting.low, setting.high) if setting.kind == "number" else setting.choices
            ):
                assert checked_setting(setting.key, value) == setting.checked(value)
                assert checked_setting(setting.key, value, game.id) == setting.checked(value)


def test_the_game_is_inferred_from_the_blocks_and_another_game_is_a_stand_in():
    for game in (GAMES["kemps"], GAMES["kent"], GAMES["king"]):
        assert infer_game(game.blocks | {"fantasy", "fun-tension"}) == (game.id, False)
    assert infer_game(["trick-taking", "most-points"]) == ("king", True)
    assert infer_game(GAMES["kemps"].blocks | {"dexterity"}) == ("kemps", True)


def test_every_answer_that_a_block_acts_on_is_one_that_is_asked():
    for rule in (rule for table in RULES.values() for rule in table.values()):
        asked = {q.id: {option.id for option in q.options} for q in BLOCKS[rule.block].questions}
        assert all(set(effects) <= asked[question] for question, effects in rule.answers.items())


def test_the_blocks_command_gives_every_block_words_of_its_own_at_every_table(capsys):
    assert run(["blocks", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert len(listed) == 219
    for table in RULES:
        assert len({entry[table]["text"] for entry in listed} - {""}) == 219
    # Any table may lack a block's rule, and then asks its question.
    assert set(QUESTIONS) == BLOCKS.keys() - MEASURES.keys() - LOOKS.keys()


def test_the_rules_command_names_a_clash_and_still_succeeds(capsys):
    assert run(["rules", "kemps", "--add", "take-turns", "--set", "word=cat", "--json"]) == 0
    out, err = capsys.readouterr()
    told = json.loads(out)
    assert (told["table"], told["game"], told["settings"]["word"]) == ("swap", "kemps", "CAT")
    assert told["clashes"][0]["blocks"] == ["take-turns", "no-turns"]
    assert any(
        "C-A-T" in rule["text"] and rule["blocks"] == ["one-loser"] for rule in told["rules"]
    )
    assert "without no-turns" in err


def test_every_sample_file_can_be_playtested_as_a_stand_in(shared):
    paths = [path for path in (shared / "format/samples").glob("*.md") if path.stem != "SOURCES"]
    assert paths
    for path in paths:
        design = open_game(str(path)).design
        assert compile_design(design).stand_in, path.name
        assert not casual_match(design).result.unfinished, path.name


def test_generated_files_are_up_to_date():
    """Run scripts/generate.py to renew them."""
    for path, text in generated().items():
        assert path.read_text(encoding="utf-8") == text, path.name
