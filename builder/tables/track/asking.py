"""A person's move at the track: its words, its buttons, and the pieces to touch."""

from collections.abc import Mapping
from dataclasses import replace

from builder.blocks.looks import PLAIN
from builder.engine.decisions import Decision
from builder.engine.words import counted, sentences
from builder.tables.frame import BoardMove, BoardPrompt
from builder.tables.prompts import option_id
from builder.tables.track.effects import WHICH_PIECE
from builder.tables.track.notation import REROLL, ROLL, ROLL_ON, STAY, card_in
from builder.tables.track.plan import cell_of
from builder.tables.track.rules import START
from builder.tables.track.state import TrackState
from builder.tables.track.words import TrackWords

_HOW = "Pick a piece that has a ring round it."


def in_words(state: TrackState, decision: Decision) -> Decision:
    """Batches never need the words, so they are added only for a screen."""
    side, moves = _moves(state, decision)
    line, rules = state.position.lines[side], state.rules

    def name(place: int) -> str:
        return {START: "start", line.home: "home"}.get(place, str(line.squares[place]))

    labels = {
        ROLL: "Toss" if rules.uses_coins else "Throw",
        ROLL_ON: "Throw on",
        REROLL: f"Reroll ({len(state.held[decision.seat])} left)",
        STAY: "End the turn",
        **{option: f"Play the {card_in(option)}" for option in decision.options if card_in(option)},
        **decision.labels,
        **{option: f"{name(source)} to {name(end)}" for option, (source, end) in moves.items()},
    }
    text = decision.prompt if decision.kind == WHICH_PIECE else _text(state, decision, bool(moves))
    return replace(decision, prompt=text, labels=labels)


def _text(state: TrackState, decision: Decision, has_moves: bool) -> str:
    rules, words, total = state.rules, TrackWords(state.rules, PLAIN), sum(state.throws)
    if not state.throws:
        throw = f"{'toss' if rules.uses_coins else 'throw'} {words.the_dice}"
        return f"Your turn: {'play a card' if rules.highest_card else throw}."
    return sentences(
        f"You have {counted(total, 'square')} to move."
        if has_moves
        else f"No piece can move {total}.",
        "Pick a piece." * (has_moves and rules.pieces > 1),
        f"If you throw on, {words.a_bust} ends your turn." * (ROLL_ON in decision.options),
    )


def board_prompt(state: TrackState, decision: Decision) -> BoardPrompt | None:
    side, moves = _moves(state, decision)
    if not moves:
        return None
    rules, position = state.rules, state.position
    cells = [cell_of(rules, side, square) for square in position.lines[side].squares]
    sources, ends = zip(*((cells[a], cells[b]) for a, b in moves.values()), strict=True)
    why_not = {
        cell_of(
            rules, other, position.lines[other].squares[place]
        ): f"You move {rules.colours[side]}."
        for other, places in enumerate(position.places)
        for place in places
        if other != side
    }
    for place in position.places[side] if decision.kind != WHICH_PIECE else ():
        why = position.attempt(
            side, place, sum(state.throws), state.throws[-1], position.blocks_against(side)
        )
        why_not |= {cells[place]: why} if isinstance(why, str) else {}
    own = {cells[place] for place in position.places[side]}
    return BoardPrompt(
        moves=[
            BoardMove(option=option_id(option), cells=[source], ends=end)
            for option, source, end in zip(moves, sources, ends, strict=True)
        ],
        any_order=False,
        places="",
        falls_to={
            end: source
            for source, end in zip(sources, ends, strict=True)
            if end not in own and ends.count(end) == 1
        },
        why_not=why_not,
        how=_HOW,
    )


def _moves(state: TrackState, decision: Decision) -> tuple[int, Mapping[str, tuple[int, int]]]:
    """Whose pieces are to move, and by option the places from which and to which one goes."""
    if decision.kind == WHICH_PIECE:
        return decision.about["side"], decision.about["moves"]
    moves = state.piece_moves(state.throws) if state.throws else {}
    return state.side, {option: (move.source, move.rests) for option, move in moves.items()}
