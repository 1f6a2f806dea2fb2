"""A match in words: the commentary, scores and verdicts."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile

from builder.engine.cards import HIDDEN, Card, card_name
from builder.engine.events import Event
from builder.engine.goals import Scale, scale_of
from builder.engine.rules import Rules
from builder.engine.words import counted, signed, who, with_names
from builder.ui.play.scene import Scene

_YOU_MID_SENTENCE = re.compile(r"(?<=[a-z,] )You\b")


def said(scene: Scene, text: str) -> str:
    """The engine's text, with this table's names for its seats and its cards."""
    return scene.look.dress(_YOU_MID_SENTENCE.sub("you", with_names(text, scene.names)))


def score_words(rules: Rules, score: int | None) -> str:
    if score is None:
        return "secret"
    if scale_of(rules).unit == "letter":
        return "-".join(rules.word[:score]) or "no letters"
    return _amount(score, scale_of(rules))


def trick_points(rules: Rules, points: int) -> str:
    """Nothing where a task or personal goals have taken the place of the contract's points."""
    return signed(points) if points and contract_scores(rules) else ""


def contract_scores(rules: Rules) -> bool:
    return rules.sides != "together" and not rules.only_goals_score


def call_name(rules: Rules, call: str) -> str:
    if call == "stop":
        return rules.stop_call_name
    return f"Double {rules.partner_call_name}" if call == "double" else rules.partner_call_name


def card_words(card: Card) -> str:
    return "a face-down card" if card == HIDDEN else f"the {card_name(card)}"


def _listed(cards: Iterable[Card]) -> str:
    return " and ".join(map(card_words, cards))


def comment_on(event: Event, rules: Rules) -> str:
    """One line, or none: gestures are for the eye to catch, and passes would drown the rest."""
    data = event.data
    match event.type:
        case "round-start":
            return f"{round_name(rules, data['number'])}. {who(data['dealer'])} dealt."
        case "swap":
            return f"{who(data['seat'])} took {_listed(data['take'])}, for {_listed(data['give'])}."
        case "call":
            sides = rules.standing_sides()
            on = f" on {who(*sides[data['side']])}." if "side" in data else ""
            return f"{who(data['seat'])} called “{call_name(rules, data['call'])}!”{on}"
        case "last-chance":
            return "The stock is spent: last chance to call."
        case "trick":
            worth = trick_points(rules, data["points"])
            return f"{who(data['seat'])} took the trick{': ' * bool(worth)}{worth}."
        case "round-end":
            return score_changes(event, rules)
        case "match-end":
            return match_verdict(event, rules)
    return str(data.get("text", ""))


def round_name(rules: Rules, number: int) -> str:
    return f"{rules.table.round_noun.capitalize()} {number}"


def score_changes(round_end: Event, rules: Rules) -> str:
    scale, alike = scale_of(rules), defaultdict[tuple[int, int], list[int]](list)
    for side in rules.standing_sides():
        if change := round_end.data["changes"][side[0]]:
            alike[change, side[0] if side[1:] else -1] += side  # Lone seats share a sentence.
    gained = "took" if scale.favour < 0 else "gained"
    parts = [
        f"{_side(seats, rules)} {gained if change > 0 else 'lost'} {_amount(abs(change), scale)}."
        for (change, _), seats in alike.items()
    ]
    return " ".join(parts) or "No score changed."


def _amount(number: int, scale: Scale) -> str:
    return counted(number, scale.unit, "lives" if scale.unit == "life" else "").replace("-", "−")


def _side(side: Iterable[int], rules: Rules) -> str:
    seats = tuple(side)
    return "The table" if len(seats) == rules.players else who(*seats)


def match_verdict(match_end: Event, rules: Rules) -> str:
    data = match_end.data
    if data["unfinished"]:
        return f"The match was stopped unfinished, after {counted(data['rounds'], 'round')}."
    if data["winners"]:
        return f"{_side(data['winners'], rules)} won the match!"
    if data["losers"]:
        return "The table lost the match."
    return f"The match is over after {counted(data['rounds'], 'round')}. Nobody is ranked."


def round_verdict(scene: Scene) -> str:
    """How the round that is on the table ended."""
    rules, board = scene.rules, scene.view.board
    if call := (board.reveal or {}).get("call"):
        if call["call"] == "own" and rules.caller in ("claim", "slap"):
            return _last_word_before_the_reveal(scene)
        name, outcome = call_name(rules, call["call"]), "right" if call["right"] else "wrong"
        return f"{who(call['seat'])} called “{name}!”: {outcome}."
    end = scene.witness.latest("round-end")
    if end and end.data["reason"] == "drawn":
        return f"{rules.drawn_name}: the stock ran out."
    if end and rules.sides == "together":
        return f"The table {'did' if end.data['won'] else 'failed'} its task."
    if end and end.data["won"]:
        return (
            f"{_side(end.data['won'], rules)} won {round_name(rules, board.round_number).lower()}."
        )
    return f"{round_name(rules, board.round_number)} is over."


def _last_word_before_the_reveal(scene: Scene) -> str:
    """A claim or a slap is settled by how the others answer it, not by being right or wrong."""
    played = takewhile(lambda event: event.type != "reveal", scene.witness.this_round)
    return [*filter(None, (comment_on(event, scene.rules) for event in played))][-1]


def outcome(scene: Scene) -> tuple[str, str]:
    """A headline and a second line, once a round is over."""
    rules, verdict = scene.rules, round_verdict(scene)
    end, finish = scene.witness.latest("round-end"), scene.witness.latest("match-end")
    changes = score_changes(end, rules) if end and rules.table.id == "swap" else ""
    if finish:
        return said(scene, match_verdict(finish, rules)), said(scene, f"{verdict} {changes}")
    return said(scene, verdict), said(scene, changes)
