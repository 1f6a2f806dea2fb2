"""How people word rules, with "you" and "any player". It is read, and said back in our words.

It is tried only on a sentence that the vocabulary cannot read. So it changes no other reading, and
takes no word from the counters.
"""

import re
from collections.abc import Sequence
from functools import cache

from builder.house_rules.phrase import Phrase
from builder.house_rules.vocabulary import A_PLAYER, Word

_OTHERS = {
    "they": ("you",),
    "chosen": (
        "a|any|another player|opponent you choose",
        "a|any|another player|opponent of your|their choice",
        "an opponent [you choose] [of your choice]",
        "another player",
    ),
    "everyone": ("all players",),
    "everyone-else": ("all [the] other players", "the other players", "each|every opponent"),
    "start": ("you start|begin with {amount} {thing}",),
    "plays": ("{card} is played",),
    "give": ("give/gives|pay/pays {other} {positive} {thing}",),
    "swap-hands": ("swap/swaps|trade/trades [your|their] hands|hand with {other}",),
}
_AS_AN_OBJECT = {"chosen": ("any [other] player|opponent",)}
"""As a subject, "any player" may as well mean each of them."""


@cache
def templates_of(word: Word, is_object: bool) -> tuple[str, ...]:
    usual = (word.template, *word.also)
    found = (*map(_to_you, usual), *_OTHERS.get(word.id, ()))
    found += _AS_AN_OBJECT.get(word.id, ()) * is_object
    return tuple(each for each in found if each not in usual)


def _to_you(template: str) -> str:
    """A moment's verb has its plain form second, and after "you" that one is offered."""
    template = re.sub(rf"^{re.escape(A_PLAYER)} (\w+s)\|(\w+)", r"you \2|\1", template)
    return template.replace(A_PLAYER, "you").replace("their", "your")


def is_a_command(verb: str) -> bool:
    """Such as "draw" or "miss", whose subject is "you" whoever was named before."""
    return not verb.endswith("s") or verb.endswith("ss")


def yours_in(words: Sequence[str]) -> int | None:
    """Where these words make something yours. Ours can only make it their subject's."""
    pairs = enumerate(zip(words, (*words[1:], ""), strict=False))
    return next((at for at, two in pairs if two[0] == "your" or two == ("you", "choose")), None)


def unclear_they(sentence: Phrase, words: Sequence[str]) -> int | None:
    """Where "they" follows both "you" and someone else. It would be read as "you"."""
    named = (who for part in sentence.parts for who in (part.who, part.other) if who)
    if "you" not in words or all(who.word == "they" for who in named):
        return None
    pairs = enumerate(zip(words, (*words[1:], ""), strict=False))
    return next(
        (at for at, (word, then) in pairs if word in ("they", "them") and then != "choose"), None
    )
