"""The leak check: who may see each event, and which cards it may name.

It is written from the rules, and trusts no audience that the engine declares. What is special to
a table is `AUDIENCES` in `tests/tables/<id>/audiences.py`. A kind that is listed in neither place
is a fault.
"""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from importlib import import_module
from typing import NamedTuple

from builder.engine.cards import card_name, short_name
from builder.engine.events import Event


class Past:
    """What has happened before an event, secrets included."""

    def __init__(self, match):
        self.rules = self._match_rules = match.rules
        self.seats = set(range(match.rules.players))
        self.round = []
        self.play_is_over = False
        self._fixed_words = audiences_of(match.rules.table.id).fixed_words(match.rules)
        ends = [event for event in match.events if event.type == "round-end"]
        self._last_end = ends[-1] if ends and match.result else None
        self.match_is_over = False

    def add(self, event):
        if event.type == "round-start":
            self.rules, self.round, self.play_is_over = self._match_rules, [], False
        elif event.type == "shock":
            self.rules = replace(self.rules, **event.data["change"])
        self.play_is_over |= event.type == "reveal"
        self.match_is_over |= event is self._last_end
        self.round.append(event)

    def latest(self, type_, **data):
        """The data of this round's last such event, or an empty dict."""
        found = (e.data for e in reversed(self.round) if e.type == type_)
        return next((each for each in found if data.items() <= each.items()), {})

    def side_of(self, seat):
        if self.rules.sides == "together":
            return self.seats
        sides = self.rules.players // (self.rules.team_size if self.rules.sides == "teams" else 1)
        return {other for other in self.seats if (other - seat) % sides == 0}

    def cards_in(self, value):
        """Those that it names anywhere, by id, sign or words."""
        text = json.dumps(value, ensure_ascii=False, default=str)
        for words in self._fixed_words:
            text = text.replace(words, "")
        names, pattern = _card_names(self.rules.deck.cards)
        return {names[name] for name in pattern.findall(text)} if names else set()


@cache
def _card_names(cards):
    names = {name: card for card in cards for name in (card, short_name(card), card_name(card))}
    return names, re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")


def everyone(past, data):
    return past.seats


def nobody(past, data):
    return set()


def owner(past, data):
    return {data["seat"]}


def side(past, data):
    return past.side_of(data["seat"])


def seats_named(data):
    return [int(seat) for seat in re.findall(r"\{(\d+)\}", data.get("text", ""))]


def first_named(past, data):
    return set(seats_named(data)[:1])


def no_cards(past, data):
    return set()


def cards_under(*keys):
    return lambda past, data: past.cards_in([data.get(key) for key in keys])


class Allowed(NamedTuple):
    """Both functions take the `Past` and the event's data."""

    seats: Callable
    cards: Callable = no_cards
    tells_of_hands: bool = False
    """Whether the rules have it depend on cards that it does not name, as a true answer does."""


PUBLIC = Allowed(everyone)
PUBLIC_CARDS = Allowed(everyone, cards_under("value"))
LOG_ONLY = Allowed(nobody, lambda past, data: past.cards_in(data))
OWN_ANSWER = Allowed(owner, cards_under("answer"))
SIDES_ANSWER = Allowed(side)


@dataclass(frozen=True)
class Audiences:
    """Each key is a regular expression for the whole of a name."""

    events: Mapping[str, Allowed] = field(default_factory=dict)
    facts: Mapping[str, Allowed] = field(default_factory=dict)
    choices: Mapping[str, Allowed] = field(default_factory=dict)
    """By the kind of decision."""
    lines: Mapping[str, Allowed] = field(default_factory=dict)
    """Commentary, by its text. Any other line must be for everyone, and name no card."""
    fixed_words: Callable = lambda rules: ()
    """Names in the rules that mention a card, and say nothing of where it is."""


