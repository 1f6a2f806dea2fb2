"""The dice table on a screen: the tray, the points at risk, and each side's way to the target."""

from typing import ClassVar

from builder.engine.events import EVERYONE, Event
from builder.engine.goals import goal_of
from builder.engine.turn_order import order_in
from builder.engine.words import counted
from builder.engine.zones import Piece, Zone
from builder.tables.dice.board import DiceView
from builder.tables.dice.rules import BANK, ROLL
from builder.tables.frame import SPACE, RoundTerms, SeatProgress, TableCounter
from builder.tables.scene import Scene
from builder.tables.screen import MOOD_MS, Screen, SeatPose, round_terms

DiceScene = Scene[DiceView]
_CHANGES_THE_COUNT = ("roll", "bank", "bust")


class DiceScreen(Screen[DiceView]):
    option_keys: ClassVar = {ROLL: SPACE, BANK: "K"}
    first_tip = "Roll as often as you dare. Points are safe only once you bank them."
    news_events = ("note", "bank", "bust")

    def zones(self, scene: DiceScene) -> list[Zone]:
        throws = sum(event.type == "roll" for event in scene.events)
        faces = enumerate(scene.view.table.dice)
        dice = tuple(Piece(face, "die", f"die-{n}", throws=throws) for n, face in faces)
        return [Zone("tray", "tray", "middle", EVERYONE, dice, caption="Nothing is rolled yet")]

    def counters(self, scene: DiceScene) -> list[TableCounter]:
        """What became of the last turn's points stays in sight until the next roll."""
        thrown = (event for event in reversed(scene.events) if event.type in _CHANGES_THE_COUNT)
        last = next(thrown, None)
        if last and last.type == "bust":
            return [TableCounter(label="lost", value=last.data["points"], tone="bad")]
        if last and last.type == "bank":
            return [TableCounter(label="banked", value=last.data["points"], tone="good")]
        return [TableCounter(label="at risk", value=scene.view.table.at_risk, tone="")]

    def terms(self, scene: DiceScene) -> RoundTerms:
        view, rules = scene.view, scene.view.rules
        goal, title = goal_of(rules), f"First to {rules.target_score}"
        if rules.players == 1:
            title = f"Reach {rules.target_score}"
        if rules.turns_each:
            had = view.table.turns_begun - 1 - order_in(view.fact, rules).extra
            lap = min(rules.turns_each, max(0, had) // rules.players + 1)
            title = f"Turn {lap} of {rules.turns_each}"
        aim = "" if rules.goal == "first-to" else goal.reminder
        bust = f"A {rules.bust_face} loses the turn's points."
        return round_terms(scene, title, [bust, aim, *view.badges(None)])

    def progress(self, scene: DiceScene, seat: int) -> SeatProgress:
        rules, board = scene.view.rules, scene.view.table
        side = seat % len(board.banked)
        at_risk = board.at_risk if board.turn == seat and not scene.round_over else 0
        return SeatProgress(value=board.banked[side], at_risk=at_risk, target=rules.target_score)

    def pose(self, scene: DiceScene, seat: int) -> SeatPose:
        for type_, pose in (("bust", "sad"), ("bank", "happy")):
            if (event := scene.recent(type_, MOOD_MS)) and event.data["seat"] == seat:
                return SeatPose(pose)
        return SeatPose()

    def verdict(self, scene: DiceScene) -> str:
        board = scene.view.table
        if scene.view.rules.players > 1:
            return super().verdict(scene)
        return f"{counted(board.banked[0], 'point')} in {counted(board.turns_begun, 'turn')}."

    def suspense(self, scene: DiceScene) -> str:
        return "That was the last turn."

    def dwell_ms(self, event: Event) -> int:
        return MOOD_MS if event.type in ("bank", "bust") else super().dwell_ms(event)


SCREEN = DiceScreen()
