"""The grid on a screen: the board with its pieces, and each side's colour and count."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from builder.blocks.declaration import Rule
from builder.engine.boards import Cell
from builder.engine.decisions import Decision
from builder.engine.events import EVERYONE, Event
from builder.engine.words import sentences
from builder.engine.zones import Piece, Zone
from builder.tables.frame import Prompt, SeatProgress
from builder.tables.grid.asking import question_for
from builder.tables.grid.board import GridView
from builder.tables.grid.notation import PASS, SWAP, cells_in
from builder.tables.grid.table import POSITION
from builder.tables.grid.words import GridWords
from builder.tables.scene import Scene
from builder.tables.screen import MOOD_MS, SeatPose, Tip
from builder.tables.turns.screen import TurnScreen, last_moves

GridScene = Scene[GridView]
_MOVE_MS = 650
_CAPTURES = ("capture", "flip")


class GridScreen(TurnScreen[GridView]):
    option_keys: ClassVar = {PASS: "X", SWAP: "W"}
    news_events = ("note", "pass", "colours", "out", "crown", "end")
    follow_ups = frozenset({"count", "step"})
    ending_event = "end"

    def zones(self, scene: GridScene) -> list[Zone]:
        end, tags = scene.latest.get("end"), _tags(scene)
        stones = [
            Piece(face, "stone", f"stone-{number}", tag=tags.get(cell, ""), at=cell)
            for cell, (face, number) in scene.view.table.stones.items()
        ]
        enclosed = end.data["enclosed"].items() if end else ()
        stones += [Piece(face, "stone", f"area-{c}", at=c, spent=True) for c, face in enclosed]
        return [
            Zone("board", "cells", "board", EVERYONE, tuple(stones), plan=scene.view.rules.plan)
        ]

    def briefs(self, words: GridWords, playing: Sequence[Rule]) -> list[str]:
        """A shape that wins at once is in the aim already."""
        in_aim = words.rules.cause("line", "links") if words.rules.aim != "most" else ()
        return super().briefs(words, [rule for rule in playing if rule.block not in in_aim])

    def progress(self, scene: GridScene, seat: int) -> SeatProgress | None:
        points = scene.view.table.points
        return (
            SeatProgress(value=points[seat % len(points)], at_risk=0, target=0) if points else None
        )

    def seat_piece(self, scene: GridScene, seat: int) -> str:
        return scene.view.table.colour_of(seat)

    def seat_tag(self, scene: GridScene, seat: int) -> str:
        rules, board = scene.view.rules, scene.view.table
        colour = board.colour_of(seat)
        if colour in board.out:
            return f"{colour} · out"
        is_scarce = rules.play != "move" and rules.can_run_out and board.left[colour] <= 20
        return (
            f"{colour} · {board.left[colour]} left" if is_scarce and board.left[colour] else colour
        )

    def pose(self, scene: GridScene, seat: int) -> SeatPose:
        board = scene.view.table
        for event in filter(None, (scene.recent(type_, MOOD_MS) for type_ in _CAPTURES)):
            if event.type == "capture" or len(event.data["cells"]) > 3:
                is_theirs = board.colour_of(event.data["seat"]) == board.colour_of(seat)
                return SeatPose("happy" if is_theirs else "sad")
        return SeatPose()

    def verdict(self, scene: GridScene) -> str:
        end = scene.latest.get("round-end")
        is_drawn = end and not end.data["won"] and "end" in scene.latest
        return "It is a draw." if is_drawn else super().verdict(scene)

    def move_prompt(self, scene: GridScene, decision: Decision, zones: Sequence[Zone]) -> Prompt:
        question = question_for(scene.view.rules, decision.seat, bytes(decision.about[POSITION]))
        buttons = tuple(o for o in decision.options if o in decision.labels or not cells_in(o))
        labels = {**decision.labels, PASS: question.pass_label}
        prompt = super().move_prompt(
            scene, replace(decision, options=buttons, labels=labels), zones
        )
        for button in prompt["buttons"]:
            button["primary"] = len(decision.options) == 1
        return {**prompt, "text": question.text, "board": question.board}

    def tip(self, scene: GridScene, decision: Decision, has_moved: bool) -> Tip:
        if has_moved or POSITION not in decision.about:
            return Tip()
        rules = scene.view.rules
        question = question_for(rules, decision.seat, bytes(decision.about[POSITION]))
        dots = "The dots show where it would turn some." * (rules.flips and rules.must_flip)
        return Tip(sentences(question.board["how"], dots))

    def dwell_ms(self, event: Event) -> int:
        return _MOVE_MS if event.type in ("place", "step", *_CAPTURES) else super().dwell_ms(event)


def _tags(scene: GridScene) -> dict[Cell, str]:
    """The shape that ended the game, or else where the last move landed."""
    if (end := scene.latest.get("end")) and end.data["cells"]:
        return dict.fromkeys(end.data["cells"], "winning")
    moves = (event.data for event in last_moves(scene, "place", "step"))
    return {move.get("at") or move["to"]: "last" for move in moves}


SCREEN = GridScreen()
