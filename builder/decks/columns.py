"""The columns of a deck and of an event deck, and the headings that people give them."""

from collections.abc import Mapping, Sequence
from dataclasses import fields

from builder.document import CardRow, EventRow
from builder.document.spreadsheet import plain_heading

RowType = type[CardRow] | type[EventRow]

_NAME = "card, card name, title, card title, cardname, label"
_COPIES = (
    "count, quantity, qty, amount, copy, how many, frequency, number of copies, no of copies, "
    "of copies, num copies, number of cards, card count, number in deck"
)
_RULE = "effect, rule, house rule, card rule, card effect, ability, action, power, sentence"
_TEXT = "description, card text, rules text, flavour, flavor, flavour text, flavor text"
_SYNONYMS: Mapping[RowType, Mapping[str, str]] = {
    CardRow: {
        "name": _NAME,
        "suit": "card suit, suite, family, faction",
        "rank": "card rank",
        "copies": _COPIES,
        "value": "points, pts, point value, card value, score, worth, vp, victory points",
        "rule": _RULE,
        "text": f"{_TEXT}, effect, ability",
        "symbol": "emoji, icon, emblem, glyph",
        "colour": "color, card colour, card color",
    },
    EventRow: {
        "name": f"event, event name, event card, {_NAME}",
        "copies": _COPIES,
        "effect": f"{_RULE}, what happens, text, {_TEXT}",
    },
}
"""A heading that two columns have goes to the first of them that is still free."""
_WITHOUT_NAMES = {"suit": "colour, color, type, kind", "rank": "value, number, face, level"}
"""What cards that have no names are told apart by, as in a deck of colours and numbers."""


def columns_of(kind: RowType) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))


def columns_in(headings: Sequence[str], kind: RowType) -> dict[int, str]:
    """By their places. A column's own name comes before its synonyms."""
    words = [plain_heading(heading).removesuffix("s") for heading in headings]
    found: dict[int, str] = {}
    _assign(words, {column: column for column in columns_of(kind)}, found)
    _assign(words, _SYNONYMS[kind], found)
    if kind is CardRow and not tells_cards_apart(found):
        instead = {at: column for at, column in found.items() if column in _WITHOUT_NAMES}
        _assign(words, _WITHOUT_NAMES, instead)
        found |= instead if tells_cards_apart(instead) else {}
    return dict(sorted(found.items()))


def tells_cards_apart(columns: Mapping[int, str]) -> bool:
    return "name" in columns.values() or {"suit", "rank"} <= {*columns.values()}


def _assign(words: Sequence[str], names: Mapping[str, str], found: dict[int, str]) -> None:
    for column, listed in names.items():
        wanted = (name.removesuffix("s") for name in listed.split(", "))
        places = (words.index(name) for name in wanted if name in words)
        at = next((at for at in places if at not in found), None)
        if at is not None and column not in found.values():
            found[at] = column
