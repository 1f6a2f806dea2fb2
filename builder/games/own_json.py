"""A design's house rules and cards as JSON, for the commands and the Python API."""

from typing import Any

from builder.blocks.compiled import Compiled, HouseWire
from builder.document import Design


def house_rules_json(design: Design, compiled: Compiled) -> list[dict[str, Any]]:
    """In the design's order, with those that are plain text."""
    wires = {wire.place: wire for wire in compiled.house_rules if wire.source == "list"}
    return [
        _wire_json(wires[place]) if place in wires else {"text": rule.text, "plays": False}
        for place, rule in enumerate(design.house_rules)
    ]


def card_rules_json(compiled: Compiled) -> list[dict[str, Any]]:
    """Those of the deck and of the event deck."""
    return [_wire_json(wire) for wire in compiled.house_rules if wire.source != "list"]


def deck_json(compiled: Compiled) -> list[dict[str, Any]]:
    deck = compiled.rules.deck
    return [
        {
            "id": face.id,
            "name": face.name or deck.name(face.id),
            "suit": face.suit,
            "rank": face.rank,
            "copies": face.copies * deck.copies,
        }
        for face in map(deck.face.__getitem__, deck.cards)
    ]


def _wire_json(wire: HouseWire) -> dict[str, Any]:
    state = {"foreseen": wire.foreseen} if wire.plays else {"why": wire.why}
    return {"text": wire.text, "plays": wire.plays, "id": wire.id, **state}
