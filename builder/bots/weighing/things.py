"""What a point, a counter, a round or the match is worth to whoever gets it, in stakes."""

from builder.bots.standing import swing_of
from builder.engine.goals import scale_of
from builder.engine.rules import Rules, cached_on_rules
from builder.house_rules.firing import SCORED
from builder.house_rules.phrase import LETTER, POINT, STAKE, THINGS, Phrase
from builder.house_rules.played import in_force

SIGNS = {"gain": 1, "take-letters": 1, "lose": -1, "give": -1, "give-to-pot": -1}
"""By effect: which way it moves the things of its subject."""
_ROUNDS_TO_A_MATCH = 6
_LEAST_FOR_A_USE = 0.1
_KEPT_FOR_A_USE = 0.5
"""Of what a counter buys. Were it all, spending it would never seem a gain."""


def worth_of_one(rules: Rules, thing: str) -> float:
    """Below 0 for a penalty. A counter is worth what the rules in force pay or do for it."""
    known = _known_worths(rules)
    if thing not in known:
        known[thing] = _worth(rules, thing, looks_further=True)
    return known[thing]


@cached_on_rules
def _known_worths(rules: Rules) -> dict[str, float]:
    return {}


def worth_of_verdict(rules: Rules, word: str) -> float:
    """Of "win-round", "lose-match" and so on. 0 for any other effect."""
    verb, _, what = word.partition("-")
    a_round = 1 if scale_of(rules).counts_rounds else swing_of(rules) / rules.stake
    rounds = {"round": 1, "match": _ROUNDS_TO_A_MATCH}.get(what, 0)
    return {"win": 1, "lose": -1}.get(verb, 0) * rounds * a_round


def _worth(rules: Rules, thing: str, looks_further: bool) -> float:
    """Counters that lead to each other are followed for one step."""
    if thing == STAKE:
        return 1.0
    if thing in SCORED:
        scale = scale_of(rules)
        return scale.favour / (1 if scale.counts_rounds else rules.stake)
    if thing in THINGS:
        return 0.0
    return sum(_for_counter(rules, r.sentence, thing, looks_further) for r in in_force(rules))


def _for_counter(rules: Rules, sentence: Phrase, counter: str, looks_further: bool) -> float:
    """What one sentence adds to its worth, if it fires once."""

    def to_subject(effect: Phrase) -> float:
        if effect.word not in SIGNS:
            return worth_of_verdict(rules, effect.word)
        if effect.counter and not looks_further:
            return 0.0
        one = _worth(rules, effect.thing or LETTER, looks_further=False)
        return SIGNS[effect.word] * (effect.number or 0) * one

    def to_them() -> float:
        subject, total = "they", 0.0
        for effect in sentence.effects:
            subject = effect.who.word if effect.who else subject
            total += {"they": 1, "partner": 1, "everyone": 0}.get(subject, -1) * to_subject(effect)
        return total

    found = sum(to_subject(e) for e in sentence.effects if e.each and e.each.thing == counter)
    if sentence.each and sentence.each.thing == counter:
        found += (sentence.number or 0) * _worth(rules, POINT, False)
    if sentence.word == "first-to" and sentence.thing == counter:
        found += worth_of_verdict(rules, "win-match") / (sentence.number or 1)
    if (price := sentence.price) and price.thing == counter:
        found += _KEPT_FOR_A_USE * max(_LEAST_FOR_A_USE, to_them()) / (price.number or 1)
    for condition in sentence.conditions:
        if condition.thing == counter:
            number = condition.number or 0
            helps = condition.word != "at-most" and number > 0
            found += to_them() / (number if helps else -abs(number) - 1)
    return found
