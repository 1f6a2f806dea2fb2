"""A round at the swap table in words: its commentary, its verdict, and who signalled when."""

from collections.abc import Iterable
from itertools import takewhile

from builder.engine.cards import Card
from builder.engine.events import Event
from builder.engine.facts import SHOWN
from builder.engine.gestures import GESTURES
from builder.engine.words import who
from builder.tables import commentary
from builder.tables.frame import Timeline, TimelineMark, TimelineRow
from builder.tables.scene import Scene
from builder.tables.swap.actions import call_name
from builder.tables.swap.board import SwapView
from builder.tables.swap.facts import SIGNALS
from builder.tables.swap.rules import SwapRules

SwapScene = Scene[SwapView]


def comment_on(event: Event, rules: SwapRules) -> str:
    """Gestures are for the eye to catch, and passes would drown the rest."""
    data = event.data
    match event.type:
        case "swap":
            took = "drew" if rules.by_lot else "took"
            take, give = (_listed(data[cards], rules) for cards in ("take", "give"))
            return f"{who(data['seat'])} {took} {take}, for {give}."
        case "pass" if rules.by_lot:
            return f"{who(data['seat'])} drew a pass."
        case "call":
            sides = rules.standing_sides()
            on = f" on {who(*sides[data['side']])}." if "side" in data else ""
            if data["call"] == "own" and rules.caller == "slap":
                return f"{who(data['seat'])} slapped the table!"
            return f"{who(data['seat'])} called “{call_name(rules, data['call'])}!”{on}"
        case "last-chance":
            return (
                "The stock is spent."
                if rules.by_lot
                else "The stock is spent: last chance to call."
            )
    return commentary.comment_on(event, rules)


def verdict(scene: SwapScene) -> str:
    rules, call = scene.view.rules, scene.latest["reveal"].data["call"]
    # A claim and a slap are settled by how the others answer, not by being right or wrong.
    if call and not (call["call"] == "own" and rules.caller in ("claim", "slap")):
        name, outcome = call_name(rules, call["call"]), "right" if call["right"] else "wrong"
        done = " The task is done." if rules.sides == "together" and call["right"] else ""
        return f"{who(call['seat'])} called “{name}!”: {outcome}.{done}"
    end = scene.latest.get("round-end")
    if end and end.data["reason"] == "drawn":
        return (
            "The task failed."
            if rules.sides == "together"
            else f"{rules.drawn_name}: the stock ran out."
        )
    played = takewhile(lambda event: event.type != "reveal", scene.events)
    weighing = set(rules.cause("court_sets_double"))
    told = (comment_on(event, rules) for event in played if weighing.isdisjoint(event.blocks))
    return [*filter(None, told)][-1]


def timeline(scene: SwapScene) -> Timeline:
    rules, legend = scene.view.rules, {"span": "held a set"}
    ended = scene.latest["reveal"].ms
    began = next((e.ms for e in scene.events if e.type in ("middle", "face-down")), ended)
    rows = [_row(scene, seat, began) for seat in range(rules.players)]
    all_known = rules.sides == "together" or disclosed_signals(scene, scene.anchor)
    if rules.signals and (all_known or any(row["marks"] for row in rows)):
        legend |= {"mark": "known signal", "dot": "any other gesture"}
    elif rules.signals:
        legend["dot"] = "signal or fidget"
    return Timeline(length=ended - began, rows=rows, legend=legend)


def disclosed_signals(scene: SwapScene, seat: int) -> list[str]:
    """When the match ends, every side's last signals are told."""
    told = (event.data for event in scene.events if "signals" in event.data)
    return next((data["signals"] for data in told if seat in data["seats"]), [])


def is_match_shown(scene: SwapScene, event: Event) -> bool:
    """Whether a card was shown to earn an extra turn."""
    earned = scene.view.rules.cause("extra_turn")
    return event.data.get("fact") == SHOWN.name and any(block in earned for block in event.blocks)


def goes_again(scene: SwapScene) -> bool:
    """Whether the last move earned an extra turn."""
    since = takewhile(lambda event: event.type not in ("swap", "pass"), reversed(scene.events))
    return any(is_match_shown(scene, event) for event in since)


def _row(scene: SwapScene, seat: int, began: int) -> TimelineRow:
    """Its times count from `began`, when the first middle was dealt."""
    reveal = scene.latest["reveal"].data
    held = dict(reveal["held_since"]).get(seat)
    held = None if held is None else max(0, held - began)
    gestures = [e for e in scene.events if e.type == "gesture" and e.data["seat"] == seat]
    signalled = [pair for e in scene.events if e.type == "signalled" for pair in e.data["times"]]
    told = disclosed_signals(scene, seat)
    signalled += [[event.ms, seat] for event in gestures if event.data["gesture"] in told]
    signals = [
        TimelineMark(ms=event.ms - began, pose=event.data["gesture"])
        for event in gestures
        if [event.ms, seat] in signalled and event.data["gesture"] in GESTURES
    ]
    # While the clock is held, a fidget can share its moment with a signal.
    agreed = told or scene.view.fact(SIGNALS, scene.view.side_of(seat)[0], [])
    signals = [mark for mark in signals if mark["pose"] in agreed] or signals
    text = "no set" if held is None else f"set at {held // 1000} s"
    if signals:
        text += f", {signals[0]['pose']} at {signals[0]['ms'] // 1000} s"
    elif told:
        text += f", signal: {told[0]}"
    dots = [event.ms - began for event in gestures]
    row = TimelineRow(span_from=held, dots=dots, marks=signals, tag="", tone="", text=text)
    if (call := reveal["call"]) and call["seat"] == seat:
        row["tag"], row["tone"] = "call", "good" if call["right"] else "bad"
    return row


def _listed(cards: Iterable[Card], rules: SwapRules) -> str:
    return " and ".join(commentary.card_words(card, rules.deck) for card in cards)
