"""The leak check: who may see each event, and which cards it may name.

It is written from the rules, and trusts no audience that the engine declares. The shared blocks are
listed in `tests/audiences/`, and each table in `tests/tables/<id>/audiences.py`. A kind that is
listed nowhere is a fault.
"""

import re
from dataclasses import replace
from functools import cache, lru_cache
from importlib import import_module
from typing import NamedTuple

from builder.engine.cards import DECK
from builder.engine.events import Event
from tests.audiences import cards, goals, house_rules, perks, stakes, tasks
from tests.audiences.allowed import (
    LOG_ONLY,
    PUBLIC,
    Allowed,
    Audiences,
    cards_under,
)


class Past:
    """What has happened before an event, secrets included."""

    def __init__(self, match):
        self.rules = self._match_rules = match.rules
        self.seats = set(range(match.rules.players))
        self.round = []
        self.play_is_over = False
        self.credited = ()
        """The blocks and house rules of the event that is being judged."""
        families = (audiences_of(match.rules.table.id), house_rules.AUDIENCES)
        fixed = (words for each in families for words in each.fixed_words(match.rules))
        self._fixed_words = sorted(fixed, key=len, reverse=True)
        self._read = {}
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
        deck, fixed = self.rules.deck, self._fixed_words
        known = self._read.setdefault(deck, {})
        read = [
            known.get(text) or known.setdefault(text, _cards_of(text, deck, fixed))
            for text in _texts_in(value)
        ]
        by_id = set().union(*(ids for ids, _ in read))
        # Cards may share a name. Beside an id, it is that card's.
        return by_id.union(*(cards & by_id or cards for _, names in read for cards in names))


def _cards_of(text, deck, fixed_words):
    """Those that it has the id of, and for each name in it the cards of that name."""
    names, pattern = _card_names(deck)
    ids = [card for card in _ids_in(text) if card in deck.cards]
    for words in fixed_words:
        text = text.replace(words, "")
    return ids, [names[name] for name in pattern.findall(text)]


_OWN_WORDS = ("kind", "fact", "what", "reason", "call", "gesture", "terms", "contract")
"""Keys whose values are the engine's words, which a card's id may happen to be too."""


def _texts_in(value):
    texts, values = set(), [value]
    for each in values:
        if isinstance(each, str):
            texts.add(each)
        elif isinstance(each, dict):
            values += (item for key, item in each.items() if key not in _OWN_WORDS)
        elif isinstance(each, (list, tuple, set, frozenset)):
            values += each
    return texts


def _ids_in(text):
    """The text itself, or the card in a goal's id or in a kind that is one card."""
    sort, _, rest = text.partition(":")
    return [text] if not rest or sort in ("rank", "suit") else rest.split(":")[:1]


@lru_cache(maxsize=8)
def _card_names(deck):
    """As prose has them, the longest first. A designer's name of one word could be any word or
    number, so it counts only after "the"."""
    names = {}
    for card in deck.cards:
        usual = (card, deck.short_name(card)) if card in DECK and not deck.face[card].name else ()
        name = deck.name(card)
        for each in (*usual, name if " " in name else f"the {name}"):
            names.setdefault(each, set()).add(card)
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return names, re.compile(rf"(?<!\w)(?:{longest_first or '(?!)'})(?!\w)")


def _hand(past, data):
    rules = past.rules
    dummy = (past.latest("round-start")["dealer"] + rules.players // 2) % rules.players
    face_up = rules.face_up == "all" or (rules.face_up == "dummy" and data["seat"] == dummy)
    return past.seats if face_up else {data["seat"]}


def _scores_of(past, seats):
    if not past.rules.secret_scores:
        return past.seats
    return set.intersection(*map(past.side_of, seats))


_MATCH = Audiences(
    events={
        "round-start|dealt|turn|reveal|match-end": PUBLIC,
        "chance": LOG_ONLY,
        "round": LOG_ONLY,
        "hands": LOG_ONLY,
        "standing": LOG_ONLY,
        "hand|draw": Allowed(_hand, cards_under("cards")),
        "score": Allowed(lambda past, data: _scores_of(past, [data["seat"]]), goals.goal_cards),
        "tally": Allowed(lambda past, data: _scores_of(past, data["seats"])),
        "round-end": Allowed(lambda past, data: set() if past.rules.secret_scores else past.seats),
    },
    facts={"sides|alone|limit": PUBLIC},
)
_MODULES = (cards, goals, perks, stakes, tasks, house_rules)
_FAMILIES = [_MATCH, *(module.AUDIENCES for module in _MODULES)]
SHARED = Audiences(
    **{
        part: {key: allowed for each in _FAMILIES for key, allowed in getattr(each, part).items()}
        for part in ("events", "facts", "choices", "lines")
    }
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
        past.credited = event.blocks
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
