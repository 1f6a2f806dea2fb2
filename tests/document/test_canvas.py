"""Places, notes and the shelf in a game file."""

from dataclasses import replace

import pytest

from builder.document import HouseRule
from builder.document.canvas import Canvas, KeptBlock, Note, Place
from builder.games import compile_design
from builder.games.open_game import open_game

CANVAS = Canvas(
    {"no-turns": Place(-40, 12, 300)},
    (Note("```\n# Not a heading\n```", (3, 4)), Note("Not yet moved")),
    (KeptBlock("take-turns", {"players": 6}, {"a": "b"}, KeptBlock("no-turns")),),
    {HouseRule("Jokers are wild.", plays=True): 1},
)


def test_a_canvas_is_saved_and_opened_whole_and_changes_no_rule(tmp_path):
    file, path = open_game("kemps"), tmp_path / "mine.md"
    path.write_bytes(file.bytes_for(replace(file.design, canvas=CANVAS)))
    again = open_game(path)
    assert again.design.canvas == CANVAS
    assert again.bytes_for(again.design) == path.read_bytes()
    assert compile_design(again.design).rules == compile_design(file.design).rules


@pytest.mark.parametrize(
    "stored",
    [
        None,
        [],
        {"places": [], "notes": {}, "shelf": 3},
        {"places": {"a": [1, 2], "b": [1, 2, 0], "c": [1e99, 0, 9], "d": [True, 0, 9]}},
        {"notes": [{"text": 1, "x": 0, "y": 0}, {"text": "far", "x": 10**9, "y": 0}]},
        {"shelf": [{"block": "no-such-block"}, {"block": []}, "wild-cards"]},
    ],
)
def test_what_cannot_be_read_is_left_out(stored):
    assert Canvas.from_json(stored) == Canvas()


def test_what_a_later_release_wrote_is_kept():
    later = {"arrows": [[1, 2]], "shelf": [{"block": "a-new-block"}]}
    written = CANVAS.written_over(later)
    assert written["arrows"] == [[1, 2]] and {"block": "a-new-block"} in written["shelf"]
    assert Canvas.from_json(written) == CANVAS


def test_a_house_rule_keeps_its_place_when_others_go_or_it_is_reworded():
    a, b, c = (HouseRule(text) for text in "abc")
    first, second = Place(0, 0, 200), Place(0, 90, 200)
    canvas = Canvas({"house-rule:0": first, "house-rule:1": second})
    assert canvas.following([a, b], [b]).places == {"house-rule:0": second}
    assert canvas.following([a, b], [b, a]).places == {
        "house-rule:0": second,
        "house-rule:1": first,
    }
    assert canvas.following([a, b], [a, c]) == canvas
