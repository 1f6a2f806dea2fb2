"""A round at the swap table in words: its commentary, its verdict, and who signalled when."""

from collections.abc import Iterable
from itertools import takewhile

from builder.engine.cards import Card
from builder.engine.events import Event
from builder.engine.gestures import GESTURES
from builder.engine.words import who
from builder.tables import commentary
from builder.tables.frame import Timeline, TimelineMark, TimelineRow
from builder.tables.scene import Scene
from builder.tables.swap.board import SwapView
from builder.tables.swap.rules import SwapRules

SwapScene = Scene[SwapView]


def call_name(rules: SwapRules, call: str) -> str:
    if call == "stop":
        return rules.stop_call_name
    return f"Double {rules.partner_call_name}" if call == "double" else rules.partner_call_name


def comment_on(event: Event, rules: SwapRules) -> str:
    """Gestures are for the eye to catch, and passes would drown the rest."""
    data = event.data
    match event.type:
        case "swap":
            return f"{who(data['seat'])} took {_listed(data['take'])}, for {_listed(data['give'])}."
        case "call":
            sides = rules.standing_sides()
            on = f" on {who(*sides[data['side']])}." if "side" in data else ""
            return f"{who(data['seat'])} called “{call_name(rules, data['call'])}!”{on}"
        case "last-chance":
            return "The stock is spent: last chance to call."
    return commentary.comment_on(event, rules)


def verdict(scene: SwapScene) -> str:
    """Nothing unless a call or the stock ended the round."""
    rules = scene.view.rules
    if call := scene.latest["reveal"].data["call"]:
        if call["call"] == "own" and rules.caller in ("claim", "slap"):
            # These are settled by how the others answer, not by being right or wrong.
            played = takewhile(lambda event: event.type != "reveal", scene.events)
            return [*filter(None, (comment_on(event, rules) for event in played))][-1]
        name, outcome = call_name(rules, call["call"]), "right" if call["right"] else "wrong"
        return f"{who(call['seat'])} called “{name}!”: {outcome}."
    end = scene.latest.get("round-end")
    drawn = end and end.data["reason"] == "drawn"
    return f"{rules.drawn_name}: the stock ran out." if drawn else ""


def timeline(scene: SwapScene) -> Timeline:
    rules, legend = scene.view.rules, {"span": "held a set"}
    if rules.signals:
        legend |= {"mark": "known signal", "dot": "any other gesture"}
    rows = [_row(scene, seat) for seat in range(rules.players)]
    return Timeline(length=scene.latest["reveal"].ms, rows=rows, legend=legend)


def _row(scene: SwapScene, seat: int) -> TimelineRow:
    reveal = scene.latest["reveal"].data
    held = dict(reveal["held_since"]).get(seat)
    gestures = [e for e in scene.events if e.type == "gesture" and e.data["seat"] == seat]
    signalled = [pair for e in scene.events if e.type == "signalled" for pair in e.data["times"]]
    signals = [
        TimelineMark(ms=event.ms, pose=event.data["gesture"])
        for event in gestures
        if [event.ms, seat] in signalled and event.data["gesture"] in GESTURES
    ]
    text = "no set" if held is None else f"set at {held // 1000} s"
    if signals:
        text += f", {signals[0]['pose']} at {signals[0]['ms'] // 1000} s"
    dots = [event.ms for event in gestures]
    row = TimelineRow(span_from=held, dots=dots, marks=signals, tag="", tone="", text=text)
    if (call := reveal["call"]) and call["seat"] == seat:
        row["tag"], row["tone"] = "call", "good" if call["right"] else "bad"
    return row


def _listed(cards: Iterable[Card]) -> str:
    return " and ".join(map(commentary.card_words, cards))
