"""The grid's blocks: ways to capture, shapes to make, and what decides a game."""

from dataclasses import replace

from builder.blocks.compiled import Fix, Step
from builder.blocks.declaration import Feature, Need, Rule, TableBlocks, TableSentence
from builder.blocks.rules import game_after_game, victory
from builder.blocks.setting import Setting, choice, number, switch
from builder.engine.boards import MOST_ACROSS
from builder.engine.words import counted, sentences
from builder.tables.grid.settings import PLAIN_GAME, STEPS, warnings_on
from builder.tables.grid.words import TILES, GridWords
from builder.tables.turns.blocks import ONE_GAME, teams_sharing_pieces

_MOVING = Need(
    lambda rules: rules.play != "place",
    "It needs pieces that move, and here they are only placed.",
    Fix("Let pieces move", settings={"play": "move"}),
)
_PLACING = Need(
    lambda rules: rules.play != "move",
    "It needs pieces to place, and here they only move.",
    Fix("Place pieces", settings={"play": "place"}),
)
_A_CAPTURE = Need(
    lambda rules: rules.has_captures,
    "It needs a way to capture.",
    Fix("Add “capture and convert”", add=("capture-and-convert",)),
)
_A_CAPTURING_MOVE = replace(
    _A_CAPTURE, is_met=lambda rules: rules.flips or rules.surround or rules.jumping
)
_TWO_SIDES = Need(
    lambda rules: len(rules.colours) == 2,
    "It needs exactly two sides.",
    Fix("Play with two", settings={"players": 2}),
)
_EDGES = Need(
    lambda rules: not rules.wrap,
    "It needs edges to join, and this board wraps round.",
    Fix("Remove “wraparound board”", remove=("wraparound-board",)),
)
_A_FINISH = Need(
    lambda rules: rules.line or rules.links,
    "It needs a line or a link to race for.",
    Fix("Add “pattern building”", add=("pattern-building",)),
)
_ROW = number("row", "Pieces in a row", 3, 2, 9)
_DECIDED_BY_BEING_STUCK = ("lays_tiles", "jumping", "promotes", "row_takes")
"""With one of these and no victory block, the last who can move wins."""


def _if_counted(setting: Setting) -> Setting:
    return setting.only_if(lambda rules: rules.aim == "most")


def _lines(w: GridWords) -> str:
    rules = w.rules
    line = f"A line is {rules.line} or more of your pieces next to each other, {w.directions}."
    if rules.aim != "most":
        return line
    return (
        f"{line} At the end each scores {counted(rules.line_points, 'point')}, and as much again "
        "for each piece by which it is longer."
    )


def _links(w: GridWords) -> str:
    rules = w.rules
    touch = (
        "at a side or a corner" if rules.corners_link and not rules.is_hexagonal else "at a side"
    )
    return sentences(
        "Black owns the top and bottom edges, and white the left and right. To join your edges, "
        "make a chain of your pieces from one to the other, "
        f"each touching the next {touch}. A corner belongs to both edges.",
        f"At the end that scores {counted(rules.link_points, 'point')}." * (rules.aim == "most"),
    )


def _area(w: GridWords) -> str:
    enclosed = (
        f" So is each empty {w.cell} in a region that only your pieces touch{w.touching}. Every "
        "piece on the board counts, so capture any that you think are doomed before you stop."
    )
    return f"Each of your pieces on the board is a point.{enclosed * w.rules.encloses}"


def _tiles(w: GridWords) -> str:
    rules = w.rules
    way = "Turn it as you like."
    if rules.tile == "own-way":
        upright, flat = (" and ".join(rules.colours[first::2]) for first in (0, 1))
        way = f"Those of {upright} lie up and down, and those of {flat} across."
    return sentences(
        f"Each of your tiles is {TILES[rules.tile]} {w.cell}s.",
        way * (rules.tile != "block"),
        "Mark it with a piece on each. From then on, each is a piece like any other.",
    )


def _flips(w: GridWords) -> str:
    return sentences(
        "When your piece lands, look along every straight line from it"
        f"{', diagonals too' * (not w.rules.is_hexagonal)}. Rivals' pieces that lie between it and "
        "another of yours, with no gap, turn over to your colour.",
        "You may place a piece only where it flanks some." * w.rules.must_flip,
    )


