"""The swap table on a screen: the middle, gestures and calls, the timeline and the lesson."""

from collections.abc import Iterable, Sequence
from typing import Any

from builder.engine.decisions import Answer, Decision, Pick
from builder.engine.events import Event
from builder.engine.gestures import GESTURE_MS, GESTURES
from builder.engine.goals import goal_of
from builder.engine.zones import Transfer, Zone
from builder.tables.frame import (
    ENTER,
    Cues,
    Prompt,
    RoundTerms,
    SeatTeam,
    Shout,
    Timeline,
    Veil,
)
from builder.tables.screen import (
    MOOD_MS,
    Lesson,
    Screen,
    SeatPose,
    Tip,
    Touched,
    hand_id,
    round_terms,
)
from builder.tables.swap.actions import PASS, Action, call_name
from builder.tables.swap.board import SwapView
from builder.tables.swap.facts import LOT, TARGET
from builder.tables.swap.rules import SwapRules
from builder.tables.swap.screen import centre, standing, story, target, task, things, timers, tips
from builder.tables.swap.screen.story import SwapScene
from builder.tables.swap.sets import TARGET_NAMES

_GO_MS = 600
_SWAP_MS = 700


class SwapScreen(Screen[SwapView]):
    lesson = Lesson("taught", "Start with a slow round that teaches the controls")
    silent_events = frozenset({"gesture", "pass", "middle", "face-down", "turn-up"})
    news_events = ("note", "turn-up")
    moves_no_piece = frozenset({"gesture", "pass"})
    quick_moves = frozenset({"gesture", "pass", "swap"})
    pose_events = frozenset({"gesture"})
    hand_shape = "row"

    def zones(self, scene: SwapScene) -> list[Zone]:
        hands = super().zones(scene)
        hands[scene.anchor] = centre.marked(scene, hands[scene.anchor])
        return [*hands, *centre.zones(scene)]

    def things(self, scene: SwapScene) -> list[Zone]:
        laid = [*task.zones(scene), *things.zones(scene), *super().things(scene)]
        return [*laid, *target.zones(scene, laid)]

    def transfers(self, scene: SwapScene, event: Event) -> Iterable[Transfer]:
        if event.type == "swap":
            seat = event.data["seat"]
            hand, middle = hand_id(seat), centre.middle_id(scene.view.rules, seat)
            yield from (Transfer(card, middle, hand) for card in event.data["take"])
            yield from (Transfer(card, hand, middle) for card in event.data["give"])

    def cues(self, scene: SwapScene) -> Cues:
        rules, cues, flips_at = scene.view.rules, Cues(), timers.flips_at(scene)
        if flips_at is not None and scene.is_before(flips_at):
            cues["countdown_until"] = flips_at
        elif rules.countdown and scene.recent("middle", _GO_MS):
            cues["flash"] = "Go!"
        if timer := timers.timer(scene):
            cues["timer"] = timer
        if call := scene.recent("call", MOOD_MS):
            slapped = rules.caller == "slap" and call.data["call"] == "own"
            name = "Slap" if slapped else call_name(rules, call.data["call"])
            cues["shout"] = Shout(seat=call.data["seat"], text=f"{name}!")
        return cues

    def terms(self, scene: SwapScene) -> RoundTerms:
        view = scene.view
        name = TARGET_NAMES.get(view.fact(TARGET, None, ""), "")
        # In older logs the target is a badge too.
        notes = [note for note in view.badges(None) if note != f"Collect {name}"]
        lines = (*notes, *target.reminders(scene), goal_of(view.rules).reminder)
        return task.terms(scene, round_terms(scene, name.capitalize(), lines))

    def seat_tag(self, scene: SwapScene, seat: int) -> str:
        if scene.round_over:
            return ""
        if (rest := timers.rests_until(scene, seat)) is not None:
            return f"rests {timers.seconds_to(scene, rest)}"
        return "passed" if seat in scene.view.table.middles[seat].passed else ""

    def has_turn(self, scene: SwapScene, seat: int) -> bool:
        lot = centre.last_lot(scene)
        return lot.seat == seat if lot else super().has_turn(scene, seat)

    def pose(self, scene: SwapScene, seat: int) -> SeatPose:
        if (call := scene.recent("call", MOOD_MS)) and call.data["seat"] == seat:
            return SeatPose("shout")
        gesture, since = scene.view.table.gestures.get(seat, ("", 0))
        showing = gesture in GESTURES and scene.is_within(since, GESTURE_MS - 1)
        return SeatPose(gesture, since) if showing else SeatPose()

    def team(self, scene: SwapScene, seat: int) -> SeatTeam | None:
        rules, viewer = scene.view.rules, scene.view.seat
        if rules.sides == "together" and rules.caller == "partner" and viewer is not None:
            return SeatTeam(label="partner", number=0) if seat == rules.opposite(viewer) else None
        return super().team(scene, seat)

    def comment(self, event: Event, rules: SwapRules) -> str:
        return story.comment_on(event, rules)

    def suspense(self, scene: SwapScene) -> str:
        may_be_cut_short = scene.view.rules.house_rules and "last-chance" not in scene.latest
        is_early = "call" in scene.latest or may_be_cut_short
        return "And the cards say…" if is_early else "That was the last card."

    def verdict(self, scene: SwapScene) -> str:
        return story.verdict(scene)

    def timeline(self, scene: SwapScene) -> Timeline | None:
        return None if scene.view.rules.by_lot else story.timeline(scene)

    def prompt(self, scene: SwapScene, decision: Decision, zones: Sequence[Zone]) -> Prompt:
        if decision.pick is Pick.ACTION:
            return standing.prompt(scene, decision, zones)
        prompt = super().prompt(scene, decision, zones)
        if decision.kind == "keep-signal":
            prompt["buttons"][0] |= {"key": ENTER, "primary": True}
        return prompt

    def answer(
        self, decision: Decision, options: Sequence[Any], pieces: Sequence[Touched]
    ) -> Answer | None:
        if decision.pick is not Pick.ACTION or options or any(p.use == "pick" for p in pieces):
            return super().answer(decision, options, pieces)
        take = tuple(str(piece.face) for piece in pieces if piece.use == "take")
        give = tuple(str(piece.face) for piece in pieces if piece.use == "give")
        # Sent twice, a swap would name the same cards the other way round, and undo itself.
        return Action("swap", take, give) if pieces and pieces[0].use == "take" else None

    def holds_up(self, decision: Decision) -> bool:
        """A mere chance to call does not."""
        return decision.pick is not Pick.ACTION or PASS in decision.options

    def briefing(self, scene: SwapScene, decision: Decision) -> Veil | None:
        return None if scene.view.board.round_number else tips.briefing(scene, decision)

    def tip(self, scene: SwapScene, decision: Decision, has_moved: bool) -> Tip:
        return tips.tip(scene, decision, has_moved)

    def dwell_ms(self, event: Event) -> int:
        """Moves that are made by lot would be hurried past unseen."""
        is_move = event.type == "swap" or event.data.get("fact") == LOT.name
        return _SWAP_MS if is_move else super().dwell_ms(event)

    def replay_ms(self, event: Event, gap_ms: int) -> int:
        """Timing is the game, so it is replayed as it was."""
        return gap_ms

    def shares_a_screen(self, rules: SwapRules) -> bool:
        """A race cannot be run while the screen is passed round."""
        return rules.clock != "real-time" and rules.caller != "slap"

    def has_gestures(self, rules: SwapRules) -> bool:
        return rules.signals


SCREEN = SwapScreen()
