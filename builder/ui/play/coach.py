"""The tips of the slow first round at the swap table, drawn from what the seat itself has seen."""

from builder.engine.decisions import Decision
from builder.engine.gestures import GESTURES
from builder.engine.words import who
from builder.ui.play.picking import target_of
from builder.ui.play.questions import CALL_KEY, GESTURE_KEYS, STOP_KEY, own_partners, own_signals
from builder.ui.play.scene import Scene
from builder.ui.play.words import said

_STILL_WORTH_CALLING_MS = 4000


def huddle(scene: Scene, decision: Decision) -> str:
    """A title and a few lines, for the empty table at which the first signals are agreed."""
    if decision.kind == "decoys":
        advice = (
            "A decoy means nothing to your partner, but a rival may take it for your signal. "
            "You can do without: press Enter."
        )
    else:
        advice = (
            "Pick a gesture below, then press Enter. Make it when you hold a set, and your "
            f"partner calls “{scene.rules.partner_call_name}!” When they make it, you call."
        )
    return said(scene, f"A word with {who(*own_partners(scene))}\n{advice}")


def tip(scene: Scene, has_moved: bool) -> str:
    view, rules = scene.view, scene.rules
    signals = own_signals(scene)
    partners = own_partners(scene)
    for mate in partners:
        gesture, since = view.table.gestures.get(mate, ("", 0))
        if gesture in signals and scene.now - since < _STILL_WORTH_CALLING_MS:
            call = f"Press {CALL_KEY} to call “{rules.partner_call_name}!”"
            return said(scene, f"That was your signal, from {who(mate)}! {call}")
    if target_of(view).is_met(view.hand):
        if signals:
            how = f"Press {GESTURE_KEYS[signals[0]]} to {GESTURES[signals[0]]}"
            return f"You have a set! {how}, and again if your partner misses it."
        if rules.caller != "partner":
            return f"You have a set! Press {CALL_KEY} to call it, as soon as you may."
        return "You have a set! Stop swapping, and hope that your partner notices."
    if not has_moved:
        return (
            "A slow first round, which waits for you. "
            "Click a card in the middle to grab it (keys 1 to 4), or press Space to pass."
        )
    return said(scene, _things_to_know(scene, partners, signals))


def _things_to_know(scene: Scene, partners: list[int], signals: list[str]) -> str:
    """One for each middle, in turn."""
    tips = [
        "Nothing you want? Space passes. When everyone has passed, four new cards are dealt.",
        "A grab gives up your least useful card. To choose another, raise it first (Q W E R).",
    ]
    if signals:
        tips.append(
            f"Everyone fidgets. Watch {who(*partners)} for your signal: {GESTURES[signals[0]]}."
        )
    if scene.rules.stop_calls and len(scene.view.board.sides) > 1:
        stop = scene.rules.stop_call_name
        tips.append(
            f"Think that a rival has a set? {STOP_KEY} calls “{stop}!”, at a price if wrong."
        )
    return tips[(scene.view.table.middles[scene.anchor].dealt - 1) % len(tips)]
