"""The tricks table on a screen: the trick, the last trick, the contract and the trump."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from builder.engine.cards import HIDDEN, Card
from builder.engine.decisions import Decision
from builder.engine.events import Event
from builder.engine.facts import SIDES
from builder.engine.goals import goal_of
from builder.engine.turns import USES
from builder.engine.words import capitalised, counted, who
from builder.engine.zones import Transfer, Zone
from builder.tables.frame import Prompt, RoundTerms, SeatTeam
from builder.tables.prompts import laid_out, option_buttons
from builder.tables.scene import Scene
from builder.tables.screen import (
    MOOD_MS,
    Lesson,
    Practice,
    Screen,
    SeatPose,
    Tip,
    hand_id,
    round_terms,
)
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.facts import FACE_DOWN, TAKEN_BACK
from builder.tables.tricks.partners import known_partners
from builder.tables.tricks.reading import cards_placed, contract_in, score_sheet, why_illegal
from builder.tables.tricks.rules import TrickRules
from builder.tables.tricks.schedule import one_deal_of
from builder.tables.tricks.screen import (
    captures,
    choices,
    collecting,
    opening,
    task,
    things,
    tips,
    trick,
)
from builder.tables.tricks.words import scoring_of, special_rules

_DWELL_MS = {"contract": 2400, "trump": 1800, "trick": trick.LINGERS_MS}
_USUAL_AIM = "The highest total wins."
"""Left unsaid, since a contract needs the room."""

TrickScene = Scene[TrickView]


class TrickScreen(Screen[TrickView]):
    announcements = frozenset({"contract"})
    silent_events = frozenset({"play"})
    news_events = ("note", "trump")
    lesson = Lesson("learnt-tricks", "Teach me: tips during the first deal")

    def zones(self, scene: TrickScene) -> list[Zone]:
        zones = task.marked(scene, [*super().zones(scene), *trick.zones(scene)])
        zones = collecting.marked(scene.view, zones)
        # Not among the things, whose offers make way for a move: the leader must see it too.
        if opening.is_due(scene) and (scene.asked("play") or not self._is_offering(scene)):
            zones.append(opening.zone(scene))
        return zones

    def _is_offering(self, scene: TrickScene) -> bool:
        zones = self.things(scene)
        if scene.decision:
            zones += laid_out(scene.decision, scene.view.hand, zones, scene.view.rules.deck)
        return any(zone.role == "offer" and zone.pieces for zone in zones)

    def things(self, scene: TrickScene) -> list[Zone]:
        own = (*choices.zones(scene), *things.zones(scene), *captures.zones(scene))
        return [*task.zones(scene), *super().things(scene), *own]

    def hand(self, scene: TrickScene, seat: int) -> Zone:
        view, hand = scene.view, super().hand(scene, seat)
        pieces = list(hand.pieces)
        if (card := trick.put_face_down(scene).get(seat)) and seat not in dict(view.table.trick):
            faces = [piece.face for piece in pieces]
            if gone := [at for at, face in enumerate(faces) if face in (card, None)]:
                del pieces[gone[-1]]
        if seat == view.seat and (tags := _newcomers(scene)):
            pieces = [each._replace(tag=tags.get(str(each.face), "")) for each in pieces]
        return hand._replace(pieces=tuple(pieces))

    def transfers(self, scene: TrickScene, event: Event) -> Iterable[Transfer]:
        data = event.data
        if event.type == "play" and data["seat"] not in trick.put_face_down(scene):
            yield Transfer(data["card"], hand_id(data["seat"]), "trick")
        elif data.get("fact") == FACE_DOWN.name:
            card = trick.put_face_down(scene)[data["seat"]]
            if card != HIDDEN or HIDDEN in scene.view.hand_of(data["seat"]):
                yield Transfer(card, hand_id(data["seat"]), "trick")

    def terms(self, scene: TrickScene) -> RoundTerms:
        view, rules, board = scene.view, scene.view.rules, scene.view.table
        if (contract := contract_in(view)) is None:
            return round_terms(scene, "Contract to come", view.badges(None))
        instead = "Only the task counts." if rules.sides == "together" else "Only goals score."
        scoring = scoring_of(contract, rules) if rules.contract_scores else instead
        aim = goal_of(rules).reminder
        special = special_rules(contract, rules, with_trump=False)
        lines = (scoring, "" if aim == _USUAL_AIM else aim, *view.badges(None), *special)
        terms = round_terms(
            scene, "Personal goals" if rules.only_goals_score else contract.name, lines
        )
        if board.trump:
            terms["suit"] = board.trump
            terms["suit_text"] = f"{capitalised(rules.deck.plural(board.trump))} are trumps"
        elif board.trump_settled:
            terms["suit_text"] = "No trumps"
        return task.terms(scene, terms)

    def seat_tag(self, scene: TrickScene, seat: int) -> str:
        rules, board = scene.view.rules, scene.view.table
        if not (tricks := board.tricks_won[seat]):
            return ""
        if rules.secret_scores and scene.view.score_of(seat) is None:
            return counted(tricks, "trick")
        return " · ".join(
            filter(None, (counted(tricks, "trick"), _points(rules, board.points[seat])))
        )

    def pose(self, scene: TrickScene, seat: int) -> SeatPose:
        rules, taken = scene.view.rules, scene.recent("trick", MOOD_MS)
        if taken and taken.data["seat"] == seat and _points(rules, taken.data["points"]):
            return SeatPose("happy" if taken.data["points"] * rules.point_sign > 0 else "sad")
        return SeatPose()

    def team(self, scene: TrickScene, seat: int) -> SeatTeam | None:
        """A secret side is marked as soon as the viewer can tell."""
        view = scene.view
        if not view.rules.secret_partners or view.fact(SIDES) is not None:
            return super().team(scene, seat)
        if view.seat is not None and seat in known_partners(view):
            return SeatTeam(label="partner", number=0)
        if seat != view.seat and cards_placed(view, seat) & view.rules.black_queens:
            return SeatTeam(label="black queen", number=1)
        return None

    def comment(self, event: Event, rules: TrickRules) -> str:
        """Older logs have no words for a trick."""
        if event.type != "trick" or "text" in event.data:
            return super().comment(event, rules)
        took, worth = f"{who(event.data['seat'])} took", _points(rules, event.data["points"])
        return f"{took} the trick: {worth}." if worth else f"{took} the trick."

    def suspense(self, scene: TrickScene) -> str:
        return "That was the last card."

    def round_labels(self, scene: TrickScene) -> list[str]:
        return [
            f"{row.number} {row.contract.name}" if row.contract else str(row.number)
            for row in score_sheet(scene.view)
        ]

    def prompt(self, scene: TrickScene, decision: Decision, zones: Sequence[Zone]) -> Prompt:
        """Beside the cards, a button for each house rule that may be used before one is played."""
        prompt = super().prompt(scene, decision, zones)
        if uses := decision.about.get(USES):
            prompt["buttons"] += option_buttons(
                replace(decision, options=uses), {}, scene.view.rules.deck
            )
        return prompt

    def why_not(self, scene: TrickScene, decision: Decision, card: Card) -> str:
        if decision.kind == "play":
            return decision.about.get("banned", {}).get(card) or why_illegal(scene.view, card)
        return super().why_not(scene, decision, card)

    def dwell_ms(self, event: Event) -> int:
        return _DWELL_MS.get(event.type) or super().dwell_ms(event)

    def tip(self, scene: TrickScene, decision: Decision, has_moved: bool) -> Tip:
        return Tip(tips.tip(scene.view, decision))

    def practices(self, rules: TrickRules) -> dict[str, Practice]:
        return {
            contract.id: Practice(f"One deal: {contract.name}", one_deal_of(rules, contract.id))
            for contract in rules.contracts
        }


def _newcomers(scene: TrickScene) -> dict[Card, str]:
    """A tag for each card that was not dealt to the viewer, until it plays its first."""
    view = scene.view
    if any(play.seat == view.seat for play in view.table.plays):
        return {}
    back = dict.fromkeys(view.fact(TAKEN_BACK, view.seat, ()), "back")
    return back | dict.fromkeys(_just_received(scene), "new")


def _just_received(scene: TrickScene) -> set[Card]:
    before = now = set[Card]()
    for event in scene.events:
        is_own = event.type == "hand" and event.data["seat"] == scene.view.seat
        if is_own and (cards := set(event.data["cards"])) != now:
            before, now = now, cards
    return now - before if before else set()


def _points(rules: TrickRules, points: int) -> str:
    return rules.price(points) if points and rules.contract_scores else ""


SCREEN = TrickScreen()
