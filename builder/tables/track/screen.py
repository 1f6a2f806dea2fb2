"""The track on a screen: the board with its pieces, the dice, and how far each side has come."""

from collections.abc import Sequence
from typing import ClassVar

from builder.blocks.declaration import Rule
from builder.blocks.looks import PLAIN
from builder.engine.boards import Cell
from builder.engine.decisions import Decision
from builder.engine.events import EVERYONE, Event
from builder.engine.words import counted
from builder.engine.zones import COIN, Piece, Zone
from builder.tables import prompts
from builder.tables.frame import SPACE, Prompt, SeatProgress
from builder.tables.scene import Scene
from builder.tables.screen import MOOD_MS, SeatPose, Tip
from builder.tables.track import asking
from builder.tables.track.board import TrackView, state_seen
from builder.tables.track.effects import WHICH_PIECE
from builder.tables.track.lines import lines_of
from builder.tables.track.notation import REROLL, ROLL, ROLL_ON, card_in, card_move
from builder.tables.track.plan import cell_of, plan_of
from builder.tables.track.rules import MOST_CARDS
from builder.tables.track.words import TrackWords
from builder.tables.turns.screen import TurnScreen, last_moves

TrackScene = Scene[TrackView]
_THROW_MS, _STEP_MS, _LEAP_MS, _LONGEST_WALK_MS = 800, 130, 1900, 2600
_KEYS = {
    ROLL: SPACE,
    ROLL_ON: "O",
    REROLL: "A",
    **{card_move(card): str(card) for card in range(1, MOST_CARDS + 1)},
}


class TrackScreen(TurnScreen[TrackView]):
    news_events = ("note", "pass", "hit", "bust")
    follow_ups = frozenset({"land", "step"})
    moods: ClassVar = {"hit": "happy"}

    def zones(self, scene: TrackScene) -> list[Zone]:
        rules, board, trails = scene.view.rules, scene.view.table, _trails(scene)
        pieces = tuple(
            Piece(
                rules.colours[side],
                "stone",
                f"piece-{side}-{number}",
                at=cell_of(rules, side, square),
                via=trails.get((side, square), ()),
            )
            for side, own in enumerate(board.squares)
            for number, square in enumerate(own)
        )
        zones = [Zone("board", "path", "board", EVERYONE, pieces, plan=plan_of(rules))]
        if not rules.highest_card:
            throws = scene.events.index(roll) + 1 if (roll := scene.latest.get("roll")) else 0
            faces = [COIN[face] if rules.uses_coins else face for face in board.dice]
            dice = (Piece(f, "die", f"die-{n}", throws=throws) for n, f in enumerate(faces))
            zones.append(Zone("tray", "tray", "middle", EVERYONE, tuple(dice)))
        return zones

    def briefs(self, words: TrackWords, playing: Sequence[Rule]) -> list[str]:
        exact = f"Home needs the exact {words.throw}." * bool(words.rules.overshoot)
        return [*super().briefs(words, playing), exact]

    def progress(self, scene: TrackScene, seat: int) -> SeatProgress | None:
        rules, squares = scene.view.rules, scene.view.table.squares
        if not squares:
            return None
        line = lines_of(rules)[side := seat % len(squares)]
        made = sum(line.place_of[square] for square in squares[side])
        return SeatProgress(value=made, at_risk=0, target=line.home * rules.pieces)

    def seat_piece(self, scene: TrackScene, seat: int) -> str:
        colours = scene.view.rules.colours
        return colours[seat % len(colours)]

    def seat_tag(self, scene: TrackScene, seat: int) -> str:
        rules, held = scene.view.rules, scene.view.table.held[seat]
        if rules.highest_card:
            return f"cards {' '.join(map(str, held))}"
        colour = self.seat_piece(scene, seat)
        return f"{colour} · {counted(len(held), 'reroll')}" if held else colour

    def other_pose(self, scene: TrackScene, seat: int) -> SeatPose:
        step, sides = scene.recent("step", MOOD_MS + _LEAP_MS), len(scene.view.rules.colours)
        if step and not step.data["by"] and step.data["seat"] % sides == seat % sides:
            place_of = lines_of(scene.view.rules)[seat % sides].place_of
            is_ahead = place_of[step.data["to"]] > place_of[step.data["from"]]
            return SeatPose("happy" if is_ahead else "sad")
        return SeatPose()

    def prompt(self, scene: TrackScene, decision: Decision, zones: Sequence[Zone]) -> Prompt:
        if decision.kind not in (scene.view.rules.table.move_kind, WHICH_PIECE):
            return super().prompt(scene, decision, zones)
        state, deck = state_seen(scene.view), scene.view.rules.deck
        prompt = prompts.option_prompt(asking.in_words(state, decision), zones, _KEYS, deck)
        if board := asking.board_prompt(state, decision):
            prompt["board"] = board
        return prompt

    def tip(self, scene: TrackScene, decision: Decision, has_moved: bool) -> Tip:
        rules = scene.view.rules
        if has_moved or not any(
            option == ROLL or card_in(str(option)) for option in decision.options
        ):
            return Tip()
        words = TrackWords(rules, PLAIN)
        return Tip(f"You are {self.seat_piece(scene, decision.seat)}. {words.a_turn_in_brief}")

    def dwell_ms(self, event: Event) -> int:
        if event.type == "step":
            walk = _THROW_MS + _STEP_MS * abs(event.data["by"])
            return min(_LONGEST_WALK_MS, walk) if event.data["by"] else _LEAP_MS
        return _THROW_MS if event.type == "roll" else super().dwell_ms(event)


def _trails(scene: TrackScene) -> dict[tuple[int, int], tuple[Cell, ...]]:
    """By side and square: the cells by which a piece came there, in the last turn with a move."""
    rules, trails = scene.view.rules, dict[tuple[int, int], tuple[Cell, ...]]()
    for data in (step.data for step in last_moves(scene, "step")):
        line = lines_of(rules)[side := data["seat"] % len(rules.colours)]
        squares = (data["from"], *line.passed(line.place_of[data["from"]], data["by"]))
        before = trails.pop((side, data["from"]), ())
        trails[side, data["to"]] = (*before, *(cell_of(rules, side, each) for each in squares))
    return trails


SCREEN = TrackScreen()
