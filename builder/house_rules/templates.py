"""The vocabulary's templates as lists of items, and the words of any text as tokens."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from builder.house_rules.phrase import Phrase
from builder.house_rules.vocabulary import SLOTS, WORDS, Slot

_TOKEN = re.compile(r"[-−+]?[0-9]{1,3}(?:,[0-9]{3})+|[^\s,.;!\"“”]+")
_IGNORED = str.maketrans({"−": "-", "’": "'", "\u2060": None, "\ufe0f": None})


class Token(NamedTuple):
    text: str
    """In lower case."""
    start: int
    end: int


class Fixed(NamedTuple):
    """A word that is always there, or a comma."""

    read: frozenset[str]
    several: str
    one: str
    is_noun: bool = False


class Group(NamedTuple):
    """Items that may be left out. One with no slot is never said."""

    items: "tuple[Item, ...]"

    @property
    def slot(self) -> Slot | None:
        return next((item for item in self.items if isinstance(item, Slot)), None)


Item = Fixed | Slot | Group
COMMA = Fixed(frozenset(), ",", ",")


def tokens_in(text: str) -> list[Token]:
    """Commas, full stops and quotation marks make no difference, so they are dropped."""
    found = (Token(folded(m[0]), m.start(), m.end()) for m in _TOKEN.finditer(text))
    return [token for token in found if token.text]


def folded(text: str) -> str:
    return unicodedata.normalize("NFC", text.casefold()).translate(_IGNORED)


@lru_cache(maxsize=2**15)
def spelling(text: str) -> tuple[str, ...]:
    """Cached, since each edit of a large deck spells the names of all its cards again."""
    return tuple(token.text for token in tokens_in(text))


@cache
def items_of(template: str) -> tuple[Item, ...]:
    return _items(iter(re.findall(r"[\[\],]|[^\s\[\],]+", template)))


def _items(parts: Iterator[str]) -> tuple[Item, ...]:
    items: list[Item] = []
    for part in parts:
        if part == "]":
            break
        if part == "[":
            items.append(Group(_items(parts)))
        else:
            items.append(SLOTS[part[1:-1]] if part.startswith("{") else _fixed(part))
    return tuple(items)


def _fixed(part: str) -> Fixed:
    if part == ",":
        return COMMA
    if (noun := part.removesuffix("(s)")) != part:
        return Fixed(frozenset((noun, f"{noun}s")), f"{noun}s", noun, is_noun=True)
    said = part.partition("|")[0].split("/")
    return Fixed(frozenset(re.split("[|/]", part)), said[0], said[-1])


def slots_in(items: tuple[Item, ...]) -> Iterator[tuple[Slot, bool]]:
    """Each with whether it may be left out."""
    for item in items:
        if isinstance(item, Slot):
            yield item, False
        elif isinstance(item, Group):
            yield from ((slot, True) for slot, _ in slots_in(item.items))


@cache
def language_words() -> frozenset[str]:
    def within(items: tuple[Item, ...]) -> Iterator[str]:
        for item in items:
            if not isinstance(item, Slot):
                yield from item.read if isinstance(item, Fixed) else within(item.items)

    templates = (each for word in WORDS.values() for each in (word.template, *word.also))
    return frozenset(word for template in templates for word in within(items_of(template)))


def takes_plain_verb(phrase: Phrase | None, otherwise: bool = True) -> bool:
    """Whether its verb has no -s: after "they" or "may"."""
    if phrase is None or phrase.who is None:
        return otherwise
    return phrase.may or phrase.who.word == "they"


def before(parent: Phrase, slot: Slot) -> Phrase | None:
    """The phrase whose subject is repeated by one in this slot that has none."""
    return {"and_effect": parent.effect, "and_condition": parent.condition}.get(slot.field)
