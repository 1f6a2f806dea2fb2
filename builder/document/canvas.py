"""What lies on the canvas without being part of the game: places, notes and the shelf."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple, Self, TypeVar

from builder.catalog import BLOCKS
from builder.document.parts import HouseRule

_Part = TypeVar("_Part")

FARTHEST = 20_000
RULE_PLACE = "house-rule:"
"""Before a house rule's index, it is the key of that rule's place. A block's is its id."""
SHELF_PLACE = "shelf"


class Place(NamedTuple):
    x: int
    y: int
    width: int


class Note(NamedTuple):
    text: str
    at: tuple[int, int] | None = None
    """None until it is moved by hand: it then lies wherever there is room."""

    def to_json(self) -> dict[str, Any]:
        return {"text": self.text, **dict(zip("xy", self.at or (), strict=False))}

    @classmethod
    def from_json(cls, stored: Any) -> "Note | None":
        match stored:
            case {"text": str(text), "x": x, "y": y}:
                return cls(text, (x, y)) if _are_near(x, y) else None
            case {"text": str(text)}:
                return cls(text)
        return None


@dataclass(frozen=True)
class KeptBlock:
    """A block with its own settings and answers, on the shelf or on the clipboard."""

    block: str
    settings: Mapping[str, Any] = field(default_factory=dict)
    answers: Mapping[str, str] = field(default_factory=dict)
    replaced: "KeptBlock | None" = None
    """While it is turned on: the block that had to make room, and comes back afterwards."""

    def to_json(self) -> dict[str, Any]:
        parts = {
            "block": self.block,
            "settings": dict(self.settings),
            "answers": dict(self.answers),
            "replaced": self.replaced and self.replaced.to_json(),
        }
        return {name: part for name, part in parts.items() if part}

    @classmethod
    def from_json(cls, stored: Any, is_inner: bool = False) -> "KeptBlock | None":
        match stored:
            case {"block": str(block)} if block in BLOCKS:
                answers = _mapping(stored, "answers").items()
                return cls(
                    block,
                    _mapping(stored, "settings"),
                    {question: option for question, option in answers if type(option) is str},
                    None if is_inner else cls.from_json(stored.get("replaced"), is_inner=True),
                )
        return None


@dataclass(frozen=True)
class Canvas:
    places: Mapping[str, Place] = field(default_factory=dict)
    """Empty while the blocks lie in their lanes."""
    notes: tuple[Note, ...] = ()
    shelf: tuple[KeptBlock, ...] = ()
    shelved_rules: Mapping[HouseRule, int] = field(default_factory=dict)
    """With the index of each among all rules, on or off. One is on while the design has it too."""

    def on_the_shelf(self, block: str) -> KeptBlock | None:
        return next((each for each in self.shelf if each.block == block), None)

    def following(self, before: Sequence[HouseRule], after: Sequence[HouseRule]) -> Self:
        """A house rule keeps its place, on the shelf too, when it is reworded and when others come,
        go or move."""
        if before == after:
            return self
        pairs = zip(before, after, strict=True) if len(before) == len(after) else ()
        reworded = {old: new for old, new in pairs if old not in after and new not in before}
        shelved = {reworded.get(rule, rule): at for rule, at in self.shelved_rules.items()}
        places = {key: at for key, at in self.places.items() if not key.startswith(RULE_PLACE)}
        left: list[HouseRule | None] = list(before)
        for index, rule in enumerate(after):
            was = left.index(rule) if rule in left else index if len(before) == len(after) else None
            if was is not None and (place := self.places.get(f"{RULE_PLACE}{was}")):
                places[f"{RULE_PLACE}{index}"] = place
            if rule in left:
                left[left.index(rule)] = None
        return replace(self, places=places, shelved_rules=shelved)

    @classmethod
    def from_json(cls, stored: Any) -> Self:
        """What cannot be read is left out."""
        places = {key: _place(each) for key, each in _mapping(stored, "places").items()}
        shelf = {each.block: each for each in parts_in(stored, "shelf", KeptBlock.from_json)}
        return cls(
            {key: place for key, place in places.items() if place},
            parts_in(stored, "notes", Note.from_json),
            tuple(shelf.values()),
            dict(parts_in(stored, "shelved_rules", _shelved_rule)),
        )

    def written_over(self, stored: Any) -> dict[str, Any]:
        """What could not be read there is kept, since a later release may have written it."""

        def unread(name: str, read: Callable[[Any], object]) -> list[Any]:
            return [each for each in _list(stored, name) if not read(each)]

        parts = {
            **(stored if type(stored) is dict else {}),
            "places": {key: list(place) for key, place in self.places.items()},
            "notes": [*(each.to_json() for each in self.notes), *unread("notes", Note.from_json)],
            "shelf": [*(e.to_json() for e in self.shelf), *unread("shelf", KeptBlock.from_json)],
            "shelved_rules": [
                *(asdict(rule) | {"index": at} for rule, at in self.shelved_rules.items()),
                *unread("shelved_rules", rule_from_json),
            ],
        }
        return {name: part for name, part in parts.items() if part not in ([], {})}


def parts_in(stored: Any, name: str, read: Callable[[Any], _Part | None]) -> tuple[_Part, ...]:
    return tuple(filter(None, map(read, _list(stored, name))))


def rule_from_json(stored: Any) -> HouseRule | None:
    match stored:
        case {"text": str(text), "step": str(step), "plays": bool(plays)}:
            return HouseRule(text, step, plays)
    return None


def _shelved_rule(stored: Any) -> tuple[HouseRule, int] | None:
    if rule := rule_from_json(stored):
        return rule, stored["index"] if _are_near(stored.get("index")) else FARTHEST
    return None


def _place(stored: Any) -> Place | None:
    match stored:
        case [x, y, width] if _are_near(x, y, width) and width > 0:
            return Place(x, y, width)
    return None


def _are_near(*numbers: Any) -> bool:
    return all(type(each) is int and abs(each) <= FARTHEST for each in numbers)


def _mapping(stored: Any, name: str) -> dict[str, Any]:
    return dict(stored[name]) if type(stored) is dict and type(stored.get(name)) is dict else {}


def _list(stored: Any, name: str) -> list[Any]:
    return list(stored[name]) if type(stored) is dict and type(stored.get(name)) is list else []
