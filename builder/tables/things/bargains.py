"""An offer and the replies to it, lying in the middle for all to see."""

from collections.abc import Iterator
from typing import Any

from builder.engine.deck import Deck
from builder.engine.phases.card_kinds import kind_tile
from builder.engine.phases.negotiation import BARGAIN, Bargain, Laid
from builder.engine.phases.pauses import LOOK_MS
from builder.engine.words import counted, who
from builder.engine.zones import Piece, Zone
from builder.tables.scene import Scene
from builder.tables.things.pieces import chips, offer, tile


def zones(scene: Scene[Any]) -> Iterator[Zone]:
    deck = scene.view.rules.deck
    if asked := scene.asked("offer-card"):
        yield offer("bargain", "Your offer", [_wanted(deck, asked.about["wish"])])
    bargain: Bargain | None = scene.view.fact(BARGAIN)
    # Every rank and suit is a tile, and those need the whole middle.
    if bargain is None or scene.asked("want-instead"):
        return
    stage, laid, replies = bargain
    is_over = stage in ("traded", "dropped")
    if is_over and (scene.decision or not scene.just_noted(BARGAIN, LOOK_MS - 1)):
        return
    spent = stage == "dropped"
    pieces = [_card(laid, spent=spent)]
    if laid.stakes:
        pieces.append(
            chips("stakes offered", laid.stakes, "stakes" if laid.stakes > 1 else "stake")
        )
    if stage not in ("last-offer", "traded") and not scene.asked("price", "last-stakes"):
        pieces.append(_wanted(deck, laid.wish, spent))
    caption = {
        "last-offer": f"Last offer from {who(laid.seat)}",
        "traded": f"Traded to {who(*(reply.seat for reply in replies))}",
        "dropped": "No trade",
    }.get(stage, f"Offer from {who(laid.seat)}")
    yield offer("bargain", caption, pieces)
    if asked := scene.asked("price"):
        yield offer("replies", "Yours", [_card(Laid(asked.seat, asked.about["card"]))])
    elif stage == "traded":
        yield offer("replies", f"Traded to {who(laid.seat)}", map(_card, replies))
    elif stage == "last-offer":
        yield offer("replies", "For", map(_card, replies))
    elif replies:
        choosing = scene.asked("deal-with")
        cards = (
            _card(each, tag=_price(deck, each), option=each.seat if choosing else None, spent=spent)
            for each in replies
        )
        yield offer("replies", "", cards)


def _card(laid: Laid, **more: Any) -> Piece:
    return Piece(laid.card, id=f"laid by {laid.seat} {laid.card}", markers=(laid.seat,), **more)


def _wanted(deck: Deck, wish: str, spent: bool = False) -> Piece:
    words = kind_tile(deck, wish, "wanted")
    return tile("wanted", words._replace(title=words.title and f"Any {words.title}"), spent=spent)


def _price(deck: Deck, reply: Laid) -> str:
    if reply.wish:
        return f"wants {deck.plural(reply.wish)}"
    return f"+{counted(reply.stakes, 'stake')}" if reply.stakes else "even"
