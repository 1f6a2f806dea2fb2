"""The seats that each WHO means, and whether each condition holds."""

from collections.abc import Callable, Mapping
from operator import eq, ge, le

from builder.engine.decisions import Flow, pick_seat
from builder.house_rules.facts import CHOOSE_PLAYER
from builder.house_rules.firing import Firing
from builder.house_rules.phrase import Phrase

Condition = Callable[[Firing, Phrase, int], bool]
"""Takes a seat of its subject, or the player of the moment if it has none."""
THEIRS = ("they", "partner", "chosen")
"""With one of these, a rule at a round's moment runs for each player in turn."""


def seats_meant(firing: Firing, phrase: Phrase, of: int | None = None) -> list[int]:
    """`of` is the seat whose partner or neighbour is meant, if not the player of the moment."""
    round_, seats = firing.round, firing.seats
    seat = firing.they if of is None else of
    match phrase.word:
        case "they":
            return [firing.they] if firing.they in seats else []
        case "partner":
            partners = firing.table.partners(round_, seat)
            return [each for each in seats if each in partners]
        case "next" | "previous":
            order = [each for each in firing.table.order_from(round_, seat)[1:] if each in seats]
            return order[:1] if phrase.word == "next" else order[-1:]
        case "everyone-else":
            named = (firing.last or (seat,)) if of is None else (of,)
            return [each for each in seats if each not in named]
        case "ahead" | "behind":
            scores = {each: firing.table.rank_of(round_, each) for each in seats}
            edge = (max if phrase.word == "ahead" else min)(scores.values(), default=0)
            return [each for each in seats if scores[each] == edge]
        case "holder":
            return [each for each in seats if holds(firing, phrase, each)]
    return seats


def seats_chosen(firing: Firing, phrase: Phrase, of: int | None = None) -> Flow[list[int]]:
    """As `seats_meant`, for an effect, where a player may have to choose."""
    if phrase.word != "chosen":
        return seats_meant(firing, phrase, of)
    chooser, rule = firing.they if of is None else of, firing.rule
    others = [seat for seat in firing.seats if seat != chooser]
    if len(others) < 2:
        return others
    part = "who" if of is None else "other"
    about = {"rule": rule.id, "effect": firing.effect, "they": firing.they, "part": part}
    prompt = f"Choose a player. {firing.named(rule.text)}"
    question = pick_seat(chooser, CHOOSE_PLAYER, prompt, others, "", **about)
    return [(yield from firing.round.context.ask(question))]


def conditions_hold(firing: Firing, sentence: Phrase) -> bool:
    """All of "everyone" must meet a condition, and any one of another WHO."""
    subject = None
    for condition in sentence.conditions:
        subject = condition.who or subject
        test = firing.table.conditions[condition.word]
        if subject is None or condition.word not in _OF_A_PLAYER:
            met = test(firing, condition, firing.they)
        else:
            results = (test(firing, condition, seat) for seat in seats_meant(firing, subject))
            met = all(results) if subject.word.startswith("everyone") else any(results)
        if not met:
            firing.found.clear()
            return False
    return True


def holds(firing: Firing, phrase: Phrase, seat: int) -> bool:
    """One card is proof enough, so no more is shown."""
    if (held := firing.look(seat, phrase.cards)) and phrase.cards:
        firing.found.append((seat, phrase.cards, [min(held)]))
    return bool(held)


def _holds_none(firing: Firing, phrase: Phrase, seat: int) -> bool:
    if not (held := firing.look(seat, phrase.cards)) and phrase.cards:
        firing.found.append((seat, phrase.cards, []))
    return not held


def _compares(test: Callable[[int, int], bool]) -> Condition:
    return lambda firing, phrase, seat: test(firing.amount(seat, phrase.thing), phrase.number or 0)


_OF_A_PLAYER: Mapping[str, Condition] = {
    "at-least": _compares(ge),
    "at-most": _compares(le),
    "exactly": _compares(eq),
    "hold": holds,
    "hold-no": _holds_none,
}
CONDITIONS: Mapping[str, Condition] = {
    **_OF_A_PLAYER,
    "in-round": lambda firing, phrase, seat: firing.round.number == phrase.number,
    "in-last-round": lambda f, phrase, seat: f.round.number == f.round.standings.goal.length,
}
