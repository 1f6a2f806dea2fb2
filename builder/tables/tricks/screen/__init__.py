"""The tricks table on a screen: the trick, the last trick, the contract and the trump."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from builder.engine.cards import SUIT_NAMES, Card
from builder.engine.decisions import Decision
from builder.engine.events import EVERYONE, Event
from builder.engine.goals import goal_of
from builder.engine.words import counted, sentences, signed, who
from builder.engine.zones import Piece, Transfer, Zone
from builder.tables.frame import RoundTerms
from builder.tables.scene import Scene
from builder.tables.screen import (
    MOOD_MS,
    Practice,
    Screen,
    SeatPose,
    hand_id,
    round_terms,
)
from builder.tables.things.pieces import as_pieces
from builder.tables.tricks.board import Play, TrickView
from builder.tables.tricks.reading import contract_in, score_sheet, why_illegal
from builder.tables.tricks.rules import TrickRules
from builder.tables.tricks.schedule import one_deal_of
from builder.tables.tricks.screen import task, things
from builder.tables.tricks.words import scoring_of, special_rules

_TRICK_LINGERS_MS = 1100
_USUAL_AIM = "The highest total wins."
"""Left unsaid, since a contract needs the room."""

TrickScene = Scene[TrickView]


class TrickScreen(Screen[TrickView]):
    silent_events = frozenset({"play"})

    def zones(self, scene: TrickScene) -> list[Zone]:
        board = scene.view.table
        winner = board.winners[-1] if board.winners else None
        trick = Zone("trick", "ring", "middle", EVERYONE, _laid(board.trick))
        taken = Zone("taken", "pile", "taken", EVERYONE, owner=winner)
        recap = Zone("last-trick", "row", "recap", EVERYONE)
        if not board.trick and scene.recent("trick", _TRICK_LINGERS_MS):
            trick = trick._replace(pieces=_laid(board.last_trick, winner))
        elif winner is not None:
            cards = as_pieces(play.card for play in board.last_trick)
            taken = taken._replace(pieces=cards)
            recap = recap._replace(pieces=cards, caption=f"Last trick: {who(winner)}")
        return [*super().zones(scene), trick, taken, recap]

    def things(self, scene: TrickScene) -> list[Zone]:
        return [*task.zones(scene), *super().things(scene), *things.zones(scene)]

    def hand(self, scene: TrickScene, seat: int) -> Zone:
        hand = super().hand(scene, seat)
        if seat != scene.view.seat or not (new := _just_received(scene)):
            return hand
        pieces = (each._replace(tag="new") if each.face in new else each for each in hand.pieces)
        return hand._replace(pieces=tuple(pieces))

    def transfers(self, scene: TrickScene, event: Event) -> Iterable[Transfer]:
        if event.type == "play":
            yield Transfer(event.data["card"], hand_id(event.data["seat"]), "trick")

    def terms(self, scene: TrickScene) -> RoundTerms:
        view, rules, board = scene.view, scene.view.rules, scene.view.table
        if (contract := contract_in(view)) is None:
            return round_terms(scene, "Contract to come", view.badges(None))
        instead = "Only the task counts." if rules.sides == "together" else "Only goals score."
        scoring = scoring_of(contract, rules) if _contract_scores(rules) else instead
        aim = goal_of(rules).reminder
        special = special_rules(replace(contract, trump="none"), rules)
        lines = (scoring, "" if aim == _USUAL_AIM else aim, *view.badges(None), *special)
        terms = round_terms(scene, contract.name, lines)
        if board.trump:
            terms["suit"] = board.trump
            terms["suit_text"] = f"{SUIT_NAMES[board.trump].capitalize()} are trumps"
        elif board.trump_settled:
            terms["suit_text"] = "No trumps"
        return task.terms(scene, terms)

    def seat_tag(self, scene: TrickScene, seat: int) -> str:
        rules, board = scene.view.rules, scene.view.table
        if not (tricks := board.tricks_won[seat]):
            return ""
        return sentences(counted(tricks, "trick"), _points(rules, board.points[seat]))

    def pose(self, scene: TrickScene, seat: int) -> SeatPose:
        rules, trick = scene.view.rules, scene.recent("trick", MOOD_MS)
        if trick and trick.data["seat"] == seat and _points(rules, trick.data["points"]):
            return SeatPose("happy" if trick.data["points"] * rules.point_sign > 0 else "sad")
        return SeatPose()

    def comment(self, event: Event, rules: TrickRules) -> str:
        if event.type != "trick":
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

    def why_not(self, scene: TrickScene, decision: Decision, card: Card) -> str:
        if decision.kind == "play":
            return why_illegal(scene.view, card)
        return super().why_not(scene, decision, card)

    def dwell_ms(self, event: Event) -> int:
        return _TRICK_LINGERS_MS if event.type == "trick" else super().dwell_ms(event)

    def practices(self, rules: TrickRules) -> dict[str, Practice]:
        return {
            contract.id: Practice(f"One deal: {contract.name}", one_deal_of(rules, contract.id))
            for contract in rules.contracts
        }


def _laid(plays: Sequence[Play], winner: int | None = None) -> tuple[Piece, ...]:
    return tuple(
        Piece(card, laid_by=seat, tag="wins" if seat == winner else "") for seat, card in plays
    )


def _just_received(scene: TrickScene) -> set[Card]:
    """Cards that were passed or drawn into the viewer's hand, until it plays its first."""
    before = now = set[Card]()
    for event in scene.events:
        if event.type in ("hand", "play") and event.data["seat"] == scene.view.seat:
            if event.type == "play":
                return set()
            if (cards := set(event.data["cards"])) != now:
                before, now = now, cards
    return now - before if before else set()


def _contract_scores(rules: TrickRules) -> bool:
    """Not where a task or personal goals have taken the place of its points."""
    return rules.sides != "together" and not rules.only_goals_score


def _points(rules: TrickRules, points: int) -> str:
    return signed(points) if points and _contract_scores(rules) else ""


SCREEN = TrickScreen()
