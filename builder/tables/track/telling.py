"""The events of pieces that move."""

from builder.engine.events import EVERYONE
from builder.engine.turns import World
from builder.engine.words import counted, who
from builder.tables.track.lines import Move
from builder.tables.track.position import Position
from builder.tables.track.rules import START, TrackRules


def destination(rules: TrackRules, square: int) -> str:
    if square == START:
        return "back to the start"
    return "home" if square == rules.squares else f"to {square}"


def tell_step(
    world: World, seat: int, squares: tuple[int, int], by: int, text: str, *because: str
) -> None:
    """`by` counts the steps that it walked, and is 0 if it was lifted."""
    data = {"seat": seat, "from": squares[0], "to": squares[1], "by": by, "text": text}
    world.emit("step", data, EVERYONE, *because)


def tell_move(world: World, before: Position, seat: int, move: Move) -> None:
    rules, side = before.rules, seat % len(before.lines)
    line, mover = before.lines[side], who(seat)
    source, lands, rests = (line.squares[place] for place in (move.source, move.lands, move.rests))
    if move.lands == line.home:
        text, why = (
            f"{mover} {'got' if rules.pieces == 1 else 'brought a piece'} home.",
            "overshoot",
        )
    elif move.source + move.steps > line.home:
        text, why = f"{mover} overshot, and bounced back to {lands}.", "overshoot"
    elif source == START:
        text, why = f"{mover} came onto the board at {lands}.", "table"
    else:
        text, why = f"{mover} moved from {source} to {lands}.", "table"
    tell_step(world, seat, (source, lands), move.steps, text, why)
    world.emit("land", {"seat": seat, "at": lands}, EVERYONE)
    if rests != lands:
        way = "climbed" if move.rests > move.lands else "slid" if rests else "went"
        text = f"{mover} {way} {destination(rules, rests)}."
        tell_step(world, seat, (lands, rests), 0, text, "jumps")
    if rules.pairs_safe and START < move.rests < line.home and move.rests in before.places[side]:
        text = f"{mover} had two pieces together on {rests}."
        world.emit("note", {"text": text}, EVERYONE, "pairs_safe")


def tell_hit(
    world: World, rules: TrackRules, seat: int, square: int, hit: list[tuple[int, int]]
) -> None:
    for side, pieces in hit:
        for _ in range(pieces):
            tell_step(world, side, (square, START), 0, "", "hits")
    victims = " and ".join(counted(count, f"{rules.colours[side]} piece") for side, count in hit)
    text = f"{who(seat)} sent {victims} back to the start."
    world.emit("hit", {"seat": seat, "at": square, "text": text}, EVERYONE, "hits")
