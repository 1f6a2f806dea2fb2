"""The settings that every race has, and the options that follow from them."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from builder.blocks.declaration import BundledGame, Options
from builder.blocks.looks import Look
from builder.blocks.number_lists import die_faces, numbers_in
from builder.blocks.setting import Setting, choice, number, switch
from builder.engine.words import listed
from builder.errors import UsageError
from builder.tables.track.lines import Line, lines_of
from builder.tables.track.routes import Lanes, Route, routes_on, written_routes
from builder.tables.track.rules import (
    COLOURS,
    MOST_DICE,
    MOST_FACES,
    MOST_PIECES,
    MOST_SQUARES,
    START,
    Course,
    TrackRules,
    throws_of,
)
from builder.tables.turns.blocks import stake, turn_limit


def _routes(value: Any) -> tuple[Route, ...]:
    written = value.split(";") if isinstance(value, str) else value
    if not isinstance(written, list) or any(type(route) is int for route in written):
        raise UsageError("The setting 'routes' must give each colour's squares: “1-4, 9; 5-9”.")
    routes = tuple(filter(None, (numbers_in("routes", 1, MOST_SQUARES, each) for each in written)))
    for place, route in enumerate(routes, 1):
        if twice := [square for square in route if route.count(square) > 1]:
            raise UsageError(f"In 'routes', route {place} comes to square {twice[0]} twice.")
    return routes


def _jumps(value: Any) -> dict[str, int]:
    if not isinstance(value, dict):
        raise UsageError("The setting 'jumps' must say where squares lead, as in {\"4\": 14}.")
    squares = set(map(str, range(1, MOST_SQUARES + 1)))
    for source, target in value.items():
        if source not in squares:
            raise UsageError(f"In 'jumps', {source!r} is no square. They go up to {MOST_SQUARES}.")
        if type(target) is not int or not START <= target <= MOST_SQUARES:
            raise UsageError(
                f"In 'jumps', {source} must lead to a square, or 0 (the start), not {target!r}."
            )
    return dict(value)


def marked(key: str, label: str) -> Setting:
    """Squares with one meaning. They are picked on the board, and have no row of their own."""
    parse = partial(numbers_in, key, 1, MOST_SQUARES)
    return Setting(key, label, "numbers", [], parse=parse, matters=lambda rules: False)


JUMPS = Setting("jumps", "The board", "squares", {}, parse=_jumps)
MARKS = {
    "safe_squares": "Safe from hits",
    "again_squares": "Take another turn",
    "miss_squares": "Miss a turn",
}


def _if_thrown(setting: Setting) -> Setting:
    return setting.only_if(lambda rules: not rules.highest_card)


_SETTINGS = (
    number("squares", "Squares", 30, 5, MOST_SQUARES, help="The last one is home."),
    number("players", "Players", 2, 2, len(COLOURS)),
    number("pieces", "Pieces each", 1, 1, MOST_PIECES),
    JUMPS,
    _if_thrown(number("dice", "Dice thrown together", 1, 1, MOST_DICE)),
    _if_thrown(die_faces("A die's faces", [1, 2, 3, 4, 5, 6], MOST_FACES)),
    number(
        "enters_on", "Enter on a (0: any throw)", 0, 0, 120, help="With 0, any throw brings one on."
    ).with_zero_as("any throw"),
    switch("sharing", "Pieces may share a square", True),
    choice(
        "course",
        "The course",
        {
            "path": "One path for everyone",
            "ring": "A ring, entered at different places",
            "lanes": "Own lanes, with a shared middle",
        },
    ).only_if(lambda rules: rules.course != "written"),
    number("own_start", "Own squares at the start", 4, 0, 20).only_if(
        lambda rules: rules.course == "lanes"
    ),
    number("own_end", "Own squares before home", 2, 0, 20).only_if(
        lambda rules: rules.course in ("ring", "lanes")
    ),
    Setting(
        "routes",
        "Or write each colour's route",
        "lists",
        [],
        "Its squares in order, with a semicolon before the next colour's.",
        parse=_routes,
    ),
    stake(3).only_if(lambda r: r.goal == "most"),
    turn_limit(3000),
)


def _derive(options: dict[str, Any], look: Look) -> Options:
    """The routes, and what is left of settings that this board or these dice cannot hold."""
    home, players, written = options["squares"], options["players"], options["routes"]
    sides = players // (2 if options.get("sides") == "teams" and players > 2 else 1)
    course: Course = "written" if written else options["course"]
    lanes = Lanes.of(course, home, options["own_start"], options["own_end"], sides)
    routes = (
        written_routes(written, home, sides) if written else routes_on(course, lanes, home, sides)
    )
    cards = options.get("highest_card", 0)
    throws = [throw for throw in throws_of(options["dice"], options["die_faces"], cards) if throw]
    jumps = options["jumps"].items() if options.get("has_special_squares") else ()

    def possible(key: str) -> int:
        wanted = options.get(key, 0)
        return min(throws, key=lambda throw: abs(throw - wanted)) if wanted else 0

    return {
        "course": course,
        "own_start": lanes.start,
        "own_end": lanes.end,
        "routes": tuple(routes[seat % sides] for seat in range(players)),
        "jumps": {s: to for s, to in jumps if to != int(s) < home and to <= home},
        **{key: tuple(sorted({s for s in options.get(key, ()) if s < home})) for key in MARKS},
        **{key: possible(key) for key in ("enters_on", "again_on", "bust_throw")},
        "overshoot": options.get("overshoot", "lost" * options.get("exact_finish", False)),
        "head_start_seat": min(options.get("head_start_seat", 2), players),
    }


def _can_finish(line: Line, rules: TrackRules) -> bool:
    """From every place that a piece can come to."""
    moves = {(throw, throw) for throw in rules.throws}
    further = [throw for throw in rules.throws if throw > rules.bust_throw > 0]
    for total in range(line.home):
        if any(total == reached for reached, _ in moves):
            moves |= {(total + throw, throw) for throw in further}
    nexts = [
        {
            line.rests[line.landing(at, steps)]
            for move in moves
            if (steps := line.steps_for(at, *move))
        }
        for at in range(line.home + 1)
    ]
    reached, finishing = {START}, {line.home}
    for _ in nexts:
        reached |= set().union(*(nexts[place] for place in reached))
        finishing |= {place for place in reached if nexts[place] & finishing}
    return reached <= finishing


def warnings_on(rules: TrackRules) -> Iterator[str]:
    lines = {line.squares: line for line in lines_of(rules)}.values()
    if not all(_can_finish(line, rules) for line in lines):
        yield "With these throws and squares, a piece can be stuck for ever short of home."
    if rules.safe_squares and not rules.hits:
        yield "Safe squares change nothing until you add “landing sends back”."
    unused = [
        source
        for source, target in rules.jumps.items()
        if not any(int(source) in line.place_of and target in line.place_of for line in lines)
    ]
    if unused:
        yield f"No route has both ends of the jump from {listed(unused)}, so nobody takes it."


PLAIN_GAME = BundledGame("", "", {"word": "RACE"}, _SETTINGS, _derive)
