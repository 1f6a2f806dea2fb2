"""A deck's suits, ranks and jokers: listed, and changed for all of its rows at once."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any, Literal, NamedTuple

from builder.decks.rows import USUAL_ROWS, face_of
from builder.document import CardRow
from builder.engine.deck import Deck
from builder.engine.faces import JOKERS, MOST_CARDS, rank_key, rising, suit_key
from builder.engine.words import counted, listed
from builder.errors import UsageError

Axis = Literal["suit", "rank"]

_KEYS: Mapping[Axis, Callable[[str], str]] = {"suit": suit_key, "rank": rank_key}
_ITEM = re.compile(r'\s*"([^"]+)"|([^,;，、،]+)')
_NEEDS_QUOTES = re.compile(r"[,;，、،]|(?:^| )and |\d ?(?:[-–]|to) ?\d")
_RANGE = re.compile(r"(\d{1,3}) ?(?:[-–]|to) ?(\d{1,3})")


class Reshaped(NamedTuple):
    rows: tuple[CardRow, ...]
    became: Mapping[CardRow, CardRow]
    """The rows that were changed, as they were and as they are."""


def names_on(rows: Iterable[CardRow], axis: Axis) -> list[str]:
    """Each as its first card has it. Ranks rise."""
    names: dict[str, str] = {}
    for row in rows:
        names.setdefault(key_of(row, axis), getattr(row, axis).strip())
    names.pop("", None)
    return [names[key] for key in (rising(names) if axis == "rank" else names)]


def key_of(row: CardRow, axis: Axis) -> str:
    return _KEYS[axis](getattr(row, axis))


def as_list(names: Iterable[str]) -> str:
    return ", ".join(f'"{name}"' if _NEEDS_QUOTES.search(name) else name for name in names)


def names_in(text: str) -> list[str]:
    """From such as "lions, owls and foxes" or "1-10". What is in quotes is one name."""
    names: list[str] = []
    for quoted, bare in _ITEM.findall(text):
        for name in [quoted] if quoted else re.split(r"(?:^| )and ", " ".join(bare.split())):
            span = None if quoted else _RANGE.fullmatch(name)
            numbers = range(int(span[1]), int(span[2]) + 1) if span else ()
            names += list(map(str, numbers)) or [name]
    return [name for name in names if name.strip()]


def with_names(rows: Sequence[CardRow], axis: Axis, names: Sequence[str]) -> Reshaped:
    """With just these suits, or ranks. One that takes another's place in the list renames it."""
    wanted = {_KEYS[axis](name): name for name in names}
    present = {_KEYS[axis](name): name for name in names_on(rows, axis)}
    renamed = {key: wanted[new] for key, new in _successors(list(present), list(wanted))}
    became = {
        row: _on(row, axis, name)
        for row in rows
        if (name := renamed.get(key := key_of(row, axis))) and name != present[key]
    }
    kept = [became.get(row, row) for row in rows if key_of(row, axis) in ("", *renamed)]
    added = [name for name in wanted.values() if name not in renamed.values()]
    if not added and list(renamed.values()) == list(wanted.values()):
        return Reshaped(tuple(kept), became)
    pattern = _pattern(rows, axis)
    if len(kept) + len(added) * len(pattern) > MOST_CARDS:
        raise UsageError(f"That would make more than {MOST_CARDS:,} cards, the most in a deck.")
    new = [_on(row, axis, name) for name in added for row in pattern]
    named = [row if row.suit or row.name else replace(row, name=row.rank) for row in new]
    return Reshaped(_in_order([*kept, *named], axis, list(wanted)), became)


def _on(row: CardRow, axis: Axis, name: str) -> CardRow:
    changed: dict[str, Any] = {axis: name}
    return replace(row, **changed)


def _successors(old: Sequence[str], new: Sequence[str]) -> list[tuple[str, str]]:
    """In the old order, each key that stays or is renamed, with its new one."""
    pairs = {key: key for key in old if key in new}
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new, False).get_opcodes():
        gone = (key for key in old[start:end] if key not in new)
        come = (key for key in new[new_start:new_end] if key not in old)
        pairs.update(zip(gone, come, strict=False))
    return [(key, pairs[key]) for key in old if key in pairs]


def _pattern(rows: Sequence[CardRow], axis: Axis) -> list[CardRow]:
    """For a new suit, a card of each rank, with that rank's commonest copies and value. For a new
    rank, a card of each suit, with that suit's commonest symbol and colour."""
    across: Axis = "rank" if axis == "suit" else "suit"
    counts: dict[str, Counter[CardRow]] = {}
    for row in rows:
        if row.suit.strip() and row.rank.strip():
            shared = (
                CardRow(rank=row.rank, copies=row.copies, value=row.value)
                if axis == "suit"
                else CardRow(suit=row.suit, symbol=row.symbol, colour=row.colour)
            )
            counts.setdefault(key_of(row, across), Counter())[shared] += 1
    if counts:
        return [count.most_common(1)[0][0] for count in counts.values()]
    ranks = names_on(rows, "rank") or names_on(USUAL_ROWS, "rank")
    return [CardRow(rank=rank) for rank in ranks] if axis == "suit" else [CardRow()]


def _in_order(rows: Sequence[CardRow], axis: Axis, keys: Sequence[str]) -> tuple[CardRow, ...]:
    """By suit, then rank. Cards with no suit come last."""
    orders = {each: [_KEYS[each](name) for name in names_on(rows, each)] for each in _KEYS}
    places = {
        each: {key: at for at, key in enumerate(keys if each == axis else order)}
        for each, order in orders.items()
    }

    def place(row: CardRow) -> list[int]:
        return [places[each].get(key_of(row, each), len(rows)) for each in _KEYS]

    return tuple(sorted(rows, key=place))


def jokers_in(rows: Iterable[CardRow]) -> int:
    return sum(max(0, row.copies) for row in rows if face_of(row).is_joker)


def with_jokers(rows: Sequence[CardRow], count: int) -> tuple[CardRow, ...]:
    """The last row of jokers gains copies, or is the first to lose them."""
    changed, more = list(rows), count - jokers_in(rows)
    for at in reversed([at for at, row in enumerate(rows) if face_of(row).is_joker]):
        if more:
            copies = max(0, rows[at].copies) + more
            changed[at : at + 1] = [replace(rows[at], copies=copies)] if copies > 0 else []
            more = min(0, copies)
    return (*changed, CardRow(JOKERS.name, copies=more)) if more else tuple(changed)


def makeup(deck: Deck) -> str:
    """Such as "67 cards: 5 suits of 13, and 2 jokers"."""
    cards, parts = counted(len(deck.every_copy), "card").replace("1000", "1,000"), [*_parts(deck)]
    return (
        f"{cards}: {', and '.join([listed(parts)] if len(parts) > 2 else parts)}"
        if parts
        else cards
    )


def _parts(deck: Deck) -> Iterator[str]:
    jokers = sum(deck.face[card].is_joker for card in deck.every_copy)
    sizes = Counter(deck.suit_of[c] for c in deck.every_copy if not deck.face[c].is_joker)
    others = sizes.pop("", 0)
    if sizes:
        least, most = min(sizes.values()), max(sizes.values())
        yield f"{counted(len(sizes), 'suit')} of {least}" + f" to {most}" * (most > least)
    if jokers:
        yield counted(jokers, "joker")
    if others and (sizes or jokers):
        yield counted(others, "other card")
