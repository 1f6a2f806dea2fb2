"""Which house rules the swap table's bots weigh, and where each comes into their play."""

from builder.engine.goals import scale_of
from builder.house_rules.phrase import POINT, Phrase
from builder.tables.swap.bots.weigher import SwapWeigher
from builder.tables.swap.rules import SwapRules

RIGHT_CALL, WRONG_CALL = ("calls", "calls-rightly"), ("calls", "calls-wrongly")
VERDICTS = ("wins-round", "loses-round")
_MOVES = (*RIGHT_CALL, *WRONG_CALL, *VERDICTS, "takes")
"""The moments that a bot brings about by choice, having asked what they would set off."""
_LOOKS_AT_HANDS = ("holder", "hold", "hold-no", "each-card", "values")


def looks_at_hands(sentence: Phrase) -> bool:
    """Whether it may yet matter what a player holds, once play has begun."""
    is_past = sentence.word == "event" or sentence.moment_word in ("round-starts", "draws")
    is_chosen = sentence.word in ("ban", "once")
    has_word = any(part.word in _LOOKS_AT_HANDS for part in sentence.parts)
    return has_word and not (is_past or is_chosen)


def foresees(rules: SwapRules, sentence: Phrase) -> bool:
    if rules.by_lot or not SwapWeigher.weighs(sentence):
        return False
    if sentence.word == "first-to" and sentence.thing == POINT:
        return scale_of(rules).favour > 0
    if sentence.word not in ("when", "event"):
        return True
    parts = sentence.parts
    asks = any(part.may or part.word == "chosen" for part in parts)
    return asks or sentence.moment_word in _MOVES or looks_at_hands(sentence)
