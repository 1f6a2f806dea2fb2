"""A file finds its game, and the library is only files."""

import json
from dataclasses import replace

import pytest

import builder
from builder.blocks import Standing
from builder.catalog import GAMES
from builder.cli import run
from builder.games import compile_design
from builder.games.declared import first_game_at
from builder.games.library import games_like
from builder.games.open_game import new_game, open_game
from builder.tables import TABLES

REVERSI = """# Othello — a minute to learn

- Players: 2

## How to play

1. **Place.** Drop a coin beside a rival's, and turn what it traps.

## Its blocks

- Core mechanic: capture and convert; connecting across the board
- Victory condition: most points
"""
FILES_ONLY = [game for game in GAMES.values() if game.id not in TABLES[game.table].blocks.games]


def saved(folder, text):
    (folder / "game.md").write_text(text, encoding="utf-8")
    return folder / "game.md"


def printed(capsys, *arguments):
    assert run([*map(str, arguments), "--json"]) == 0
    out, errors = capsys.readouterr()
    return json.loads(out), errors


def test_a_known_game_plays_our_blocks_and_its_others_wait(tmp_path, capsys):
    path = saved(tmp_path, REVERSI)
    compiled = compile_design(open_game(path).design)
    assert compiled.wires["connection"].standing is Standing.IDLE
    assert compiled.wires["area-control"].standing is Standing.DEFAULT
    assert replace(compiled.rules, sources={}) == replace(
        compile_design(open_game("reversi").design).rules, sources={}
    )
    rules, warnings = printed(capsys, "rules", path)
    assert [rules[key] for key in ("table", "like", "stand_in", "players")] == [
        "grid",
        "reversi",
        True,
        2,
    ]
    assert "our Reversi: check it against yours" in warnings


def test_what_is_turned_on_or_added_plays_and_is_saved(tmp_path):
    file = open_game(saved(tmp_path, REVERSI))
    assert file.bytes_for(file.design) == REVERSI.encode()
    (wake,) = compile_design(file.design).wires["connection"].fixes
    edited = wake.applied_to(file.design).with_block("pie-rule").without_block("area-control")
    rules = compile_design(edited).rules
    assert rules.links and rules.pie and not rules.area
    for design in (edited, file.design.with_setting("rows", 6), edited.claimed()):
        file.save(design)
        assert open_game(file.path).design == design


@pytest.mark.parametrize(
    ("old", "new", "game", "players"),
    [
        ("Othello", "Border Wars", "reversi", 2),
        (
            "Othello — a minute to learn\n\n- Players: 2",
            "Border Wars\n\n- Players: 3 to 5",
            "reversi",
            3,
        ),
        ("capture and convert;", "trick-taking; capture and convert;", "king", 2),
        ("capture and convert; connecting across the board", "role play; dexterity", "king", 4),
    ],
)
def test_another_game_goes_to_its_family_or_stays_where_it_was(tmp_path, old, new, game, players):
    design = open_game(saved(tmp_path, REVERSI.replace(old, new))).design
    assert (design.game, design.like, design.stand_in) == (game, None, True)
    assert compile_design(design).rules.players == players


def test_a_file_that_names_its_game_keeps_it(tmp_path):
    file = open_game(saved(tmp_path, REVERSI))
    file.save(file.design.played_on("king"))
    assert open_game(file.path).design.game == "king"


@pytest.mark.parametrize(
    "flags",
    [("--bots", "casual,random,casual,random"), ("--set", "players=6"), ("--set", "preset=hearts")],
)
def test_flags_that_fit_only_the_old_stand_in_still_play_there(tmp_path, capsys, flags):
    results, warnings = printed(capsys, "simulate", saved(tmp_path, REVERSI), "--games", 1, *flags)
    assert results["game"] == "king"
    assert "fits only King" in warnings


def test_the_python_api_falls_back_too_and_flags_that_fit_do_not(tmp_path):
    game = builder.load(saved(tmp_path, REVERSI))
    assert game.simulate(1, bots=["casual"] * 4)["game"] == "king"
    assert (
        game.change(settings={"players": 4}).simulate(1, bots=["random"] * 4)["game"] == "reversi"
    )


@pytest.mark.parametrize(
    ("sample", "game", "idle"),
    [
        ("more-samples/reversi.md", "reversi", ()),
        ("samples/small-go.md", "small-go", ("pattern-building",)),
        ("samples/oh-hell.md", "oh-hell", ()),
    ],
)
def test_real_files_find_their_games(shared, sample, game, idle):
    design = open_game(shared / "format" / sample).design
    assert (design.game, design.like.idle, design.like.implied) == (game, idle, ())


@pytest.mark.parametrize(
    ("sample", "game", "is_known", "players"),
    [
        ("more-samples/crazy-eights.md", "crazy-eights", True, 4),
        ("more-samples/whist.md", "whist", True, 4),
        ("samples/ecarte.md", "king", False, 2),
        ("samples/hearts.md", "king", False, 4),
    ],
)
def test_real_card_games_find_their_game_or_their_family(shared, sample, game, is_known, players):
    design = open_game(shared / "format" / sample).design
    assert (design.game, bool(design.like)) == (game, is_known)
    assert compile_design(design).rules.players == players


def test_a_game_of_tricks_for_two_seats_two_unless_four_bots_are_named(tmp_path, capsys):
    text = REVERSI.replace("capture and convert; connecting across the board", "trick-taking")
    path = saved(tmp_path, text)
    assert printed(capsys, "rules", path)[0]["players"] == 2
    results, _ = printed(capsys, "simulate", path, "--games", 1, "--bots", "casual," * 3 + "random")
    assert len(results["wins"]) == 4


@pytest.mark.parametrize("game", FILES_ONLY, ids=lambda game: game.id)
def test_a_designer_could_have_built_each_game_that_is_only_a_file(game):
    design = open_game(game.id).design
    new = new_game(first_game_at(game.table)).design
    from_new = replace(design, game=new.game, settings={**new.settings, **design.settings})
    rules = compile_design(design).rules
    assert replace(compile_design(from_new).rules, word=rules.word) == rules
    assert design.feelings and not compile_design(design).cautions


def test_moving_to_another_game_leaves_the_last_ones_board_behind():
    moved = open_game("reversi").design.with_setting("rows", 6).played_on("hex")
    assert moved.settings == {"rows": 6}


def test_the_library_is_listed_with_kemps_kent_and_king_first(capsys):
    games, _ = printed(capsys, "games")
    assert [game["id"] for game in games[:3]] == ["kemps", "kent", "king"]
    assert {"id": "hex", "title": "Hex", "table": "grid", "players": 2} in games


def test_the_nearest_games_share_the_most_mechanics():
    assert games_like(open_game("kemps").design)[0].id == "kent"
    assert games_like(open_game("small-go").design)[0].id == "reversi"
