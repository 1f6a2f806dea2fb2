"""What a sweep can vary: a setting, the number in a house rule, or a card's copies."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from builder.blocks import Compiled, Setting
from builder.blocks.compiled import HouseWire
from builder.decks import USUAL_ROWS, deck_of, face_of
from builder.document import CardRow, Design
from builder.engine.cards import Card
from builder.engine.deck import Deck
from builder.engine.faces import JOKERS, MOST_CARDS
from builder.errors import UsageError, unknown
from builder.games import compile_design
from builder.games.changes import Changes, check_rule_number
from builder.games.settings import setting_in
from builder.house_rules import card_names
from builder.house_rules.phrase import Phrase
from builder.house_rules.saying import Piece

RULE, COPIES = "rule.", "copies."
_NUMBER_PATHS = (("effect", "number"), ("and_effect", "number"), ("number",))


class Variable(NamedTuple):
    label: str
    values: list[Any]
    """Some that are worth trying."""
    about: str = ""
    names: Mapping[str, Any] = {}
    """Words that may be typed for some values, such as "yes"."""


def is_setting(key: str) -> bool:
    return not key.startswith((RULE, COPIES))


def with_values(design: Design, values: Mapping[str, Any]) -> Design:
    settings = {key: value for key, value in values.items() if is_setting(key)}
    design = Changes(settings=settings).applied_to(design)
    for key, value in values.items():
        if key.startswith(RULE):
            design = _with_number(design, key.removeprefix(RULE), value)
        elif key.startswith(COPIES):
            design = _with_copies(design, key.removeprefix(COPIES), value)
    return design


def label_of(key: str, design: Design, version: Compiled) -> str:
    if key.startswith(RULE):
        return f"Number in house rule {key.removeprefix(RULE)}"
    if key.startswith(COPIES):
        deck = _deck_with_jokers(design)
        return _copies_label(deck, _card_named(deck, key.removeprefix(COPIES)))
    return setting_in(version, key).label


def variables_of(compiled: Compiled) -> dict[str, Variable]:
    """By key: the house rules' numbers, then the settings, then the cards."""
    found = {}
    for wire in compiled.house_rules:
        if wire.source == "list" and wire.plays and (number := _number_in(wire, compiled)):
            sentence, piece = number
            values = _around(sentence.at(piece.path), piece.slot.low, piece.slot.high)
            label = f"Number in house rule {wire.place + 1}"
            found[f"{RULE}{wire.place + 1}"] = Variable(label, values, wire.text)
    own = (setting for wire in compiled.wires.values() for setting in wire.settings)
    for each in (*own, *compiled.table_settings):
        if each.kind in ("number", "switch", "choice", "word"):
            values = values_worth_trying(each, compiled.settings[each.key])
            found[each.key] = Variable(each.label, values, names=_named_values(each))
    deck = compiled.rules.deck
    for face in sorted(deck.faces, key=lambda face: face.copies == 1):
        values = sorted({0, *_around(face.copies, 0, MOST_CARDS)})
        found[COPIES + face.id] = Variable(_copies_label(deck, face.id), values)
    return found


def _named_values(setting: Setting) -> dict[str, Any]:
    values = (False, True) if setting.kind == "switch" else (0,) if setting.zero_means else ()
    return {setting.in_words(value): value for value in values}


def values_worth_trying(setting: Setting, now: Any) -> list[Any]:
    match setting.kind:
        case "number" if setting.high - setting.low < 6:
            return list(range(setting.low, setting.high + 1))
        case "number":
            usual = now or min(setting.high, max(setting.low, 4))
            near = {now, *(round(usual * factor) for factor in (0.5, 0.75, 1, 1.5, 2))}
            return sorted({min(max(each, setting.low), setting.high) for each in near})
        case "word":
            lengths = range(max(setting.low, 2), min(setting.high, len(now) + 2) + 1)
            return [(now + "X" * length)[:length] for length in lengths]
        case "switch":
            return [False, True]
        case _:
            return list(setting.choices)


def _around(now: int, low: int, high: int) -> list[int]:
    near = (round((now or 1) * factor) for factor in (0.5, 1, 2, 3))
    return sorted({now, *(each for each in near if low <= each <= high)})


def _number_in(wire: HouseWire, compiled: Compiled) -> tuple[Phrase, Piece] | None:
    """That of its first effect which has one, or of a start, a worth or a race."""
    if wire.sentence is None:
        return None
    pieces = {piece.path: piece for piece in compiled.menus.pieces(wire.sentence)}
    return next(((wire.sentence, pieces[at]) for at in _NUMBER_PATHS if at in pieces), None)


def _with_number(design: Design, which: str, value: Any) -> Design:
    check_rule_number(design, int(which) if which.isdecimal() and len(which) < 9 else which)
    place, compiled = int(which) - 1, compile_design(design)
    wire = next((w for w in compiled.house_rules if (w.source, w.place) == ("list", place)), None)
    if wire is None:
        raise UsageError(f"House rule {which} is plain text, so it has no number to vary.")
    if not (number := _number_in(wire, compiled)):
        why = wire.why if wire.sentence is None else wire.text
        raise UsageError(f"House rule {which} has no number in its effect to vary. {why}")
    sentence, piece = number
    _check(value, piece.slot.low, piece.slot.high, RULE + which)
    rules = list(design.house_rules)
    text = compiled.menus.say(sentence.with_part(piece.path, value))
    rules[place] = replace(rules[place], text=text)
    return replace(design, house_rules=tuple(rules))


def _with_copies(design: Design, name: str, value: Any) -> Design:
    """A game with the usual deck gets it as its own, and one with no jokers may get some."""
    if not compile_design(design).rules.deck.cards:
        raise UsageError("This game is played without cards, so it has no copies to vary.")
    card = _card_named(_deck_with_jokers(design), name)
    _check(value, 0, MOST_CARDS, COPIES + name)
    rows = list(design.deck or USUAL_ROWS)
    if card not in (ids := [face_of(row).id for row in rows]):
        return replace(design, deck=(*rows, CardRow(JOKERS.name, copies=value)))
    rows[ids.index(card)] = replace(rows[ids.index(card)], copies=value)
    return replace(design, deck=tuple(rows))


def _deck_with_jokers(design: Design) -> Deck:
    return deck_of(design.deck or USUAL_ROWS).with_jokers()


def _card_named(deck: Deck, name: str) -> Card:
    """By its id, or by any name that a sentence may give it."""
    if name in deck.face:
        return name
    for cards in (named := card_names.names_of(deck).read_list(name) or []):
        jokers = [card for card, face in deck.face.items() if face.is_joker]
        meant = jokers if cards.sort == "joker" else [cards.key] * (cards.sort == "card")
        if len(named) == len(meant) == 1 and meant[0] in deck.face:
            return meant[0]
    raise unknown("card", name, deck.face)


def _copies_label(deck: Deck, card: Card) -> str:
    return f"Copies of the {deck.name(card)}"


def _check(value: Any, low: int, high: int, key: str) -> None:
    if type(value) is not int or not low <= value <= high:
        raise UsageError(f"'{key}' must be a whole number from {low:,} to {high:,}, not {value!r}.")
