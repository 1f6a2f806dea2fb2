"""The effects of house rules that move pieces. None sets off a jump, a hit or another rule."""

from collections.abc import Sequence

from builder.engine.decisions import Flow, pick_option
from builder.engine.events import EVERYONE
from builder.engine.words import who
from builder.house_rules.firing import Firing
from builder.house_rules.phrase import Phrase
from builder.house_rules.players import seats_chosen
from builder.tables.track.notation import move_from
from builder.tables.track.position import Position
from builder.tables.track.rules import START
from builder.tables.track.state import TrackState
from builder.tables.track.telling import destination

MOVES = ("move-forward", "move-back", "move-to", "restart")
AFTER_A_MOVE = ("rolls", "rolls-doubles", "lands-on", "passes", "captures")
WHICH_PIECE = "which-piece"


def targets(position: Position, effect: Phrase, side: int) -> dict[int, int]:
    """By the place of each piece that the effect can move, the place where it would end."""
    line, number, has_to_enter = position.lines[side], effect.number or 0, position.rules.enters_on

    def target(place: int) -> int:
        if effect.word == "move-to":
            return line.place_of.get(number, place)
        if effect.word == "restart" or (place == START and has_to_enter):
            return START
        if effect.word == "move-forward":
            return min(line.home, place + number)
        return max(int(bool(has_to_enter)), place - number)

    ends = {place: target(place) for place in position.places[side] if place != line.home}
    return {p: end for p, end in ends.items() if end != p and position.has_room(side, end)}


def is_chosen(sentence: Phrase, place: int) -> bool:
    """Whether the subject of the effect at this place is a player whom someone has chosen."""
    subjects = [effect.who for effect in sentence.effects[: place + 1] if effect.who]
    return bool(subjects) and subjects[-1].word == "chosen"


def swapped(position: Position, side: int, other: int) -> list[tuple[int, int, int]]:
    """For two leading pieces that change places: each one's side, its place and its new one."""
    lines = position.lines[side], position.lines[other]
    places = [
        max((place for place in position.places[each] if place != line.home), default=-1)
        for each, line in zip((side, other), lines, strict=True)
    ]
    mine, theirs = (line.squares[place] for line, place in zip(lines, places, strict=True))
    if side == other or -1 in places or mine == theirs:
        return []
    if theirs not in lines[0].place_of or mine not in lines[1].place_of:
        return []
    return [
        (side, places[0], lines[0].place_of[theirs]),
        (other, places[1], lines[1].place_of[mine]),
    ]


def move_pieces(firing: Firing, effect: Phrase, seats: Sequence[int]) -> Flow[None]:
    """Partners share their pieces, so a colour moves once."""
    state: TrackState = firing.round.state
    sides = len(state.position.lines)
    for side, seat in {seat % sides: seat for seat in seats}.items():
        ends = targets(state.position, effect, side)
        if (source := (yield from _which(firing, seat, ends))) in ends:
            square = state.position.lines[side].squares[ends[source]]
            steps = (ends[source] - source) * (effect.word in ("move-forward", "move-back"))
            went = "moved" if square else "went"
            text = f"{who(seat)} {went} {destination(state.rules, square)}."
            _carry(firing, seat, source, ends[source], steps, text)
        else:
            firing.tell(f"{who(seat)} had no piece that it could move.")


def _which(firing: Firing, seat: int, ends: dict[int, int]) -> Flow[int]:
    """The piece that has just moved, if the rule is about its player. Otherwise one is picked."""
    state: TrackState = firing.round.state
    sentence, line = firing.rule.sentence, state.position.lines[seat % len(state.position.lines)]
    follows_a_move = sentence.moment and sentence.moment.word in AFTER_A_MOVE
    if follows_a_move and seat == firing.they and state.last_move:
        return state.last_move.rests
    if len(ends) < 2:
        return next(iter(ends), START)
    sources = {move_from(line.squares[place]): place for place in ends}
    chooser = firing.they if is_chosen(sentence, firing.effect) else seat
    question = pick_option(
        chooser,
        WHICH_PIECE,
        f"Pick a piece. {firing.named(firing.rule.text)}",
        {name: name for name in sources},
        side=seat % len(state.position.lines),
        moves={name: (place, ends[place]) for name, place in sources.items()},
    )
    return sources[(yield from firing.round.context.ask(question))]


def swap_places(firing: Firing, effect: Phrase, seats: Sequence[int]) -> Flow[None]:
    """Nobody swaps twice."""
    state: TrackState = firing.round.state
    sides, done = len(state.position.lines), set[int]()
    assert effect.other
    for seat in seats:
        others = (
            [] if seat % sides in done else (yield from seats_chosen(firing, effect.other, seat))
        )
        for other in (other for other in others if other % sides not in done):
            if pair := swapped(state.position, seat % sides, other % sides):
                done |= {seat % sides, other % sides}
                text = f"{who(seat)} swapped places with {who(other)}."
                _carry(firing, seat, *pair[0][1:], 0, text)
                _carry(firing, other, *pair[1][1:], 0, "")
                break


def _carry(firing: Firing, seat: int, source: int, target: int, steps: int, text: str) -> None:
    state: TrackState = firing.round.state
    sides, context = len(state.position.lines), firing.round.context
    squares, last = state.position.lines[seat % sides].squares, state.last_move
    state.position = state.position.moved(seat % sides, source, target)
    if last and last.rests == source and seat % sides == (firing.round.actor or 0) % sides:
        state.last_move = last._replace(rests=target)
    step = {"seat": seat, "from": squares[source], "to": squares[target], "by": steps}
    context.emit("step", {**step, "text": text and firing.named(text)}, EVERYONE, context.cause)
