"""Signals: each team agrees its own in private, and rivals are told them only at the end."""

from dataclasses import replace

from builder.engine.context import MatchContext, for_side
from builder.engine.decisions import YES, Decision, Flow, pick_option, yes_or_no
from builder.engine.gestures import GESTURES
from builder.engine.round import Round
from builder.engine.rules import Side
from builder.engine.words import listed, who
from builder.tables.swap.facts import DECOYS, SIGNALS

MOST_SIGNALS = 3
MOST_DECOYS = 2


def agree_signals(context: MatchContext, first: bool) -> Flow[None]:
    sides = list(context.rules.standing_sides())
    if not first:
        question = yes_or_no(0, "keep-signal", "Keep your signal?", "Keep it", "Agree a new one")
        kept = yield from context.ask_all(q for side in sides for q in for_side(side, question))
        sides = [side for side in sides if kept[side[0]] != YES]
    prompt = "Agree a secret signal. It will mean “I have a set”."
    signals = yield from context.ask_all(
        question for side in sides for question in _ask(side, "signals", prompt, (), 1)
    )
    prompt = "Agree decoys, if you like: gestures that mean nothing, to mislead the others."
    decoys = yield from context.ask_all(
        question for side in sides for question in _ask(side, "decoys", prompt, signals[side[0]], 0)
    )
    for side in sides:
        true, false = list(signals[side[0]]), list(decoys[side[0]])
        context.note(SIGNALS, side[0], true)
        context.note(DECOYS, side[0], false)


def recall_signals(round_: Round, made: list[list[int]]) -> None:
    """After play, tell each side when its own signal was made: `made` has the times and seats."""
    for side in round_.standings.sides:
        if own := [[ms, seat] for ms, seat in made if seat in side]:
            round_.context.emit("signalled", {"seat": side[0], "times": own}, side)


def disclose_signals(round_: Round) -> None:
    for side in round_.standings.sides:
        signals = round_.context.fact(SIGNALS, side[0], ())
        gestures = listed((f"“{GESTURES[each]}”" for each in signals), "or")
        round_.context.announce(f"The last signal of {who(*side)} was {gestures}.")


def _ask(side: Side, kind: str, prompt: str, taken: tuple[str, ...], least: int) -> list[Decision]:
    free = {gesture: words for gesture, words in GESTURES.items() if gesture not in taken}
    count = (least, MOST_SIGNALS if least else MOST_DECOYS)
    return for_side(side, replace(pick_option(0, kind, prompt, free), count=count))
