"""The settings that every game on the grid has, and the options that follow from them."""

from collections.abc import Iterator
from typing import Any

from builder.blocks.declaration import BundledGame, Options
from builder.blocks.looks import Look
from builder.blocks.setting import Setting, choice, number, switch
from builder.engine.boards import COLOURS, MOST_ACROSS, PLACE_OF, BoardPlan, king
from builder.errors import UsageError
from builder.tables.grid.kernel import moves, shapes
from builder.tables.grid.kernel.arrays import game_of, numbers, start_of
from builder.tables.grid.kernel.layout import FIRST_WINS, MOST_CELLS, WINDOWS, WORK_SIZE
from builder.tables.grid.rules import EMPTY, MISSING, GridRules
from builder.tables.turns.blocks import stake, turn_limit

STEPS = {
    "any": "In any direction",
    "straight": "Up, down or across",
    "diagonal": "Diagonally",
    "forward": "Forwards, any way",
    "forward-diagonal": "Diagonally forwards",
}
PAINTS = (MISSING, EMPTY, *COLOURS, *map(king, COLOURS))


def _painted(value: Any) -> dict[str, str]:
    example = '{"a1": "missing", "b2": "black"}'
    if not isinstance(value, dict):
        raise UsageError(f"The setting 'painted' must say what is on some cells, as in {example}.")
    for cell, paint in value.items():
        if cell not in PLACE_OF:
            raise UsageError(f"In 'painted', {cell!r} is no cell. They go from a1 to s19.")
        if paint not in PAINTS:
            raise UsageError(
                f"In 'painted', {cell} must be one of {', '.join(PAINTS)}, not {paint!r}."
            )
    return dict(value)


def _if_pieces_move(setting: Setting) -> Setting:
    return setting.only_if(lambda rules: rules.play != "place")


PAINTED = Setting("painted", "The board", "board", {}, parse=_painted)
_SETTINGS = (
    PAINTED,
    number("columns", "Columns", 3, 3, MOST_ACROSS),
    number("rows", "Rows", 3, 3, MOST_ACROSS),
    choice(
        "board_style",
        "Cells",
        {each: each.capitalize() for each in ("squares", "chequered", "crossings", "hexagons")},
        "Only hexagons change the play.",
    ),
    choice(
        "start",
        "Pieces at the start",
        {
            "usual": "As the rules need",
            "empty": "None",
            "centre": "Four in the centre",
            "rows": "In rows, at each edge",
        },
        "What you paint on the board comes on top of this.",
    ),
    number("players", "Players", 2, 2, len(COLOURS)),
    choice(
        "play",
        "On a turn",
        {"place": "Place a piece", "move": "Move a piece", "place-then-move": "Place, later move"},
    ),
    number(
        "pieces_each",
        "Pieces to place (0: plenty)",
        0,
        0,
        MOST_CELLS,
        help="0 leaves it to the table.",
    )
    .with_zero_as("plenty")
    .only_if(lambda rules: rules.play != "move"),
    _if_pieces_move(choice("steps", "A piece moves", STEPS)),
    _if_pieces_move(switch("slides", "It may go any distance")),
    switch("gravity", "Pieces fall"),
    switch("passing", "A player may pass at will"),
    number("second_player_points", "Points for going second", 0, 0, 100).only_if(
        lambda rules: rules.ends_on_a_count
    ),
    _if_pieces_move(
        number(
            "quiet_turns",
            "Stop after a lull of",
            80,
            0,
            500,
            "turns",
            "With no piece placed or taken. 0 never stops.",
        ).with_zero_as("no limit")
    ),
    stake(1).only_if(lambda r: r.ends_on_a_count),
    turn_limit(1000),
)


def _derive(options: dict[str, Any], look: Look) -> Options:
    """What the designer has left to the table."""
    board = BoardPlan(options["columns"], options["rows"])
    cells = sum(options["painted"].get(cell) != MISSING for cell in board.cells)
    sides = options["players"] // (2 if options.get("sides") == "teams" else 1)
    start = (
        "rows" if options["play"] == "move" else "centre" if options.get("must_flip") else "empty"
    )
    by_shape = options.get("line") or options.get("links")
    aim = "first" if by_shape else "most" if options.get("area") else "last"
    supply = max(1, cells // (sides + 1)) if options["play"] == "place-then-move" else cells
    return {
        "start": options["start"].replace("usual", start),
        "aim": options.get("aim", aim),
        "pieces_each": options["pieces_each"] or supply,
        "extra_seat": min(options.get("extra_seat", 2), options["players"]),
    }


def warnings_on(rules: GridRules) -> Iterator[str]:
    game, start = game_of(rules), start_of(rules, 0)
    if game[FIRST_WINS] and any(shapes.lines_of(game, start, c) for c in range(len(rules.colours))):
        yield f"A line of {rules.line} is there from the start, so the game may end at once."
    if not moves.can_move(game, start, numbers(WORK_SIZE)):
        yield "The first player has no move at the start. Look at the board and its pieces."
    if rules.line and not game[WINDOWS]:
        yield f"No line of {rules.line} fits on this board."


PLAIN_GAME = BundledGame("", "", {"word": "GRID"}, _SETTINGS, _derive)
