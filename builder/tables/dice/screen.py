"""The dice table on a screen: the tray, the points at risk, and each side's way to the target."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from builder.engine.decisions import Answer, Decision
from builder.engine.events import EVERYONE, Event
from builder.engine.goals import goal_of
from builder.engine.turn_order import order_in
from builder.engine.words import counted, sentences, unmarked, who
from builder.engine.zones import Piece, Tile, Zone
from builder.tables.dice import asking
from builder.tables.dice.board import DiceView
from builder.tables.dice.notation import FILL, ROLL, TAKE, keeping, kept_in
from builder.tables.frame import Prompt, RoundTerms, SeatProgress, TableCounter
from builder.tables.scene import Scene
from builder.tables.screen import MOOD_MS, Tip, Touched, round_terms
from builder.tables.things.pieces import aside, tile
from builder.tables.turns.screen import TurnScreen

DiceScene = Scene[DiceView]
_CHANGES_THE_COUNT = ("roll", "take", "bank", "bust")


class DiceScreen(TurnScreen[DiceView]):
    news_events = ("note", "bank", "bust")
    moods: ClassVar = {"bust": "sad", "bank": "happy"}

    def zones(self, scene: DiceScene) -> list[Zone]:
        lying = enumerate(scene.view.table.dice)
        dice = tuple(Piece(face, "die", f"die-{n}", throws=throw) for n, (face, throw) in lying)
        zones = [Zone("tray", "tray", "middle", EVERYONE, dice, caption="Nothing is rolled yet")]
        if scene.view.rules.boxes:
            zones.append(Zone("card", "sheet", "board", EVERYONE, tuple(_card(scene))))
        return zones

    def things(self, scene: DiceScene) -> list[Zone]:
        board, throw = scene.view.table, scene.latest.get("pool")
        if not (throw and board.pool):
            return super().things(scene)
        # A die keeps its id as others are taken, and gets a new one with each throw.
        throws, faces = scene.events.index(throw) + 1, board.pool
        dice = (
            Piece(
                f,
                "die",
                f"pool-{throws}-{f}-{faces[:at].count(f)}",
                throws=throws,
                option=f"{TAKE}{f}",
            )
            for at, f in enumerate(faces)
        )
        return [aside("pool", "The pool", dice), *super().things(scene)]

    def move_prompt(self, scene: DiceScene, decision: Decision, zones: Sequence[Zone]) -> Prompt:
        return asking.prompt_for(scene.view, decision, zones)

    def answer(
        self, decision: Decision, options: Sequence[Any], pieces: Sequence[Touched]
    ) -> Answer | None:
        if list(options) == [ROLL] and all(piece.use == "hold" for piece in pieces):
            return keeping(int(piece.face) for piece in pieces)
        return super().answer(decision, options, pieces)

    def parts_of(self, decision: Decision, answer: Answer) -> Sequence[Any]:
        kept = kept_in(str(answer))
        return (ROLL, *kept) if kept else super().parts_of(decision, answer)

    def tip(self, scene: DiceScene, decision: Decision, has_moved: bool) -> Tip:
        """Where there is more to a turn than rolling, it stays for the first whole one."""
        rules, board = scene.view.rules, scene.view.table
        if rules.adds_throws:
            dare = "Roll as often as you dare. Points are safe only once you bank them."
            return Tip(dare * (not has_moved))
        keep = "Pick a die to keep it." * rules.keeps
        fill = "Green cells show what a box would score. Each is filled once." * bool(rules.boxes)
        is_first = board.turns_begun <= rules.players and board.has_dice and board.throws_made == 1
        return Tip(sentences(keep, fill) * is_first)

    def counters(self, scene: DiceScene) -> list[TableCounter]:
        """What became of the last turn's points stays in sight until the next roll."""
        if scene.view.rules.boxes:
            return []
        thrown = (event for event in reversed(scene.events) if event.type in _CHANGES_THE_COUNT)
        last = next(thrown, None)
        if last and last.type == "bust":
            return [TableCounter(label="lost", value=last.data["points"], tone="bad")]
        if last and last.type == "bank":
            return [TableCounter(label="banked", value=last.data["points"], tone="good")]
        label = "at risk" if scene.view.rules.pushes else "in all"
        return [TableCounter(label=label, value=scene.view.table.at_risk, tone="")]

    def terms(self, scene: DiceScene) -> RoundTerms:
        view, rules = scene.view, scene.view.rules
        goal, title = goal_of(rules), f"First to {rules.target_score}"
        if rules.players == 1:
            title = f"Reach {rules.target_score}"
        if rules.turns_each:
            had = view.table.turns_begun - 1 - order_in(view.fact, rules).extra
            lap = min(rules.turns_each, max(0, had) // rules.players + 1)
            title = f"Turn {lap} of {rules.turns_each}"
        if rules.boxes and not rules.target_score:
            lap = (view.table.turns_begun - 1) // len(view.table.banked) + 1
            title = f"Box {max(1, lap)} of {len(rules.boxes)}"
        aim = "" if rules.goal == "first-to" else goal.reminder
        free = f"After {counted(rules.throws_each, 'roll')}, a"
        loss = "costs a box" if rules.boxes else "loses the turn's points"
        bust = f"{'A' if rules.adds_throws else free} {rules.bust_face} {loss}." * rules.pushes
        exact = "Hit it exactly. Any more counts back." * rules.exact
        return round_terms(scene, title, [bust, exact, aim, *view.badges(None)])

    def progress(self, scene: DiceScene, seat: int) -> SeatProgress:
        rules, board = scene.view.rules, scene.view.table
        side = seat % len(board.banked)
        is_rolling = board.turn == seat and not (scene.round_over or rules.boxes)
        at_risk = board.at_risk if is_rolling else 0
        return SeatProgress(value=board.banked[side], at_risk=at_risk, target=rules.target_score)

    def verdict(self, scene: DiceScene) -> str:
        board = scene.view.table
        if scene.view.rules.players > 1:
            return super().verdict(scene)
        return f"{counted(board.banked[0], 'point')} in {counted(board.turns_begun, 'turn')}."

    def suspense(self, scene: DiceScene) -> str:
        return "That was the last turn."

    def dwell_ms(self, event: Event) -> int:
        return MOOD_MS if event.type in ("bank", "bust") else super().dwell_ms(event)


def _card(scene: DiceScene) -> Iterator[Piece]:
    """A line for each box. While the viewer may fill one, its cell shows what it would score."""
    view, board = scene.view, scene.view.table
    sides, hand = view.rules.standing_sides(), [die.face for die in board.dice] * board.has_dice
    offered = scene.decision.options if scene.decision else ()
    yield tile("card-sides", Tile("", cells=tuple(who(side[0]) for side in sides)))
    for box in view.rules.boxes:
        cells = [str(card.get(box.id, "")) for card in board.cards]
        if scene.decision and FILL + box.id in offered:
            cells[scene.decision.seat % len(sides)] = f"+{box.score(hand)}"
        line = Tile(unmarked(box.name), box.about, cells=tuple(cells))
        yield tile(f"box-{box.id}", line, option=FILL + box.id)
    others = [
        total - sum(card.values()) for total, card in zip(board.banked, board.cards, strict=True)
    ]
    if view.rules.house_rules or any(others):
        cells = [str(points or "") for points in others]
        yield tile(
            "card-others",
            Tile("Other points", "from house rules, or a head start", cells=tuple(cells)),
        )
    yield tile("card-totals", Tile("Total", cells=tuple(map(str, board.banked))))


SCREEN = DiceScreen()
