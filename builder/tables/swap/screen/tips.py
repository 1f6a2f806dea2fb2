"""The tips of the slow first round, drawn from what the seat itself has seen."""

from collections.abc import Sequence

from builder.engine.decisions import Decision, Pick
from builder.engine.gestures import GESTURES
from builder.engine.words import who
from builder.tables.frame import Veil
from builder.tables.screen import Tip
from builder.tables.swap.facts import SIGNALS
from builder.tables.swap.screen.standing import (
    CALL_KEY,
    GESTURE_KEYS,
    STOP_KEY,
    agreed,
    is_barred,
    own_partners,
)
from builder.tables.swap.screen.story import SwapScene

_PACE = 0.5
_STILL_WORTH_CALLING_MS = 4000


def briefing(scene: SwapScene, decision: Decision) -> Veil:
    """For the empty table at which the first signals are agreed."""
    call = f"“{scene.view.rules.partner_call_name}!”"
    if scene.view.rules.sides == "together":
        text = (
            "Pick a gesture below for everyone, then confirm it. Make it when you hold a set, and "
            f"the player opposite calls {call} When they make it, you call."
        )
        return Veil(title="One signal for the table", text=text)
    if decision.kind == "decoys":
        text = (
            "A decoy means nothing to your partner, but a rival may take it for your signal. "
            "You can do without one."
        )
    else:
        text = (
            "Pick a gesture below, then confirm it. Make it when you hold a set, and your "
            f"partner calls {call} When they make it, you call."
        )
    return Veil(title=f"A word with {who(*own_partners(scene))}", text=text)


def tip(scene: SwapScene, decision: Decision, has_moved: bool) -> Tip:
    """The clock stands still until the person has tried something."""
    if decision.pick is not Pick.ACTION:
        return Tip()
    return Tip(_advice(scene, has_moved), 0 if decision.count and not has_moved else _PACE)


def _advice(scene: SwapScene, has_moved: bool) -> str:
    view, rules = scene.view, scene.view.rules
    signals, partners = agreed(scene, SIGNALS), own_partners(scene)
    for mate in () if is_barred(scene) else partners:
        gesture, since = view.table.gestures.get(mate, ("", 0))
        if gesture in signals and scene.is_before(since + _STILL_WORTH_CALLING_MS):
            call = f"Press {CALL_KEY} to call “{rules.partner_call_name}!”"
            return f"That was your signal, from {who(mate)}! {call}"
    if view.target.is_met(view.hand):
        if signals:
            how = f"Press {GESTURE_KEYS[signals[0]]} to {GESTURES[signals[0]]}"
            return f"You have a set! {how}, and again if your partner misses it."
        if rules.caller != "partner" and is_barred(scene):
            return ""
        if rules.caller != "partner":
            return f"You have a set! Press {CALL_KEY} to call it, as soon as you may."
        return "You have a set! Stop swapping, and hope that your partner notices."
    if not has_moved:
        return (
            "A slow first round, which waits for you. "
            "Click a card in the middle to grab it (keys 1 to 4), or press Space to pass."
        )
    return _thing_to_know(scene, partners, signals)


def _thing_to_know(scene: SwapScene, partners: list[int], signals: Sequence[str]) -> str:
    """One for each middle, in turn."""
    view = scene.view
    tips = [
        "Nothing you want? Space passes. When everyone has passed, four new cards are dealt.",
        "A grab gives up your least useful card. To choose another, raise it first (Q W E R).",
    ]
    if signals:
        tips.append(
            f"Everyone fidgets. Watch {who(*partners)} for your signal: {GESTURES[signals[0]]}."
        )
    if view.rules.stop_calls and len(view.board.sides) > 1:
        stop = view.rules.stop_call_name
        tips.append(
            f"Think that a rival has a set? {STOP_KEY} calls “{stop}!”, at a price if wrong."
        )
    return tips[(view.table.middles[scene.anchor].dealt - 1) % len(tips)]
