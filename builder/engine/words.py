"""Small pieces of English: lists, counts, signs, and the marks that stand for seats."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

_SEAT = re.compile(r"\{(\d{1,2})\}")
NUMBER_WORDS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
    "nineteen", "twenty",
)  # fmt: skip
_PAIRS = (
    "child:children die:dice elf:elves foot:feet goose:geese hero:heroes knife:knives leaf:leaves "
    "monarch:monarchs matriarch:matriarchs patriarch:patriarchs stomach:stomachs epoch:epochs "
    "life:lives loaf:loaves man:men mouse:mice ox:oxen person:people thief:thieves tooth:teeth "
    "wolf:wolves woman:women dwarf:dwarves potato:potatoes tomato:tomatoes cookie:cookies "
    "zombie:zombies pixie:pixies pie:pies axe:axes octopus:octopuses walrus:walruses bus:buses "
    "bonus:bonuses cactus:cactuses"
)
_UNCHANGING = "fish sheep deer moose bison gold wood money mana health food energy luck"
_PLURALS = {
    **dict(pair.split(":") for pair in _PAIRS.split()),
    **{noun: noun for noun in _UNCHANGING.split()},
}
_SINGULARS = {many: one for one, many in _PLURALS.items()}
_LAST_WORD = re.compile(r"(?<![^\W\d])[A-Za-z]{2,}$")


def who(*seats: int) -> str:
    """Marks seats in a text, for `with_names` to fill. Such texts use the past tense, which
    reads the same for "You" as for anyone else."""
    if len(seats) == 1:
        return f"{{{seats[0]}}}"
    return listed(f"{{{seat}}}" for seat in seats) if seats else ""


def with_names(text: str, names: Sequence[str]) -> str:
    return _SEAT.sub(lambda m: names[int(m[1])] if int(m[1]) < len(names) else m[0], text)


def unmarked(text: str) -> str:
    """A designer's words, safe from `with_names`: a word joiner, which is not drawn, breaks up
    whatever looks like a seat's mark."""
    return _SEAT.sub("{\u2060\\1}", text)


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def with_minus(number: int) -> str:
    """With a true minus sign, and no plus."""
    return signed(number).removeprefix("+")


def sentences(*texts: str) -> str:
    """One after another, leaving out those that are empty."""
    return " ".join(filter(None, texts))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_article(noun: str) -> str:
    return f"{'an' if re.match(r'(?i)(?!one|uni|eu)[aeiou]|8|1[18]$', noun) else 'a'} {noun}"


def plural_of(noun: str) -> str:
    """By the usual English endings. Other scripts, and nouns that are plural, are left alone."""
    return _inflected(noun, _plural)


def singular_of(noun: str) -> str:
    return _inflected(noun, _singular)


@lru_cache(maxsize=1024)
def _inflected(noun: str, inflect: Callable[[str], str]) -> str:
    if not (last := _LAST_WORD.search(noun)):
        return noun
    old, new = last[0], inflect(last[0].lower())
    cased = new.upper() if old.isupper() else old[0] + new[1:]
    return noun if new == old.lower() else noun[: last.start()] + cased


def _plural(word: str) -> str:
    if word in _PLURALS or _singular(word) != word:
        return _PLURALS.get(word, word)
    if re.search(r"[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")


def _singular(word: str) -> str:
    if word in _SINGULARS or word in _PLURALS or len(word) < 3:
        return _SINGULARS.get(word, word)
    if word.endswith(("sses", "xes", "ches", "shes")):
        return word[:-2]
    if re.search(r".[^aeiou]ies$", word):
        return f"{word[:-3]}y"
    return word if word.endswith(("ss", "us", "is")) else word.removesuffix("s")


def runs_in_words(numbers: Iterable[int], to: str = " to ") -> list[str]:
    """Each stretch of rising numbers, such as "3 to 7"."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    return [to.join(map(str, run)) for run in runs]
