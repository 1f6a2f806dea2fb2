"""The commentary that suits every table: rounds, scores and verdicts, with marks for seats."""

from collections import defaultdict
from collections.abc import Iterable

from builder.engine.cards import HIDDEN, Card
from builder.engine.deck import Deck
from builder.engine.events import Event
from builder.engine.goals import goal_of, scale_of
from builder.engine.rules import Rules
from builder.engine.words import counted, who


def card_words(card: Card, deck: Deck) -> str:
    return "a face-down card" if card == HIDDEN else f"the {deck.name(card)}"


def round_name(rules: Rules, number: int) -> str:
    return f"{rules.table.round_noun.capitalize()} {number}"


def score_words(rules: Rules, score: int | None) -> str:
    if score is None:
        return "secret"
    scale = scale_of(rules)
    if scale.unit == "letter":
        return "-".join(rules.word[:score]) or "no letters"
    return scale.amount(score)


def side_words(side: Iterable[int], rules: Rules) -> str:
    seats = tuple(side)
    return "The table" if len(seats) == rules.players > 1 else who(*seats)


def comment_on(event: Event, rules: Rules) -> str:
    """One line, or none."""
    data = event.data
    match event.type:
        case "round-start":
            first = rules.left_of(data["dealer"])
            start = f"{who(data['dealer'])} dealt" if rules.deck.cards else f"{who(first)} began"
            return f"{round_name(rules, data['number'])}. {start}."
        case "round-end":
            return "" if goal_of(rules).is_one_win else score_changes(event, rules)
        case "match-end":
            return match_verdict(event, rules)
    return str(data.get("text", ""))


def score_changes(round_end: Event, rules: Rules) -> str:
    scale, alike = scale_of(rules), defaultdict[tuple[int, int], list[int]](list)
    for side in rules.standing_sides():
        if change := round_end.data["changes"][side[0]]:
            alike[change, side[0] if side[1:] else -1] += side  # Lone seats share a sentence.
    gained = "took" if scale.favour < 0 else "gained"
    parts = [
        f"{side_words(seats, rules)} {gained if change > 0 else 'lost'} "
        f"{scale.amount(abs(change))}."
        for (change, _), seats in alike.items()
    ]
    return " ".join(parts) or "No score changed."


def match_verdict(match_end: Event, rules: Rules) -> str:
    data = match_end.data
    if data["unfinished"]:
        return f"The match was stopped unfinished, after {counted(data['rounds'], 'round')}."
    if len(data["winners"]) == rules.players and len(rules.standing_sides()) > 1:
        return "The match is drawn."
    if data["winners"]:
        return f"{side_words(data['winners'], rules)} won the match!"
    if data["losers"]:
        return f"{side_words(data['losers'], rules)} lost the match."
    return f"The match is over after {counted(data['rounds'], 'round')}. Nobody is ranked."


def round_verdict(round_end: Event | None, rules: Rules, number: int) -> str:
    """`round_end` is None for a viewer from whom scores are kept secret."""
    name = round_name(rules, number)
    if round_end and rules.sides == "together":
        return f"The table {'did' if round_end.data['won'] else 'failed'} its task."
    if round_end and round_end.data["won"]:
        return f"{side_words(round_end.data['won'], rules)} won {name.lower()}."
    return f"{name} is over."
