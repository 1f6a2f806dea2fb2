"""The lines of a version 1 log, as version 2 writes them.

Version 1 logged a lot as its place among the options, and named event cards and chosen goals
in English. Nothing here may follow a change to the rules: it describes what was once written.
"""

from collections.abc import Iterator
from typing import Any

Line = dict[str, Any]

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


def upgrade(lines: list[Line]) -> list[Line]:
    """Line for line. A line that is damaged stays as it is, for the replay to refuse."""
    return [
        _upgraded(line, (lines[n] for n in range(at, len(lines)))) for at, line in enumerate(lines)
    ]


def _upgraded(line: Line, onwards: Iterator[Line]) -> Line:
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
        case {"type": "choice", "kind": "goal", "answer": str(words)}:
            return {**line, "answer": _goal_id(words)}
    return line


def _event_card(onwards: Iterator[Line]) -> str:
    title = next((line.get("value") for line in onwards if line.get("fact") == "shock"), "")
    return _EVENT_CARDS.get(str(title), "")


def _goal_id(words: str) -> str:
    match words.split():
        case ["capture", "the", rank, "of", suit]:
            return f"capture:{_RANKS.get(rank)}{suit[0].upper()}:1"
        case ["take", "exactly", number, _]:
            return f"tricks::{number}"
        case ["hold", number, ranks]:
            letter = next((_RANKS[rank] for rank in _RANKS if ranks.startswith(rank)), None)
            return f"collect:{letter}:{number}"
    return words
