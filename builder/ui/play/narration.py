"""The table in words, for a screen reader."""

from builder.engine.cards import Card
from builder.engine.gestures import GESTURES
from builder.ui.play.plates import describe_seat, pose_of
from builder.ui.play.reveal import story_of
from builder.ui.play.scene import Scene, as_held
from builder.ui.play.terms import terms_of
from builder.ui.play.words import card_words, outcome, said


def describe_table(scene: Scene, pointed: Card | None) -> str:
    view, seats = scene.view, range(scene.rules.players)
    parts = [f"On {card_words(pointed)}" if pointed else "", scene.veil, scene.advice]
    if scene.round_over:
        parts += outcome(scene)
    if scene.rules.table.id == "tricks":
        parts += [f"{scene.names[s]} played {card_words(card)}" for s, card in view.table.trick]
    elif scene.round_over:
        parts += [f"{scene.names[seat]}: {story_of(scene, seat)}" for seat in seats]
    else:
        poses = {seat: pose_of(scene, seat)[0] for seat in seats}
        parts += [f"{scene.names[s]}: {pose}" for s, pose in poses.items() if pose in GESTURES]
        parts.append(_cards("In the middle", view.table.middles[scene.anchor].cards))
    parts.append(_cards("In hand", as_held(view, scene.anchor)))
    if view.board.round_number:
        parts.append(terms_of(scene).text)
    parts += [describe_seat(scene, seat) for seat in seats]
    return said(scene, ". ".join(part.rstrip(".") for part in parts if part))


def _cards(where: str, cards: list[Card]) -> str:
    return f"{where}: {', '.join(map(card_words, cards))}" if cards else ""