def _hand(past, data):
    rules = past.rules
    dummy = (past.latest("round-start")["dealer"] + rules.players // 2) % rules.players
    face_up = rules.face_up == "all" or (rules.face_up == "dummy" and data["seat"] == dummy)
    return past.seats if face_up else {data["seat"]}


def _scores_of(past, seats):
    if not past.rules.secret_scores:
        return past.seats
    return set.intersection(*map(past.side_of, seats))


def _goal_cards(past, data):
    goals = [e.data["value"] for e in past.round if e.data.get("fact") == "goal"]
    return past.cards_in(goals) if past.play_is_over else set()


def _showing(past):
    """The event that led to cards being shown."""
    aside = ("dealt", "hand")
    earlier = (e for e in reversed(past.round) if e.type not in aside)
    return next(e.data for e in earlier if e.data.get("fact") != "shown")


def shown_to(past, data):
    cause = _showing(past)
    if cause.get("kind") == "show":
        return side(past, data)
    if re.search("peeked at the cards of|exchanged hands with", cause.get("text", "")):
        return set(seats_named(cause)) - {data["seat"]}
    return set()


def shown_cards(past, data):
    if _showing(past).get("kind") == "show":
        return {past.latest("choice", kind="show", seat=data["seat"])["answer"]}
    return set(past.latest("hand", seat=data["seat"])["cards"])


def _answer_of_first_named(kind):
    def cards(past, data):
        return past.cards_in(past.latest("choice", kind=kind, seat=seats_named(data)[0]))

    return cards


def _traders(past, data):
    return {*first_named(past, data), past.latest("choice")["seat"]}


def _traded(past, data):
    given = _answer_of_first_named("give-cards")(past, data)
    return given | past.cards_in(past.latest("choice"))


def _spare_hand(past, data):
    dealt = past.latest("round")
    stock = dealt["stocks"][dealt["dealer"]] if "stocks" in dealt else dealt["stock"]
    return set(dealt.get("spare") or stock[:4])


SHARED = Audiences(
    events={
        "round-start|dealt|shock|turn|reveal|match-end": PUBLIC,
        "chance": LOG_ONLY,
        "round": LOG_ONLY,
        "hands": LOG_ONLY,
        "standing": LOG_ONLY,
        "hand": Allowed(_hand, cards_under("cards")),
        "score": Allowed(lambda past, data: _scores_of(past, [data["seat"]]), _goal_cards),
        "tally": Allowed(lambda past, data: _scores_of(past, data["seats"])),
        "round-end": Allowed(lambda past, data: set() if past.rules.secret_scores else past.seats),
    },
    facts={
        "sides|alone|limit|shock|mends|power|earned|unused|purse": PUBLIC,
        "bet|pot|riding|tasks|spoiled": PUBLIC,
        "holds-.": Allowed(everyone, tells_of_hands=True),
        "shown": Allowed(shown_to, shown_cards),
        "the-traitor": Allowed(nobody),
        "role": Allowed(lambda past, data: past.seats if past.match_is_over else {data["seat"]}),
        "goal": Allowed(
            lambda past, data: (
                past.seats if past.rules.personal_goals == "open" else {data["seat"]}
            ),
            cards_under("value"),
        ),
    },
    choices={
        "accept|accuse|bid|draft|give-card|give-cards|goal|mend|offer|perk": OWN_ANSWER,
        "question|rival|show|spare|sweeten|want": OWN_ANSWER,
        "bet|ride|target": SIDES_ANSWER,
        "terms": Allowed(
            lambda past, data: (side if past.rules.terms_chooser == "leader" else owner)(past, data)
        ),
    },
    lines={
        r".* got the .* for the .*": Allowed(_traders, _traded),
        r".* drafted the .*": Allowed(
            lambda past, data: past.seats if past.rules.draft in ("open", "snake") else set(),
            _answer_of_first_named("draft"),
        ),
        r".* offered .*": Allowed(everyone, _answer_of_first_named("give-cards")),
        r".* took the spare hand: .*": Allowed(everyone, _spare_hand),
        r".* asked .* for .*": Allowed(everyone, tells_of_hands=True),
        r".* (met|missed) the goal: .*": Allowed(
            lambda past, data: past.seats if past.play_is_over else set(), _goal_cards, True
        ),
    },
)


@cache
def audiences_of(table):
    return import_module(f"tests.tables.{table}.audiences").AUDIENCES


def kind_of(event):
    """The part of `Audiences` that lists it, and its name there."""
    if event.type == "choice":
        return "choices", event.data["kind"]
    if event.type != "note":
        return "events", event.type
    return ("facts", event.data["fact"]) if "fact" in event.data else ("lines", event.data["text"])


@cache
def entry_for(table, part, name):
    """Its key and what it is allowed, or None. A table's own entry comes before a shared one."""
    for audiences in (audiences_of(table), SHARED):
        for key, allowed in getattr(audiences, part).items():
            if re.fullmatch(key, name):
                return key, allowed
    return None


class Verdict(NamedTuple):
    event: Event
    seats: set
    """Those that may see it."""
    cards: set
    """Those that it names, and may."""
    tells_of_hands: bool
    fault: str


def verdicts(match):
    past, table = Past(match), match.rules.table.id
    for event in match.events:
        yield _judged(past, event, entry_for(table, *kind_of(event)))
        past.add(event)


def _judged(past, event, entry):
    part, name = kind_of(event)
    if entry is None and (part != "lines" or event.seen_by is not None):
        return Verdict(event, set(), set(), False, f"'{name}' is not listed among the {part}")
    allowed = entry[1] if entry else PUBLIC
    seats, named = allowed.seats(past, event.data), past.cards_in(event.data)
    cards = named & allowed.cards(past, event.data) if named else named
    fault = ""
    if wrong := [seat for seat in past.seats - seats if event.reaches(seat)]:
        fault = f"seats {wrong} may not see it"
    elif named - cards:
        fault = f"it may not name {sorted(named - cards)}"
    return Verdict(event, seats, cards, allowed.tells_of_hands, fault)


def leaks(match):
    """Each event that tells a seat more than the rules do, with the reason."""
    return [(verdict.event, verdict.fault) for verdict in verdicts(match) if verdict.fault]
