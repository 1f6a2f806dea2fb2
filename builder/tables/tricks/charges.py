"""What a deal's tricks and cards score, as lines that a player can check one by one."""

from typing import NamedTuple

from builder.engine.ledger import Entry
from builder.engine.rules import cached_on_rules
from builder.engine.words import counted, listed
from builder.tables.tricks.contract import Contract
from builder.tables.tricks.deal_rules import only_predictions_score
from builder.tables.tricks.kernel import CAPTURED, PAST_CARDS, TRICKS, State
from builder.tables.tricks.masks import count
from builder.tables.tricks.places import USUAL_DECK
from builder.tables.tricks.rules import TrickRules

Line = tuple[int, str]
"""Points, and why."""
Lines = tuple[Line, ...]
"""By how many were taken."""


class Charges(NamedTuple):
    per_trick: Lines = ()
    by_card: tuple[tuple[int, Lines], ...] = ()
    """For each mask of cards that carry one price."""
    by_trick: tuple[tuple[int, Line], ...] = ()
    """For the place of each trick that has further points."""

    def entries(self, state: State, players: int, cause: tuple[str, ...]) -> list[Entry]:
        per_trick, by_card, by_trick = self
        found = []
        for seat in range(players):
            if not (captured := state[CAPTURED + seat]):
                continue
            if per_trick:
                found.append(Entry(seat, *per_trick[state[TRICKS + seat]], cause))
            for cards, lines in by_card:
                if captured & cards:
                    found.append(Entry(seat, *lines[(captured & cards).bit_count()], cause))
            for place, line in by_trick:
                if captured & state[PAST_CARDS + place]:
                    found.append(Entry(seat, *line, cause))
        return found


@cached_on_rules
def charges_of(rules: TrickRules, contract: Contract, tricks: int) -> Charges:
    """Ranks at one price share a line."""
    if only_predictions_score(rules, contract):
        return Charges()
    ranks: dict[int, list[str]] = {}
    by_card, deck, places = [], rules.deck, rules.places
    for key, points in contract.cards.items():
        if key not in places.meant:
            continue
        if key in USUAL_DECK.ranks:
            ranks.setdefault(points, []).append(key)
        elif key in USUAL_DECK.suits:
            by_card.append(_for_kinds(rules, [key], points))
        else:
            line = points, f"The {deck.name(places.meant[key])} at {rules.price(points)}"
            by_card.append((places.named_by(key), ((0, ""), line)))
    by_card += (_for_kinds(rules, keys, points) for points, keys in ranks.items())
    each = contract.for_every_trick
    further = (contract.trick_points(n + 1, tricks) - each for n in range(tricks))
    by_trick = tuple(
        (place, (points, f"Trick {place + 1} of {tricks} at {rules.price(points)}"))
        for place, points in enumerate(further)
        if points
    )
    per_trick = _lines(rules, tricks, each, "trick", "tricks") if each else ()
    return Charges(per_trick, tuple(by_card), by_trick)


def _for_kinds(rules: TrickRules, keys: list[str], points: int) -> tuple[int, Lines]:
    deck, cards, kinds = rules.deck, rules.places.named_by(*keys), rules.places.all_meant(keys)
    one, many = (listed(map(word, kinds), "or") for word in (deck.singular, deck.plural))
    return cards, _lines(rules, count(cards), points, one, many)


def _lines(rules: TrickRules, most: int, points: int, one: str, many: str) -> Lines:
    numbers = range(most + 1)
    return tuple((n * points, f"{counted(n, one, many)} at {rules.price(points)}") for n in numbers)
