"""The nearest sentence that works, for one that this game cannot play."""

from dataclasses import replace
from difflib import SequenceMatcher
from typing import TYPE_CHECKING

from builder.house_rules.phrase import CARD, STAKE, Cards, Path, Phrase

if TYPE_CHECKING:
    from builder.house_rules.menus import Choice, Menus

_MOST_CHANGES = 6
_MOST_COMPARED = 60
_NEED_OTHER_RULES = ("take-pot", "draw-event", "values")
_NEAR = {
    "calls": "round-ends",
    "calls-rightly": "wins-round",
    "calls-wrongly": "loses-round",
    "wins-trick": "takes wins-round",
    "wins-last-trick": "wins-round",
    "plays": "takes",
    "leads": "takes",
    "draws": "takes",
    "turn-starts": "round-starts",
    "turn-ends": "round-ends",
    "partner": "next",
    "lead": "take",
    "play": "take",
    "take": "play",
    "turn": "round",
    "take-letters": "lose",
    "in-trick": "in-round",
    "in-last-round": "in-round",
    "swap-places": "swap-hands",
    "win-round": "gain",
    "lose-round": "lose",
    "miss-turns": "lose",
    "another-turn": "gain",
}
"""For a word, those that come closest in meaning. Any other goes by its spelling."""


def nearest(sentence: Phrase, menus: "Menus", new_words: bool = True) -> Phrase | None:
    """Without `new_words`, only its cards, things and contracts may change."""
    for _ in range(_MOST_CHANGES):
        if not (faults := menus.faults(sentence)):
            return sentence
        path = faults[0].path
        if isinstance(sentence.at(path), Phrase) and not new_words:
            return None
        if not (changed := _drawing(sentence, path) if new_words else None):
            # An effect that stands alone on an event card has no piece for the whole.
            pieces = [each for each in menus.pieces(sentence) if each.path == path][:1]
            offered = (
                c for piece in pieces for c in menus.choices(sentence, piece, _MOST_COMPARED)
            )
            choices = [choice for choice in offered if _is_whole(choice, path, menus)]
            if not choices:
                return None
            changed = _closest(sentence, path, choices, menus)
        sentence = changed
    return None


def _drawing(sentence: Phrase, path: Path) -> Phrase | None:
    """To gain or lose cards is to draw or discard them."""
    part = sentence.at(path[:-1]) if path[-1:] == ("thing",) else None
    if not (part and part.thing == CARD and part.word in ("gain", "lose")):
        return None
    word, count = "draw" if part.word == "gain" else "discard", min(4, abs(part.number) or 1)
    return sentence.with_part(path[:-1], Phrase(word, part.who, part.may, number=count))


def _is_whole(choice: "Choice", path: Path, menus: "Menus") -> bool:
    """Whether it would play with no other rule beside it."""
    if not (new := choice.sentence.at(path)) or new in menus.counters:
        return False
    if isinstance(new, Cards):
        return not any(fault.path == path for fault in menus.faults(choice.sentence))
    return not (isinstance(new, Phrase) and new.word in _NEED_OTHER_RULES)


def _closest(sentence: Phrase, path: Path, choices: "list[Choice]", menus: "Menus") -> Phrase:
    old = sentence.at(path)
    if isinstance(old, Phrase):
        by_word = {choice.sentence.at(path).word: choice.sentence for choice in choices}
        if near := next(filter(None, map(by_word.get, _NEAR.get(old.word, "").split())), None):
            in_stakes = replace(near.at(path), thing=STAKE)
            return near.with_part(path, in_stakes) if near.at(path).thing else near
    if isinstance(old, Cards):
        group = menus.group_of(old) or "Ranks"
        choices = [choice for choice in choices if choice.group == group] or choices
        if not old.key:
            return choices[0].sentence
    was, last = menus.say(sentence), (choice.sentence for choice in reversed(choices))
    return max(last, key=lambda new: SequenceMatcher(None, was, menus.say(new)).ratio())
