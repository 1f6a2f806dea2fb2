"""The palette's search. It knows the words that people use, and not only the blocks' names."""

import json
import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from functools import cache

from builder.catalog import BLOCKS, GROUPS
from builder.games import connection_of
from builder.games.declared import RULES
from builder.paths import RESOURCES

_WORD = re.compile(r"[^\W_]+")
_SMALL_WORDS = frozenset("a an and for i in my of or the to with".split())  # noqa: SIM905
_ENDINGS = ("ing", "es", "ed", "s", "e")
_PLAYS_HERE = 3
_SHORTEST_IN_PROSE = 3
"""Shorter words, as in "co-op", begin too many others."""
_ALIKE, _MOST_CORRECTED = 0.85, 12


def blocks_for(query: str, table: str) -> dict[str, int]:
    """Those that answer it, each with how well."""
    scores = {block: _score(query, *_texts_of(block, table)) for block in BLOCKS}
    return {b: score + _PLAYS_HERE * (b in RULES[table]) for b, score in scores.items() if score}


def parts_for(query: str, settings: Sequence[str] = ()) -> dict[str, int]:
    """The same for what is no block, such as the deck. `settings` has the table's labels."""
    about = {"settings": " ".join(settings)}
    scores = {
        part: _score(query, part, words, about.get(part, ""))
        for part, words in _other_words()["parts"].items()
    }
    return {part: score + _PLAYS_HERE for part, score in scores.items() if score}


def corrected(query: str, table: str) -> str:
    """If no block answers it, with each misspelt word changed to the nearest that is known."""
    if not query or blocks_for(query, table):
        return query
    known = _known_words()
    words = _WORD.findall(query.casefold())[:_MOST_CORRECTED]
    return " ".join((*get_close_matches(word, known, 1, _ALIKE), word)[0] for word in words)


@cache
def _known_words() -> list[str]:
    others = (words for kind in _other_words().values() for words in kind.values())
    texts = (*(block.name for block in BLOCKS.values()), *others, *_other_words()["parts"])
    return sorted(set(_WORD.findall(" ".join(texts).casefold())))


def _score(query: str, name: str, other_words: str, about: str) -> int:
    """Every word must be found. Its very name counts most, and then another word for it."""
    typed = _stems(query)
    wanted = [word for word in typed if word not in _SMALL_WORDS] or typed
    named, known = _stems(name), [_stems(phrase) for phrase in other_words.split(",")]
    if not wanted:
        return 0
    if typed == named:
        return 100
    if " ".join(named).startswith(" ".join(typed)) and (typed[1:] or typed[0] == named[0]):
        return 50 if typed not in known else 60
    if typed in known:
        return 60 - known.index(typed)
    called = [*named, *(word for phrase in known for word in phrase)]
    places = [(named, 30), (called, 20), ([*called, *_stems(about)], 10)]
    if max(map(len, wanted)) < _SHORTEST_IN_PROSE:
        places = places[:2]
    return next((score for words, score in places if all(_is_in(w, words) for w in wanted)), 0)


def _is_in(start: str, words: list[str]) -> bool:
    return any(word.startswith(start) for word in words)


@cache
def _stems(text: str) -> list[str]:
    def stem(word: str) -> str:
        ending = next((e for e in _ENDINGS if word.endswith(e) and len(word) > len(e) + 2), "")
        return word.removesuffix(ending)

    return [stem(word) for word in _WORD.findall(text.casefold()[:4000])]


def _texts_of(id_: str, table: str) -> tuple[str, str, str]:
    block, words = BLOCKS[id_], _other_words()["blocks"].get(id_, "")
    about = f"{block.means} {connection_of(id_, table)[1]} {GROUPS[block.group].label}"
    return block.name, f"{words},{id_}".lstrip(","), about


@cache
def _other_words() -> Mapping[str, Mapping[str, str]]:
    """For each, phrases with commas between them, the nearest first."""
    words: dict[str, dict[str, str]] = json.loads((RESOURCES / "search-words.json").read_bytes())
    return words
