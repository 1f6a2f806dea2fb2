"""The middle, the stock and the discard pile, and the marks that blocks put on cards."""

from typing import NamedTuple

from builder.engine.cards import Card
from builder.engine.events import EVERYONE, NOBODY
from builder.engine.zones import Piece, Zone, ZoneRole
from builder.tables.swap.actions import Action, action_in
from builder.tables.swap.facts import LOT
from builder.tables.swap.rules import SwapRules
from builder.tables.swap.screen import timers
from builder.tables.swap.screen.story import SwapScene
from builder.tables.swap.sets import high_ranks
from builder.tables.things.pieces import as_pieces

DISCARDS = "discards"


class Lot(NamedTuple):
    seat: int
    card: Card | None
    """None is a pass."""


def middle_id(rules: SwapRules, seat: int) -> str:
    return f"middle-{seat}" if rules.own_middles else "middle"


def zones(scene: SwapScene) -> list[Zone]:
    rules, board = scene.view.rules, scene.view.table
    middle = board.middles[scene.anchor]
    stock = _pile("stock", "stock", middle.stock, "left")
    if rules.deck_travels and not rules.own_middles:
        counted = tuple(piece._replace(tag=stock.caption) for piece in stock.pieces)
        stock = stock._replace(owner=board.deck_holder, pieces=counted)
    row = Zone(middle_id(rules, scene.anchor), "row", "middle", EVERYONE, as_pieces(middle.cards))
    discards = _pile(DISCARDS, "shared", len(middle.cleared), "discarded")
    return [stock, discards, marked(scene, row)]


def marked(scene: SwapScene, zone: Zone) -> Zone:
    """The middle or the nearest hand, with a word on each card that a block singles out."""
    rules, tags = scene.view.rules, dict[int, str]()
    faces = [piece.face for piece in zone.pieces]
    if rules.court_sets_double:
        high, rank_of = high_ranks(rules.deck), rules.deck.rank_of
        tags = {slot: "×2" for slot, face in enumerate(faces) if rank_of.get(str(face)) in high}
    if zone.role == "middle":
        if change := timers.next_turned_up(scene):
            tags[change.slot] = f"up in {timers.seconds_to(scene, change.due)}"
        elif change := timers.next_replaced(scene):
            tags[change.slot] = f"goes in {timers.seconds_to(scene, change.due)}"
        if (lot := last_lot(scene)) and lot.card and lot.card in faces:
            tags[faces.index(lot.card)] = "drawn"
    if choice := chosen(scene):
        cards, word = (choice.take, "chosen") if zone.role == "middle" else (choice.give, "give")
        tags |= {faces.index(card): word for card in cards if card in faces}
    if not tags:
        return zone
    pieces = (piece._replace(tag=tags.get(slot, "")) for slot, piece in enumerate(zone.pieces))
    return zone._replace(pieces=tuple(pieces))


def chosen(scene: SwapScene) -> Action | None:
    """Where all choose together: the secret choice of the seat at the bottom, until it is made."""
    for event in reversed(scene.events) if scene.view.rules.clock == "together" else ():
        if event.type in ("turn", "swap", "pass", "reveal"):
            break
        own = event.type == "choice" and event.data["seat"] == scene.anchor
        if own and (action := action_in(event.to_json())) and action.kind in ("swap", "pass"):
            return action
    return None


def last_lot(scene: SwapScene) -> Lot | None:
    """Where all is by lot: the latest that was drawn for the middle on the table."""
    for event in reversed(scene.events) if scene.view.rules.by_lot else ():
        if event.type in ("middle", "face-down", "reveal"):
            break
        if event.data.get("fact") == LOT.name:
            return Lot(event.data["seat"], next(iter(event.data["value"]), None))
    return None


def _pile(id_: str, role: ZoneRole, count: int, word: str) -> Zone:
    if not count:
        return Zone(id_, "pile", role, NOBODY)
    return Zone(id_, "pile", role, NOBODY, (Piece(None),), caption=f"{count} {word}")