def _surrounds(w: GridWords) -> str:
    if w.rules.surround == "between":
        return (
            "When your piece lands, take off each single rival's piece that it leaves between "
            f"itself and another of yours{w.touching}. It is safe to land between two."
        )
    return (
        f"Pieces of one colour that touch{w.touching} are a group. When your piece lands, take off "
        f"each rival group that it leaves with no empty {w.cell} beside it. You may not leave its "
        "own group with none. If one piece has just taken one, you may not take it straight back."
    )


def _jumps(w: GridWords) -> str:
    further = "must" if w.rules.must_capture else "may"
    return sentences(
        "Instead of a step, a piece may jump a rival's piece that is next to it, in a direction in "
        f"which it moves, to the empty {w.cell} just beyond. Take the jumped piece off.",
        f"If it can then jump again, it {further}." * (not w.rules.gravity),
    )


def _kings(w: GridWords) -> str:
    return sentences(
        "A piece that moves onto the row furthest from your own edge becomes a king"
        f"{', which ends its move' * w.rules.jumping}.",
        f"A king moves {w.stepping(w.rules.king_steps, w.rules.king_slides)}.",
    )


def _wraps(w: GridWords) -> str:
    edges = "The left and right edges join"
    if w.rules.wrap == "all":
        edges += ", and so do the top and bottom"
    falls = " Pieces still stop falling at the bottom." * (
        w.rules.gravity and w.rules.wrap == "all"
    )
    return f"{edges}: whatever runs off one comes back on the other.{falls}"


def _handicap(w: GridWords) -> str:
    rules = w.rules
    return (
        f"Seat {rules.extra_seat} is the weaker player's. On their first turn they place "
        f"{counted(rules.extra_pieces, 'extra piece')}, one at a time, and then move as usual."
    )


