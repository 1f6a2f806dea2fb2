"""From the rows that a designer wrote to the deck that is dealt, or to what is wrong with them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from builder.document import CardRow, EventRow
from builder.engine.cards import SUIT_NAMES
from builder.engine.deck import Deck
from builder.engine.faces import MOST_CARDS, USUAL_FACES, Face, card_id
from builder.engine.words import counted, listed

MOST_VALUE = 10_000
LONGEST = {"name": 60, "suit": 30, "rank": 30, "text": 300, "symbol": 30, "colour": 30, "rule": 400}
USUAL_ROWS = tuple(CardRow(suit=face.suit, rank=face.rank) for face in USUAL_FACES)
_MOST_NAMED = 12


class RowFault(NamedTuple):
    row: int
    """Counted from 0."""
    column: str
    why: str

    def __str__(self) -> str:
        return f"Row {self.row + 1}: {self.why}"


@lru_cache(maxsize=4 * MOST_CARDS)
def face_of(row: CardRow) -> Face:
    """The same object for the same row, so that two large decks are quick to compare."""
    name, suit, rank = (" ".join(text.split()) for text in (row.name, row.suit, row.rank))
    id_ = card_id(name, suit, rank)
    return Face(id_, name, suit, rank, row.copies, row.value, row.text, row.symbol, row.colour)


def deck_of(rows: Sequence[CardRow]) -> Deck:
    """Rows that have a fault are left out, so that the others can still be shown and named."""
    faulty = {fault.row for fault in faults_in(rows)}
    return Deck.of(
        face_of(row) for at, row in enumerate(rows) if at not in faulty and row != _BLANK
    )


def summary(rows: Sequence[CardRow]) -> str:
    """Such as "42 cards, in lions and owls"."""
    deck = deck_of(rows)
    # A designer's suit is named as it was typed: "tea" has no plural.
    names = [SUIT_NAMES.get(suit) or deck.sign(suit) for suit in deck.suits]
    suits = listed(names) if len(names) <= _MOST_NAMED else ""
    return counted(len(deck.every_copy), "card") + (f", in {suits}" if suits else "")


def faults_in(rows: Sequence[CardRow], numbers: Sequence[int] = ()) -> list[RowFault]:
    """In the order of the rows. A blank row is no card, and no fault.

    `numbers` are the rows' own in a spreadsheet, for a fault that names another row.
    """
    faults: list[RowFault] = []
    first_row: dict[str, int] = {}
    total = 0
    for at, row in enumerate(rows):
        if row == _BLANK:
            continue
        own, face = list(_faults_of(row)), face_of(row)
        if not own and (first := first_row.setdefault(face.id, at)) != at:
            number = numbers[first] if numbers else first + 1
            why = f"it has the same id as row {number}, “{face.id}”. Rename it, or use copies."
            own.append(("name" if face.name else "rank", why))
        total += 0 if own else max(1, row.copies)
        if not own and total > MOST_CARDS:
            own.append(
                ("copies", f"this makes more than {MOST_CARDS:,} cards, the most in a deck.")
            )
        faults += (RowFault(at, column, why) for column, why in own)
    return faults


def event_faults_in(rows: Sequence[EventRow]) -> list[RowFault]:
    faults = []
    for at, row in enumerate(rows):
        if not 0 <= row.copies <= MOST_CARDS:
            faults.append(RowFault(at, "copies", _wrong_copies(row.copies)))
    return faults


def _wrong_copies(copies: int) -> str:
    return f"copies must be from 0 to {MOST_CARDS:,}, not {copies}."


def _faults_of(row: CardRow) -> Iterator[tuple[str, str]]:
    if not (row.name.strip() or (row.suit.strip() and row.rank.strip())):
        yield "name", "a card needs a name, or a suit and a rank."
    if not 0 <= row.copies <= MOST_CARDS:
        yield "copies", _wrong_copies(row.copies)
    if abs(row.value) > MOST_VALUE:
        yield "value", f"a value must lie between −{MOST_VALUE:,} and {MOST_VALUE:,}."
    for column, longest in LONGEST.items():
        if len(getattr(row, column)) > longest:
            yield column, f"its {column} is longer than {longest} characters."


_BLANK = CardRow()
