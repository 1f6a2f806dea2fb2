"""A sentence as data: a phrase is one word of the vocabulary, with its slots filled."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, Self

Path = tuple[str, ...]
"""The fields that lead from a sentence to one of its parts."""

POINT, STAKE, LETTER, LIFE, CARD, TRICK = "point", "stake", "letter", "life", "card", "trick"
THINGS = (POINT, STAKE, LETTER, LIFE, CARD, TRICK)
"""Any other thing is a counter that the designer named."""


class Cards(NamedTuple):
    """Which cards a phrase speaks of."""

    sort: Literal["any", "card", "kind", "red", "black", "court", "joker", "this"] = "any"
    key: str = ""
    """A card's id, or a rank's or a suit's key."""


@dataclass(frozen=True)
class Phrase:
    """Its word's template says which fields it has. The others keep their defaults."""

    word: str
    who: "Phrase | None" = None
    """The subject. None repeats the last one, or is the player who uses a "Once a…" rule."""
    may: bool = False
    other: "Phrase | None" = None
    number: int | None = None
    times: int | None = None
    thing: str = ""
    """In the singular."""
    cards: Cards | None = None
    more_cards: Cards | None = None
    name: str = ""
    each: "Phrase | None" = None

    moment: "Phrase | None" = None
    period: "Phrase | None" = None
    price: "Phrase | None" = None
    move: "Phrase | None" = None
    condition: "Phrase | None" = None
    and_condition: "Phrase | None" = None
    effect: "Phrase | None" = None
    and_effect: "Phrase | None" = None

    @property
    def conditions(self) -> "list[Phrase]":
        return [each for each in (self.condition, self.and_condition) if each]

    @property
    def effects(self) -> "list[Phrase]":
        return [each for each in (self.effect, self.and_effect) if each]

    @property
    def counter(self) -> str:
        """Its thing, if that is one of the designer's."""
        return "" if self.thing in THINGS else self.thing

    @property
    def moment_word(self) -> str:
        """Empty for a sentence that has no moment."""
        return self.moment.word if self.moment else ""

    @property
    def parts(self) -> "list[Phrase]":
        """Itself, and every phrase within it."""
        return [part for _, part in self.walk()]

    def walk(self, path: Path = ()) -> "Iterator[tuple[Path, Phrase]]":
        """Its `parts`, each with its path."""
        yield path, self
        for field, part in vars(self).items():
            if isinstance(part, Phrase):
                yield from part.walk((*path, field))

    def at(self, path: Path) -> Any:
        part: Any = self
        for field in path:
            part = getattr(part, field)
        return part

    def with_part(self, path: Path, value: Any) -> Self:
        field, *rest = path
        part = getattr(self, field).with_part(tuple(rest), value) if rest else value
        return replace(self, **{field: part})