_RULES = (
    Rule(
        "tile-placement",
        Step.PLAY,
        _tiles,
        sets={"lays_tiles": True},
        settings=(
            choice(
                "tile",
                "The tile",
                {
                    "domino": "A domino",
                    "own-way": "A domino, one way each",
                    "three": "Three in a line",
                    "block": "A block of four",
                },
            ),
        ),
        needs=(_PLACING,),
        brief=lambda w: f"Lay {TILES[w.rules.tile]} {w.cell}s.",
    ),
    Rule(
        "capture-and-convert",
        Step.PLAY,
        _flips,
        sets={"flips": True},
        settings=(switch("must_flip", "Every placing must turn a piece"),),
        brief="Pieces that you flank in a line turn to your colour.",
    ),
    Rule(
        "capture-by-surrounding",
        Step.PLAY,
        _surrounds,
        settings=(
            choice(
                "surround",
                "What is taken",
                {"groups": "A group with no way out", "between": "A piece between two"},
            ),
        ),
        brief=lambda w: {
            "groups": f"A group with no empty {w.cell} beside it is taken.",
            "between": "A piece that you catch between two is taken.",
        }[w.rules.surround],
    ),
    Rule(
        "jumping-over-pieces",
        Step.PLAY,
        _jumps,
        sets={"jumping": True},
        needs=(_MOVING,),
        brief="Jump a rival's piece to take it.",
    ),
    Rule(
        "forced-capture",
        Step.PLAY,
        "If any of your moves would capture, you must make one of those. Which is your choice.",
        sets={"must_capture": True},
        needs=(_A_CAPTURING_MOVE,),
        brief="If you can capture, you must.",
    ),
    Rule(
        "promotion",
        Step.PLAY,
        _kings,
        sets={"promotes": True},
        settings=(
            choice("king_steps", "A king moves", STEPS),
            switch("king_slides", "A king may go any distance", True),
        ),
        needs=(_MOVING,),
        brief="A piece that reaches the far row becomes a king.",
    ),
    Rule(
        "make-a-row-take-a-piece",
        Step.PLAY,
        "If your move makes or lengthens a row of {row} or more of your pieces, {directions}, take "
        "any one rival's piece off the board.",
        sets={"row_takes": True},
        settings=(_ROW,),
        brief="A row of {row} takes any rival's piece.",
    ),
    Rule(
        "safe-shape",
        Step.PLAY,
        "A piece in a row of {row} or more of its colour, {directions}, is safe: it cannot be "
        "taken, jumped or turned.",
        sets={"row_is_safe": True},
        settings=(_ROW,),
        needs=(_A_CAPTURE,),
        brief="Pieces in a row of {row} cannot be captured.",
    ),
    Rule(
        "extra-turn",
        Step.PLAY,
        "After a turn in which you capture, take another, if you have a move.",
        sets={"again_after_capture": True},
        needs=(_A_CAPTURE,),
        brief="A capture earns another turn.",
    ),
    Rule(
        "pattern-building",
        Step.PLAY,
        _lines,
        settings=(
            number("line", "Pieces in a line", 3, 3, MOST_ACROSS),
            switch("diagonals", "Diagonals count", True),
            _if_counted(number("line_points", "A line scores", 1, 1, 100, "points")),
        ),
        default_for=("aim", "links", "area", *_DECIDED_BY_BEING_STUCK),
        brief="Make a line of {line}.",
    ),
    Rule(
        "connection",
        Step.PLAY,
        _links,
        sets={"links": True},
        settings=(
            switch("corners_link", "Corners touch too", True).only_if(lambda r: not r.is_hexagonal),
            _if_counted(number("link_points", "A link scores", 10, 1, 100, "points")),
        ),
        needs=(_TWO_SIDES, _EDGES),
        brief="Join your two edges with a chain of pieces.",
    ),
    Rule(
        "wraparound-board",
        Step.PLAY,
        _wraps,
        settings=(
            choice("wrap", "Edges that join", {"all": "All four", "sides": "Left and right"}),
        ),
        brief="What runs off one edge comes back on the opposite one.",
    ),
    Rule(
        "pie-rule",
        Step.PLAY,
        "On their first turn, instead of moving, the second {side} may swap colours and so take "
        "over the first move. The other {side} then moves, as white.",
        sets={"pie": True},
        needs=(_TWO_SIDES,),
        brief="After the first move, the second {side} may swap colours.",
    ),
    Rule(
        "handicap",
        Step.SET_UP,
        _handicap,
        settings=(
            number("extra_seat", "The weaker player's seat", 2, 1, 4),
            number("extra_pieces", "Extra pieces", 1, 1, 9),
        ),
        brief=lambda w: f"Seat {w.rules.extra_seat} gets {w.count('extra_pieces', 'extra piece')}.",
    ),
    Rule(
        "area-control",
        Step.SCORE,
        _area,
        sets={"area": True},
        settings=(switch("encloses", "Enclosed empty cells count too"),),
        brief=lambda w: (
            f"Count your pieces{f' and the {w.cell}s that they enclose' * w.rules.encloses}."
        ),
    ),
    replace(
        victory("race-to-finish", **ONE_GAME),
        needs=(_A_FINISH,),
        default_for=("goal", "area", *_DECIDED_BY_BEING_STUCK),
    ),
    replace(
        victory("most-points", goal="most", aim="most"),
        default_for=("goal", *_DECIDED_BY_BEING_STUCK),
    ),
    replace(victory("last-standing", aim="last", **ONE_GAME), default_for=("goal",)),
    victory("fewest-points", goal="lowest", aim="most", misere=True),
    victory("play-to-lose", misere=True, **ONE_GAME),
    game_after_game("one-loser", "{winning} Whoever began a drawn game counts as its loser."),
    game_after_game("best-of-several-games", "{winning} Nobody wins a drawn game."),
    teams_sharing_pieces(
        "Form two teams of two. Partners sit opposite, share a colour, and win or lose together."
    ),
)

BLOCKS = TableBlocks(
    features=frozenset({Feature.TURNS}),
    rules=_RULES,
    sentences=(
        TableSentence(Step.SET_UP, "{the_board}"),
        TableSentence(Step.SET_UP, "{the_colours} {the_start}"),
        TableSentence(Step.PLAY, lambda w: sentences(w.a_turn, w.passing)),
        TableSentence(Step.SCORE, "{counting}", closes_step=True),
    ),
    games={},
    plain_game=PLAIN_GAME,
    core_block="pattern-building",
    steps=(Step.SET_UP, Step.PLAY, Step.SCORE, Step.END),
    words=GridWords,
    warnings=warnings_on,
)
