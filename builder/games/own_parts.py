"""Resolving a design's blocks together with its own deck, house rules and event cards."""

from functools import lru_cache
from typing import NamedTuple

from builder.blocks.looks import Look
from builder.blocks.resolution import Resolution, Resolver
from builder.blocks.wild import WILD, chosen_in
from builder.decks import deck_of, faults_in
from builder.document import CardRow, Design
from builder.engine.deck import Deck
from builder.engine.rules import OwnEvent
from builder.games.declared import BUNDLED, RULES
from builder.games.house_rules import HouseRules, compile_rules, wild_in
from builder.games.written_rules import written_in
from builder.house_rules.language import Language
from builder.house_rules.menus import brings_jokers
from builder.house_rules.phrase import Cards
from builder.tables.spec import TableSpec

_USUAL = Deck()


class Resolved(NamedTuple):
    resolver: Resolver
    found: Resolution
    house_rules: HouseRules
    deck_fault: str


def resolved(design: Design, look: Look, spec: TableSpec) -> Resolved:
    """With the first deck that the table takes: the designer's, else the usual one; and each with
    the jokers that are asked for, else without."""
    own, deck_fault = _own_deck(design.deck)
    declared = spec.table, BUNDLED[design.game], RULES[spec.id]
    written = list(written_in(design, own, spec.table))
    readings = {each: each.read(Language(own)) for each in written}
    wants_jokers = _sets_jokers_wild(design, own, spec) or any(
        said and brings_jokers(said) for said in readings.values()
    )
    bases = [own] * bool(design.deck and not deck_fault) + [_USUAL]
    decks = [deck for base in bases for deck in ([_with_jokers(base)] * wants_jokers + [base])]
    joker_fault = ""
    # Which event cards play is known only later, and their block must not be idle meanwhile.
    events = (OwnEvent("event", "Event"),) * bool(design.events)
    for deck in decks:
        standing = ((each, said) for each, said in readings.items() if not each.rule.event)
        wild = tuple(
            card for each, said in standing for card in wild_in(said, deck, each.rule.card)
        )
        chosen = deck if deck.faces else None
        resolver = Resolver(design, look, *declared, chosen, {"wild": wild, "own_events": events})
        found = resolver.resolve()
        if not (chosen and (fault := spec.table.deck_fault(found.rules))):
            break
        deck_fault, joker_fault = (fault, "") if deck is own else (deck_fault, fault)
    named = own if deck_fault else deck
    house_rules = compile_rules(design, written, found.rules, named, joker_fault)
    if house_rules.options or wild or events:
        resolver = Resolver(design, look, *declared, chosen, house_rules.options)
        found = resolver.resolve()
    return Resolved(resolver, found, house_rules, deck_fault)


@lru_cache(maxsize=4)
def _own_deck(rows: tuple[CardRow, ...]) -> tuple[Deck, str]:
    """The same object for the same rows, which keeps the caches that it is a key to quick."""
    deck, fault = deck_of(rows), next(map(str, faults_in(rows)), "")
    if rows and not deck.faces:
        return _USUAL, fault or "It has no cards."
    return deck if rows else _USUAL, fault


@lru_cache(maxsize=4)
def _with_jokers(deck: Deck) -> Deck:
    return deck.with_jokers()


def _sets_jokers_wild(design: Design, deck: Deck, spec: TableSpec) -> bool:
    placed = (RULES[spec.id][block] for block in design.blocks if block in RULES[spec.id])
    is_asked = WILD.key in design.settings and any(WILD in rule.settings for rule in placed)
    return is_asked and Cards("joker") in chosen_in(design.settings[WILD.key], deck)
