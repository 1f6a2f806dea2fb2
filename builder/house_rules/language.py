"""The names that a sentence may use, besides the vocabulary's own words."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from builder.engine.cards import Card
from builder.engine.deck import Deck
from builder.engine.words import NUMBER_WORDS, plural_of, singular_of
from builder.house_rules.card_names import CardNames, names_of
from builder.house_rules.phrase import THINGS
from builder.house_rules.templates import language_words, spelling

_TENS = ("thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety", "hundred")
NUMBERS = {
    **{word: number for number, word in enumerate(NUMBER_WORDS)},
    **{word: 10 * tens for tens, word in enumerate(_TENS, 3)},
    "a": 1,
    "an": 1,
}
_LONGEST_COUNTER = 24


@dataclass(frozen=True)
class Language:
    deck: Deck = field(default_factory=Deck)
    contracts: tuple[str, ...] = ()
    """Their names."""
    card: Card = ""
    """The card that the sentence is written on, which it may call "this card"."""
    on_event: bool = False
    """Whether it is written on an event card, where an effect may stand alone."""

    @property
    def names(self) -> CardNames:
        return names_of(self.deck)

    def thing_named(self, word: str) -> str:
        """In the singular, or empty if nothing can be called so."""
        if len(words := spelling(word)) != 1:
            return ""
        one = singular_of(singular_of(words[0]))
        if one in THINGS:
            return one
        is_a_word = re.fullmatch(r"[^\W\d_][^\s\d{}#]*", one) and len(one) <= _LONGEST_COUNTER
        forms = (words[0], one, several_of(one))
        taken = any(w in language_words() or w in NUMBERS or self.names.is_a_name(w) for w in forms)
        return one if is_a_word and not taken and singular_of(one) == one else ""


@lru_cache(maxsize=256)
def several_of(thing: str) -> str:
    several = plural_of(thing)
    return several if singular_of(several) == thing else thing


def amount_of(number: int, thing: str) -> str:
    return f"{number} {thing if abs(number) == 1 else several_of(thing)}".replace(
        "-", "−", number < 0
    )


def number_in(word: str) -> int | None:
    if re.fullmatch(r"[-+]?[0-9][0-9,]{0,11}", word):
        return int(word.replace(",", ""))
    return NUMBERS.get(word)
