"""Boards in the rulebook and the kit."""

import pytest
from PySide6.QtGui import QImage

from builder.export.kit.board import board_sheets
from builder.export.kit.feedback import version_in_words
from builder.export.page import BoardTable
from builder.export.paper.sheets import as_png, size_of
from builder.export.render import compose, render
from builder.export.request import ExportRequest, Format, Kind, Paper
from builder.export.supplies import supplies_for
from builder.games import compile_design
from builder.games.open_game import new_game
from tests.export.support import design, pages_of, quick_rulebook


def test_the_example_pictures_the_start_a_real_capture_and_the_end():
    page = compose(design("reversi"), ExportRequest(Kind.RULEBOOK, Format.HTML))
    start, (before, after), last = (p.diagrams for p in page.parts if isinstance(p, BoardTable))
    assert start[0].stones == before.stones
    changed = {cell for cell, _ in set(after.stones) - set(before.stones)}
    assert changed == set(after.marked) and len(changed) == 2
    assert len(last[0].stones) > 40


def test_markdown_tells_a_position_in_words():
    assert "black: d5, e4; white: d4, e5" in quick_rulebook(design("reversi"))


@pytest.mark.parametrize(
    ("game", "pieces"),
    [
        ("reversi", ["64 pieces, black on one side and white on the other"]),
        (
            "draughts",
            [f"12 {colour} pieces, with a crown on the back" for colour in ("black", "white")],
        ),
        ("four-in-a-row", ["21 black pieces", "21 white pieces"]),
    ],
)
def test_there_are_enough_pieces(game, pieces):
    needs = supplies_for(compile_design(design(game))).in_words()
    assert [need for need in needs[1:] if "pencil" not in need] == pieces


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize(("game", "sheets"), [("reversi", 1), ("five-in-a-row", 4), ("hex", 2)])
def test_a_large_board_takes_several_sheets_that_are_all_different(game, sheets, paper):
    printed = board_sheets(supplies_for(compile_design(design(game))).board, paper)
    pictures = {as_png(sheet, size_of(paper), 0.3) for sheet in printed}
    assert len(printed) == len(pictures) == sheets
    assert not any(QImage.fromData(picture).isNull() for picture in pictures)


def test_the_kit_lists_the_board_and_its_pieces():
    made, request = design("draughts"), ExportRequest(Kind.KIT, Format.PDF)
    front, *rest = pages_of(render(compose(made, request), made, request).content)
    assert "Board" in front and "Pieces, to fold in half" in front
    assert any("where pieces start" in page for page in rest)


def test_the_pieces_to_gather_are_those_of_the_rules_where_captures_use_them_up():
    painted = {"a1": "missing", "b1": "black"}
    made = design("small-go").with_setting("columns", 3).with_setting("painted", painted)
    assert "20 pieces to place, besides any that start" in quick_rulebook(made)
    assert supplies_for(compile_design(made)).in_words()[1:3] == [
        "21 black pieces",
        "20 white pieces",
    ]


def test_a_game_from_an_empty_canvas_is_not_told_as_one_with_blocks_removed():
    made = new_game("tic-tac-toe").design.with_block("wraparound-board")
    made = made.with_setting("painted", {"a1": "missing"})
    assert version_in_words(made) == "Grid table: added “wraparound board”; changed the board."
    assert version_in_words(design("yacht")) == "Yacht: no change to its blocks."


@pytest.mark.parametrize(
    ("settings", "needed"),
    [
        ({}, ["a board of 21 numbered squares", "7 red pieces", "7 blue pieces", "4 coins"]),
        ({"dice": 1, "die_faces": [3, 1, 1]}, ["a die with the faces 1, 1 and 3"]),
    ],
)
def test_a_race_lists_its_board_and_its_dice(settings, needed):
    made = design("ur")
    for key, value in settings.items():
        made = made.with_setting(key, value)
    assert set(needed) <= set(supplies_for(compile_design(made)).in_words())
