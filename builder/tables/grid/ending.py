"""How a game ended, and what each side's points are for. Once a game, so it runs plain."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from builder.engine.boards import Cell
from builder.engine.words import counted, who
from builder.tables.grid.kernel import layout as at
from builder.tables.grid.kernel import shapes
from builder.tables.grid.state import GridState


def ending_of(state: GridState) -> tuple[dict[str, Any], str]:
    """The data of the `end` event, and the option to credit."""
    ending, rules, cells = state.pos[at.ENDING], state.rules, list[Cell]()
    why, text, option = "no-moves", "Nobody could move.", "line" if rules.line else "area"
    supplies = state.pos[at.SUPPLY : at.SUPPLY + len(rules.colours)]
    if ending in (at.BY_LINE, at.BY_LINK):
        colour, cells = _winning_shape(state, ending)
        makers = who(*rules.standing_side_of(state.side_of(colour)))
        why, text, option = "line", f"{makers} made a line of {len(cells)}.", "line"
        if ending == at.BY_LINK:
            why, text, option = "link", f"{makers} joined both edges.", "links"
    elif ending == at.BY_PASSES:
        why, text = "passes", "Everyone passed."
    elif ending == at.BY_QUIET:
        why, text = (
            "quiet",
            f"Nothing was placed or taken for {counted(rules.quiet_turns, 'turn')}.",
        )
    elif rules.stuck_loses:
        why, text, option = "stuck", f"{who(state.seat)} had no move left.", "tile"
    elif rules.play == "place" and rules.removes_pieces and not any(supplies):
        text = "Everyone had run out of pieces."
    enclosed = {
        cell: colour
        for number, colour in enumerate(rules.colours if state.game[at.ENCLOSES] else ())
        for cell in _enclosed(state, number)
    }
    return {"why": why, "cells": cells, "enclosed": enclosed, "text": text}, option


def points_for(state: GridState, seat: int) -> Iterator[tuple[int, str, str]]:
    """Those that come from the board: how many, what for, and the option to credit."""
    game, pos, colour = state.game, state.pos, state.colour_of(seat)
    if game[at.PIECE_POINTS]:
        yield shapes.pieces_of(game, pos, colour), "Pieces on the board", "area"
    if game[at.ENCLOSES]:
        yield len(_enclosed(state, colour)), "Empty cells enclosed", "area"
    if game[at.LINE_POINTS]:
        lines = shapes.lines_of(game, pos, colour)
        yield lines * game[at.LINE_POINTS], f"Lines of {state.rules.line}", "line"
    if game[at.LINK_POINTS] and shapes.has_link(game, pos, state.work, colour):
        yield game[at.LINK_POINTS], "Joining both edges", "links"
    if colour == 1 and game[at.SECOND_POINTS]:
        yield game[at.SECOND_POINTS], "For going second", "second_player_points"


def _enclosed(state: GridState, colour: int) -> list[Cell]:
    count = shapes.enclosed_by(state.game, state.pos, state.work, colour)
    return state.cells_named(state.work[at.NOTES : at.NOTES + count])


def _winning_shape(state: GridState, ending: int) -> tuple[int, list[Cell]]:
    """Its colour, and its cells. Under misère it is a loser's."""
    game, pos, work = state.game, state.pos, state.work
    makers = pos[at.WINNERS] ^ (at.everyone(game) & ~pos[at.OUT]) * state.rules.misere
    colour = makers.bit_length() - 1
    own = [cell for cell in range(game[at.SIZE]) if pos[at.CELLS + cell] & at.OWNER == colour + 1]
    if ending == at.BY_LINK:
        shapes.has_link(game, pos, work, colour)
        return colour, state.cells_named(takewhile(lambda cell: cell >= 0, work[at.FOUND :]))
    axes = [way for way in range(4) if game[at.LINE_WAYS] >> way & 1]
    _, cell, way = max((shapes.row_through(game, pos, c, w), c, w) for c in own for w in axes)
    row = {cell}
    for direction in (way, way + 4):
        other = game[at.NEXT + at.WAYS * cell + direction]
        while other in own and other not in row:
            row.add(other)
            other = game[at.NEXT + at.WAYS * other + direction]
    return colour, state.cells_named(row)
