"""The grid on a screen: the board with its pieces, and each side's colour and count."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import ClassVar

from builder.blocks.compiled import Step
from builder.blocks.looks import PLAIN
from builder.blocks.rules import SHARED
from builder.engine.boards import Cell
from builder.engine.decisions import Decision
from builder.engine.events import EVERYONE, Event
from builder.engine.goals import goal_of
from builder.engine.words import sentences
from builder.engine.zones import Piece, Zone
from builder.tables.frame import Prompt, RoundTerms, SeatProgress
from builder.tables.grid.asking import question_for
from builder.tables.grid.blocks import BLOCKS
from builder.tables.grid.board import GridView
from builder.tables.grid.notation import PASS, SWAP, cells_in
from builder.tables.grid.rules import GridRules
from builder.tables.grid.table import POSITION
from builder.tables.grid.words import GridWords
from builder.tables.scene import Scene
from builder.tables.screen import MOOD_MS, Screen, SeatPose, Tip, round_terms

GridScene = Scene[GridView]
_MOVE_MS = 650
_CAPTURES = ("capture", "flip")


class GridScreen(Screen[GridView]):
    option_keys: ClassVar = {PASS: "X", SWAP: "W"}
    news_events = ("note", "pass", "colours", "out", "crown", "end")
    follow_ups = frozenset({"count", "step"})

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

    def terms(self, scene: GridScene) -> RoundTerms:
        view = scene.view
        rules, goal = view.rules, goal_of(view.rules)
        aim, *gists = _gists(rules)
        lines = [goal.reminder * (goal.length != 1), *view.badges(None), *gists]
        return round_terms(scene, aim.rstrip("."), lines)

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

    def explanation(self, scene: GridScene) -> str:
        end = scene.latest.get("end")
        return str(end.data["text"]) if end else ""

    def prompt(self, scene: GridScene, decision: Decision, zones: Sequence[Zone]) -> Prompt:
        if POSITION not in decision.about:
            return super().prompt(scene, decision, zones)
        question = question_for(scene.view.rules, decision.seat, bytes(decision.about[POSITION]))
        buttons = tuple(o for o in decision.options if o in decision.labels or not cells_in(o))
        labels = {**decision.labels, PASS: question.pass_label}
        prompt = super().prompt(scene, replace(decision, options=buttons, labels=labels), zones)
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


@lru_cache(maxsize=4)
def _gists(rules: GridRules) -> list[str]:
    """The aim, and then each rule of play in a line."""
    words, playing = GridWords(rules, PLAIN), {b for by in rules.sources.values() for b in by}
    playing -= set(rules.cause("line", "links") if rules.aim != "most" else ())
    own = (rule for rule in BLOCKS.rules if rule.block in playing and rule.block not in SHARED)
    gists = (words.say(rule.brief) for rule in own if rule.step is not Step.END)
    return [words.aim, *gists, *(rule.text for rule in rules.house_rules)]


def _tags(scene: GridScene) -> dict[Cell, str]:
    """The shape that ended the game, or else where the last move landed."""
    if (end := scene.latest.get("end")) and end.data["cells"]:
        return dict.fromkeys(end.data["cells"], "winning")
    landed: dict[Cell, str] = {}
    for event in reversed(scene.events):
        if event.type == "turn" and landed:
            break
        if event.type in ("place", "step"):
            landed[event.data.get("at") or event.data["to"]] = "last"
    return landed


SCREEN = GridScreen()
