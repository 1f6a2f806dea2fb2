"""The lines of a version 1 log, as version 2 writes them.

Version 1 logged a lot as its place among the options, and named event cards, chosen goals and
declared combinations in English. Nothing here may follow a change to the rules: it describes what
was once written.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from builder.engine.chance import Lot

_Line = dict[str, Any]

_EVENT_CARDS = {
    "High stakes": "high-stakes",
    "Windfall": "windfall",
    "Spotlight": "spotlight",
    "Upheaval": "upheaval",
    "Rush": "rush",
    "Rationing": "rationing",
    "Glass house": "glass-house",
    "Second thoughts": "second-thoughts",
}
_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_RANKS = dict(zip(_RANK_WORDS.split(), "23456789TJQKA", strict=True))
_RANK_ORDER = tuple(_RANKS.values())

_PERK_ORDER = ("exchange", "cancel", "double", "peek", "head-start", "lead")
_GOAL_ORDER = (
    *_RANK_ORDER,
    "capture",
    "tricks",
    *(f"collect:{rank}:{number}" for rank in _RANK_ORDER for number in (2, 3, 4)),
    *(f"capture:{rank}{suit}:1" for rank in sorted(_RANK_ORDER) for suit in "CDHS"),
    *(f"tricks::{number}" for number in range(20)),
)
_ORDERS = {
    **dict.fromkeys(("powers", "perks on offer", "prize"), _PERK_ORDER),
    "goal": _GOAL_ORDER,
}
"""By what was drawn, the order of the options where that came from a list in the code."""


def upgrade(lines: list[_Line]) -> list[_Line]:
    """Line for line. A line that is damaged stays as it is, for the replay to refuse."""
    return [
        _upgraded(line, (lines[n] for n in range(at, len(lines)))) for at, line in enumerate(lines)
    ]


def in_version_1_order(what: str, lots: Sequence[Lot]) -> list[Lot]:
    """The options that a `place` counts along. Those that are not listed keep their order."""
    places: dict[Lot, int] = {lot: place for place, lot in enumerate(_ORDERS.get(what, ()))}
    return sorted(lots, key=lambda lot: places.get(lot, len(places)))


def _upgraded(line: _Line, onwards: Iterator[_Line]) -> _Line:
    match line:
        case {"type": "chance", "what": "event card"}:
            return {**line, "outcome": _event_card(onwards)}
        case {"type": "chance", "outcome": int(place)}:
            # Only the replay knows the options, so it turns the place into the value.
            return {key: line[key] for key in line if key != "outcome"} | {"place": place}
        case {"type": "shock"}:
            return {**line, "card": _event_card(onwards)}
        case {"type": "note", "fact": "shock"}:
            return {**line, "value": _event_card(onwards)}
        case {"type": "note", "fact": "unused", "value": list(perks)}:
            return {**line, "value": sorted(perks, key=str)}
        case {"type": "choice", "kind": "goal", "answer": str(words)}:
            return {**line, "answer": _goal_id(words)}
        case {"type": "choice", "kind": "declare", "answer": str(words)}:
            return {**line, "answer": _combination_id(words)}
    return line


def _event_card(onwards: Iterator[_Line]) -> str:
    title = next((line.get("value") for line in onwards if line.get("fact") == "shock"), "")
    return _EVENT_CARDS.get(str(title), "")


def _goal_id(words: str) -> str:
    match words.split():
        case ["capture", "the", rank, "of", suit]:
            return f"capture:{_RANKS.get(rank)}{suit[0].upper()}:1"
        case ["take", "exactly", number, _]:
            return f"tricks::{number}"
        case ["hold", number, ranks]:
            return f"collect:{_rank_in(ranks)}:{number}"
    return words


def _combination_id(words: str) -> str:
    match words.split():
        case ["four", ranks]:
            return " ".join(f"{_rank_in(ranks)}{suit}" for suit in "CDHS")
        case ["a", "run", "of", length, "to", "the", top, "of", suit] if top in _RANKS:
            end = _RANK_ORDER.index(_RANKS[top]) + 1
            runs = {str(end - start): _RANK_ORDER[start:end] for start in range(end)}
            return " ".join(rank + suit[0].upper() for rank in runs.get(length, ()))
    return words


def _rank_in(word: str) -> str | None:
    """Singular or plural."""
    return next((letter for name, letter in _RANKS.items() if word.startswith(name)), None)
