"""What house rules put on the table: counters, their pot, and changes to the order of turns."""

from collections.abc import Iterator, Mapping
from typing import Any

from builder.engine.turn_order import TURN_ORDER
from builder.engine.words import capitalised, counted
from builder.engine.zones import Piece, Tile, Zone
from builder.house_rules.facts import COUNTERS, HOUSE_POT
from builder.house_rules.language import several_of
from builder.house_rules.played import all_rules
from builder.tables.scene import Scene
from builder.tables.things.pieces import aside, chips, in_front_of, tile

_AGAIN = Tile(
    "Goes again", "Takes another turn after the present or next one.", "star", tone="good"
)


def zones(scene: Scene[Any]) -> Iterator[Zone]:
    view, rules = scene.view, scene.view.rules
    if not (rules.house_rules and view.board.round_number):
        return
    order = None if scene.round_over else view.fact(TURN_ORDER)
    for seat in range(rules.players):
        held = {thing: count for thing, count in view.fact(COUNTERS, seat, {}).items() if count}
        yield in_front_of(seat, "counters", _stacks(f"counter {seat}", held))
        yield in_front_of(seat, "turns", _turns_owed(seat, order.owed[seat] if order else 0))
    words = {effect.word for rule in all_rules(rules) for effect in rule.sentence.effects}
    if "give-to-pot" in words:
        # It is there while empty too, or the felt would shift when it is first paid into.
        pot = _stacks("house-pot", view.fact(HOUSE_POT, None, {}))
        yield aside("house-pot", "The pot", pot or [chips("house-pot", 0, "Empty", spent=True)])
    if words & {"play-reverses", "reverse"}:
        way = "right" if (order.step if order else rules.step) < 0 else "left"
        yield aside("direction", "", [tile("direction", Tile(f"Play goes {way}", emblem="planet"))])


def _stacks(id_: str, held: Mapping[str, int]) -> list[Piece]:
    return [
        chips(f"{id_} {thing}", count, capitalised(thing if count == 1 else several_of(thing)))
        for thing, count in held.items()
    ]


def _turns_owed(seat: int, owed: int) -> Iterator[Piece]:
    if owed > 0:
        yield tile(f"again {seat}", _AGAIN)
    elif owed < 0:
        text = f"Will miss {counted(-owed, 'turn')}."
        yield tile(f"misses {seat}", Tile(f"Misses {-owed}", text, "hourglass", tone="bad"))
