"""Signals: each team agrees its own in private, and rivals are told them only at the end."""

from collections.abc import Iterable
from dataclasses import replace

from builder.engine.context import MatchContext, for_side
from builder.engine.decisions import YES, Decision, Flow, pick_option, yes_or_no
from builder.engine.events import EVERYONE
from builder.engine.gestures import GESTURES
from builder.engine.round import Round
from builder.engine.rules import Side
from builder.engine.words import listed, who
from builder.tables.swap.facts import DECOYS, SIGNALS

MOST_SIGNALS = 3
MOST_DECOYS = 2


def agree_signals(context: MatchContext, first: bool) -> Flow[None]:
    sides, as_one = list(context.rules.standing_sides()), context.rules.sides == "together"
    if not first:
        kept = yield from context.ask_all(q for side in sides for q in _keep(context, side))
        sides = [side for side in sides if kept[side[0]] != YES]
    whose = "one signal for the whole table" if as_one else "a secret signal"
    prompt = f"Agree {whose}. It will mean “I have a set”."
    signals = yield from context.ask_all(
        question for side in sides for question in _ask(side, "signals", prompt, (), 1)
    )
    prompt = "Agree decoys, if you like: gestures that mean nothing, to mislead the others."
    misleading = () if as_one else sides
    decoys = yield from context.ask_all(
        q for side in misleading for q in _ask(side, "decoys", prompt, signals[side[0]], 0)
    )
    for side in sides:
        context.note(SIGNALS, side[0], list(signals[side[0]]))
        context.note(DECOYS, side[0], list(decoys.get(side[0], ())))


def recall_signals(round_: Round, made: list[list[int]]) -> None:
    """After play, tell each side when its own signal was made: `made` has the times and seats."""
    for side in round_.standings.sides:
        if own := [[ms, seat] for ms, seat in made if seat in side]:
            round_.context.emit("signalled", {"seat": side[0], "times": own}, side)


def disclose_signals(round_: Round) -> None:
    context = round_.context
    if round_.rules.sides == "together" or round_.rules.by_lot:
        return
    for side in round_.standings.sides:
        signals = list(context.fact(SIGNALS, side[0], ()))
        text = f"{who(*side)} ended the match with the signal {_in_words(signals)}."
        # Not a fact, which logs that were written without it would lack.
        told = {"text": text, "seats": list(side), "signals": signals}
        context.emit("note", told, EVERYONE, context.cause)


def _in_words(gestures: Iterable[str]) -> str:
    return listed((f"“{GESTURES[each]}”" for each in gestures), "or")


def _keep(context: MatchContext, side: Side) -> list[Decision]:
    prompt = f"Keep your signal, {_in_words(context.fact(SIGNALS, side[0], ()))}?"
    return for_side(side, yes_or_no(0, "keep-signal", prompt, "Keep it", "Agree a new one"))


def _ask(side: Side, kind: str, prompt: str, taken: tuple[str, ...], least: int) -> list[Decision]:
    free = {gesture: words for gesture, words in GESTURES.items() if gesture not in taken}
    count = (least, MOST_SIGNALS if least else MOST_DECOYS)
    return for_side(side, replace(pick_option(0, kind, prompt, free), count=count))
