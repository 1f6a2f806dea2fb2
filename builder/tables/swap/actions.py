"""Actions: the answers to a seat's standing decision during play."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from builder.engine.cards import Card
from builder.engine.gestures import GESTURES
from builder.tables.swap.rules import SwapRules


class Action(NamedTuple):
    kind: str
    """`swap`, `pass`, `gesture`, `rummage`, `hide-matches`, `show-matches`, `use`, or a call."""
    take: tuple[Card, ...] = ()
    give: tuple[Card, ...] = ()
    gesture: str = ""
    side: int | None = None
    rule: str = ""
    """The id of the "Once a…" house rule that is used."""


CALLS = ("partner", "stop", "double", "own")
PASS, RUMMAGE = Action("pass"), Action("rummage")
HIDE_MATCHES, SHOW_MATCHES = Action("hide-matches"), Action("show-matches")
GESTURE_ACTIONS = {gesture: Action("gesture", gesture=gesture) for gesture in GESTURES}


def call_name(rules: SwapRules, call: str) -> str:
    if call == "stop":
        return rules.stop_call_name
    return f"Double {rules.partner_call_name}" if call == "double" else rules.partner_call_name


def action_in(line: Mapping[str, Any]) -> Action | None:
    """The action that a line of a log records."""
    match line:
        case {"type": "swap", "take": list(take), "give": list(give)}:
            return Action("swap", tuple(take), tuple(give))
        case {"type": "pass"}:
            return PASS
        case {"type": "gesture", "gesture": str(gesture)}:
            return Action("gesture", gesture=gesture)
        case {"type": "call", "call": "stop", "side": int(side)}:
            return Action("stop", side=side)
        case {"type": "call", "call": str(call)}:
            return Action(call)
        case {"type": "choice", "kind": "act", "answer": ["use", str(rule)]}:
            return Action("use", rule=rule)
        case {"type": "choice", "kind": "act", "answer": [str(kind), list(take), list(give)]}:
            return Action(kind, tuple(take), tuple(give))
    return None


def exchange(hand: list[Card], out: Sequence[Card], incoming: Sequence[Card]) -> list[int]:
    """Put each incoming card in the place of one that goes out, and return those places."""
    if len(out) == 1:
        place = hand.index(out[0])
        hand[place] = incoming[0]
        return [place]
    places: list[int] = []
    for card in out:
        place = hand.index(card)
        while place in places:
            place = hand.index(card, place + 1)
        places.append(place)
    for place, card in zip(places, incoming, strict=True):
        hand[place] = card
    return places
