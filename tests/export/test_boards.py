"""Boards in the rulebook and the kit."""

import pytest
from PySide6.QtGui import QImage

from builder.export.kit.board import board_sheets
from builder.export.page import BoardTable
from builder.export.paper.sheets import as_png, size_of
from builder.export.render import compose, render
from builder.export.request import ExportRequest, Format, Kind, Paper
from builder.export.supplies import supplies_for
from builder.games import compile_design
from tests.export.support import design, pages_of, quick_rulebook


def test_the_example_pictures_the_start_a_real_capture_and_the_end():
    page = compose(design("reversi"), ExportRequest(Kind.RULEBOOK, Format.HTML))
    start, (before, after), last = (p.diagrams for p in page.parts if isinstance(p, BoardTable))
    assert start[0].stones == before.stones
    changed = {cell for cell in after.stones if after.stones[cell] != before.stones.get(cell)}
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
    assert supplies_for(compile_design(design(game))).in_words()[1:-1] == pieces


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
